/* Pouring onto a floor with endless grains. Sand then ends up in every cell that it can reach, so
 * the pour can go a whole row at a time, with a pause at each slot that a row's sand would enter.
 * A goal is settled once the rows have passed it. */
#include "families/cave/solver/solver.h"

#include <string.h>

typedef struct row_pour {
    cave_site *site;
    uint32_t row;    /* the next to be filled */
    uint64_t *above; /* the sand of the row before it */
    uint64_t *here;
    uint32_t *marked_rows;
    uint64_t *marked_sand;
} row_pour;

/* The cells that sand can enter in the next row, if no plank is in the way. */
static void spread(row_pour *pour) {
    const cave_site *site = pour->site;
    const uint32_t words = site->grid.row_words;
    const uint64_t *above = pour->above;
    for (uint32_t i = 0; i < words; i++) {
        const uint64_t from_left = above[i] << 1 | (i > 0 ? above[i - 1] >> (WORD_BITS - 1) : 0);
        const uint64_t from_right =
            above[i] >> 1 | (i + 1 < words ? above[i + 1] << (WORD_BITS - 1) : 0);
        pour->here[i] = above[i] | from_left | from_right;
    }
    if (pour->row == 0)
        plane_add(pour->here, grid_index(&site->grid, site->level->source));
    for (uint32_t i = 0; i < words; i++)
        pour->here[i] &= ~site->solid[(size_t)pour->row * words + i];
}

/* Takes the planks out of the row. True if what is left is in an undecided slot. */
static bool meets_slot(row_pour *pour, const placement_choices *choices, unsigned *slot) {
    const cave_site *site = pour->site;
    const cell_index start = pour->row * site->grid.row_bits;
    const slot_span *first = site->spans + site->row_starts[pour->row];
    const slot_span *end = site->spans + site->row_starts[pour->row + 1];
    for (const slot_span *cells = first; cells < end; cells++)
        if (slot_set_has(&choices->filled, cells->slot))
            plane_remove_range(pour->here, cells->first - start, cells->last - start);
    for (const slot_span *cells = first; cells < end; cells++) {
        if (choices_ask_about(choices, cells->slot) &&
            plane_count_range(pour->here, cells->first - start, cells->last - start) > 0) {
            *slot = cells->slot;
            return true;
        }
    }
    return false;
}

static void lay_row(row_pour *pour) {
    const cave_site *site = pour->site;
    const placement *task = &site->level->task;
    const cell_area whole = site->grid.area;
    const int32_t y = whole.top + (int32_t)pour->row;
    for (size_t i = 0; i < task->goal_count; i++) {
        const cell_area part =
            area_shared(task->goals[i].area, (cell_area){whole.left, y, whole.right, y});
        if (!area_is_empty(part))
            site->amounts[i] += plane_count_range(pour->here, (cell_index)(part.left - whole.left),
                                                  (cell_index)(part.right - whole.left));
    }
    uint64_t *laid = pour->here;
    pour->here = pour->above;
    pour->above = laid;
    pour->row++;
}

/* PLACEMENT_MEETS_SLOT while the rows to come can still change the verdict. */
static placement_event foresee(const row_pour *pour) {
    const cave_site *site = pour->site;
    const int32_t y = site->grid.area.top + (int32_t)pour->row;
    placement_event event = PLACEMENT_WINS;
    for (size_t i = 0; i < site->level->task.goal_count; i++) {
        const placement_goal *goal = &site->level->task.goals[i];
        const uint64_t amount = site->amounts[i];
        const bool is_passed = y > goal->area.bottom || y == site->grid.area.bottom;
        if (amount > goal->max || (is_passed && amount < goal->min))
            return PLACEMENT_LOSES;
        if (!is_passed && (amount < goal->min || goal->max != GOAL_UNBOUNDED))
            event = PLACEMENT_MEETS_SLOT;
    }
    return event;
}

static lvl_status advance(void *context, const placement_choices *choices, budget *work,
                          placement_event *event, unsigned *slot) {
    row_pour *pour = context;
    const cave_site *site = pour->site;
    const uint64_t sweep = 1 + site->grid.row_words / WORDS_PER_UNIT;
    for (;;) {
        *event = foresee(pour);
        if (pour->row == grid_last_row(&site->grid) ||
            (site->prunes && *event != PLACEMENT_MEETS_SLOT))
            return budget_spend(work, sweep);
        const size_t spans = site->row_starts[pour->row + 1] - site->row_starts[pour->row];
        TRY(budget_spend(work, sweep * (2 + spans + site->level->task.goal_count)));
        spread(pour);
        if (meets_slot(pour, choices, slot)) {
            *event = PLACEMENT_MEETS_SLOT;
            return LVL_OK;
        }
        lay_row(pour);
    }
}

static void mark(void *context) {
    row_pour *pour = context;
    const size_t words = pour->site->grid.row_words;
    const unsigned number = site_mark(pour->site);
    pour->marked_rows[number] = pour->row;
    memcpy(pour->marked_sand + number * words, pour->above, words * sizeof *pour->above);
}

static void take_back(void *context) {
    row_pour *pour = context;
    const size_t words = pour->site->grid.row_words;
    const unsigned number = site_take_back(pour->site);
    pour->row = pour->marked_rows[number];
    memcpy(pour->above, pour->marked_sand + number * words, words * sizeof *pour->above);
}

lvl_status site_pour_by_rows(cave_site *site) {
    const size_t words = site->grid.row_words;
    row_pour *pour = ARENA_NEW(&site->memory, row_pour);
    uint64_t *rows = ARENA_ARRAY(&site->memory, uint64_t, words * (site_most_marks(site) + 2));
    uint32_t *marked_rows = ARENA_ARRAY(&site->memory, uint32_t, site_most_marks(site));
    if (!pour || !rows || !marked_rows)
        return LVL_ERROR_MEMORY;
    *pour = (row_pour){site, 0, rows, rows + words, marked_rows, rows + 2 * words};
    site->stepper =
        (placement_stepper){&site->level->task, site->amounts, pour, advance, mark, take_back};
    return LVL_OK;
}
