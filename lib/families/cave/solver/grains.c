/* Pouring grain by grain, with a pause wherever a grain first meets a slot. Sand only ever gains
 * cells, so a goal that holds too much has lost for good. */
#include "base/invariant.h"
#include "families/cave/solver/solver.h"

#include <string.h>

enum {
    FIRST_LOG_SIZE = 1024,
    GRAINS_BETWEEN_CHARGES = 4096,
    GOALS_PER_UNIT = 8,
};

typedef enum passage {
    PASSAGE_OPEN,
    PASSAGE_SHUT,
    PASSAGE_UNDECIDED,
} passage;

typedef enum fate {
    GRAIN_RESTS,
    GRAIN_IS_LOST,
    GRAIN_MEETS_SLOT,
} fate;

typedef struct grain_mark {
    size_t resting;
    uint32_t path_size;
    cell_index *path;
} grain_mark;

typedef struct grain_pour {
    cave_site *site;
    cell_index *log; /* where each grain rests */
    size_t log_capacity;
    size_t resting;
    grain_mark *marks;
    uint64_t steps; /* not yet charged */
} grain_pour;

/* A plank in any of a cell's slots shuts it, whatever becomes of the others. */
static passage look_at_slots(grain_pour *pour, const placement_choices *choices, cell_index cell,
                             uint32_t row, unsigned *slot) {
    const cave_site *site = pour->site;
    passage found = PASSAGE_OPEN;
    pour->steps += (site->row_starts[row + 1] - site->row_starts[row]) / 4;
    for (size_t i = site->row_starts[row]; i < site->row_starts[row + 1]; i++) {
        const slot_span *covered = &site->spans[i];
        if (cell < covered->first || cell > covered->last)
            continue;
        if (slot_set_has(&choices->filled, covered->slot))
            return PASSAGE_SHUT;
        if (choices_ask_about(choices, covered->slot)) {
            *slot = covered->slot;
            found = PASSAGE_UNDECIDED;
        }
    }
    return found;
}

static inline passage look_at(grain_pour *pour, const placement_choices *choices, cell_index cell,
                              uint32_t row, unsigned *slot) {
    if (plane_has(pour->site->solid, cell))
        return PASSAGE_SHUT;
    if (!plane_has(pour->site->slotted, cell))
        return PASSAGE_OPEN;
    return look_at_slots(pour, choices, cell, row, slot);
}

/* Extends the path as far as the next grain can go. */
static fate follow_grain(grain_pour *pour, const placement_choices *choices, unsigned *slot) {
    cave_site *site = pour->site;
    const uint32_t row_bits = site->grid.row_bits;
    const uint32_t last_row = grid_last_row(&site->grid);
    for (;; pour->steps++) {
        const uint32_t row = site->path_size;
        cell_index cell = site->path[row - 1] + row_bits;
        passage way = look_at(pour, choices, cell, row, slot);
        if (way == PASSAGE_SHUT)
            way = look_at(pour, choices, cell -= 1, row, slot);
        if (way == PASSAGE_SHUT)
            way = look_at(pour, choices, cell += 2, row, slot);
        if (way != PASSAGE_OPEN)
            return way == PASSAGE_SHUT ? GRAIN_RESTS : GRAIN_MEETS_SLOT;
        if (row == last_row)
            return GRAIN_IS_LOST;
        site->path[site->path_size++] = cell;
    }
}

static uint64_t excess(const cave_site *site) {
    const placement *task = &site->level->task;
    uint64_t sum = 0;
    for (size_t i = 0; i < task->goal_count; i++)
        sum += site->amounts[i] - MIN(site->amounts[i], task->goals[i].max);
    return sum;
}

/* Lays the grain at the end of the path. False if that overfills the goals for good. */
static bool rest_grain(grain_pour *pour) {
    cave_site *site = pour->site;
    const placement *task = &site->level->task;
    const cell_index index = site->path[--site->path_size];
    const point cell = grid_cell(&site->grid, index, site->path_size);
    INVARIANT(!plane_has(site->solid, index) && pour->resting < pour->log_capacity);
    plane_add(site->solid, index);
    pour->log[pour->resting++] = index;
    pour->steps += 1 + task->goal_count / GOALS_PER_UNIT;
    bool fits = true;
    for (size_t i = 0; i < task->goal_count; i++)
        if (area_holds(task->goals[i].area, cell))
            fits &= ++site->amounts[i] <= task->goals[i].max;
    return fits || (site->slack > 0 && excess(site) <= site->slack);
}

static lvl_status make_room_in_log(grain_pour *pour) {
    const size_t capacity = MAX(2 * pour->log_capacity, FIRST_LOG_SIZE);
    cell_index *log = ARENA_ARRAY(&pour->site->memory, cell_index, capacity);
    if (!log)
        return LVL_ERROR_MEMORY;
    if (pour->resting > 0)
        memcpy(log, pour->log, pour->resting * sizeof *log);
    pour->log = log;
    pour->log_capacity = capacity;
    return LVL_OK;
}

/* At a slot, the grains that are left may be too few to fill a goal, or to spoil any. */
static placement_event foresee(const grain_pour *pour) {
    const cave_site *site = pour->site;
    const uint64_t left = site->level->grains - pour->resting;
    placement_event event = PLACEMENT_WINS;
    for (size_t i = 0; i < site->level->task.goal_count; i++) {
        const placement_goal *goal = &site->level->task.goals[i];
        const uint64_t most = saturating_add(site->amounts[i], left);
        if (saturating_add(most, site->slack) < goal->min)
            return PLACEMENT_LOSES;
        if (site->amounts[i] < goal->min || most > goal->max)
            event = PLACEMENT_MEETS_SLOT;
    }
    return event;
}

/* Until the pour ends, meets a slot, or has been going long enough to be charged for. */
static bool pour_on(grain_pour *pour, const placement_choices *choices, placement_event *event,
                    unsigned *slot) {
    const cave_site *site = pour->site;
    const size_t pause = MIN(pour->log_capacity, pour->resting + GRAINS_BETWEEN_CHARGES);
    while (site->path_size > 0 && pour->resting < site->level->grains) {
        if (pour->resting == pause)
            return false;
        const fate outcome = follow_grain(pour, choices, slot);
        if (outcome == GRAIN_MEETS_SLOT) {
            *event = site->prunes ? foresee(pour) : PLACEMENT_MEETS_SLOT;
            return true;
        }
        if (outcome == GRAIN_IS_LOST || (!rest_grain(pour) && site->prunes))
            break;
    }
    const bool wins = placement_miss(&site->level->task, site->amounts) <= site->slack;
    *event = wins ? PLACEMENT_WINS : PLACEMENT_LOSES;
    return true;
}

static lvl_status advance(void *context, const placement_choices *choices, budget *work,
                          placement_event *event, unsigned *slot) {
    grain_pour *pour = context;
    cave_site *site = pour->site;
    if (site->path_size == 0 && pour->resting == 0) {
        site->path[0] = grid_index(&site->grid, site->level->source);
        const passage way = look_at(pour, choices, site->path[0], 0, slot);
        site->path_size = way == PASSAGE_OPEN;
        *event = PLACEMENT_MEETS_SLOT;
        if (way == PASSAGE_UNDECIDED)
            return budget_spend(work, 1);
    }
    for (bool has_event = false; !has_event;) {
        if (pour->resting == pour->log_capacity)
            TRY(make_room_in_log(pour));
        has_event = pour_on(pour, choices, event, slot);
        TRY(budget_spend(work, 4 + site->level->task.goal_count / 2 + pour->steps * 2 / 3));
        pour->steps = 0;
    }
    return LVL_OK;
}

static void mark(void *context) {
    grain_pour *pour = context;
    cave_site *site = pour->site;
    grain_mark *kept = &pour->marks[site_mark(site)];
    kept->resting = pour->resting;
    kept->path_size = site->path_size;
    memcpy(kept->path, site->path, site->path_size * sizeof *site->path);
    pour->steps += site->path_size / 32;
}

static void take_back(void *context) {
    grain_pour *pour = context;
    cave_site *site = pour->site;
    const grain_mark *kept = &pour->marks[site_take_back(site)];
    while (pour->resting > kept->resting)
        plane_remove(site->solid, pour->log[--pour->resting]);
    site->path_size = kept->path_size;
    memcpy(site->path, kept->path, site->path_size * sizeof *site->path);
}

lvl_status site_pour_by_grains(cave_site *site) {
    const size_t rows = (size_t)area_height(site->grid.area);
    const size_t most_marks = site_most_marks(site);
    grain_pour *pour = ARENA_NEW(&site->memory, grain_pour);
    grain_mark *marks = ARENA_ARRAY(&site->memory, grain_mark, most_marks);
    cell_index *paths = ARENA_ARRAY(&site->memory, cell_index, rows * (most_marks + 1));
    if (!pour || !marks || !paths)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < most_marks; i++)
        marks[i].path = paths + (i + 1) * rows;
    site->path = paths;
    *pour = (grain_pour){.site = site, .marks = marks};
    site->stepper =
        (placement_stepper){&site->level->task, site->amounts, pour, advance, mark, take_back};
    return LVL_OK;
}
