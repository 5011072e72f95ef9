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
    int32_t *room = arena_alloc(
        memory, places, sizeof *flow->wet_cells + sizeof *flow->water + sizeof *flow->wet_arms);
    if (!room)
        return LVL_ERROR_MEMORY;
    *flow = (pipes_flow){.wet_cells = room, .water = (uint16_t *)(room + places)};
    flow->wet_arms = (uint8_t *)(flow->water + places);
    if (board->has_channels) {
        /* One for each pump, and at most one for each edge. */
        flow->inlets = ARENA_ARRAY(memory, pipes_side, cells * (PIPES_MAX_DIRECTIONS / 2 + 1));
        if (!flow->inlets)
            return LVL_ERROR_MEMORY;
    }
    return pipes_lattice_init(&flow->lattice, board, memory);
}

/* It may be wet already. Whether it is cannot be foreseen, so there is no branch. */
static void make_wet(pipes_flow *flow, int32_t cell) {
    flow->wet_cells[flow->wet_count] = cell;
    flow->wet_count += flow->water[cell] == 0;
    flow->water[cell] |= PIPES_WET;
}

/* Notes the arms that leak, and returns the others. */
static inline unsigned fill_arms(const pipes_board *board, const uint8_t *pieces, int32_t cell,
                                 unsigned arms, pipes_flow *flow) {
    const pipes_place *place = pipes_place_of(&flow->lattice, cell);
    const uint8_t closed = place->rim_sides | pipes_walls_of(board, cell);
    flow->wet_arms[cell] |= (uint8_t)arms;
    for (unsigned rest = arms; rest; rest &= rest - 1) {
        const unsigned side = lowest_bit(rest);
        const int32_t next = cell + place->steps[side];
        if (pipes_opens(closed, side) || !pipes_opens(pieces[next], place->back[side])) {
            flow->water[cell] |= (uint16_t)(1U << side);
            flow->leak_count++;
        } else {
            make_wet(flow, next);
        }
    }
    return arms & ~(unsigned)flow->water[cell];
}

/* Water may come to a cell once for each channel, so it is the channels that wait their turn. */
static void flood_channels(const pipes_board *board, const uint8_t *pieces, pipes_flow *flow) {
    size_t count = 0;
    for (int32_t i = 0; i < flow->wet_count; i++)
        if (pieces[flow->wet_cells[i]] != 0)
            flow->inlets[count++] =
                (pipes_side){flow->wet_cells[i], (uint8_t)lowest_bit(pieces[flow->wet_cells[i]])};
    for (size_t done = 0; done < count; done++) {
        const pipes_side inlet = flow->inlets[done];
        if (pipes_opens(flow->wet_arms[inlet.cell], inlet.direction))
            continue;
        const uint8_t channel =
            pipes_channel_with(pipes_piece_at(board, pieces, inlet.cell), inlet.direction);
        for (unsigned onward = fill_arms(board, pieces, inlet.cell, channel, flow); onward;
             onward &= onward - 1) {
            const pipes_side next = pipes_across(&flow->lattice, inlet.cell, lowest_bit(onward));
            if (!pipes_opens(flow->wet_arms[next.cell], next.direction))
                flow->inlets[count++] = next;
        }
    }
}

void pipes_flood(const pipes_board *board, const uint8_t *pieces, pipes_flow *flow) {
    const int32_t cells = pipes_cell_count(board);
    if (flow->lattice.wraps != board->wrap)
        pipes_lattice_measure(&flow->lattice, board);
    memset(flow->water, 0, (size_t)cells * sizeof *flow->water);
    memset(flow->wet_arms, 0, (size_t)cells);
    flow->wet_count = 0;
    flow->leak_count = 0;
    const bool is_loops = board->kind == PIPES_LOOPS;
    for (int32_t cell = 0; cell < cells; cell++)
        if (is_loops ? pieces[cell] != 0 : board->marks[cell] & PIPES_PUMP)
            make_wet(flow, cell);
    if (board->has_channels) {
        flood_channels(board, pieces, flow);
        return;
    }
    for (int32_t done = 0; done < flow->wet_count; done++)
        fill_arms(board, pieces, flow->wet_cells[done], pieces[flow->wet_cells[done]], flow);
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

static bool keeps_shape(const pipes_board *board, int32_t cell, const uint8_t *pieces) {
    if (board->has_channels)
        return pipes_turns_between(board, cell, board->pieces, pieces) >= 0;
    /* Every facing of a piece is some run of bits in two copies of it side by side. */
    const unsigned sides = pipes_side_count(board, cell);
    const unsigned doubled = (unsigned)board->pieces[cell] << sides | board->pieces[cell];
    bool found = false;
    for (unsigned turns = 0; turns < sides; turns++)
        found |= (doubled >> turns & ((1U << sides) - 1)) == pieces[cell];
    return found;
}

bool pipes_can_reach(const pipes_board *board, solution answer, buffer *fault) {
    const int32_t cells = pipes_cell_count(board);
    if (answer.size != pipes_pieces_size(board) ||
        answer.bytes[0] >> pipes_side_count(board, 0) != 0) {
        if (fault)
            buffer_text(fault, "it is of another board, whose size, flags or marks differ");
        return false;
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        const uint8_t marks = board->marks[cell];
        if (marks & PIPES_LOCKED &&
            pipes_turns_between(board, cell, board->pieces, answer.bytes) != 0)
            return blame(board, cell, "piece", "is locked, and may not turn", fault);
        if (marks & (PIPES_BIG | PIPES_BLOCK) &&
            pipes_turns_between(board, cell, board->pieces, answer.bytes) < 0)
            return blame(board, cell, "square", "is not the level's square turned as one", fault);
        if (!(marks & PIPES_IN_SQUARE) && !keeps_shape(board, cell, answer.bytes))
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

static bool has_wet_fork(const pipes_board *board, const uint8_t *pieces, int32_t cell,
                         uint8_t wet_arms) {
    if (bit_count(wet_arms) <= 2)
        return false;
    for (pipes_piece rest = pipes_piece_at(board, pieces, cell); rest != 0; rest >>= 8)
        if (bit_count(rest & wet_arms) > 2)
            return true;
    return false;
}

bool pipes_flow_wins(const pipes_board *board, const uint8_t *pieces, const pipes_flow *flow,
                     buffer *fault) {
    if (flow->leak_count > 0 && !board->leaks) {
        if (fault)
            blame_first_leak(board, flow, fault);
        return false;
    }
    const int32_t cells = pipes_cell_count(board);
    /* A square moves its blanks, so a network is judged by `pieces` and not by the board's. */
    for (int32_t cell = 0; board->kind == PIPES_NETWORK && cell < cells; cell++)
        if (flow->wet_arms[cell] != pieces[cell])
            return blame(board, cell, "piece",
                         flow->water[cell] ? "has a channel that stays dry" : "stays dry", fault);
    for (int32_t cell = 0; pipes_has_spares(board->kind) && cell < cells; cell++) {
        if (!flow->water[cell] && board->marks[cell] & PIPES_DRAIN)
            return blame(board, cell, "drain", "stays dry", fault);
        if (board->kind == PIPES_INLET_OUTLET &&
            has_wet_fork(board, pieces, cell, flow->wet_arms[cell]))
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

/* Routes */

static void part_joint(pipes_flow *flow, int32_t cell, unsigned side) {
    const pipes_side back = pipes_across(&flow->lattice, cell, side);
    flow->wet_arms[cell] &= (uint8_t) ~(1U << side);
    flow->wet_arms[back.cell] &= (uint8_t) ~(1U << back.direction);
}

/* Takes from `wet_arms` the leaks, and every branch that leads to no pump or drain. */
static void trim_dead_ends(const pipes_board *board, pipes_flow *flow) {
    for (int32_t i = 0; i < flow->wet_count; i++)
        flow->wet_arms[flow->wet_cells[i]] &= (uint8_t)~flow->water[flow->wet_cells[i]];
    for (int32_t i = 0; i < flow->wet_count; i++) {
        int32_t cell = flow->wet_cells[i];
        while (bit_count(flow->wet_arms[cell]) == 1 &&
               !(board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN))) {
            const unsigned side = lowest_bit(flow->wet_arms[cell]);
            part_joint(flow, cell, side);
            cell = pipes_step(&flow->lattice, cell, side);
        }
    }
}

/* Leaves each cell one joint with the cells that the water reached before it, and a pump none. */
static lvl_status trim_to_route(const pipes_board *board, pipes_flow *flow, arena *memory) {
    bool *is_earlier = ARENA_ARRAY(memory, bool, (size_t)flow->lattice.cell_count);
    if (!is_earlier)
        return LVL_ERROR_MEMORY;
    for (int32_t i = 0; i < flow->wet_count; i++) {
        const int32_t cell = flow->wet_cells[i];
        bool is_fed = board->marks[cell] & PIPES_PUMP;
        for (unsigned sides = flow->wet_arms[cell] & ~flow->water[cell]; sides != 0;
             sides &= sides - 1) {
            if (!is_earlier[pipes_step(&flow->lattice, cell, lowest_bit(sides))])
                continue;
            if (is_fed)
                part_joint(flow, cell, lowest_bit(sides));
            is_fed = true;
        }
        is_earlier[cell] = true;
    }
    trim_dead_ends(board, flow);
    return LVL_OK;
}

lvl_status pipes_find_route(const pipes_board *board, const uint8_t *pieces, arena *memory,
                            uint8_t **joints) {
    pipes_flow flow;
    TRY(pipes_find_flow(board, pieces, memory, &flow));
    *joints = flow.wet_arms;
    return board->leaks ? trim_to_route(board, &flow, memory) : LVL_OK;
}

pipes_piece pipes_wet_part(const pipes_board *board, pipes_piece piece, uint8_t joints) {
    if (board->leaks)
        return piece & joints;
    pipes_piece wet = 0;
    for (; piece != 0; piece >>= 8)
        if (piece & joints)
            wet = pipes_add_channel(wet, (uint8_t)piece);
    return wet;
}

int pipes_turns_to_hold(const pipes_board *board, int32_t cell, pipes_piece piece,
                        pipes_piece wet) {
    for (int turns = 0; turns < (int)pipes_side_count(board, cell); turns++) {
        if (pipes_wet_part(board, piece, pipes_arms(wet)) == wet)
            return turns;
        piece = pipes_turn_piece(board, cell, piece);
    }
    return -1;
}

unsigned pipes_nearest_turns_to_hold(const pipes_board *board, int32_t cell, pipes_piece piece,
                                     pipes_piece wet) {
    const unsigned sides = pipes_side_count(board, cell);
    for (unsigned i = 0; i < sides; i++) {
        const unsigned turns = i % 2 == 1 ? (i + 1) / 2 : (sides - i / 2) % sides;
        if (pipes_wet_part(board, pipes_rotate_piece(piece, turns, sides), pipes_arms(wet)) == wet)
            return turns;
    }
    return 0;
}

int pipes_turns_to_serve(const pipes_board *board, int32_t cell, const uint8_t *from,
                         const uint8_t *to, uint8_t joints) {
    if (board->marks[cell] & PIPES_IN_SQUARE)
        return pipes_turns_between(board, cell, from, to);
    return pipes_turns_to_hold(board, cell, pipes_piece_at(board, from, cell),
                               pipes_wet_part(board, pipes_piece_at(board, to, cell), joints));
}

/* With leaks one facing can hold both routes, so `b` keeps every joint that may lead to a drain. */
lvl_status pipes_find_differences(const pipes_board *board, solution a, solution b, arena *memory,
                                  bool **differs) {
    uint8_t *in_a;
    pipes_flow in_b;
    TRY(pipes_find_route(board, a.bytes, memory, &in_a));
    TRY(pipes_find_flow(board, b.bytes, memory, &in_b));
    if (board->leaks)
        trim_dead_ends(board, &in_b);
    *differs = ARENA_ARRAY(memory, bool, (size_t)pipes_cell_count(board));
    if (!*differs)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        (*differs)[cell] =
            pipes_wet_part(board, pipes_piece_at(board, a.bytes, cell), in_a[cell]) !=
            pipes_wet_part(board, pipes_piece_at(board, b.bytes, cell), in_b.wet_arms[cell]);
    return LVL_OK;
}

static void name_cells(const pipes_board *board, const bool *chosen, buffer *words) {
    size_t count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        count += chosen[cell];
    if (count == 0) {
        buffer_text(words, "in the joints that they need");
        return;
    }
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
