/* Every colour for every ball, and every further demand. */
#include "crosscheck/fixes.h"
#include "families/hex/rules/physics.h"

enum {
    ALLOW_BALL = 1 << 0,
    ALLOW_QUEUE = 1 << 1,
    ALLOW_GOAL = 1 << 2,

    LONGEST_CHAIN = 16,
    FIRST_QUEUED = HEX_MAX_CELLS * HEX_COLOURS,
    FIRST_CLEAR = FIRST_QUEUED + HEX_MAX_QUEUE * HEX_TRIPLE_SIZE * HEX_COLOURS,
    FIRST_CHAIN = FIRST_CLEAR + (1 << HEX_COLOURS),
    FIRST_SHAPE = FIRST_CHAIN + LONGEST_CHAIN,
    FIXES = FIRST_SHAPE + HEX_SHAPES,
};

static size_t fix_count(const void *puzzle) {
    (void)puzzle;
    return FIXES;
}

static bool recolour(uint8_t *ball, unsigned number) {
    const uint8_t old = *ball;
    *ball = (uint8_t)(number % HEX_COLOURS + 1);
    return old != HEX_EMPTY && *ball != old;
}

static bool demand(hex_level *level, unsigned number) {
    const hex_goal old = level->goal;
    if (number < FIRST_CHAIN)
        level->goal.clear |= (number - FIRST_CLEAR) << 1;
    else if (number < FIRST_SHAPE)
        level->goal.chain = MAX(old.chain, number - FIRST_CHAIN);
    else if (!old.shape)
        level->goal.shape = hex_shape_bit((hex_shape)(number - FIRST_SHAPE)) & level->rules.shapes;
    return memcmp(&old, &level->goal, sizeof old) != 0;
}

static bool change(hex_level *level, unsigned number, unsigned kinds) {
    if (number < FIRST_QUEUED) {
        const unsigned cell = number / HEX_COLOURS;
        return kinds & ALLOW_BALL &&
               recolour(&level->board.balls[cell / HEX_MAX_WIDTH][cell % HEX_MAX_WIDTH], number);
    }
    if (number < FIRST_CLEAR) {
        const unsigned ball = (number - FIRST_QUEUED) / HEX_COLOURS;
        return kinds & ALLOW_QUEUE && ball / HEX_TRIPLE_SIZE < level->queue_length &&
               recolour(&level->queue[ball / HEX_TRIPLE_SIZE].colours[ball % HEX_TRIPLE_SIZE],
                        number);
    }
    return kinds & ALLOW_GOAL && demand(level, number);
}

static lvl_status fix(plain_draft *draft, size_t number, unsigned kinds, arena *memory) {
    hex_level level = *(const hex_level *)draft->puzzle;
    draft->puzzle = NULL;
    if (!change(&level, (unsigned)number, kinds))
        return LVL_OK;
    draft->puzzle = arena_copy(memory, &level, 1, sizeof level);
    return draft->puzzle ? LVL_OK : LVL_ERROR_MEMORY;
}

static bool is_fit(const void *puzzle, const void *original) {
    (void)original;
    const hex_level *level = puzzle;
    return hex_next_event(level, &level->board).kind == HEX_EVENT_REST &&
           hex_judge_move(level, &(hex_cascade){.board = level->board}) != HEX_WON;
}

const plain_editor hex_plain_editor = {fix_count, fix, is_fit};
