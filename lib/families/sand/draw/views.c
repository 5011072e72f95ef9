/* What lvl-render draws and lvl-sim prints. */
#include "families/sand/draw/draw.h"
#include "families/sand/rules/pour.h"
#include "family/view.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_FRAMES = 80,
    FEWEST_FRAMES = 4,
    ANIMATED_CELLS = 300000, /* over all frames, which bounds the file's size */
    FRAME_MILLISECONDS = 80,
    SHORTEST_ANIMATION = 2000,
    OPENING_PAUSE = 600,
    INVISIBLE = 100,
};

typedef struct viewer {
    const sand_puzzle *puzzle;
    const view_request *request;
    picture *drawing;
    lvl_diagnostics *problems;
    arena memory;
    sand_pour pour;
} viewer;

/* Leaves the pour at that step too. */
static lvl_status snapshot_at(viewer *view, const solution *answer, uint32_t step, snapshot *shot) {
    const slot_set filled = placement_filled(&view->puzzle->task, answer);
    budget *work = view->request->work;
    TRY(sand_pour_run(&view->pour, &filled, step, work));
    TRY(sand_check_divergence(&view->pour.field, view->problems));
    TRY(sand_snapshot_new(view->puzzle, &view->pour.field, &filled, work, &view->memory, shot));
    if (step == 0 && view->puzzle->steps > 0)
        shot->amounts = NULL;
    return LVL_OK;
}

static lvl_status draw_moment(viewer *view, const solution *answer, uint32_t step) {
    snapshot shot;
    TRY(snapshot_at(view, answer, step, &shot));
    if (picture_medium(view->drawing) == MEDIUM_GLYPHS) {
        snapshot_draw(&shot, view->drawing);
    } else {
        panel *area = snapshot_begin_shapes(&shot, view->drawing);
        sand_draw_shades(&view->pour.field, &shot, true, area, view->drawing);
        snapshot_finish_shapes(&shot, area);
    }
    TRY(sand_caption_run(view->puzzle, &shot, step, view->drawing));
    sand_caption_traces(&shot, view->drawing);
    snapshot_caption(&shot, view->drawing);
    picture_describe(view->drawing,
                     "A %d by %d board of sand at step %u, with %u of %u slots filled.",
                     view->puzzle->board.width, view->puzzle->board.height, step,
                     slot_set_size(&shot.filled), view->puzzle->task.slot_count);
    return LVL_OK;
}

static lvl_status draw_difference(viewer *view) {
    snapshot first;
    snapshot second;
    TRY(snapshot_at(view, view->request->answer, view->puzzle->steps, &first));
    TRY(snapshot_at(view, view->request->rival, view->puzzle->steps, &second));
    snapshot_draw_difference(&first, &second, view->request->crop_to_difference, view->drawing);
    picture_describe(view->drawing, "Two sets of planks that both win the same board of sand, with "
                                    "the slots in which they differ marked.");
    return LVL_OK;
}

static lvl_status draw_change(viewer *view) {
    viewer other = {.puzzle = view->request->other, .request = view->request};
    snapshot shots[2];
    TRY(snapshot_at(view, NULL, 0, &shots[0]));
    lvl_status status = sand_pour_new(other.puzzle, 1, &other.memory, &other.pour);
    if (status == LVL_OK)
        status = snapshot_at(&other, NULL, 0, &shots[1]);
    if (status == LVL_OK)
        status = sand_caption_run(view->puzzle, &shots[0], 0, view->drawing);
    if (status == LVL_OK) {
        snapshot_draw_change(&shots[0], &shots[1], view->drawing);
        picture_describe(view->drawing, "A %d by %d board of sand.", view->puzzle->board.width,
                         view->puzzle->board.height);
    }
    arena_free(&other.memory);
    return status;
}

/* A group that shows only from `start`, which may be 0, until `end`. */
static void begin_frame(panel *area, uint32_t start, uint32_t end) {
    const keyframe frames[] = {
        {.milliseconds = start > 0 ? start - 1 : 0, .fade = INVISIBLE},
        {.milliseconds = start},
        {.milliseconds = end - 1},
        {.milliseconds = end, .fade = INVISIBLE},
    };
    const size_t skipped = start > 0 ? 0 : 1;
    panel_begin_group(area, &(motion){.frames = frames + skipped,
                                      .frame_count = COUNT_OF(frames) - skipped,
                                      .hidden_when_still = true});
}

/* The frames before the last flash by in turn. The last stays, and is the still picture. */
static lvl_status draw_animation(viewer *view) {
    const sand_puzzle *puzzle = view->puzzle;
    const size_t affordable = ANIMATED_CELLS / sand_board_size(&puzzle->board);
    const uint32_t frames =
        MIN(puzzle->steps, (uint32_t)CLAMP(affordable, FEWEST_FRAMES, MOST_FRAMES));
    const uint32_t duration = MAX(FRAME_MILLISECONDS, SHORTEST_ANIMATION / frames);
    snapshot shot;
    TRY(snapshot_at(view, view->request->answer, puzzle->steps, &shot));
    TRY(sand_pour_run(&view->pour, &shot.filled, 0, view->request->work));

    panel *area = snapshot_begin_shapes(&shot, view->drawing);
    for (uint32_t frame = 0; frame <= frames; frame++) {
        const uint64_t step = (uint64_t)puzzle->steps * frame / frames;
        TRY(sand_engine_run(view->pour.engine, &view->pour.field, step, view->request->work));
        const uint32_t start = OPENING_PAUSE + frame * duration;
        if (frame < frames)
            begin_frame(area, frame > 0 ? start : 0, start + duration);
        else
            panel_begin_group(area, &(motion){.frames = (keyframe[]){{start - 1, .fade = INVISIBLE},
                                                                     {.milliseconds = start}},
                                              .frame_count = 2});
        sand_draw_shades(&view->pour.field, &shot, false, area, view->drawing);
        panel_end_group(area);
    }
    snapshot_finish_shapes(&shot, area);
    TRY(sand_caption_run(view->puzzle, &shot, puzzle->steps, view->drawing));
    sand_caption_traces(&shot, view->drawing);
    snapshot_caption(&shot, view->drawing);
    picture_describe(view->drawing, "Sand running for %u steps on a %d by %d board.", puzzle->steps,
                     puzzle->board.width, puzzle->board.height);
    return LVL_OK;
}

static lvl_status draw_view(viewer *view) {
    const sand_puzzle *puzzle = view->puzzle;
    const view_kind kind = view->request->kind;
    TRY(sand_pour_new(puzzle, 1, &view->memory, &view->pour));
    if (view->request->other)
        return draw_change(view);
    if (kind == VIEW_DIFFERENCE)
        return draw_difference(view);
    if (kind == VIEW_ANIMATION && puzzle->steps > 0)
        return draw_animation(view);
    const uint32_t usual_step = kind == VIEW_START ? 0 : puzzle->steps;
    return draw_moment(view, view->request->answer,
                       puzzle->has_shown_step ? puzzle->shown_step : usual_step);
}

static lvl_status sand_draw(const void *puzzle, const view_request *request, picture *drawing,
                            lvl_diagnostics *problems) {
    const sand_puzzle *level = puzzle;
    /* A rule file has nothing else to show. */
    const bool is_only_rules = !level->task.has_goal && level->steps == 0 &&
                               sand_board_is_clear(&level->board, sand_board_area(&level->board));
    if (request->kind == VIEW_RULES || is_only_rules) {
        sand_draw_rules(&level->rules, drawing);
        return LVL_OK;
    }
    viewer view = {.puzzle = level, .request = request, .drawing = drawing, .problems = problems};
    const lvl_status status = draw_view(&view);
    arena_free(&view.memory);
    return status;
}

/* The total of the largest board can pass 64 bits, so it is kept in two parts. */
#define LOW_PART_LIMIT INT64_C(1000000000000000000)

static void write_total(const sand_field *field, doc_writer *facts) {
    int64_t high = 0;
    int64_t low = 0;
    for (size_t i = 0; i < sand_field_size(field); i++) {
        low += field->values[i];
        if (llabs(low) >= LOW_PART_LIMIT) {
            high += low / LOW_PART_LIMIT;
            low %= LOW_PART_LIMIT;
        }
    }
    if (high != 0 && low != 0 && (high < 0) != (low < 0)) {
        const int64_t borrowed = high < 0 ? -1 : 1;
        high -= borrowed;
        low += borrowed * LOW_PART_LIMIT;
    }
    if (high == 0) {
        doc_put_integer(facts, "total", low);
        return;
    }
    char digits[2 * sizeof "-9223372036854775808"];
    const int size = snprintf(digits, sizeof digits, "%" PRId64 "%018lld", high, llabs(low));
    doc_write_key(facts, "total");
    doc_write_node(facts, &(doc_node){.kind = DOC_PLAIN, .size = (uint32_t)size, .text = digits},
                   DOC_INLINE);
}

static void write_values(const sand_field *field, doc_writer *facts) {
    doc_write_key(facts, "values");
    doc_begin_list(facts, DOC_STACKED);
    for (int32_t y = 0; y < field->height; y++) {
        doc_begin_list(facts, DOC_INLINE);
        for (int32_t x = 0; x < field->width; x++)
            doc_write_integer(facts, field->values[sand_field_index(field, x, y)]);
        doc_end(facts);
    }
    doc_end(facts);
}

static lvl_status simulate(const sand_puzzle *puzzle, const simulation_request *request,
                           arena *memory, doc_writer *facts, picture *drawing,
                           lvl_diagnostics *problems) {
    const slot_set filled = placement_filled(&puzzle->task, request->moves);
    sand_pour pour;
    TRY(sand_pour_new(puzzle, request->jobs, memory, &pour));
    TRY(sand_pour_run(&pour, &filled, puzzle->steps, request->work));
    TRY(sand_check_divergence(&pour.field, problems));

    doc_put_unsigned(facts, "filled", sand_field_count(&pour.field, AREA_EVERYWHERE));
    write_total(&pour.field, facts);
    uint64_t *amounts = ARENA_ARRAY(memory, uint64_t, puzzle->task.goal_count);
    if (!amounts)
        return LVL_ERROR_MEMORY;
    TRY(sand_field_measure(&pour.field, &puzzle->task, request->work, amounts));
    if (puzzle->task.has_goal)
        placement_put_outcome(&puzzle->task, amounts, facts);
    if (request->with_values)
        write_values(&pour.field, facts);
    if (!drawing)
        return LVL_OK;
    snapshot shot;
    TRY(sand_snapshot_new(puzzle, &pour.field, &filled, request->work, memory, &shot));
    snapshot_draw(&shot, drawing);
    snapshot_caption(&shot, drawing);
    return LVL_OK;
}

static lvl_status sand_simulate(const void *puzzle, const simulation_request *request,
                                doc_writer *facts, picture *drawing, lvl_diagnostics *problems) {
    arena memory = {0};
    const lvl_status status = simulate(puzzle, request, &memory, facts, drawing, problems);
    arena_free(&memory);
    return status;
}

const view_rules sand_view = {
    .draw = sand_draw,
    .read_moves = placement_read_moves,
    .simulate = sand_simulate,
};
