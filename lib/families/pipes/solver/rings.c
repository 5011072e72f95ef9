#include "families/pipes/solver/rings.h"

#include "families/pipes/rules/judge.h"

static void add_ports(pipes_lattice *lattice, pipes_board *nodes, int32_t cell) {
    const pipes_place whole = lattice->places[cell];
    const unsigned walls = pipes_walls_of(nodes, cell);
    const unsigned marks = PIPES_IN_SQUARE | (nodes->marks[cell] & PIPES_LOCKED);
    int32_t ports[PIPES_MAX_DIRECTIONS];
    for (uint8_t side = 0; side < whole.side_count; side++) {
        const int32_t port = ports[side] = side == 0 ? cell : lattice->cell_count++;
        const unsigned outer = 1U << side;
        pipes_place *place = &lattice->places[port];
        *place = whole;
        place->is_port = true;
        place->port_side = side;
        place->rim_sides &= (uint8_t)outer;
        place->own_sides = (uint8_t)((whole.own_sides & outer) | (outer - 1));
        nodes->walls[port] = (uint8_t)(walls & outer);
        nodes->marks[port] = (uint8_t)(marks | (walls & outer ? PIPES_WALLED : 0));
        if (place->rim_sides == 0)
            pipes_lattice_link(lattice, (pipes_side){port, side},
                               (pipes_side){cell + whole.steps[side], whole.back[side]});
        for (uint8_t earlier = 0; earlier < side; earlier++)
            pipes_lattice_link(lattice, (pipes_side){port, earlier},
                               (pipes_side){ports[earlier], side});
    }
    nodes->marks[cell] |= PIPES_BLOCK;
}

lvl_status pipes_unfold(const pipes_board *board, arena *memory, pipes_board *nodes,
                        pipes_lattice *lattice) {
    *nodes = *board;
    TRY(pipes_lattice_init(lattice, board, memory));
    const pipes_lattice folded = *lattice;
    int32_t count = folded.cell_count;
    for (int32_t cell = 0; board->has_channels && cell < folded.cell_count; cell++)
        if (pipes_is_split(pipes_piece_at(board, board->pieces, cell)))
            count += pipes_place_of(&folded, cell)->side_count - 1;
    if (count == folded.cell_count)
        return LVL_OK;
    TRY(pipes_lattice_loosen(lattice, &folded, count, memory));
    nodes->has_channels = false;
    nodes->pieces = arena_alloc(memory, (size_t)count, 3);
    if (!nodes->pieces)
        return LVL_ERROR_MEMORY;
    nodes->marks = nodes->pieces + count;
    nodes->walls = nodes->marks + count;
    pipes_copy_cells(nodes, board);
    for (int32_t cell = 0; cell < folded.cell_count; cell++) {
        const pipes_piece piece = pipes_piece_at(board, board->pieces, cell);
        if (pipes_is_split(piece)) {
            add_ports(lattice, nodes, cell);
            pipes_unfold_piece(lattice, cell, piece, nodes->pieces);
        }
    }
    return LVL_OK;
}

void pipes_unfold_piece(const pipes_lattice *lattice, int32_t cell, pipes_piece piece,
                        uint8_t *by_node) {
    const pipes_place *place = pipes_place_of(lattice, cell);
    by_node[cell] = (uint8_t)piece;
    for (unsigned side = 0; place->is_port && side < place->side_count; side++)
        by_node[pipes_node_at(lattice, cell, side)] = pipes_channel_with(piece, side);
}

pipes_piece pipes_fold_piece(const pipes_lattice *lattice, int32_t cell, const uint8_t *by_node) {
    const pipes_place *place = pipes_place_of(lattice, cell);
    pipes_piece piece = by_node[cell];
    for (unsigned side = 1; place->is_port && side < place->side_count; side++)
        if (!pipes_opens(pipes_arms(piece), side))
            piece = pipes_add_channel(piece, by_node[pipes_node_at(lattice, cell, side)]);
    return piece;
}

lvl_status pipes_unfold_solution(const pipes_board *board, const pipes_lattice *lattice,
                                 const uint8_t *pieces, arena *memory, uint8_t **joints) {
    uint8_t *route;
    TRY(pipes_find_route(board, pieces, memory, &route));
    *joints = ARENA_ARRAY(memory, uint8_t, (size_t)lattice->cell_count);
    if (!*joints)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        pipes_unfold_piece(lattice, cell,
                           pipes_wet_part(board, pipes_piece_at(board, pieces, cell), route[cell]),
                           *joints);
    return LVL_OK;
}

/* Each channel of a piece may be dry by itself, so among spares each port has the dry pose. */
static pipes_poses poses_among_spares(pipes_kind kind, pipes_facings facings) {
    if (kind == PIPES_DRAINS)
        return pipes_wet_poses(facings);
    return pipes_poses_with_arms(facings, 2) & ~pipes_poses_with_arms(facings, 3);
}

pipes_ring pipes_ring_at(const pipes_board *nodes, const pipes_lattice *lattice, int32_t first) {
    const unsigned size = pipes_place_of(lattice, first)->side_count;
    pipes_ring ring = {size, {first}, {0}, {0}};
    for (unsigned i = 1; i < size; i++)
        ring.cells[i] = pipes_step(lattice, ring.cells[i - 1], i);
    unsigned turns = 0;
    for (bool is_back = false; turns < size && !is_back; turns++) {
        is_back = pipes_place_of(lattice, first)->is_port;
        for (unsigned i = 0; i < size; i++) {
            const uint8_t piece = nodes->pieces[ring.cells[i]];
            ring.facings[(i + turns) % size] |=
                pipes_facing(turns, pipes_rotate(piece, turns, size));
            is_back = is_back && pipes_rotate(piece, turns + 1, size) ==
                                     nodes->pieces[ring.cells[(i + turns + 1) % size]];
        }
    }
    for (unsigned i = 0; i < size; i++) {
        ring.poses[i] = (pipes_poses)(nodes->marks[first] & PIPES_LOCKED ? 1 : (1U << turns) - 1);
        if (pipes_has_spares(nodes->kind))
            ring.poses[i] =
                (ring.poses[i] & poses_among_spares(nodes->kind, ring.facings[i])) | PIPES_DRY;
    }
    return ring;
}
