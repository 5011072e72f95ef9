#include "base/hash.h"
#include "families/pipes/draw/draw.h"
#include "families/pipes/random_board.h"
#include "scene/ascii.h"
#include "scene/canvas.h"
#include "scene/svg.h"
#include "support/allocation.h"
#include "support/suite.h"

enum {
    MOST_EDITS = 1 + PIPES_MAX_TILES * (2 * PIPES_MAX_DIRECTIONS + 1),
};

/* Every piece has every arm. */
static pipes_board *full_board(random_board *made, int grid, bool wrap) {
    pipes_board *board = random_board_blank(
        made,
        &(pipes_board){.width = 3, .height = 3, .grid = grid, .kind = PIPES_LOOPS, .wrap = wrap});
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        board->pieces[cell] = (uint8_t)pipes_tile_sides(pipes_tile_of(board, cell));
    return board;
}

static lvl_status render(const pipes_board *board, const view_request *view, medium kind,
                         buffer *out) {
    picture *drawing = picture_new(kind);
    TRY(picture_status(drawing));
    picture_set_detail(drawing, (picture_detail){.rulers = true});
    const lvl_status status = pipes_draw(board, view, drawing, NULL);
    if (kind == MEDIUM_GLYPHS)
        ascii_write(drawing, (ascii_style){0}, out);
    else
        svg_write(drawing, "", (svg_style){0}, out);
    picture_free(drawing);
    return status == LVL_OK ? buffer_status(out) : status;
}

/* With no pump the board is dry, so it differs from another only where it was edited. */
static uint64_t hash_of_picture(pipes_board board, medium kind) {
    board.kind = PIPES_NETWORK;
    buffer out = {0};
    ck_assert_ok(render(&board, &(view_request){.kind = VIEW_START}, kind, &out));
    const uint64_t hash = hash_bytes(0, out.data, out.size);
    buffer_free(&out);
    return hash;
}

static void assert_each_edit_shows(pipes_board *board, medium kind) {
    uint64_t seen[MOST_EDITS] = {hash_of_picture(*board, kind)};
    size_t count = 1;
    for (unsigned tile = 0; tile < pipes_tiling_of(board)->tile_count; tile++) {
        const int32_t cell = pipes_cell_at(board, (pipes_address){1, 1, tile});
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
            board->pieces[cell] ^= (uint8_t)(1U << side);
            seen[count++] = hash_of_picture(*board, kind);
            board->pieces[cell] ^= (uint8_t)(1U << side);
            if (pipes_neighbour(board, cell, side) < cell)
                continue;
            pipes_set_wall(board, cell, side, true);
            seen[count++] = hash_of_picture(*board, kind);
            pipes_set_wall(board, cell, side, false);
        }
        board->marks[cell] ^= PIPES_LOCKED;
        seen[count++] = hash_of_picture(*board, kind);
        board->marks[cell] ^= PIPES_LOCKED;
    }
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            ck_assert_msg(seen[i] != seen[j], "%s: edits %zu and %zu look alike",
                          pipes_grid_names[board->grid], j, i);
}

START_TEST(every_arm_wall_and_lock_shows_on_every_grid) {
    random_board made;
    assert_each_edit_shows(full_board(&made, _i, false), MEDIUM_GLYPHS);
    assert_each_edit_shows(full_board(&made, _i, true), MEDIUM_SHAPES);
}
END_TEST

START_TEST(the_focus_is_on_the_cursors_own_cell) {
    random_board made;
    pipes_board *board = full_board(&made, _i, _i % 2);
    board->kind = PIPES_NETWORK;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        arena memory = {0};
        pipes_flow flow;
        board->marks[cell] = PIPES_PUMP;
        ck_assert_ok(pipes_find_flow(board, board->pieces, &memory, &flow));
        picture *drawing = picture_new(MEDIUM_GLYPHS);
        const pipes_frame frame = {
            .board = board, .pieces = board->pieces, .flow = &flow, .cursor = &cell};
        pipes_draw_glyphs(&frame, pipes_all_cells(board), drawing);
        const point focus = canvas_focus(INT16_MAX, drawing);
        canvas window;
        ck_assert_ok(canvas_init(&window, 1, 1, false));
        canvas_panels(&window, (point){-focus.x, -focus.y}, INT16_MAX, drawing);
        ck_assert(window.cells[0].character == 'P' && window.cells[0].marked);
        board->marks[cell] = 0;
        canvas_free(&window);
        picture_free(drawing);
        arena_free(&memory);
    }
}
END_TEST

static lvl_status draw_every_view(void *context) {
    const pipes_board *board = context;
    const solution answer = {board->pieces, (size_t)pipes_cell_count(board)};
    const view_request views[] = {
        {.kind = VIEW_START, .other = board},
        {.kind = VIEW_DIFFERENCE, .answer = &answer, .rival = &answer, .crop_to_difference = true},
        {.kind = VIEW_ANIMATION, .answer = &answer},
    };
    buffer out = {0};
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < COUNT_OF(views) && status == LVL_OK; i++) {
        status = render(board, &views[i], MEDIUM_SHAPES, &out);
        if (status == LVL_OK && views[i].kind != VIEW_ANIMATION)
            status = render(board, &views[i], MEDIUM_GLYPHS, &out);
    }
    buffer_free(&out);
    return status;
}

START_TEST(any_board_has_every_view) {
    rng random = {7};
    random_board made;
    for (int i = 0; i < 200; i++) {
        random_board_make(&made, &random, 6);
        ck_assert_ok(draw_every_view(&made.board));
    }
    ck_assert_ok(draw_every_view(
        random_board_blank(&made, &(pipes_board){.width = 2, .height = 2, .kind = PIPES_LOOPS})));
    fail_each_allocation(draw_every_view, full_board(&made, PIPES_SQUARE, true));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_arm_wall_and_lock_shows_on_every_grid, 0, PIPES_GRID_COUNT);
    tcase_add_loop_test(tests, the_focus_is_on_the_cursors_own_cell, 0, PIPES_GRID_COUNT);
    tcase_add_test(tests, any_board_has_every_view);
}
