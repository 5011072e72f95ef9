/* A board in the making, held in its solved state. Unless it is of loops, its wet pipes form trees,
 * each from a pump. Only a base's own pipes can close a cycle. A cell with two channels is no part
 * of the trees: weave.c tells how. */
#ifndef PIPES_GENERATOR_SKETCH_H
#define PIPES_GENERATOR_SKETCH_H

#include "base/numbers.h"
#include "base/random.h"
#include "families/pipes/generator/generator.h"

enum {
    PIPES_NO_INFLOW = UINT8_MAX,
};

typedef struct pipes_sketch {
    const pipes_plan *plan;
    const pipes_ground *ground;
    const pipes_lattice *lattice;
    pipes_ground *woven; /* with channels, the sketch's own ground, which those two are of */
    rng *random;

    pipes_board *board; /* pipes_fit_pieces brings its pieces into line with the joints */
    uint8_t
        *joints;    /* by cell: the sides that water crosses. Often the same array as the pieces. */
    uint8_t *leaks; /* by cell, on a board that leaks: further arms that it has if it is wet */
    uint8_t *inflow; /* by wet cell: the direction of its parent, or PIPES_NO_INFLOW at a root */
    int32_t trees;   /* any other pumps stand on them */
    int32_t splits;  /* cells with two channels */
    int32_t locks;   /* placed so far */
    int32_t walls;

    int32_t *list;  /* scratch, with room for every cell */
    uint8_t *flags; /* scratch, by cell */
} pipes_sketch;

/* Starts blank. */
lvl_status pipes_sketch_init(pipes_sketch *sketch, const pipes_plan *plan, rng *random,
                             arena *memory);
void pipes_sketch_clear(pipes_sketch *sketch);
/* Both have the same plan. */
void pipes_sketch_copy(pipes_sketch *copy, const pipes_sketch *original);

static inline unsigned pipes_sides_at(const pipes_sketch *sketch, int32_t cell) {
    return pipes_place_of(sketch->lattice, cell)->side_count;
}

static inline bool pipes_is_inside(const pipes_sketch *sketch, int32_t cell) {
    return sketch->ground->usable[cell] != 0;
}

static inline bool pipes_has_wall(const pipes_sketch *sketch, pipes_side side) {
    return pipes_opens(pipes_walls_of(sketch->board, side.cell), side.direction);
}

static inline int32_t pipes_parent(const pipes_sketch *sketch, int32_t cell) {
    return pipes_step(sketch->lattice, cell, sketch->inflow[cell]);
}

static inline bool pipes_is_root(const pipes_sketch *sketch, int32_t cell) {
    return sketch->inflow[cell] == PIPES_NO_INFLOW;
}

/* By set of sides. A table is faster than bit_count. */
extern const uint8_t pipes_arm_counts[1 << PIPES_MAX_DIRECTIONS];

static inline unsigned pipes_joint_count(const pipes_sketch *sketch, int32_t cell) {
    return pipes_arm_counts[sketch->joints[cell]];
}

static inline unsigned pipes_most_arms(const pipes_sketch *sketch, int32_t cell) {
    return sketch->plan->most_arms[sketch->board->marks[cell] & PIPES_TERMINAL];
}

/* A piece with more arms is a cross, or a burr, and makes a board duller. */
static inline unsigned pipes_usual_arms(const pipes_sketch *sketch, int32_t cell) {
    const unsigned usual = pipes_sides_at(sketch, cell) > 4 ? 4 : 3;
    return sketch->plan->legend ? MIN(usual, pipes_most_arms(sketch, cell)) : usual;
}

static inline void pipes_toggle_joint(pipes_sketch *sketch, int32_t cell, unsigned direction) {
    const pipes_side across = pipes_across(sketch->lattice, cell, direction);
    uint8_t *joints = sketch->joints;
    joints[cell] ^= (uint8_t)(1U << direction);
    joints[across.cell] ^= (uint8_t)(1U << across.direction);
}

/* Makes the neighbour in that direction the parent of a cell that has none. */
static inline void pipes_attach(pipes_sketch *sketch, int32_t cell, unsigned direction) {
    pipes_toggle_joint(sketch, cell, direction);
    sketch->inflow[cell] = (uint8_t)direction;
}

/* Parts a cell from its parent. */
static inline void pipes_detach(pipes_sketch *sketch, int32_t cell) {
    pipes_toggle_joint(sketch, cell, sketch->inflow[cell]);
    sketch->inflow[cell] = PIPES_NO_INFLOW;
}

static inline pipes_side pipes_random_side(pipes_sketch *sketch, int32_t cell) {
    return (pipes_side){cell, (uint8_t)rng_below(sketch->random, pipes_sides_at(sketch, cell))};
}

/* One that is inside the outline, if there is one. */
int32_t pipes_random_cell(pipes_sketch *sketch);

/* Moves one of `list[taken]` to `list[count - 1]` into the first of those places, and returns it.
 */
int32_t pipes_draw_from(rng *random, int32_t *list, size_t taken, size_t count);

/* Whether the side of a cell lies inside a square, of a kind among the marks `kinds`. */
bool pipes_is_inside_square(const pipes_sketch *sketch, pipes_side side, unsigned kinds);

/* Spares: the pieces that stay dry, and lead the player astray */

/* Gives a cell inside the outline a spare. `useless` is the percentage that water cannot use. */
void pipes_scatter_spare(pipes_sketch *sketch, int32_t cell, unsigned useless);

/* Gives each wet cell the piece that its joints call for. */
void pipes_fit_wet_pieces(pipes_sketch *sketch);

/* Never blank. */
uint8_t pipes_random_spare(pipes_sketch *sketch, int32_t cell);

/* A piece that water cannot use, so that it opens no new way for any. It may be blank. */
uint8_t pipes_useless_spare(pipes_sketch *sketch, int32_t cell);

/* Growing (grow.c) */

enum {
    PIPES_ALWAYS = 100,
};

typedef struct pipes_growth {
    int32_t trees;
    /* The percentage of steps that extend the newest pipe. More gives fewer ends. */
    unsigned winding;
    /* The percentage of steps that may run beside another pipe. At 100 the trees cover the board.
     */
    unsigned crowding;
    bool joins_blocks; /* as it does big pieces, which leaves the most edges for walls */
} pipes_growth;

/* Marks the plan's squares on a blank sketch. False if its outline left no room for them. */
bool pipes_place_squares(pipes_sketch *sketch);

/* Grows trees on a sketch that has only its squares, and marks each root as a pump. A crowded board
 * may have room for fewer than were asked for. False if a part of it has room for none. */
bool pipes_grow(pipes_sketch *sketch, pipes_growth growth);

/* Pumps and drains (terminals.c) */

/* Marks them on grown trees, and unless the board is a network, cuts away every pipe that
 * leads to none. False if the trees are too small to hold them. */
bool pipes_place_terminals(pipes_sketch *sketch);

/* Cuts away a wet cell that leads nowhere, and so on toward its root. */
void pipes_prune(pipes_sketch *sketch, int32_t cell);

/* Moves a pump or drain at the end of a pipe one cell upstream. False if there is none, or no room.
 */
bool pipes_withdraw_end(pipes_sketch *sketch, int32_t cell);

/* Puts the wet cells in the sketch's list, nearest to a root first, and returns their number. */
size_t pipes_list_downstream(pipes_sketch *sketch);

/* Rewiring (rewire.c) */

/* Makes a joint on that side, between two wet cells, and parts one of them from its old parent.
 * False if that cannot be done there. */
bool pipes_rewire(pipes_sketch *sketch, pipes_side side);

/* The same on some side near the cell. */
bool pipes_rewire_near(pipes_sketch *sketch, int32_t cell);

/* A small change at random to the wet pipes near the cell, on a board of any kind. */
void pipes_change_near(pipes_sketch *sketch, int32_t cell);

/* Makes the neighbour on that side the cell's parent. A joint may go there, and none is there yet.
 * False if the trees would not survive it. */
bool pipes_take_parent(pipes_sketch *sketch, pipes_side side, bool allows_any_piece);

/* Joins the cell to every neighbour that it can, so that its piece cannot face wrongly. */
void pipes_make_hub(pipes_sketch *sketch, int32_t cell);

/* Both rewire the 2x2 patches whose joints could swap, and promise nothing: the proof is the
 * survey's. */
void pipes_remove_swaps(pipes_sketch *sketch);
void pipes_remove_swaps_near(pipes_sketch *sketch, int32_t cell);

/* Crossovers and double bends (weave.c) */

/* Gives a new sketch its own ground. */
lvl_status pipes_weave_init(pipes_sketch *sketch, arena *memory);
void pipes_weave_copy(pipes_sketch *copy, const pipes_sketch *original);

/* Lays them on a blank sketch, as far as there is room, for the pipes to grow through. */
void pipes_lay_splits(pipes_sketch *sketch, int32_t crossovers, int32_t double_bends);

/* Lets the pipes that have grown through them be cut back like any others. */
void pipes_release_splits(pipes_sketch *sketch);

/* Among spares: keeps the crossovers that are wet in both channels, and makes up the plan's numbers
 * with pieces that are not. False if there is no room. */
bool pipes_add_decoys(pipes_sketch *sketch);

/* How many crossovers are wet in both channels. */
int32_t pipes_count_crossings(const pipes_sketch *sketch);

static inline bool pipes_has_split(const pipes_sketch *sketch, int32_t cell) {
    return sketch->woven &&
           pipes_is_split(pipes_piece_at(sketch->board, sketch->board->pieces, cell));
}

/* Whether the side leads through a channel. */
static inline bool pipes_is_bridged(const pipes_sketch *sketch, pipes_side side) {
    return pipes_step(sketch->lattice, side.cell, side.direction) !=
           pipes_step(&sketch->plan->ground.lattice, side.cell, side.direction);
}

/* The cell's joints, or the arms of its wet channels. */
uint8_t pipes_wet_arms(const pipes_sketch *sketch, int32_t cell);

/* Keeping to a legend (spelling.c) */

/* Whether the plan's legend, if it has one, can spell the cell with that piece and further mark. */
bool pipes_may_lay(const pipes_sketch *sketch, int32_t cell, pipes_piece piece, unsigned mark);

/* Fits the wet pieces, and changes those that the legend cannot spell. False if some remain. */
bool pipes_fit_pieces(pipes_sketch *sketch);

/* Makes a scrambled copy of the sketch's board just what the legend will read back. False if it
 * cannot spell it. */
bool pipes_spell_out(const pipes_legend *legend, pipes_board *board);

/* Loops (loops.c) */

/* Each is a percentage. */
typedef struct pipes_figures {
    unsigned rings; /* of corners whose cells are joined in a ring; rings that touch merge */
    unsigned cuts;  /* of cells where a curve is cut or forked, which makes a board harder */
    unsigned gaps;  /* of the cells off every curve that stay blank */
} pipes_figures;

/* Both keep to the ground and its symmetry. The first takes a blank sketch. */
void pipes_draw_loops(pipes_sketch *sketch, pipes_figures figures);

/* Makes or parts one joint near the cell. */
void pipes_change_loops_near(pipes_sketch *sketch, int32_t cell);

/* Joins the cell to every neighbour that it can, so that its piece cannot face wrongly. */
void pipes_make_crossing(pipes_sketch *sketch, int32_t cell);

/* Locks and walls (fixtures.c) */

/* Both return false if the plan has none left, or none can go there. */
bool pipes_add_wall(pipes_sketch *sketch, pipes_side side);
bool pipes_add_lock(pipes_sketch *sketch, int32_t cell);

/* Does nothing if the cell has none. */
void pipes_remove_lock(pipes_sketch *sketch, int32_t cell);

/* Whether the sketch has as many as its plan. */
bool pipes_has_all_fixtures(const pipes_sketch *sketch);

/* Adds the rest at random, as far as there is room, on and beside wet pipes first. */
void pipes_add_other_fixtures(pipes_sketch *sketch);

#endif
