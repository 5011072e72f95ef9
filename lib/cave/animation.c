/* The pour in frames. Each frame adds its grains for good, and shows the stream for a moment. */
#include "cave/draw.h"

enum {
    MOST_FRAMES = 80,
    FRAME_MILLISECONDS = 90,
    OPENING_MILLISECONDS = 500,
    STREAM_WIDTH = 3,
    STREAM_FADE = 25,
};

static point centre_of(const placement_stage *stage, point cell) {
    const box bounds = stage_box(stage, area_between(cell, cell));
    return (point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

/* The way that the latest grain went, as a line with a point at each bend. */
static void draw_stream(const cave_pour *pour, const placement_stage *stage, uint32_t from,
                        panel *area) {
    const uint32_t rows =
        MIN(pour->path_size, (uint32_t)(stage->window.bottom - pour->grid.area.top + 1));
    const uint32_t until = from + FRAME_MILLISECONDS;
    const keyframe frames[] = {{.milliseconds = from, .fade = 100},
                               {.milliseconds = from},
                               {.milliseconds = until},
                               {.milliseconds = until, .fade = 100}};
    if (rows < 2)
        return;
    panel_begin_group(area, &(motion){frames, COUNT_OF(frames), .hidden_when_still = true});
    panel_path(area,
               (paint){.stroke = INK_SAND, .stroke_width = STREAM_WIDTH, .fade = STREAM_FADE});
    path_move(area, centre_of(stage, pour->level->source));
    const cell_index *path = pour->path;
    for (uint32_t row = 1; row < rows; row++)
        if (row + 1 == rows || path[row] - path[row - 1] != path[row + 1] - path[row])
            path_line(area, centre_of(stage, grid_cell(&pour->grid, path[row], row)));
    panel_end_group(area);
}

/* Makes `fresh` the sand that `unshown` still holds and the pour has laid, and takes it from there.
 */
static void take_fresh_sand(const cave_pour *pour, placement_stage *unshown,
                            placement_stage *fresh) {
    const cell_area shown = area_shared(fresh->window, pour->grid.area);
    stage_paint(fresh, shown, STAGE_AIR);
    for (point at = {.y = shown.top}; at.y <= shown.bottom; at.y++) {
        for (at.x = shown.left; at.x <= shown.right; at.x++) {
            char *cell = stage_cell(unshown, at);
            if (*cell == STAGE_SAND && plane_has(pour->sand, grid_index(&pour->grid, at))) {
                *stage_cell(fresh, at) = STAGE_SAND;
                *cell = STAGE_AIR;
            }
        }
    }
}

static lvl_status draw_frames(cave_pour *pour, const cave_pour *finished,
                              const placement_stage *end, arena *memory, budget *work,
                              panel *area) {
    placement_stage unshown;
    placement_stage fresh;
    TRY(cave_stage(finished, end->window, memory, work, &unshown));
    TRY(stage_init(&fresh, end->task, end->window, NULL, memory));
    const uint64_t grains_per_frame = finished->resting / MOST_FRAMES + 1;
    for (uint32_t now = OPENING_MILLISECONDS; pour->end == END_NOT_YET; now += FRAME_MILLISECONDS) {
        TRY(pour_some(pour, grains_per_frame, work));
        draw_stream(pour, end, now, area);
        take_fresh_sand(pour, &unshown, &fresh);
        panel_begin_appearing(area, now);
        stage_draw_sand(&fresh, area);
        panel_end_group(area);
    }
    return LVL_OK;
}

lvl_status cave_animate(const cave_pour *finished, const placement_stage *end, budget *work,
                        picture *drawing) {
    panel *area = stage_begin_shapes(end, drawing);
    arena memory = {0};
    cave_pour pour;
    lvl_status status = pour_start(&pour, finished->level, &finished->filled, work);
    if (status == LVL_OK)
        status = draw_frames(&pour, finished, end, &memory, work, area);
    stage_finish_shapes(end, area);
    pour_free(&pour);
    arena_free(&memory);
    return status;
}
