/* The fixes that repair a hex level. Any of them may let new lines win: even a further demand keeps
 * play going where it had ended. So all are changes, and each is always on offer. */
#include "families/hex/repair/repair.h"

#include "families/hex/generator/make.h"
#include "families/hex/generator/trials.h"
#include "families/hex/rules/duplicates.h"
#include "families/hex/rules/words.h"
#include "families/hex/solver/pile.h"
#include "families/hex/solver/solver.h"

#include <limits.h>

enum {
    FIX_BALL,  /* at the target's column and row: values[0] is its colour */
    FIX_QUEUE, /* the target is a triple and a ball of it */
    FIX_GOAL,  /* values[0] is the new value of a part */
};

enum {
    DEMAND_CLEAR,
    DEMAND_CHAIN,
    DEMAND_SHAPE,
};

enum {
    BALL_COST = 1,
    QUEUE_COST = 2,
    NEW_COLOUR_COST = 2, /* a lone ball of its colour plainly plays no part */
    DEMAND_COST = 5,     /* it tells the player what the solution does */
    MOST_COUNTED = 1000000,
    UNITS_PER_DROP = 60,
    ATTEMPTS_PER_SUGGESTION = 8,
};

static const char *const kinds[] = {"ball", "queue", "goal", NULL};

static hex_cell cell_of(level_fix made) {
    return (hex_cell){.row = made.target[1], .column = made.target[0]};
}

static hex_goal with_demand(hex_goal goal, level_fix made) {
    unsigned *parts[] = {
        [DEMAND_CLEAR] = &goal.clear, [DEMAND_CHAIN] = &goal.chain, [DEMAND_SHAPE] = &goal.shape};
    *parts[made.form] = (unsigned)made.values[0];
    return goal;
}

static protected_area board_area(const fix_request *request) {
    const hex_board *board = &((const hex_level *)request->puzzle)->board;
    return (protected_area){.last = {hex_last_column(board), board->height - 1}};
}

static lvl_status apply(const void *puzzle, fix_list fixes, arena *memory, const void **fixed,
                        bool *is_valid) {
    hex_level *level = arena_copy(memory, puzzle, 1, sizeof *level);
    if (!level)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < fixes.count; i++) {
        const level_fix made = fixes.items[i];
        if (made.kind == FIX_BALL)
            hex_put(&level->board, cell_of(made), (uint8_t)made.values[0]);
        else if (made.kind == FIX_QUEUE)
            level->queue[made.target[0]].colours[made.target[1]] = (uint8_t)made.values[0];
        else
            level->goal = with_demand(level->goal, made);
    }
    hex_pile pile;
    hex_pile_from_board(&pile, &level->board);
    *fixed = level;
    *is_valid = hex_judge_move(level, &(hex_cascade){.board = level->board}) != HEX_WON &&
                !hex_pile_clear(&pile, level->rules, HEX_ALL_COLOURS);
    return LVL_OK;
}

static void add_colours(level_fix change, unsigned old, unsigned in_use, fix_sink *group) {
    const uint32_t cost = change.cost;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++) {
        change.values[0] = (int32_t)colour;
        change.cost = cost + (in_use & hex_colour_bit(colour) ? 0 : NEW_COLOUR_COST);
        if (colour != old)
            group->add(group, change);
    }
}

static void add_demand(uint16_t part, unsigned value, unsigned size, fix_sink *group) {
    group->add(group,
               (level_fix){FIX_GOAL, part, .values = {(int32_t)value}, .cost = DEMAND_COST + size});
}

static void add_demands(const hex_level *level, fix_sink *group) {
    const hex_goal *goal = &level->goal;
    const unsigned others = hex_level_colours(level) & ~goal->clear;
    for (unsigned more = others; more != 0; more = (more - 1) & others)
        add_demand(DEMAND_CLEAR, goal->clear | more, bit_count(more), group);
    const unsigned balls =
        hex_count_balls(&level->board, HEX_ALL_COLOURS) + level->queue_length * HEX_TRIPLE_SIZE;
    for (unsigned links = goal->chain + 1; links <= balls / hex_least_clear(level->rules); links++)
        add_demand(DEMAND_CHAIN, links, links, group);
    for (unsigned rest = goal->shape ? 0 : level->rules.shapes; rest != 0; rest &= rest - 1)
        add_demand(DEMAND_SHAPE, rest & -rest, HEX_SHAPE_SIZE, group);
}

static bool may_recolour(const fix_request *request, hex_cell cell) {
    const point place = {cell.column, cell.row};
    return fix_is_allowed(request, FIX_BALL) && !fix_is_protected(request, place, place);
}

static level_fix recolouring(hex_cell cell, uint8_t colour) {
    return (level_fix){FIX_BALL, .target = {cell.column, cell.row}, .values = {colour},
                       .cost = BALL_COST};
}

static lvl_status list_changes(const fix_request *request, size_t fixes_left, fix_sink *group) {
    (void)fixes_left;
    const hex_level *level = request->puzzle;
    const unsigned in_use = hex_level_colours(level);
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&level->board, &cell);)
        if (may_recolour(request, cell))
            add_colours(recolouring(cell, HEX_EMPTY), hex_ball_at(&level->board, cell), in_use,
                        group);
    for (int32_t i = 0; fix_is_allowed(request, FIX_QUEUE) && i < (int32_t)level->queue_length; i++)
        for (int32_t ball = 0; ball < HEX_TRIPLE_SIZE; ball++)
            add_colours((level_fix){FIX_QUEUE, .target = {i, ball}, .cost = QUEUE_COST},
                        level->queue[i].colours[ball], in_use, group);
    if (fix_is_allowed(request, FIX_GOAL))
        add_demands(level, group);
    return LVL_OK;
}

/* Recolouring one ball at a time soon comes to a level that no one ball improves. Shifts and the
 * generator's random changes get past that. */

/* Moving a ball to the next cell reshapes its group and keeps its size, where either half of that
 * would spoil the solution. Its old cell gets the colour of which the level has least. */
static void suggest_shifts(const fix_request *request, fix_sink *groups) {
    const hex_level *level = request->puzzle;
    uint8_t rarest = 1;
    for (unsigned colour = 2; colour <= HEX_COLOURS; colour++)
        if (hex_level_stock(level, colour) < hex_level_stock(level, rarest))
            rarest = (uint8_t)colour;
    for (hex_cell from = HEX_BEFORE_FIRST; hex_next_ball(&level->board, &from);) {
        const uint8_t colour = hex_ball_at(&level->board, from);
        for (int side = 0; side < HEX_NEIGHBOURS && colour != rarest; side++) {
            const hex_cell to = hex_offset(from, hex_neighbour_offsets[side]);
            const uint8_t replaced = hex_ball_at(&level->board, to);
            if (replaced == HEX_EMPTY || replaced == colour || !may_recolour(request, from) ||
                !may_recolour(request, to))
                continue;
            groups->add(groups, recolouring(from, rarest));
            groups->add(groups, recolouring(to, colour));
            groups->end_group(groups, NULL);
        }
    }
}

static void free_balls(const fix_request *request, hex_repair *repair) {
    const hex_level *level = request->puzzle;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&level->board, &cell);)
        if (may_recolour(request, cell))
            repair->free_balls[repair->free_count++] =
                (hex_ball_place){false, {(uint8_t)cell.row, (uint8_t)(cell.column / 2)}};
    const unsigned queued =
        fix_is_allowed(request, FIX_QUEUE) ? level->queue_length * HEX_TRIPLE_SIZE : 0;
    for (unsigned i = 0; i < queued; i++)
        repair->free_balls[repair->free_count++] = (hex_ball_place){
            true, {(uint8_t)(i / HEX_TRIPLE_SIZE), (uint8_t)(i % HEX_TRIPLE_SIZE)}};
}

static void add_differences(const hex_repair *repair, const hex_level *made, fix_sink *groups) {
    for (const hex_ball_place *place = repair->free_balls;
         place < repair->free_balls + repair->free_count; place++) {
        const hex_spot spot = place->spot;
        const hex_cell cell = hex_cell_in_row(spot.row, spot.index);
        level_fix change = recolouring(cell, hex_ball_at(&made->board, cell));
        if (place->is_queued)
            change = (level_fix){FIX_QUEUE, .target = {spot.row, spot.index},
                                 .values = {made->queue[spot.row].colours[spot.index]},
                                 .cost = QUEUE_COST};
        if (change.values[0] != hex_sketch_colour(&repair->start, *place))
            groups->add(groups, change);
    }
    groups->end_group(groups, NULL);
}

static lvl_status suggest_recolourings(const fix_request *request, fix_sink *groups) {
    const hex_level *level = request->puzzle;
    hex_repair repair = {.start.line = hex_line_of(request->intended),
                         .colours = hex_level_colours(level),
                         .keeps_line = request->intended != NULL};
    if (level->queue_length > HEX_MAX_GENERATED_MOVES ||
        (repair.keeps_line && repair.start.line.length < level->queue_length))
        return LVL_OK;
    const unsigned unused = HEX_ALL_COLOURS & ~repair.colours;
    repair.colours |= unused & -unused;
    repair.start.line.length = level->queue_length;
    memcpy(repair.start.queue, level->queue, level->queue_length * sizeof *level->queue);
    hex_pile_from_board(&repair.start.pile, &level->board);
    free_balls(request, &repair);
    const hex_plan plan = {*level, .planted_links = level->goal.chain, .version = 1,
                           .repair = &repair};
    candidate_request asked = {.work = request->work, .memory = request->scratch};
    TRY(hex_signature(level, &asked.random.state));
    for (unsigned i = 0; i < ATTEMPTS_PER_SUGGESTION && repair.free_count > 0; i++) {
        candidate made = {0};
        TRY(hex_make_level(&plan, &asked, &made));
        if (made.puzzle)
            add_differences(&repair, made.puzzle, groups);
    }
    return LVL_OK;
}

/* Passes each fix on as a group of its own. */
typedef struct splitter {
    fix_sink sink;
    fix_sink *groups;
} splitter;

static void add_alone(fix_sink *sink, level_fix item) {
    fix_sink *groups = ((splitter *)sink)->groups;
    groups->add(groups, item);
    groups->end_group(groups, NULL);
}

static lvl_status suggest_changes(const fix_request *request, fix_sink *groups) {
    TRY(suggest_recolourings(request, groups));
    suggest_shifts(request, groups);
    splitter alone = {{.add = add_alone}, groups};
    return list_changes(request, 1, &alone.sink);
}

/* How near to the goal a player gets who always drops where that brings it nearest. */
static unsigned nearest_miss(const hex_level *level) {
    const int width = level->board.width;
    unsigned nearest = UINT_MAX;
    hex_pile best;
    hex_pile_from_board(&best, &level->board);
    for (unsigned depth = 0; depth < level->queue_length && best.rows <= level->board.height;
         depth++) {
        hex_pile_end_move(&best);
        const hex_pile start = best;
        unsigned least = UINT_MAX;
        for (unsigned input = 0; input < hex_input_count(&level->board); input++) {
            hex_pile pile = start;
            hex_coins coins = hex_written_coins(level);
            hex_pile_drop(&pile, width, hex_input(input), level->queue[depth], &coins);
            while (hex_pile_clear(&pile, level->rules, HEX_ALL_COLOURS))
                hex_pile_settle(&pile, width, &coins);
            const unsigned distance = hex_goal_distance(level, level->goal.chain, &pile);
            if (distance < least) {
                least = distance;
                best = pile;
            }
        }
        nearest = MIN(nearest, least);
    }
    return nearest;
}

static lvl_status count_faults(const fix_request *request, uint64_t most, uint64_t *faults) {
    const hex_level *level = request->puzzle;
    const search_request asked = {.wanted = MIN(most, MOST_COUNTED) + 2,
                                  .work = request->work,
                                  .jobs = 1,
                                  .memory = request->scratch};
    search_result found = {0};
    TRY(hex_solve(level, &asked, &found));
    *faults = found.count - 1;
    if (found.count > 0)
        return LVL_OK;
    *faults = (uint64_t)2 * MOST_COUNTED + nearest_miss(level);
    return budget_spend(request->work, (uint64_t)level->queue_length *
                                           hex_input_count(&level->board) * UNITS_PER_DROP);
}

static void say(const void *puzzle, level_fix made, buffer *words) {
    const hex_level *level = puzzle;
    if (made.kind == FIX_BALL) {
        const hex_cell cell = cell_of(made);
        buffer_format(words, "made the %s ball in row %d, column %d %s",
                      hex_colour_name(hex_ball_at(&level->board, cell)), cell.row, cell.column,
                      hex_colour_name((unsigned)made.values[0]));
    } else if (made.kind == FIX_QUEUE) {
        const hex_triple triple = level->queue[made.target[0]];
        buffer_format(words, "made ball %d of triple %d, ", made.target[1] + 1, made.target[0] + 1);
        hex_say_triple(words, triple);
        buffer_format(words, ", %s", hex_colour_name((unsigned)made.values[0]));
    } else {
        const hex_goal demand = with_demand((hex_goal){0}, made);
        buffer_text(words, "added to the goal: ");
        hex_say_goal(words, &demand);
    }
}

static void write_place(const void *puzzle, level_fix made, doc_writer *writer) {
    static const char *const parts[] = {
        [DEMAND_CLEAR] = "clear", [DEMAND_CHAIN] = "chain", [DEMAND_SHAPE] = "shape"};
    (void)puzzle;
    if (made.kind == FIX_BALL) {
        doc_put_integer(writer, "row", cell_of(made).row);
        doc_put_integer(writer, "column", cell_of(made).column);
    } else if (made.kind == FIX_QUEUE) {
        doc_put_integer(writer, "triple", made.target[0] + 1);
        doc_put_integer(writer, "ball", made.target[1] + 1);
    } else {
        doc_put_word(writer, "demand", parts[made.form]);
    }
}

const fix_rules hex_repairs = {
    .kinds = kinds,
    .default_kinds = 1U << FIX_BALL | 1U << FIX_QUEUE,
    .changing_kinds = 1U << FIX_BALL | 1U << FIX_QUEUE | 1U << FIX_GOAL,
    .overruling_kinds = 1U << FIX_BALL,
    .board_area = board_area,
    .apply = apply,
    .list_changes = list_changes,
    .suggest_changes = suggest_changes,
    .count_faults = count_faults,
    .say = say,
    .write_place = write_place,
};
