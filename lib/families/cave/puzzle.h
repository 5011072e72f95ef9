/* A cave: lines of rock, into which sand pours grain by grain. */
#ifndef CAVE_PUZZLE_H
#define CAVE_PUZZLE_H

#include "families/placement/puzzle.h"

enum {
    CAVE_DEPTH_LIMIT = 16384, /* from the source to the lowest row */
    CAVE_FLOOR_GAP = 2,       /* from the lowest row to the floor */
};

#define CAVE_DEFAULT_SOURCE ((point){500, 0})
#define CAVE_ENDLESS UINT64_MAX

/* Pictures say this of a floor, and their reader heeds it. */
#define CAVE_FLOOR_CAPTION "The bottom row is an endless floor"

typedef struct cave {
    placement task;
    const rock_path *rocks;
    size_t rock_count;
    point source;
    bool has_floor;
    uint64_t grains;    /* or CAVE_ENDLESS */
    int32_t lowest_row; /* set by cave_find_lowest_row */
} cave;

/* Whether sand ends up in every cell that it can reach. */
static inline bool cave_is_flooded(const cave *level) {
    return level->has_floor && level->grains == CAVE_ENDLESS;
}

/* The greatest y among the source, the rocks and all slots. */
void cave_find_lowest_row(cave *level);

/* Refuses a cave that is too deep. */
lvl_status cave_check(const cave *level, lvl_diagnostics *problems);

/* A deep copy. NULL if memory ran out. */
cave *cave_copy(const cave *level, arena *memory);

/* Straight paths over the cells of `area` that are set in `is_rock`, which holds its rows from the
 * top and is left clear. */
lvl_status cave_trace_rock(bool *is_rock, cell_area area, arena *memory, rock_path **paths,
                           size_t *count);

/* Rock becomes air, and air rock. Paths that do not cross the cell stay as they were written. */
lvl_status cave_toggle_rock(cave *level, point cell, arena *memory);

/* A grain moves at most one cell sideways for each row that it falls. This is the least area that
 * holds the cells of `run` within that cone, widened by `margin`; it may be empty. */
static inline cell_area cave_within_reach(const cave *level, cell_area run, int32_t margin) {
    const point spout = level->source;
    const int32_t spread = run.bottom - spout.y + margin;
    return area_shared(
        run, (cell_area){spout.x - spread, spout.y - margin, spout.x + spread, run.bottom});
}

lvl_status cave_signature(const void *puzzle, uint64_t *signature);
lvl_status cave_is_duplicate(const void *a, const void *b, bool *same);

/* The optional parts, each from the room of its name. */
extern const generator cave_generator;
extern const grade_rules cave_grade_rules;
extern const fix_rules cave_repair;
extern const view_rules cave_view;
extern const game_rules cave_game;

#endif
