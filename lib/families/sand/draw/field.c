#include "families/sand/draw/draw.h"

#include <stdlib.h>
#include <string.h>

enum {
    FAINTEST = SAND_UNIT / 10, /* less than this, either way, is not shown */
    CELL_DEFICIT = '~',
    SHADED = '%',
    DIGIT_HEIGHT = 7,
    FEWEST_PIXELS_FOR_DIGITS = 12,

    MOST_SILOS_NAMED = 6,
};

/* The values above `above`, up to and including `most`. Later layers lie over earlier ones. Sand
 * that counts is a heap; less is a small dot, and more than a unit has a dark core. */
static const struct {
    int64_t above;
    int64_t most;
    ink colour;
    ink in_water;
    int32_t dot_size; /* 0 for the heap */
} layers[] = {
    {INT64_MIN, -FAINTEST, INK_WATER, INK_LOSS, 2},
    {FAINTEST - 1, SAND_UNIT / 4, INK_SAND, INK_WATER, 3},
    {SAND_UNIT / 4, SAND_HALF_UNIT, INK_SAND, INK_WATER, 5},
    {SAND_HALF_UNIT, INT64_MAX, INK_SAND, INK_WATER, 0},
    {3 * SAND_HALF_UNIT, 9 * SAND_HALF_UNIT, INK_SOURCE, INK_BLUE, 3},
    {9 * SAND_HALF_UNIT, INT64_MAX, INK_SOURCE, INK_BLUE, 5},
};

static char cell_of(int64_t value) {
    if (sand_value_counts(value)) {
        const int64_t units = (value + SAND_HALF_UNIT - 1) / SAND_UNIT;
        return sand_cell_of_units((int32_t)MIN(units, SAND_MOST_UNITS));
    }
    if (llabs(value) < FAINTEST)
        return SNAPSHOT_AIR;
    return (char)(value > 0 ? SNAPSHOT_DUST : CELL_DEFICIT);
}

/* What a player needs to know of each shipped rule set. */
static const struct {
    const char *name;
    const char *physics;
    bool is_water;
} shipped_physics[] = {
    {"heap", "slides off slopes and piles up", false},
    {"fall", "falls straight down", false},
    {"scatter", "strays to the side by chance as it falls", false},
    {"water", "spreads sideways along the ground", true},
    {"liquid", "spreads sideways, also from under a roof", true},
    {"mud", "piles up and slowly oozes apart", false},
};

/* A generated level holds its rules in full, so a shipped set is known by its content. */
static lvl_status find_shipped_name(const sand_rules *rules, const char **name) {
    *name = rules->name;
    lvl_status status = LVL_OK;
    for (size_t i = 0; sand_shipped_names[i] && !*name && status == LVL_OK; i++) {
        arena scratch = {0};
        sand_rules shipped;
        status = sand_rules_shipped(i, &scratch, &shipped);
        if (status == LVL_OK && sand_rules_equal(rules, &shipped))
            *name = shipped.name;
        arena_free(&scratch);
    }
    return status;
}

static lvl_status find_setting(const sand_rules *rules, snapshot_setting *setting) {
    setting->has_floor = setting->is_walled = true;
    setting->physics = "follows this level's own rules";
    TRY(find_shipped_name(rules, &setting->rules_name));
    for (size_t i = 0; setting->rules_name && i < COUNT_OF(shipped_physics); i++) {
        if (strcmp(setting->rules_name, shipped_physics[i].name) == 0) {
            setting->physics = shipped_physics[i].physics;
            setting->is_water = shipped_physics[i].is_water;
        }
    }
    setting->material = setting->is_water ? "water" : "sand";
    return LVL_OK;
}

lvl_status sand_snapshot_new(const sand_puzzle *puzzle, const sand_field *field,
                             const slot_set *filled, budget *work, arena *memory, snapshot *shot) {
    TRY(snapshot_init(shot, &puzzle->task, sand_board_area(&puzzle->board), filled, memory));
    TRY(find_setting(&puzzle->rules, &shot->setting));
    for (size_t i = 0; i < sand_field_size(field); i++)
        shot->cells[i] =
            field->walls[i] ? (char)SNAPSHOT_ROCK : cell_of(field->diverged ? 0 : field->values[i]);
    /* Planks are walls to the field, but the snapshot draws them its own way. */
    FOR_EACH_SLOT(slot, &shot->filled)
        for (uint32_t run = 0; run < rock_path_runs(&puzzle->task.slots[slot]); run++)
            snapshot_paint(shot, rock_path_run(&puzzle->task.slots[slot], run), SNAPSHOT_AIR);

    uint64_t *amounts = ARENA_ARRAY(memory, uint64_t, puzzle->task.goal_count);
    if (!amounts)
        return LVL_ERROR_MEMORY;
    shot->amounts = amounts;
    return field->diverged ? LVL_OK : sand_field_measure(field, &puzzle->task, work, amounts);
}

static void draw_digits(const snapshot *shot, panel *area) {
    for (point at = {.y = shot->window.top}; at.y <= shot->window.bottom; at.y++)
        for (at.x = shot->window.left; at.x <= shot->window.right; at.x++)
            if (is_digit(*snapshot_cell(shot, at)))
                panel_text(area, box_centre(snapshot_box(shot, area_between(at, at))), DIGIT_HEIGHT,
                           shot->setting.is_water ? INK_ON_SOLID : INK_ON_SAND, "%c",
                           *snapshot_cell(shot, at));
}

void sand_draw_shades(const sand_field *field, const snapshot *shot, bool is_still, panel *area,
                      picture *drawing) {
    snapshot mask = *shot;
    mask.cells = malloc(sand_field_size(field));
    if (!mask.cells) {
        picture_fail(drawing);
        return;
    }
    const bool has_digits =
        is_still && !panel_is_bare(area) && snapshot_cell_pixels(shot) >= FEWEST_PIXELS_FOR_DIGITS;
    for (size_t layer = 0; layer < COUNT_OF(layers); layer++) {
        const bool is_debt = layers[layer].most < 0;
        const bool is_core = layers[layer].above > SAND_UNIT;
        if ((is_debt && shot->task->has_goal) || (is_core && has_digits))
            continue;
        for (size_t i = 0; i < sand_field_size(field); i++) {
            const int64_t value = field->values[i];
            const bool is_in = value > layers[layer].above && value <= layers[layer].most;
            mask.cells[i] = (char)(is_in ? SHADED : SNAPSHOT_AIR);
        }
        if (layers[layer].dot_size == 0)
            snapshot_draw_heap(&mask, SHADED, area);
        else
            snapshot_draw_dots(&mask, SHADED,
                               shot->setting.is_water ? layers[layer].in_water
                                                      : layers[layer].colour,
                               layers[layer].dot_size, area);
    }
    free(mask.cells);
    if (has_digits)
        draw_digits(shot, area);
}

void sand_caption_traces(const snapshot *shot, picture *drawing) {
    const size_t size = (size_t)area_size(shot->window);
    const bool has_glyphs = picture_medium(drawing) == MEDIUM_GLYPHS;
    if (memchr(shot->cells, SNAPSHOT_DUST, size))
        picture_caption(drawing, "%s is too little to count as %s.",
                        has_glyphs ? "A ':'" : "A small dot", shot->setting.material);
    if (memchr(shot->cells, CELL_DEFICIT, size) && (has_glyphs || !shot->task->has_goal))
        picture_caption(drawing, "%s is a cell that gave more than it had.",
                        has_glyphs               ? "A '~'"
                        : shot->setting.is_water ? "A red dot"
                                                 : "A blue dot");
}

static uint32_t units_in_column(const sand_board *board, int32_t x) {
    uint32_t units = 0;
    for (int32_t y = 0; y < board->height; y++)
        units += (uint32_t)sand_cell_units(*sand_board_cell(board, x, y));
    return units;
}

/* A silo is a run of columns that have sand. */
static void name_silos(const sand_board *board, const char *unit, buffer *words) {
    uint32_t silos[MOST_SILOS_NAMED] = {0};
    uint32_t total = 0;
    size_t count = 0;
    uint32_t before = 0;
    for (int32_t x = 0; x < board->width; x++) {
        const uint32_t units = units_in_column(board, x);
        count += units > 0 && before == 0;
        if (units > 0 && count <= MOST_SILOS_NAMED)
            silos[count - 1] += units;
        total += units;
        before = units;
    }
    if (count < 2 || count > MOST_SILOS_NAMED) {
        buffer_format(words, "There %s %u %s%s.", total == 1 ? "is" : "are", total, unit,
                      total == 1 ? "" : "s");
        return;
    }
    buffer_text(words, "The silos hold ");
    for (size_t i = 0; i < count; i++) {
        buffer_separator(words, i, count, "and");
        buffer_unsigned(words, silos[i]);
    }
    buffer_format(words, " %ss.", unit);
}

static void tell_run(const sand_puzzle *puzzle, const snapshot *shot, uint32_t step,
                     buffer *words) {
    if (step > 0)
        buffer_format(words, "After %u step%s by ", step, step == 1 ? "" : "s");
    else if (puzzle->task.has_goal)
        buffer_format(words, "The %s runs for %u step%s by ", shot->setting.material, puzzle->steps,
                      puzzle->steps == 1 ? "" : "s");
    else
        buffer_format(words, "The %s runs by ", shot->setting.material);
    const uint32_t count = puzzle->rules.count;
    if (shot->setting.rules_name)
        buffer_format(words, "the %s rules.", shot->setting.rules_name);
    else
        buffer_format(words, "%u rule%s of its own.", count, count == 1 ? "" : "s");
}

lvl_status sand_caption_run(const sand_puzzle *puzzle, const snapshot *shot, uint32_t step,
                            picture *drawing) {
    buffer words = {0};
    tell_run(puzzle, shot, step, &words);
    picture_caption(drawing, "%s", buffer_string(&words));
    if (step == 0 && puzzle->task.has_goal) {
        if (shot->setting.rules_name)
            picture_caption(drawing, "It %s.", shot->setting.physics);
        buffer_clear(&words);
        name_silos(&puzzle->board, shot->setting.is_water ? "drop" : "grain", &words);
        picture_caption(drawing, "%s", buffer_string(&words));
    }
    const lvl_status status = buffer_status(&words);
    buffer_free(&words);
    return status;
}
