#include "families/pipes/rules/judge.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>

enum {
    UNITS_PER_CELL = 2,
    MOST_CELLS_NAMED = 8,
};

lvl_status pipes_flow_start(pipes_flow *flow, const pipes_board *board, arena *memory) {
    const size_t cells = (size_t)pipes_cell_count(board);
    const size_t places = cells + 1; /* make_wet writes one past the last */
    int32_t *room = arena_alloc(memory, places, sizeof *flow->wet_cells + sizeof *flow->water);
    if (!room)
        return LVL_ERROR_MEMORY;
    *flow = (pipes_flow){.wet_cells = room, .water = (uint16_t *)(room + places)};
    return pipes_lattice_init(&flow->lattice, board, memory);
}

/* It may be wet already. Whether it is cannot be foreseen, so there is no branch. */
static void make_wet(pipes_flow *flow, int32_t cell) {
    flow->wet_cells[flow->wet_count] = cell;
    flow->wet_count += flow->water[cell] == 0;
    flow->water[cell] |= PIPES_WET;
}

static void flow_out_of(const pipes_board *board, const uint8_t *pieces, int32_t cell,
                        pipes_flow *flow) {
    const pipes_place *place = pipes_place_of(&flow->lattice, cell);
    const uint8_t closed = place->rim_sides | pipes_walls_of(board, cell);
    for (unsigned arms = pieces[cell]; arms; arms &= arms - 1) {
        const unsigned side = lowest_bit(arms);
        const int32_t next = cell + place->steps[side];
        if (pipes_opens(closed, side) || !pipes_opens(pieces[next], place->back[side])) {
            flow->water[cell] |= (uint16_t)(1U << side);
            flow->leak_count++;
        } else {
            make_wet(flow, next);
        }
    }
}

void pipes_flood(const pipes_board *board, const uint8_t *pieces, pipes_flow *flow) {
    const int32_t cells = pipes_cell_count(board);
    if (flow->lattice.wraps != board->wrap)
        pipes_lattice_measure(&flow->lattice, board);
    memset(flow->water, 0, (size_t)cells * sizeof *flow->water);
    flow->wet_count = 0;
    flow->leak_count = 0;
    const bool is_loops = board->kind == PIPES_LOOPS;
    for (int32_t cell = 0; cell < cells; cell++)
        if (is_loops ? pieces[cell] != 0 : board->marks[cell] & PIPES_PUMP)
            make_wet(flow, cell);
    for (int32_t done = 0; done < flow->wet_count; done++)
        flow_out_of(board, pieces, flow->wet_cells[done], flow);
}

lvl_status pipes_find_flow(const pipes_board *board, const uint8_t *pieces, arena *memory,
                           pipes_flow *flow) {
    TRY(pipes_flow_start(flow, board, memory));
    pipes_flood(board, pieces, flow);
    return LVL_OK;
}

/* Always false, for the caller to return. */
static bool blame(const pipes_board *board, int32_t cell, const char *subject, const char *wrong,
                  buffer *fault) {
    if (fault)
        buffer_format(fault, "the %s at " PIPES_CELL_FORMAT " %s", subject,
                      PIPES_CELL_PLACE(board, cell), wrong);
    return false;
}

/* Every facing of a piece is some run of bits in two copies of it side by side. */
static bool is_a_facing_of(unsigned sides, uint8_t piece, uint8_t facing) {
    const unsigned doubled = (unsigned)piece << sides | piece;
    bool found = false;
    for (unsigned turns = 0; turns < sides; turns++)
        found |= (doubled >> turns & ((1U << sides) - 1)) == facing;
    return found;
}

bool pipes_can_reach(const pipes_board *board, solution answer, buffer *fault) {
    const int32_t cells = pipes_cell_count(board);
    if (answer.size != (size_t)cells || answer.bytes[0] >> pipes_side_count(board, 0) != 0) {
        if (fault)
            buffer_text(fault, "it is of another board, whose size, flags or marks differ");
        return false;
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        const uint8_t marks = board->marks[cell];
        if (marks & PIPES_LOCKED && answer.bytes[cell] != board->pieces[cell])
            return blame(board, cell, "piece", "is locked, and may not turn", fault);
        if (marks & (PIPES_BIG | PIPES_BLOCK) &&
            pipes_turns_between(board, cell, board->pieces, answer.bytes) < 0)
            return blame(board, cell, "square", "is not the level's square turned as one", fault);
        if (!(marks & PIPES_IN_SQUARE) &&
            !is_a_facing_of(pipes_side_count(board, cell), board->pieces[cell], answer.bytes[cell]))
            return blame(board, cell, "piece", "has another shape than the level's", fault);
    }
    return true;
}

static void blame_first_leak(const pipes_board *board, const pipes_flow *flow, buffer *fault) {
    const int32_t *cell = flow->wet_cells;
    while (!(flow->water[*cell] & PIPES_LEAKS))
        cell++;
    const char *wrong = board->kind == PIPES_LOOPS ? "meets no arm to the " : "leaks to the ";
    blame(board, *cell, "piece", wrong, fault);
    buffer_text(fault,
                pipes_side_name(pipes_tile_of(board, *cell), lowest_bit(flow->water[*cell])));
}

bool pipes_flow_wins(const pipes_board *board, const uint8_t *pieces, const pipes_flow *flow,
                     buffer *fault) {
    if (flow->leak_count > 0) {
        if (fault)
            blame_first_leak(board, flow, fault);
        return false;
    }
    const bool is_network = board->kind == PIPES_NETWORK;
    const int32_t cells = pipes_cell_count(board);
    for (int32_t cell = 0; cell < cells; cell++) {
        /* A square moves its blanks, so a network is judged by `pieces` and not by the board's. */
        const bool thirsty = is_network ? pieces[cell] != 0 : board->marks[cell] & PIPES_DRAIN;
        if (!flow->water[cell] && thirsty)
            return blame(board, cell, is_network ? "piece" : "drain", "stays dry", fault);
        if (board->kind == PIPES_INLET_OUTLET && flow->water[cell] && bit_count(pieces[cell]) > 2)
            return blame(board, cell, "piece", "is wet and has more than two arms", fault);
    }
    return true;
}

lvl_status pipes_judge(const pipes_board *board, const solution *answer, budget *work, bool *wins,
                       buffer *fault) {
    *wins = false;
    TRY(budget_spend(work, UNITS_PER_CELL * (uint64_t)pipes_cell_count(board)));
    if (answer && !pipes_can_reach(board, *answer, fault))
        return LVL_OK;
    const uint8_t *pieces = answer ? answer->bytes : board->pieces;
    arena scratch = {0};
    pipes_flow flow;
    const lvl_status status = pipes_find_flow(board, pieces, &scratch, &flow);
    if (status == LVL_OK)
        *wins = pipes_flow_wins(board, pieces, &flow, fault);
    arena_free(&scratch);
    return status;
}

lvl_status pipes_find_differences(const pipes_board *board, solution a, solution b, arena *memory,
                                  bool **differs) {
    pipes_flow in_a;
    pipes_flow in_b;
    TRY(pipes_find_flow(board, a.bytes, memory, &in_a));
    TRY(pipes_find_flow(board, b.bytes, memory, &in_b));
    *differs = ARENA_ARRAY(memory, bool, a.size);
    if (!*differs)
        return LVL_ERROR_MEMORY;
    for (size_t cell = 0; cell < a.size; cell++)
        (*differs)[cell] =
            (in_a.water[cell] ? a.bytes[cell] : 0) != (in_b.water[cell] ? b.bytes[cell] : 0);
    return LVL_OK;
}

static void name_cells(const pipes_board *board, const bool *chosen, buffer *words) {
    size_t count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        count += chosen[cell];
    const size_t named = MIN(count, MOST_CELLS_NAMED);
    buffer_text(words, count == 1 ? "at cell " : "at cells ");
    size_t index = 0;
    for (int32_t cell = 0; index < named; cell++) {
        if (chosen[cell]) {
            buffer_separator(words, index++, named + (count > named), "and");
            buffer_format(words, PIPES_CELL_FORMAT, PIPES_CELL_PLACE(board, cell));
        }
    }
    if (count > named)
        buffer_format(words, " and %zu more", count - named);
}

void pipes_describe_difference(const pipes_board *board, solution a, solution b, buffer *words) {
    arena scratch = {0};
    bool *differs;
    if (pipes_find_differences(board, a, b, &scratch, &differs) == LVL_OK)
        name_cells(board, differs, words);
    else
        words->failed = true;
    arena_free(&scratch);
}
