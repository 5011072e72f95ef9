#include "families/cave/draw/draw.h"

#include <inttypes.h>

enum {
    NEAR_REACH = 48,
    WIDEST_WINDOW = 1201,
    TALLEST_WINDOW = 600,

    STREAM_WIDTH = 2,
    STREAM_FADE = 20,
    GRID_DOT_SIZE = 2,
    FEWEST_PIXELS_FOR_GRID = 7,
    MOST_FRAMES = 80,
    FEWEST_FRAMES = 12,
    /* A frame can add a shape to each row, so a deep cave gets fewer, to keep the file small. */
    FRAME_ROWS = 5000,
    FRAME_MILLISECONDS = 90,
    OPENING_MILLISECONDS = 500,
};

static cell_area add_near(cell_area bounds, const cave *level, cell_area cells) {
    cells.bottom = MIN(cells.bottom, level->lowest_row + CAVE_FLOOR_GAP);
    cells = cave_within_reach(level, cells, NEAR_REACH);
    return area_is_empty(cells) ? bounds : area_around(bounds, cells);
}

static cell_area add_paths(cell_area bounds, const cave *level, const rock_path *paths,
                           size_t count) {
    for (size_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < rock_path_runs(&paths[i]) && !paths[i].is_repeat; j++)
            bounds = add_near(bounds, level, rock_path_run(&paths[i], j));
    return bounds;
}

static cell_area level_bounds(const cave *level) {
    const placement *task = &level->task;
    cell_area bounds = area_between(level->source, level->source);
    bounds = add_paths(bounds, level, level->rocks, level->rock_count);
    bounds = add_paths(bounds, level, task->slots, task->slot_count);
    for (size_t i = 0; i < task->goal_count; i++)
        if (!goal_is_everywhere(&task->goals[i]))
            bounds = add_near(bounds, level, task->goals[i].area);
    return bounds;
}

/* Only on a floor can sand lie beside all rock, and there it is widest in its lowest row. */
static cell_area add_heap(cell_area bounds, const cave_pour *pour) {
    const int32_t y = pour->grid.area.bottom - 1;
    for (point at = {pour->grid.area.left, y}; at.x <= pour->grid.area.right; at.x++)
        if (plane_has(pour->sand, grid_index(&pour->grid, at)))
            bounds = area_around(bounds, area_between(at, at));
    return bounds;
}

cell_area cave_window(const cave_pour *pour, int32_t margin) {
    const cave *level = pour->level;
    if (!level->has_floor)
        return area_grown(level_bounds(level), margin);
    cell_area window = area_grown(add_heap(level_bounds(level), pour), margin);
    window.bottom = pour->grid.area.bottom;
    return window;
}

void cave_measure(const void *puzzle, uint32_t *width, uint32_t *height) {
    const cell_area bounds = level_bounds(puzzle);
    *width = (uint32_t)area_width(bounds);
    *height = (uint32_t)area_height(bounds);
}

static void paint_rock(const cave *level, snapshot *shot) {
    for (size_t i = 0; i < level->rock_count; i++)
        for (uint32_t j = 0; j < rock_path_runs(&level->rocks[i]) && !level->rocks[i].is_repeat;
             j++)
            snapshot_paint(shot, rock_path_run(&level->rocks[i], j), SNAPSHOT_ROCK);
    const int32_t floor = level->lowest_row + CAVE_FLOOR_GAP;
    if (level->has_floor)
        snapshot_paint(shot, (cell_area){shot->window.left, floor, shot->window.right, floor},
                       SNAPSHOT_ROCK);
}

static void paint_sand(const cave_pour *pour, snapshot *shot) {
    const cell_area shown = area_shared(shot->window, pour->grid.area);
    for (point at = {.y = shown.top}; at.y <= shown.bottom; at.y++)
        for (at.x = shown.left; at.x <= shown.right; at.x++)
            if (plane_has(pour->sand, grid_index(&pour->grid, at)))
                *snapshot_cell(shot, at) = SNAPSHOT_SAND;
}

lvl_status cave_snapshot(const cave_pour *pour, cell_area window, arena *memory, budget *work,
                         snapshot *shot) {
    const cave *level = pour->level;
    const point spout = level->source;
    if (area_width(window) > WIDEST_WINDOW) {
        window.left = MAX(window.left, spout.x - WIDEST_WINDOW / 2);
        window.right = MIN(window.right, spout.x + WIDEST_WINDOW / 2);
    }
    window.bottom = MIN(window.bottom, window.top + TALLEST_WINDOW - 1);
    TRY(snapshot_init(shot, &level->task, window, &pour->filled, memory));
    shot->setting.material = "sand";
    shot->setting.has_floor = level->has_floor && window.bottom == pour->grid.area.bottom;
    if (level->grains != CAVE_ENDLESS) {
        shot->setting.grains = level->grains;
        shot->setting.grains_left = level->grains - pour->resting;
    }
    snapshot_paint(shot, area_between(spout, spout), SNAPSHOT_SOURCE);
    paint_rock(level, shot);
    paint_sand(pour, shot);
    return pour_amounts(pour, memory, &shot->amounts, work);
}

static point centre_of(const snapshot *shot, point cell) {
    const box bounds = snapshot_box(shot, area_between(cell, cell));
    return (point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

static bool is_in_dry_place(const placement *task, point cell) {
    for (size_t i = 0; i < task->goal_count; i++)
        if (goal_is_dry(&task->goals[i]) && area_holds(task->goals[i].area, cell))
            return true;
    return false;
}

/* The way that the latest grain went. Sand may fall through a dry place, but a line there would
 * seem to wet it, so the line breaks off. Returns whether it does. */
static bool draw_stream(const cave_pour *pour, const snapshot *shot, panel *area) {
    point here = pour->level->source;
    point next;
    if (!pour_stream_at(pour, here.y + 1, &next))
        return false;
    panel_path(area,
               (paint){.stroke = INK_SAND, .stroke_width = STREAM_WIDTH, .fade = STREAM_FADE});
    path_move(area, centre_of(shot, here));
    bool is_drawing = true;
    bool breaks_off = false;
    for (bool goes_on = true; goes_on;) {
        const int32_t step = next.x - here.x;
        here = next;
        goes_on = here.y < shot->window.bottom && pour_stream_at(pour, here.y + 1, &next);
        if (is_in_dry_place(shot->task, here)) {
            is_drawing = false;
            breaks_off = true;
        } else if (!is_drawing) {
            path_move(area, centre_of(shot, here));
            is_drawing = true;
        } else if (!goes_on || next.x - here.x != step || is_in_dry_place(shot->task, next)) {
            path_line(area, centre_of(shot, here));
        }
    }
    return breaks_off;
}

/* The stream, for one frame only. */
static void flash_stream(const cave_pour *pour, const snapshot *shot, uint32_t from, panel *area) {
    const uint32_t until = from + FRAME_MILLISECONDS;
    const keyframe frames[] = {{.milliseconds = from, .fade = 100},
                               {.milliseconds = from},
                               {.milliseconds = until},
                               {.milliseconds = until, .fade = 100}};
    panel_begin_group(area, &(motion){frames, COUNT_OF(frames), .hidden_when_still = true});
    draw_stream(pour, shot, area);
    panel_end_group(area);
}

/* Makes `fresh` the sand that `unshown` still holds and the pour has laid, and takes it from there.
 */
static void take_fresh_sand(const cave_pour *pour, snapshot *unshown, snapshot *fresh) {
    const cell_area shown = area_shared(fresh->window, pour->grid.area);
    snapshot_paint(fresh, shown, SNAPSHOT_AIR);
    for (point at = {.y = shown.top}; at.y <= shown.bottom; at.y++) {
        for (at.x = shown.left; at.x <= shown.right; at.x++) {
            char *cell = snapshot_cell(unshown, at);
            if (*cell == SNAPSHOT_SAND && plane_has(pour->sand, grid_index(&pour->grid, at))) {
                *snapshot_cell(fresh, at) = SNAPSHOT_SAND;
                *cell = SNAPSHOT_AIR;
            }
        }
    }
}

static lvl_status draw_frames(cave_pour *pour, const cave_pour *finished, const snapshot *end,
                              arena *memory, budget *work, panel *area) {
    snapshot unshown;
    snapshot fresh;
    TRY(cave_snapshot(finished, end->window, memory, work, &unshown));
    TRY(snapshot_init(&fresh, end->task, end->window, NULL, memory));
    const int32_t frames = CLAMP(FRAME_ROWS / area_height(end->window), FEWEST_FRAMES, MOST_FRAMES);
    const uint64_t grains_per_frame = finished->resting / (uint64_t)frames + 1;
    for (uint32_t now = OPENING_MILLISECONDS; pour->end == END_NOT_YET; now += FRAME_MILLISECONDS) {
        TRY(pour_some(pour, grains_per_frame, work));
        flash_stream(pour, end, now, area);
        take_fresh_sand(pour, &unshown, &fresh);
        panel_begin_appearing(area, now);
        snapshot_draw_sand(&fresh, area);
        panel_end_group(area);
    }
    return LVL_OK;
}

/* The pour that led to `end`. Each frame adds its grains for good, and shows the stream for a
 * moment. */
static lvl_status animate(const cave_pour *finished, const snapshot *end, budget *work,
                          picture *drawing) {
    panel *area = snapshot_begin_shapes(end, drawing);
    arena memory = {0};
    cave_pour pour;
    lvl_status status = pour_start(&pour, finished->level, &finished->filled, work);
    if (status == LVL_OK)
        status = draw_frames(&pour, finished, end, &memory, work, area);
    snapshot_finish_shapes(end, area);
    pour_free(&pour);
    arena_free(&memory);
    return status;
}

/* Shapes also show the way that the last grain went, which is the route of the solution. */
static void draw_still(const cave_pour *pour, const snapshot *shot, picture *drawing) {
    if (picture_medium(drawing) == MEDIUM_GLYPHS) {
        snapshot_draw(shot, drawing);
        return;
    }
    panel *area = snapshot_begin_shapes(shot, drawing);
    /* A player must count the columns to tell which end of a plank is nearer. */
    if (pour->end == END_NOT_YET && shot->task->slot_count > 0 &&
        snapshot_cell_pixels(shot) >= FEWEST_PIXELS_FOR_GRID)
        snapshot_draw_dots(shot, SNAPSHOT_AIR, INK_GRID, GRID_DOT_SIZE, area);
    if (draw_stream(pour, shot, area))
        picture_caption(drawing, "Sand may fall past a dry place, as long as none rests in it.");
    snapshot_draw_sand(shot, area);
    snapshot_finish_shapes(shot, area);
}

static cell_area window_for(const cave_pour *pour, const picture *drawing) {
    return cave_window(pour, picture_medium(drawing) == MEDIUM_SHAPES);
}

static void caption_cut(cell_area wanted, cell_area shown, picture *drawing) {
    if (area_width(shown) < area_width(wanted) || area_height(shown) < area_height(wanted))
        picture_caption(drawing, "This is the top %d by %d cells of %d by %d.", area_width(shown),
                        area_height(shown), area_width(wanted), area_height(wanted));
}

static void caption_pour(const cave_pour *pour, picture *drawing) {
    static const char *const endings[] = {[END_BLOCKED] = "the source is blocked",
                                          [END_SPENT] = "none is left",
                                          [END_LOST] = "the next is lost"};
    const uint64_t grains = pour->end == END_NOT_YET ? pour->level->grains : pour->resting;
    const char *noun = grains == 1 ? "grain" : "grains";
    if (pour->end != END_NOT_YET)
        picture_caption(drawing, "%" PRIu64 " %s at rest; %s.", grains, noun, endings[pour->end]);
    else if (grains != CAVE_ENDLESS)
        picture_caption(drawing, "%" PRIu64 " %s to pour.", grains, noun);
    if (pour->level->has_floor && picture_medium(drawing) == MEDIUM_GLYPHS)
        picture_caption(drawing, CAVE_FLOOR_CAPTION ".");
}

static void describe(const cave_pour *pour, picture *drawing) {
    const placement *task = &pour->level->task;
    picture_describe(drawing,
                     "A cave of rock lines below a source of sand. Slots: %u, of which filled: %u. "
                     "Goals: %zu. Grains at rest: %" PRIu64 ".",
                     task->slot_count, slot_set_size(&pour->filled), task->goal_count,
                     pour->resting);
}

static lvl_status draw_pour(const cave_pour *pour, bool animated, budget *work, picture *drawing) {
    arena memory = {0};
    snapshot shot;
    const cell_area window = window_for(pour, drawing);
    lvl_status status = cave_snapshot(pour, window, &memory, work, &shot);
    if (status == LVL_OK) {
        if (pour->end == END_NOT_YET)
            shot.amounts = NULL;
        if (animated)
            status = animate(pour, &shot, work, drawing);
        else
            draw_still(pour, &shot, drawing);
        snapshot_caption(&shot, drawing);
        caption_cut(window, shot.window, drawing);
    }
    arena_free(&memory);
    return status;
}

static lvl_status draw_difference(const cave_pour *first, const view_request *request,
                                  picture *drawing) {
    const slot_set rival = placement_filled(&first->level->task, request->rival);
    arena memory = {0};
    cave_pour second;
    snapshot shots[2];
    lvl_status status = pour_all(&second, first->level, &rival, request->work);
    if (status == LVL_OK) {
        const cell_area window =
            area_around(window_for(first, drawing), window_for(&second, drawing));
        status = cave_snapshot(first, window, &memory, request->work, &shots[0]);
    }
    if (status == LVL_OK)
        status = cave_snapshot(&second, shots[0].window, &memory, request->work, &shots[1]);
    if (status == LVL_OK)
        snapshot_draw_difference(&shots[0], &shots[1], request->crop_to_difference, drawing);
    pour_free(&second);
    arena_free(&memory);
    return status;
}

static lvl_status draw_change(const cave_pour *pour, const view_request *request,
                              picture *drawing) {
    arena memory = {0};
    cave_pour other;
    snapshot shots[2];
    lvl_status status = pour_start(&other, request->other, &(slot_set){0}, request->work);
    if (status == LVL_OK) {
        const cell_area window =
            area_around(window_for(pour, drawing), window_for(&other, drawing));
        status = cave_snapshot(pour, window, &memory, request->work, &shots[0]);
    }
    if (status == LVL_OK)
        status = cave_snapshot(&other, shots[0].window, &memory, request->work, &shots[1]);
    if (status == LVL_OK)
        snapshot_draw_change(&shots[0], &shots[1], drawing);
    pour_free(&other);
    arena_free(&memory);
    return status;
}

static lvl_status draw_view(const cave_pour *pour, const view_request *request, picture *drawing) {
    describe(pour, drawing);
    if (request->kind == VIEW_DIFFERENCE)
        return draw_difference(pour, request, drawing);
    if (request->other)
        TRY(draw_change(pour, request, drawing));
    else
        TRY(draw_pour(pour, request->kind == VIEW_ANIMATION, request->work, drawing));
    caption_pour(pour, drawing);
    return LVL_OK;
}

static lvl_status cave_draw(const void *puzzle, const view_request *request, picture *drawing,
                            lvl_diagnostics *problems) {
    if (request->kind == VIEW_RULES)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                              "a cave has no rule set to show; try the view of its solution" FLAGS(
                                  "--view solution"));
    const cave *level = puzzle;
    const slot_set filled = placement_filled(&level->task, request->answer);
    cave_pour pour;
    lvl_status status = request->kind == VIEW_START
                            ? pour_start(&pour, level, &filled, request->work)
                            : pour_all(&pour, level, &filled, request->work);
    if (status == LVL_OK)
        status = draw_view(&pour, request, drawing);
    pour_free(&pour);
    return status;
}

static lvl_status put_facts(const cave_pour *pour, budget *work, doc_writer *facts) {
    doc_put_unsigned(facts, "resting", pour->resting);
    doc_put_word(facts, "end", pour_end_name(pour->end));
    if (!pour->level->task.has_goal)
        return LVL_OK;
    arena memory = {0};
    const uint64_t *amounts;
    const lvl_status status = pour_amounts(pour, &memory, &amounts, work);
    if (status == LVL_OK)
        placement_put_outcome(&pour->level->task, amounts, facts);
    arena_free(&memory);
    return status;
}

static lvl_status cave_simulate(const void *puzzle, const simulation_request *request,
                                doc_writer *facts, picture *drawing, lvl_diagnostics *problems) {
    const cave *level = puzzle;
    if (!placement_allows(&level->task, request->moves, NULL))
        return report_error(problems, NOWHERE, "bad-solution",
                            "the solution has too many planks, or a slot that the level lacks");
    const slot_set filled = placement_filled(&level->task, request->moves);
    cave_pour pour;
    lvl_status status = pour_all(&pour, level, &filled, request->work);
    if (status == LVL_OK)
        status = put_facts(&pour, request->work, facts);
    if (status == LVL_OK && drawing)
        status = draw_pour(&pour, false, request->work, drawing);
    pour_free(&pour);
    return status;
}

const view_rules cave_view = {
    .draw = cave_draw,
    .read_moves = placement_read_moves,
    .simulate = cave_simulate,
};
