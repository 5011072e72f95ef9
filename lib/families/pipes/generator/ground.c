#include "families/pipes/generator/ground.h"

#include "base/numbers.h"

enum {
    /* A ragged rim costs a symmetry some cells. Of a shape it may cost one in this many. */
    CELLS_PER_LOST_CELL = 5,
};

lvl_status pipes_ground_init(pipes_ground *ground, const pipes_board *board, arena *memory) {
    *ground = (pipes_ground){0};
    TRY(pipes_lattice_init(&ground->lattice, board, memory));
    const pipes_lattice *lattice = &ground->lattice;
    ground->usable = ARENA_ARRAY(memory, uint8_t, (size_t)lattice->cell_count);
    if (!ground->usable)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < lattice->cell_count; cell++)
        ground->usable[cell] =
            (uint8_t)(pipes_all_sides(lattice, cell) & ~pipes_rim_sides(lattice, cell));
    return LVL_OK;
}

void pipes_ground_bar(pipes_ground *ground, int32_t cell, unsigned sides) {
    for (sides &= ground->usable[cell]; sides != 0; sides &= sides - 1) {
        const pipes_side across = pipes_across(&ground->lattice, cell, lowest_bit(sides));
        ground->usable[cell] &= (uint8_t) ~(1U << lowest_bit(sides));
        ground->usable[across.cell] &= (uint8_t) ~(1U << across.direction);
    }
}

static void require(pipes_ground *ground, pipes_side side) {
    const pipes_side across = pipes_across(&ground->lattice, side.cell, side.direction);
    ground->required[side.cell] |= (uint8_t)(1U << side.direction);
    ground->required[across.cell] |= (uint8_t)(1U << across.direction);
}

static lvl_status refuse_arm(const pipes_board *drawn, pipes_side arm, lvl_diagnostics *problems) {
    const int32_t next = pipes_neighbour(drawn, arm.cell, arm.direction);
    const char *obstacle = "a piece that does not open toward it";
    if (next == PIPES_NO_CELL)
        obstacle = "the rim";
    else if (drawn->pieces[next] == 0)
        obstacle = "blank ground";
    return pipes_refuse(problems,
                        "the base cannot be completed: the piece at " PIPES_CELL_FORMAT
                        " opens %s onto %s",
                        PIPES_CELL_PLACE(drawn, arm.cell),
                        pipes_side_name(pipes_tile_of(drawn, arm.cell), arm.direction), obstacle);
}

lvl_status pipes_ground_keep_base(pipes_ground *ground, const pipes_board *drawn,
                                  const bool *is_free, arena *memory, lvl_diagnostics *problems) {
    const int32_t cells = ground->lattice.cell_count;
    ground->is_outlined = true;
    ground->required = ARENA_ARRAY(memory, uint8_t, (size_t)cells);
    if (!ground->required)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < cells; cell++) {
        if (!is_free[cell])
            pipes_ground_bar(ground, cell, ~(unsigned)drawn->pieces[cell]);
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        for (unsigned arms = drawn->pieces[cell]; arms != 0; arms &= arms - 1) {
            const pipes_side arm = {cell, (uint8_t)lowest_bit(arms)};
            if (!pipes_opens(ground->usable[cell], arm.direction))
                return refuse_arm(drawn, arm, problems);
            require(ground, arm);
        }
        if (is_free[cell] && ground->usable[cell] == 0 && drawn->kind == PIPES_NETWORK)
            return pipes_refuse(problems,
                                "the base cannot be completed: no pipe can reach the free cell "
                                "at " PIPES_CELL_FORMAT "; open a way to it, or leave it blank",
                                PIPES_CELL_PLACE(drawn, cell));
    }
    return LVL_OK;
}

pipes_side pipes_twin_side(const pipes_ground *ground, pipes_side side) {
    if (!ground->twins)
        return side;
    const unsigned tile = pipes_place_of(&ground->lattice, side.cell)->tile;
    const uint8_t image = pipes_map_sides(&ground->symmetry, tile, (uint8_t)(1U << side.direction));
    return (pipes_side){ground->twins[side.cell], (uint8_t)lowest_bit(image)};
}

static int32_t count_usable_cells(const pipes_ground *ground) {
    int32_t count = 0;
    for (int32_t cell = 0; cell < ground->lattice.cell_count; cell++)
        count += ground->usable[cell] != 0;
    return count;
}

/* False if the side is required, and its image cannot be had. */
static bool match_with_twin(pipes_ground *ground, pipes_side side) {
    const pipes_side twin = pipes_twin_side(ground, side);
    const bool is_required = pipes_required_sides(ground, side.cell) >> side.direction & 1;
    if (twin.cell == PIPES_NO_CELL || !pipes_opens(ground->usable[twin.cell], twin.direction)) {
        pipes_ground_bar(ground, side.cell, 1U << side.direction);
        return !is_required;
    }
    if (is_required)
        require(ground, twin);
    return true;
}

lvl_status pipes_ground_make_symmetric(pipes_ground *ground, const pipes_board *board,
                                       bool is_mirror, arena *memory, lvl_diagnostics *problems) {
    const char *const name = is_mirror ? "in a mirror" : "after a half turn";
    if (!pipes_find_own_symmetry(board, is_mirror, &ground->symmetry))
        return pipes_refuse(problems, "no board of this grid, size and wrap looks the same %s",
                            name);
    const int32_t cells = ground->lattice.cell_count;
    ground->twins = ARENA_ARRAY(memory, int32_t, (size_t)cells);
    if (!ground->twins)
        return LVL_ERROR_MEMORY;
    const int32_t before = count_usable_cells(ground);
    for (int32_t cell = 0; cell < cells; cell++)
        ground->twins[cell] = pipes_map_cell(&ground->symmetry, board, cell, board);
    for (int32_t cell = 0; cell < cells; cell++) {
        for (unsigned sides = ground->usable[cell]; sides != 0; sides &= sides - 1) {
            if (!match_with_twin(ground, (pipes_side){cell, (uint8_t)lowest_bit(sides)}))
                return pipes_refuse(problems,
                                    "the base cannot be completed: it would not look the same %s "
                                    "at " PIPES_CELL_FORMAT,
                                    name, PIPES_CELL_PLACE(board, cell));
        }
    }
    if (ground->is_outlined && (before - count_usable_cells(ground)) * CELLS_PER_LOST_CELL > before)
        return pipes_refuse(problems, "the outline does not look the same %s", name);
    return LVL_OK;
}

/* Lists the part that holds `first`, from place `count` on, and returns where it ends. */
static int32_t list_part(pipes_ground *ground, int32_t first, int32_t count, bool *is_listed) {
    int32_t *list = ground->part_cells;
    list[count] = first;
    is_listed[first] = true;
    for (int32_t i = count++; i < count; i++) {
        for (unsigned sides = ground->usable[list[i]]; sides != 0; sides &= sides - 1) {
            const int32_t next = pipes_step(&ground->lattice, list[i], lowest_bit(sides));
            if (!is_listed[next])
                list[count++] = next;
            is_listed[next] = true;
        }
    }
    return count;
}

lvl_status pipes_ground_measure(pipes_ground *ground, arena *memory) {
    const int32_t cells = ground->lattice.cell_count;
    int32_t sides = 0;
    for (int32_t cell = 0; cell < cells; cell++)
        sides += (int32_t)bit_count(ground->usable[cell]);
    ground->edge_count = sides / 2;
    ground->cell_count = count_usable_cells(ground);
    ground->part_count = 1;
    if (!ground->is_outlined)
        return LVL_OK;
    ground->part_cells = ARENA_ARRAY(memory, int32_t, (size_t)ground->cell_count);
    ground->part_ends = ARENA_ARRAY(memory, int32_t, (size_t)ground->cell_count / 2);
    bool *is_listed = ARENA_ARRAY(memory, bool, (size_t)cells);
    if (!ground->part_cells || !ground->part_ends || !is_listed)
        return LVL_ERROR_MEMORY;
    ground->part_count = 0;
    for (int32_t cell = 0, count = 0; cell < cells; cell++) {
        if (ground->usable[cell] == 0 || is_listed[cell])
            continue;
        count = list_part(ground, cell, count, is_listed);
        ground->part_ends[ground->part_count++] = count;
    }
    return LVL_OK;
}
