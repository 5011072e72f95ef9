/* Editing a cave: its rock, source, floor and grains. */
#include "families/placement/game/editing.h"

#include "families/cave/formats/formats.h"

#include <stdio.h>

static lvl_status begin(edit_job *job) {
    job->copy = arena_copy(job->memory, job->level.puzzle, 1, sizeof(cave));
    return job->copy ? LVL_OK : LVL_ERROR_MEMORY;
}

/* The straight run that the last path makes with one more cell, or an empty area. */
static cell_area lengthened(const cave *level, point cell) {
    const rock_path *last = level->rock_count > 0 ? &level->rocks[level->rock_count - 1] : NULL;
    if (!last || rock_path_runs(last) > 1 || last->is_repeat)
        return AREA_NOWHERE;
    const cell_area run = rock_path_run(last, 0);
    const cell_area both = area_around(run, area_between(cell, cell));
    const bool is_straight = MIN(area_width(both), area_height(both)) == 1;
    return is_straight && area_size(both) == area_size(run) + 1 ? both : AREA_NOWHERE;
}

/* A stroke makes runs, as a person would write them, and not a path for each cell. */
static lvl_status paint_cell(edit_job *job, point cell) {
    cave *level = job->copy;
    const bool wants_rock = job->edit->value[0] == SNAPSHOT_ROCK;
    if (rock_paths_meet(level->rocks, level->rock_count, area_between(cell, cell)) == wants_rock)
        return LVL_OK;
    const cell_area run = wants_rock ? lengthened(level, cell) : AREA_NOWHERE;
    if (area_is_empty(run))
        return cave_toggle_rock(level, cell, job->memory);
    rock_path *rocks = arena_copy(job->memory, level->rocks, level->rock_count, sizeof *rocks);
    if (!rocks)
        return LVL_ERROR_MEMORY;
    level->rocks = rocks;
    return rock_path_along(run, job->memory, &rocks[level->rock_count - 1]);
}

static lvl_status brush(edit_job *job) {
    const char *value = job->edit->value;
    if (!value || (strcmp(value, "#") != 0 && strcmp(value, ".") != 0))
        return report_bad_edit(job->problems, "a cave's brush is '#' for rock or '.' for air");
    return placement_brush(job, paint_cell);
}

static const edit_kind kinds[] = {{"brush", brush, 1}, {0}};

static void spell_source(const void *puzzle, buffer *text) {
    const cave *level = puzzle;
    buffer_format(text, "%d,%d", level->source.x, level->source.y);
}

static lvl_status set_source(edit_job *job, const option_value *value) {
    cave *level = job->copy;
    level->source = (point){value->x, value->y};
    return LVL_OK;
}

static void spell_floor(const void *puzzle, buffer *text) {
    const cave *level = puzzle;
    buffer_text(text, level->has_floor ? "true" : "false");
}

static lvl_status set_floor(edit_job *job, const option_value *value) {
    cave *level = job->copy;
    level->has_floor = value->number != 0;
    return LVL_OK;
}

static void spell_grains(const void *puzzle, buffer *text) {
    const cave *level = puzzle;
    buffer_unsigned(text, level->grains == CAVE_ENDLESS ? 0 : level->grains);
}

static lvl_status set_grains(edit_job *job, const option_value *value) {
    cave *level = job->copy;
    level->grains = value->number == 0 ? CAVE_ENDLESS : (uint64_t)value->number;
    return LVL_OK;
}

static const level_setting settings[] = {
    PLACEMENT_PLACE_SETTING,
    {{.info = {.name = "source", .help = "the cell that the sand pours from"},
      .kind = OPTION_POINT,
      .low = -COORDINATE_LIMIT,
      .high = COORDINATE_LIMIT},
     spell_source,
     set_source},
    {{.info = {.name = "floor", .help = "an endless floor, two rows below the lowest row"},
      .kind = OPTION_SWITCH},
     spell_floor,
     set_floor},
    {{.info = {.name = "grains", .help = "grains to pour, or 0 for no end"},
      .kind = OPTION_INTEGER,
      .high = INT32_MAX},
     spell_grains,
     set_grains},
    {.set = NULL},
};

static lvl_status show(design level, bool pours, void **game) {
    TRY(cave_game.start(level.puzzle, 0, game));
    return placement_game_show(*game, level.answer, pours);
}

static void write_options(const void *puzzle, bool as_base, doc_writer *options) {
    const cave *level = puzzle;
    if (!as_base) {
        doc_put_bool(options, "floor", level->has_floor);
        return;
    }
    doc_put_bool(options, "add-rock", true);
    doc_write_key(options, "base");
    doc_begin_map(options, DOC_INLINE);
    cave_write(puzzle, options);
    doc_end(options);
}

static void press(const void *game, edit_cursor *cursor, uint32_t key, typed_edit *typed) {
    placement_editor_press(game, cursor, key, typed);
    const cave *level = (const cave *)placement_game_snapshot(game)->task;
    const point at = cursor->at;
    if (key == ' ') {
        const bool is_rock = rock_paths_meet(level->rocks, level->rock_count, area_between(at, at));
        type_edit(typed, "brush", at)->value = is_rock ? "." : "#";
    } else if (key == 'o') {
        type_setting(typed, "source");
        snprintf(typed->value, sizeof typed->value, "%d,%d", at.x, at.y);
    } else if (key == 'f') {
        type_setting(typed, "floor");
        typed->edit.value = level->has_floor ? "false" : "true";
    }
}

const editor_rules cave_editor = {
    .family_name = "cave",
    .blank = "source: '12,0'\nrocks: ['0,0 -> 0,19', '24,0 -> 24,19']\n",
    .begin = begin,
    .kinds = {kinds, placement_edit_kinds},
    .settings = settings,
    .finish = placement_finish_edit,
    .show = show,
    .place_difference = placement_place_difference,
    .place_note = placement_place_note,
    .write_options = write_options,
    .simpler_fills = placement_simpler_fills,
    .if_won_unplayed = PLACEMENT_IF_WON_UNPLAYED,
    .help = "space rock  o source  f floor  " PLACEMENT_EDIT_HELP,
    .press = press,
    .draw = placement_editor_draw,
};
