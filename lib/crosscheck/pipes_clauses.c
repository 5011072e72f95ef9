#include "crosscheck/pipes_clauses.h"

#include "crosscheck/pipes_facings.h"

/* Variables count from 1: a wet one for each cell, then the flows, then one for each facing. */
typedef struct encoder {
    const pipes_board *board;
    CCaDiCaL *sat;
    int next_variable;
} encoder;

/* A cell owns the first half of its sides, and its neighbours the rest. */
static int owned_sides(const pipes_board *board) {
    return (int)pipes_direction_count(board->grid) / 2;
}

int pipes_wet_variable(int32_t cell) {
    return 1 + cell;
}

int pipes_flow_variable(const pipes_board *board, int32_t cell, unsigned direction) {
    const int32_t next = pipes_reachable_neighbour(board, cell, direction);
    if (next == PIPES_NO_CELL)
        return 0;
    const int first = 1 + pipes_cell_count(board);
    const int owned = owned_sides(board);
    if ((int)direction < owned)
        return first + cell * owned + (int)direction;
    return first + next * owned + (int)pipes_opposite(board->grid, direction);
}

bool pipes_needs_water(const pipes_board *board, int32_t cell) {
    return board->kind == PIPES_NETWORK || board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN);
}

static bool may_be_wet(const pipes_board *board, int32_t cell, uint8_t piece) {
    for (unsigned side = 0; side < pipes_direction_count(board->grid); side++)
        if (piece >> side & 1 && pipes_flow_variable(board, cell, side) == 0)
            return false;
    if (board->kind != PIPES_INLET_OUTLET)
        return true;
    /* With no branch, the water runs along one path, whose two ends are the pump and the drain. */
    return pipes_arms_of(piece) == (pipes_needs_water(board, cell) ? 1 : 2);
}

static bool may_face(const pipes_board *board, const pipes_facings *ways, size_t way) {
    for (size_t i = 0; i < ways->cell_count; i++)
        if (!may_be_wet(board, ways->cells[i], ways->pieces[way][i]))
            return false;
    return true;
}

/* What one turning part may do: variable `first + i` is true if water fills `arms[i]`. */
typedef struct choices {
    const uint8_t *arms[PIPES_MAX_DIRECTIONS + 1];
    size_t count;
    int first;
} choices;

static choices list_choices(encoder *out, const pipes_facings *ways) {
    static const uint8_t dry[PIPES_SQUARE_CELLS] = {0};
    choices list = {.first = out->next_variable};
    for (size_t way = 0; way < ways->count; way++)
        if (may_face(out->board, ways, way))
            list.arms[list.count++] = ways->pieces[way];
    if (!pipes_needs_water(out->board, ways->cells[0]))
        list.arms[list.count++] = dry;
    out->next_variable += (int)list.count;
    return list;
}

/* `literal` holds exactly when one of the choices in the bit set `supporters` is made. */
static void add_equivalence(encoder *out, int literal, const choices *list, unsigned supporters) {
    ccadical_add(out->sat, -literal);
    for (size_t i = 0; i < list->count; i++)
        if (supporters >> i & 1)
            ccadical_add(out->sat, list->first + (int)i);
    ccadical_add(out->sat, 0);

    for (size_t i = 0; i < list->count; i++) {
        if (supporters >> i & 1) {
            ccadical_add(out->sat, -(list->first + (int)i));
            ccadical_add(out->sat, literal);
            ccadical_add(out->sat, 0);
        }
    }
}

/* Makes `variable` true exactly when water fills one of `sides` of the part's cell `member`. */
static void define(encoder *out, int variable, const choices *list, size_t member, unsigned sides) {
    unsigned filling = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->arms[i][member] & sides)
            filling |= 1U << i;
    add_equivalence(out, variable, list, filling);
    add_equivalence(out, -variable, list, ~filling);
}

/* Some choice holds, since the wet variable needs one either way. Two that differ cannot both
 * hold, since they disagree about a flow. */
static void add_part(encoder *out, const pipes_facings *ways) {
    const choices list = list_choices(out, ways);
    for (size_t member = 0; member < ways->cell_count; member++) {
        const int32_t cell = ways->cells[member];
        define(out, pipes_wet_variable(cell), &list, member, UINT8_MAX);
        for (unsigned side = 0; side < pipes_direction_count(out->board->grid); side++) {
            const int flow = pipes_flow_variable(out->board, cell, side);
            if (flow != 0)
                define(out, flow, &list, member, 1U << side);
        }
    }
}

void pipes_add_clauses(const pipes_board *board, CCaDiCaL *sat) {
    const int32_t cells = pipes_cell_count(board);
    encoder out = {board, sat, .next_variable = 1 + cells + cells * owned_sides(board)};
    for (int32_t cell = 0; cell < cells; cell++) {
        const pipes_facings ways = pipes_facings_at(board, cell);
        if (ways.cells[0] == cell)
            add_part(&out, &ways);
    }
}
