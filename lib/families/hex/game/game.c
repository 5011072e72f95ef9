#include "families/hex/game/game.h"

#include "families/hex/formats/data.h"
#include "families/hex/formats/formats.h"

#include <stdlib.h>

static lvl_status copy(const void *state, void **twin) {
    hex_game *game = malloc(sizeof *game);
    if (!game)
        return LVL_ERROR_MEMORY;
    *game = *(const hex_game *)state;
    *twin = game;
    return LVL_OK;
}

static lvl_status start(const void *puzzle, game_mode mode, uint64_t seed, void **state) {
    hex_game game = {
        .level = puzzle ? *(const hex_level *)puzzle : hex_blank_level(),
        .mode = mode,
        .coins = {hash_combine(seed, 0)},
        .dealer = {hash_combine(seed, 1)},
        .queue_cursor = -1,
    };
    if (mode == GAME_PLAYING)
        hex_game_begin(&game);
    return copy(&game, state);
}

static lvl_status list_moves(const void *puzzle, solution answer, arena *memory,
                             lvl_answer *moves) {
    (void)puzzle;
    const hex_line line = hex_line_of(&answer);
    lvl_move *drops = ARENA_ARRAY(memory, lvl_move, line.length);
    if (!drops)
        return LVL_ERROR_MEMORY;
    for (unsigned i = 0; i < line.length; i++)
        drops[i] = hex_drop_move(line.moves[i]);
    *moves = (lvl_answer){drops, line.length};
    return LVL_OK;
}

static lvl_status take_moves(const void *puzzle, lvl_answer moves, arena *memory, solution *answer,
                             lvl_diagnostics *problems) {
    const hex_level *level = puzzle;
    hex_line line = {0};
    for (size_t i = 0; i < moves.move_count; i++) {
        hex_move input;
        TRY(hex_game_input(&level->board, moves.moves[i], &input, problems));
        if (moves.moves[i].kind == LVL_MOVE_AIM)
            continue;
        if (line.length == level->queue_length)
            return report_bad_move(problems, "the queue is used up after move %u", line.length);
        line.moves[line.length++] = input;
    }
    return hex_line_keep(&line, memory, answer);
}

static lvl_status press(void *state, uint32_t key, game_effect *effect, lvl_diagnostics *problems) {
    (void)problems;
    hex_game *game = state;
    *effect = game->mode == GAME_EDITING ? hex_edit_press(game, key) : GAME_IGNORED;
    return LVL_OK;
}

static void draw(const void *state, picture *drawing) {
    const hex_game *game = state;
    (game->mode == GAME_EDITING ? hex_edit_draw : hex_game_draw)(game, drawing);
}

static lvl_status edited(const void *state, level_draft *draft) {
    const hex_game *game = state;
    return hex_finish_draft(game->level, &(hex_places){0}, draft);
}

const game_rules hex_game_rules = {
    .write_data = hex_write_data,
    .start = start,
    .copy = copy,
    .destroy = free,
    .move = hex_game_move,
    .status = hex_game_status,
    .tick = hex_game_tick,
    .describe = hex_game_describe,
    .hint = hex_game_hint,
    .list_moves = list_moves,
    .take_moves = take_moves,
    .play_help = "j l or arrows move  a b turn right, left  k drops",
    .edit_help = "arrows move  r b g y p c paint  space empties  s settles  Tab board/queue  "
                 "+ - triples  o goal  t ties",
    .move_for_key = hex_game_move_for_key,
    .press = press,
    .draw = draw,
    .edited = edited,
    .free_play = &hex_game_rules,
};
