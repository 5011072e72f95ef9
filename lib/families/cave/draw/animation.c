/* The pour in frames. Each frame adds its grains for good, and shows the stream for a moment. */
#include "families/cave/draw/draw.h"

enum {
    MOST_FRAMES = 80,
    FEWEST_FRAMES = 12,
    /* A frame can add a shape to each row, so a deep cave gets fewer, to keep the file small. */
    FRAME_ROWS = 5000,
    FRAME_MILLISECONDS = 90,
    OPENING_MILLISECONDS = 500,
};

/* The stream, for one frame only. */
static void flash_stream(const cave_pour *pour, const placement_stage *stage, uint32_t from,
                         panel *area) {
    const uint32_t until = from + FRAME_MILLISECONDS;
    const keyframe frames[] = {{.milliseconds = from, .fade = 100},
                               {.milliseconds = from},
                               {.milliseconds = until},
                               {.milliseconds = until, .fade = 100}};
    panel_begin_group(area, &(motion){frames, COUNT_OF(frames), .hidden_when_still = true});
    cave_draw_stream(pour, stage, area);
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
    const int32_t frames = CLAMP(FRAME_ROWS / area_height(end->window), FEWEST_FRAMES, MOST_FRAMES);
    const uint64_t grains_per_frame = finished->resting / (uint64_t)frames + 1;
    for (uint32_t now = OPENING_MILLISECONDS; pour->end == END_NOT_YET; now += FRAME_MILLISECONDS) {
        TRY(pour_some(pour, grains_per_frame, work));
        flash_stream(pour, end, now, area);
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
