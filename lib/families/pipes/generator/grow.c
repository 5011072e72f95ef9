/* Growing the wet pipes outward from the pumps. */
#include "families/pipes/generator/sketch.h"

#include <string.h>

enum {
    ROOT_TRIES = 8,
    /* A path runs beside only its own last few cells, and not its pump, so that no mending cuts
     * much of it away. */
    LONGEST_DETOUR = 12,
};

typedef struct grower {
    pipes_sketch *sketch;
    pipes_growth growth;
    uint8_t *free_sides; /* by cell: those that lead to a dry cell, and are still worth trying */
    int32_t *tips;       /* the cells that may still grow, roughly oldest first */
    size_t tip_count;
    size_t wet_count;
} grower;

/* One of `sides`, which is not empty, by the low half of a random number. A loop that skipped a
 * random number of them would end where the processor cannot foresee. */
static inline unsigned pick_side(unsigned sides, uint32_t chance) {
    const unsigned skipped = (chance & UINT16_MAX) * pipes_arm_counts[sides] >> 16;
    unsigned rest[PIPES_MAX_DIRECTIONS] = {sides};
#pragma GCC unroll 7
    for (size_t i = 1; i < PIPES_MAX_DIRECTIONS; i++)
        rest[i] = rest[i - 1] & (rest[i - 1] - 1);
    return lowest_bit(rest[skipped]);
}

/* A step over the rim stays on the cell, whose own sides must be kept. */
static inline void add_tip(grower *grow, int32_t cell) {
    const pipes_place *place = pipes_place_of(grow->sketch->lattice, cell);
    const unsigned side_count = place->side_count;
    uint8_t *free_sides = grow->free_sides + cell;
    const uint8_t own = *free_sides;
    for (unsigned side = 0; side < side_count; side++)
        free_sides[place->steps[side]] &= (uint8_t) ~(1U << place->back[side]);
    *free_sides = own;
    grow->tips[grow->tip_count] = cell;
    grow->tip_count += own != 0;
    grow->wet_count++;
}

/* Water that reaches a pipe of the base runs through all of it at once, depth first. */
static void follow_base(grower *grow, int32_t entry) {
    pipes_sketch *sketch = grow->sketch;
    for (int32_t cell = entry;;) {
        const unsigned missing = sketch->ground->required[cell] & ~sketch->joints[cell];
        if (missing == 0 && cell == entry)
            return;
        if (missing == 0) {
            cell = pipes_parent(sketch, cell);
            continue;
        }
        const pipes_side next = pipes_across(sketch->lattice, cell, lowest_bit(missing));
        if (sketch->joints[next.cell] != 0) {
            pipes_toggle_joint(sketch, next.cell, next.direction);
            continue;
        }
        pipes_attach(sketch, next.cell, next.direction);
        add_tip(grow, next.cell);
        cell = next.cell;
    }
}

/* A big piece is one pipe, so its other three cells follow at once, some each way round. */
static void fill_big_piece(grower *grow, int32_t entry) {
    pipes_sketch *sketch = grow->sketch;
    const int32_t corner = pipes_corner_of(sketch->board, entry);
    if (!(sketch->board->marks[corner] & PIPES_BIG) && !grow->growth.joins_blocks)
        return;
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(sketch->board, corner, cells);
    unsigned first = 0;
    while (cells[first] != entry)
        first++;
    const unsigned clockwise = rng_below(sketch->random, PIPES_SQUARE_CELLS);
    for (unsigned i = 1; i < PIPES_SQUARE_CELLS; i++) {
        /* From cell p, the one before it lies in direction p + 2, and the one after in p + 1. */
        const unsigned place = (first + i) % PIPES_SQUARE_CELLS;
        pipes_attach(sketch, cells[place], (place + (i <= clockwise ? 2 : 1)) % PIPES_SQUARE_CELLS);
        add_tip(grow, cells[place]);
    }
}

static inline void extend(grower *grow, int32_t cell, unsigned side) {
    pipes_sketch *sketch = grow->sketch;
    const pipes_side next = pipes_across(sketch->lattice, cell, side);
    pipes_attach(sketch, next.cell, next.direction);
    add_tip(grow, next.cell);
    if (sketch->board->marks[next.cell] & PIPES_IN_SQUARE)
        fill_big_piece(grow, next.cell);
    if (sketch->ground->required)
        follow_base(grow, next.cell);
}

static bool is_close_upstream(const pipes_sketch *sketch, int32_t cell, int32_t other) {
    for (unsigned i = 0; i < LONGEST_DETOUR && cell != other && !pipes_is_root(sketch, cell); i++)
        cell = pipes_parent(sketch, cell);
    return cell == other && !pipes_is_root(sketch, cell);
}

static bool may_extend(const grower *grow, int32_t cell, unsigned side) {
    const pipes_sketch *sketch = grow->sketch;
    const pipes_lattice *lattice = sketch->lattice;
    const pipes_side next = pipes_across(lattice, cell, side);
    unsigned touching =
        sketch->ground->usable[next.cell] & ~(grow->free_sides[next.cell] | 1U << next.direction);
    if (touching == 0)
        return true;
    for (; sketch->board->kind == PIPES_INLET_OUTLET && touching != 0; touching &= touching - 1) {
        if (!is_close_upstream(sketch, cell, pipes_step(lattice, next.cell, lowest_bit(touching))))
            return false;
    }
    return rng_percent(sketch->random, grow->growth.crowding);
}

static inline bool is_spent(const grower *grow, int32_t cell) {
    return (grow->free_sides[cell] == 0) |
           (pipes_joint_count(grow->sketch, cell) >= pipes_usual_arms(grow->sketch, cell));
}

static void grow_tips(grower *grow) {
    const uint32_t winding = (grow->growth.winding << 16) / PIPES_ALWAYS;
    while (grow->tip_count > 0) {
        /* One number makes all three choices. */
        const uint64_t chance = rng_next(grow->sketch->random);
        const size_t random_place = (size_t)((chance >> 32) * grow->tip_count >> 32);
        const size_t place =
            (chance >> 16 & UINT16_MAX) < winding ? grow->tip_count - 1 : random_place;
        const int32_t cell = grow->tips[place];
        if (is_spent(grow, cell)) {
            grow->tips[place] = grow->tips[--grow->tip_count];
            continue;
        }
        const unsigned side = pick_side(grow->free_sides[cell], (uint32_t)chance);
        grow->free_sides[cell] &= (uint8_t) ~(1U << side);
        if (grow->growth.crowding == PIPES_ALWAYS || may_extend(grow, cell, side))
            extend(grow, cell, side);
    }
}

/* A pump is joined to a neighbour at once, so that no other tree can shut it in. */
static bool plant(grower *grow, int32_t cell) {
    pipes_sketch *sketch = grow->sketch;
    if (sketch->joints[cell] != 0 || sketch->board->marks[cell] != 0 ||
        grow->free_sides[cell] == 0 ||
        bit_count(pipes_required_sides(sketch->ground, cell)) > sketch->plan->most_arms[PIPES_PUMP])
        return false;
    sketch->board->marks[cell] = PIPES_PUMP;
    sketch->inflow[cell] = PIPES_NO_INFLOW;
    add_tip(grow, cell);
    if (pipes_required_sides(sketch->ground, cell) != 0)
        follow_base(grow, cell);
    else
        extend(grow, cell, pick_side(grow->free_sides[cell], (uint32_t)rng_next(sketch->random)));
    return true;
}

static bool plant_in_part(grower *grow, int32_t part) {
    const pipes_ground *ground = grow->sketch->ground;
    const int32_t *cells = ground->part_cells + pipes_part_start(ground, part);
    const int32_t size = pipes_part_size(ground, part);
    const int32_t first = rng_between(grow->sketch->random, 0, size - 1);
    for (int32_t i = 0; i < size; i++) {
        if (plant(grow, cells[(first + i) % size]))
            return true;
    }
    return false;
}

/* Returns how many, or 0 if some part of the ground has room for none. */
static int32_t plant_trees(grower *grow) {
    const pipes_ground *ground = grow->sketch->ground;
    const int32_t wanted = grow->growth.trees;
    int32_t planted = 0;
    for (; ground->is_outlined && planted < ground->part_count; planted++) {
        if (!plant_in_part(grow, planted))
            return 0;
    }
    for (int32_t tries = ROOT_TRIES * wanted; tries > 0 && planted < wanted; tries--)
        planted += plant(grow, pipes_random_cell(grow->sketch));
    for (int32_t cell = 0; cell < ground->lattice.cell_count && planted < wanted; cell++)
        planted += plant(grow, cell);
    return planted;
}

/* Some cells can be reached only by giving a piece more arms than usual. False if some cannot
 * be reached at all. */
static bool reach_stragglers(grower *grow) {
    const pipes_sketch *sketch = grow->sketch;
    const int32_t cells = sketch->lattice->cell_count;
    const size_t wanted = (size_t)(sketch->ground->cell_count - sketch->splits);
    for (int32_t cell = 0, idle = 0; grow->wet_count < wanted; cell = (cell + 1) % cells) {
        if (sketch->joints[cell] != 0 && grow->free_sides[cell] != 0) {
            extend(grow, cell, lowest_bit(grow->free_sides[cell]));
            grow_tips(grow);
            idle = 0;
        } else if (++idle == cells) {
            return false;
        }
    }
    return true;
}

bool pipes_grow(pipes_sketch *sketch, pipes_growth growth) {
    grower grow = {sketch, growth, sketch->flags, sketch->list, 0, 0};
    memcpy(grow.free_sides, sketch->ground->usable, (size_t)sketch->lattice->cell_count);
    sketch->trees = plant_trees(&grow);
    if (sketch->trees == 0)
        return false;
    grow_tips(&grow);
    return growth.crowding != PIPES_ALWAYS || reach_stragglers(&grow);
}

/* Finding room for big pieces and blocks */

static bool place_square(pipes_board *board, int32_t corner, pipes_mark kind) {
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(board, corner, cells);
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++) {
        if (board->marks[cells[i]] & PIPES_IN_SQUARE)
            return false;
    }
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++)
        board->marks[cells[i]] = PIPES_IN_SQUARE;
    board->marks[corner] |= (uint8_t)kind;
    return true;
}

/* Tries the first `count` corners of the sketch's list, in random order. */
static bool place_among(pipes_sketch *sketch, size_t count) {
    const pipes_plan *plan = sketch->plan;
    const int32_t wanted = plan->bigs + plan->blocks;
    int32_t placed = 0;
    for (size_t i = 0; i < count && placed < wanted; i++) {
        const int32_t corner = pipes_draw_from(sketch->random, sketch->list, i, count);
        placed +=
            place_square(sketch->board, corner, placed < plan->bigs ? PIPES_BIG : PIPES_BLOCK);
    }
    return placed == wanted;
}

/* Whether the four cells may be joined in any way, and none has to be. */
static bool has_room(const pipes_sketch *sketch, int32_t corner) {
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(sketch->board, corner, cells);
    for (unsigned i = 0; i < PIPES_SQUARE_CELLS; i++) {
        const unsigned onward = (PIPES_EAST + i) % PIPES_SQUARE_CELLS;
        if (!pipes_opens(sketch->ground->usable[cells[i]], onward) ||
            pipes_required_sides(sketch->ground, cells[i]) != 0)
            return false;
    }
    return true;
}

static size_t list_corners(pipes_sketch *sketch, int32_t left, int32_t top, int32_t stride) {
    const pipes_board *board = sketch->board;
    size_t count = 0;
    for (int32_t y = top; y + 1 < board->height; y += stride) {
        for (int32_t x = left; x + 1 < board->width; x += stride) {
            sketch->list[count] = y * board->width + x;
            count += !(sketch->ground->is_outlined || sketch->woven) ||
                     has_room(sketch, sketch->list[count]);
        }
    }
    return count;
}

bool pipes_place_squares(pipes_sketch *sketch) {
    const pipes_board *board = sketch->board;
    if (sketch->plan->bigs + sketch->plan->blocks == 0 ||
        place_among(sketch, list_corners(sketch, 0, 0, 1)))
        return true;
    /* Too many to scatter. In rows and columns, a whole board has room for all of the plan. */
    memset(board->marks, 0, (size_t)pipes_cell_count(board));
    const int32_t left = rng_between(sketch->random, 0, board->width % 2);
    const int32_t top = rng_between(sketch->random, 0, board->height % 2);
    return place_among(sketch, list_corners(sketch, left, top, 2));
}
