#include "families/sand/grade/route.h"

#include "families/sand/rules/automaton/pour.h"

typedef enum plank_side {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_ABOVE,
    SIDE_BELOW,
    SIDE_COUNT,
} plank_side;

static const struct {
    const char *word;
    const char *phrase;
} side_names[SIDE_COUNT] = {
    [SIDE_LEFT] = {"left", "to its left"},
    [SIDE_RIGHT] = {"right", "to its right"},
    [SIDE_ABOVE] = {"above", "above it"},
    [SIDE_BELOW] = {"below", "below it"},
};

/* The new sand on one side of the plank. */
typedef struct landing {
    unsigned cells;
    cell_area bounds;
    point last; /* in reading order */
} landing;

static plank_side side_of(cell_area plank, point cell) {
    if (cell.x < plank.left)
        return SIDE_LEFT;
    if (cell.x > plank.right)
        return SIDE_RIGHT;
    return cell.y < plank.bottom ? SIDE_ABOVE : SIDE_BELOW;
}

static void find_landings(const sand_field *with, const sand_field *without, cell_area plank,
                          landing landings[SIDE_COUNT]) {
    for (point at = {0, 0}; at.y < with->height; at.y++) {
        for (at.x = 0; at.x < with->width; at.x++) {
            const size_t cell = sand_field_index(with, at.x, at.y);
            if (!sand_value_counts(with->values[cell]) || sand_value_counts(without->values[cell]))
                continue;
            landing *side = &landings[side_of(plank, at)];
            side->bounds =
                area_around(side->cells++ > 0 ? side->bounds : AREA_NOWHERE, area_between(at, at));
            side->last = at;
        }
    }
}

static void tell_landings(const landing landings[SIDE_COUNT], step_list *steps) {
    size_t count = 0;
    size_t fullest = 0;
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        count += landings[side].cells > 0;
        fullest = landings[side].cells > landings[fullest].cells ? side : fullest;
    }
    if (count == 0) {
        buffer_text(&steps->text, "It sends no sand to a new place. ");
        return;
    }
    buffer_text(&steps->text, "It puts sand into ");
    for (size_t side = 0, told = 0; side < SIDE_COUNT; side++) {
        const unsigned cells = landings[side].cells;
        if (cells == 0)
            continue;
        buffer_separator(&steps->text, told++, count, "and");
        buffer_format(&steps->text, "%u new cell%s %s at ", cells, cells == 1 ? "" : "s",
                      side_names[side].phrase);
        placement_name_area(landings[side].bounds, &steps->text);
    }
    buffer_text(&steps->text, ". ");
    step_add_word(steps, "side", side_names[fullest].word);
    step_add_item(steps, "lands", landings[fullest].last.x);
    step_add_item(steps, "lands", landings[fullest].last.y);
}

static lvl_status compare_pours(const sand_puzzle *puzzle, const slot_set *filled, unsigned slot,
                                budget *work, arena *memory, step_list *steps) {
    slot_set planks[] = {*filled, *filled};
    slot_set_remove(&planks[1], slot);
    sand_pour pours[COUNT_OF(planks)];
    for (size_t i = 0; i < COUNT_OF(planks); i++) {
        TRY(sand_pour_new(puzzle, 1, memory, &pours[i]));
        TRY(sand_pour_run(&pours[i], &planks[i], puzzle->steps, work));
        if (pours[i].field.diverged)
            return LVL_OK;
    }
    landing landings[SIDE_COUNT] = {0};
    find_landings(&pours[0].field, &pours[1].field, rock_path_bounds(&puzzle->task.slots[slot]),
                  landings);
    tell_landings(landings, steps);
    return LVL_OK;
}

lvl_status sand_tell_route(const sand_puzzle *puzzle, const slot_set *filled, unsigned slot,
                           budget *work, step_list *steps) {
    arena memory = {0};
    const lvl_status status = compare_pours(puzzle, filled, slot, work, &memory, steps);
    arena_free(&memory);
    return status;
}
