#include "families/cave/draw/draw.h"

#include <inttypes.h>

enum {
    STREAM_WIDTH = 2,
    STREAM_FADE = 20,
};

static point centre_of(const placement_stage *stage, point cell) {
    const box bounds = stage_box(stage, area_between(cell, cell));
    return (point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

void cave_draw_stream(const cave_pour *pour, const placement_stage *stage, panel *area) {
    point here = pour->level->source;
    point next;
    if (!pour_stream_at(pour, here.y + 1, &next))
        return;
    panel_path(area,
               (paint){.stroke = INK_SAND, .stroke_width = STREAM_WIDTH, .fade = STREAM_FADE});
    path_move(area, centre_of(stage, here));
    for (bool goes_on = true; goes_on;) {
        const int32_t step = next.x - here.x;
        here = next;
        goes_on = here.y < stage->window.bottom && pour_stream_at(pour, here.y + 1, &next);
        if (!goes_on || next.x - here.x != step)
            path_line(area, centre_of(stage, here));
    }
}

/* Shapes also show the way that the last grain went, which is the route of the solution. */
static void draw_still(const cave_pour *pour, const placement_stage *stage, picture *drawing) {
    if (picture_medium(drawing) == MEDIUM_GLYPHS) {
        stage_draw(stage, drawing);
        return;
    }
    panel *area = stage_begin_shapes(stage, drawing);
    cave_draw_stream(pour, stage, area);
    stage_draw_sand(stage, area);
    stage_finish_shapes(stage, area);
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
    placement_stage stage;
    const cell_area window = window_for(pour, drawing);
    lvl_status status = cave_stage(pour, window, &memory, work, &stage);
    if (status == LVL_OK) {
        if (pour->end == END_NOT_YET)
            stage.amounts = NULL;
        if (animated)
            status = cave_animate(pour, &stage, work, drawing);
        else
            draw_still(pour, &stage, drawing);
        stage_caption(&stage, drawing);
        caption_cut(window, stage.window, drawing);
    }
    arena_free(&memory);
    return status;
}

static lvl_status draw_difference(const cave_pour *first, const view_request *request,
                                  picture *drawing) {
    const slot_set rival = placement_filled(&first->level->task, request->rival);
    arena memory = {0};
    cave_pour second;
    placement_stage stages[2];
    lvl_status status = pour_all(&second, first->level, &rival, request->work);
    if (status == LVL_OK) {
        const cell_area window =
            area_around(window_for(first, drawing), window_for(&second, drawing));
        status = cave_stage(first, window, &memory, request->work, &stages[0]);
    }
    if (status == LVL_OK)
        status = cave_stage(&second, stages[0].window, &memory, request->work, &stages[1]);
    if (status == LVL_OK)
        stage_draw_difference(&stages[0], &stages[1], request->crop_to_difference, drawing);
    pour_free(&second);
    arena_free(&memory);
    return status;
}

static lvl_status draw_view(const cave_pour *pour, const view_request *request, picture *drawing) {
    describe(pour, drawing);
    if (request->kind == VIEW_DIFFERENCE)
        return draw_difference(pour, request, drawing);
    TRY(draw_pour(pour, request->kind == VIEW_ANIMATION, request->work, drawing));
    caption_pour(pour, drawing);
    return LVL_OK;
}

lvl_status cave_draw(const void *puzzle, const view_request *request, picture *drawing,
                     lvl_diagnostics *problems) {
    if (request->kind == VIEW_RULES)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                              "a cave has no rule set to show; try --view solution");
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
        doc_put_bool(facts, "solved", placement_is_met(&pour->level->task, amounts, NULL));
    arena_free(&memory);
    return status;
}

lvl_status cave_simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                         picture *drawing, lvl_diagnostics *problems) {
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
