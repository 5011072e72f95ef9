/* The game and the editor in a terminal: their keys and pictures. */
#include "families/pipes/draw/draw.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/game/editing.h"
#include "families/pipes/rules/words.h"

#include <inttypes.h>
#include <math.h>

enum {
    KEY_MARK = 'm',
    KEY_NEXT_TILE = '\t',
    KEY_PEN = '\n',
    NEARBY_UNITS = 2,
};

/* Clockwise; 0 for a key that does not turn. */
static int32_t steps_for_key(uint32_t key) {
    return key == 'z' ? -1 : key == ' ' || key == '\n' || key == 'x';
}

/* In the numbers of "data": the highest side, or of two, the right one. */
static unsigned top_side(const pipes_board *board, int32_t cell) {
    const pipes_tile *tile = pipes_tile_of(board, cell);
    unsigned top = 0;
    double highest = HUGE_VAL;
    for (unsigned side = 0; side < tile->side_count; side++) {
        const pipes_point middle = pipes_side_middle(tile, side);
        if (middle.y - middle.x / 100 < highest) {
            highest = middle.y - middle.x / 100;
            top = side;
        }
    }
    return pipes_data_side(board, cell, top);
}

/* The sides are counted clockwise from the top. Each goes from joined to apart to unmarked. */
static lvl_move edge_move(const pipes_play *play, unsigned index) {
    const int32_t cell = play->cursor;
    const unsigned number =
        (top_side(play->board, cell) + index) % pipes_side_count(play->board, cell);
    const unsigned side = pipes_data_side(play->board, cell, number);
    const lvl_move_kind kind = pipes_opens(play->held_joined[cell], side)  ? LVL_MOVE_MARK_APART
                               : pipes_opens(play->held_apart[cell], side) ? LVL_MOVE_UNMARK_EDGE
                                                                           : LVL_MOVE_MARK_JOINED;
    return (lvl_move){kind, cell, (int32_t)number};
}

lvl_move pipes_move_for_key(const void *game, uint32_t key) {
    const pipes_play *play = game;
    if (key >= '1' && key < '1' + pipes_side_count(play->board, play->cursor))
        return edge_move(play, key - '1');
    lvl_move move = {.place = play->cursor, .turn = steps_for_key(key)};
    if (move.turn != 0)
        move.kind = LVL_MOVE_TURN;
    else if (key == KEY_MARK)
        move.kind = play->is_marked[play->cursor] ? LVL_MOVE_UNMARK : LVL_MOVE_MARK;
    return move;
}

static int32_t step_within(int32_t at, int32_t step, int32_t size, bool wrap) {
    return wrap ? (at + step + size) % size : CLAMP(at + step, 0, size - 1);
}

/* The cost of a step for an arrow that points that way; HUGE_VAL if it is over 45 degrees off. The
 * arrow leans a little, so that diagonal steps go one to each. With these weights every neighbour
 * is at most two presses away, which a test checks on every grid. */
static double step_cost(pipes_point step, point way) {
    const double lean = 0.02;
    const pipes_point arrow = {way.x - lean * way.y, way.y + lean * way.x};
    const double ahead = step.x * arrow.x + step.y * arrow.y;
    const double aside = fabs(step.x * arrow.y - step.y * arrow.x);
    return aside < ahead ? sqrt(step.x * step.x + step.y * step.y) + aside / 2 : HUGE_VAL;
}

/* The nearest cell that lies that way, or `cell` itself. */
static int32_t cell_toward(const pipes_board *board, int32_t cell, point way) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const pipes_spot from = pipes_spot_of(board, cell);
    const pipes_point start = pipes_spot_centre(tiling, from);
    double least = HUGE_VAL;
    pipes_spot to;
    for (to.down = from.down - NEARBY_UNITS; to.down <= from.down + NEARBY_UNITS; to.down++) {
        for (to.along = from.along - NEARBY_UNITS; to.along <= from.along + NEARBY_UNITS;
             to.along++) {
            for (to.tile = 0; to.tile < tiling->tile_count; to.tile++) {
                const pipes_point end = pipes_spot_centre(tiling, to);
                const double cost = step_cost((pipes_point){end.x - start.x, end.y - start.y}, way);
                if (cost < least && pipes_cell_on(board, to) != PIPES_NO_CELL) {
                    least = cost;
                    cell = pipes_cell_on(board, to);
                }
            }
        }
    }
    return cell;
}

/* Only a grid of one tile has rows and columns to follow. */
static int32_t moved_cursor(const pipes_board *board, int32_t cursor, uint32_t key) {
    const point way = game_arrow(key);
    const unsigned tiles = pipes_tiling_of(board)->tile_count;
    if (tiles > 1 && key != KEY_NEXT_TILE)
        return cell_toward(board, cursor, way);
    pipes_address at = pipes_address_of(board, cursor);
    at.x = step_within(at.x, way.x, board->width, board->wrap);
    at.y = step_within(at.y, way.y, board->height, board->wrap);
    at.tile = (at.tile + 1) % tiles;
    return pipes_cell_at(board, at);
}

static bool moves_cursor(uint32_t key) {
    return key == KEY_NEXT_TILE || (key >= GAME_KEY_LEFT && key <= GAME_KEY_DOWN);
}

lvl_status pipes_game_press(void *game, uint32_t key, game_effect *effect,
                            lvl_diagnostics *problems) {
    (void)problems;
    pipes_play *play = game;
    *effect = moves_cursor(key) ? GAME_LOOKED : GAME_IGNORED;
    if (moves_cursor(key))
        play->cursor = moved_cursor(play->board, play->cursor, key);
    return LVL_OK;
}

static void draw_board(const pipes_play *play, int32_t cursor, bool shows_blanks,
                       picture *drawing) {
    const pipes_frame frame = {.board = play->board,
                               .pieces = play->board->pieces,
                               .flow = &play->flow,
                               .cursor = &cursor,
                               .held_joined = play->held_joined,
                               .held_apart = play->held_apart,
                               .shows_blanks = shows_blanks};
    pipes_draw_glyphs(&frame, pipes_all_cells(play->board), drawing);
}

static void caption_rules(const pipes_board *board, picture *drawing) {
    picture_caption(drawing, "%s: %s", pipes_kind_names[board->kind], pipes_goal_words(board));
    pipes_caption_glyphs(board, drawing);
}

void pipes_game_draw(const void *game, picture *drawing) {
    const pipes_play *play = game;
    draw_board(play, play->cursor, false, drawing);
    picture_caption(
        drawing, PIPES_CELL_FORMAT "  wet %" PRId32 "  leaks %" PRId32 "  turns %" PRId32 "%s",
        PIPES_CELL_PLACE(play->board, play->cursor), play->flow.wet_count, play->flow.leak_count,
        play->turns, play->is_marked[play->cursor] ? "  marked as settled" : "");
    caption_rules(play->board, drawing);
    if (play->held_joined[play->cursor] | play->held_apart[play->cursor])
        picture_caption(drawing,
                        "@ marked as joined, x as apart; 1 is the top side, and on clockwise");
}

/* Editing */

const char pipes_edit_help[] =
    "arrows move  Enter sets the pen  space turns  1-8 arm  0 blank  c channels  p pump  d drain  "
    "l lock  | _ / \\ walls  b big piece  k block  r wrap  t kind  s scrambles";

/* The side that faces most nearly that way, as an edit numbers it. */
static unsigned side_facing(const pipes_board *board, int32_t cell, point way) {
    const pipes_tile *tile = pipes_tile_of(board, cell);
    unsigned best = 0;
    double furthest = 0;
    for (unsigned side = 0; side < tile->side_count; side++) {
        const pipes_point middle = pipes_side_middle(tile, side);
        if (middle.x * way.x + middle.y * way.y > furthest) {
            furthest = middle.x * way.x + middle.y * way.y;
            best = side;
        }
    }
    return pipes_data_side(board, cell, best);
}

static void type_at_cell(const pipes_board *board, point at, uint32_t key, typed_edit *typed) {
    static const struct {
        uint32_t key;
        const char *kind;
        point way;
    } keys[] = {
        {'0', "erase", {0}},   {'c', "channels", {0}},  {'p', "pump", {0}},
        {'d', "drain", {0}},   {'l', "lock", {0}},      {'b', "big", {0}},
        {'k', "block", {0}},   {'|', "wall", {1, 0}},   {'_', "wall", {0, 1}},
        {'/', "wall", {1, 1}}, {'\\', "wall", {-1, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].key == key)
            type_edit(typed, keys[i].kind, at)->number = side_facing(board, at.x, keys[i].way);
    if (key >= '1' && key < '1' + pipes_side_count(board, at.x))
        type_edit(typed, "arm", at)->number =
            (top_side(board, at.x) + key - '1') % pipes_side_count(board, at.x);
    if (steps_for_key(key) != 0)
        type_edit(typed, "turn", at)->number = steps_for_key(key);
}

/* Loops come up only for a board that has no pump to lose. */
static pipes_kind next_kind(const pipes_board *board) {
    const pipes_kind last =
        pipes_marks_in_use(board) & PIPES_PUMP ? PIPES_INLET_OUTLET : PIPES_LOOPS;
    return board->kind >= last ? PIPES_NETWORK : board->kind + 1;
}

/* The anchor counts the scrambles, so that each has another seed. */
void pipes_editor_press(const void *game, edit_cursor *cursor, uint32_t key, typed_edit *typed) {
    const pipes_board *board = ((const pipes_play *)game)->board;
    const point from = {MIN(cursor->at.x, pipes_cell_count(board) - 1), 0};
    cursor->at = moves_cursor(key) ? (point){moved_cursor(board, from.x, key), 0} : from;
    if (moves_cursor(key) && cursor->pending) {
        type_edit(typed, "lay", from)->cell_count = 2;
        typed->cells[1] = cursor->at;
    } else if (key == KEY_PEN) {
        cursor->pending ^= KEY_PEN;
    } else if (key == 'r') {
        type_setting(typed, "wrap");
        typed->edit.value = board->wrap ? "false" : "true";
    } else if (key == 't') {
        type_setting(typed, "kind");
        typed->edit.value = pipes_kind_names[next_kind(board)];
    } else if (key == 's') {
        type_edit(typed, "scramble", from)->number = ++cursor->anchor.x;
    } else {
        type_at_cell(board, from, key, typed);
    }
}

void pipes_editor_draw(const void *game, const edit_cursor *cursor, picture *drawing) {
    const pipes_play *play = game;
    draw_board(play, cursor->at.x, true, drawing);
    picture_caption(drawing, PIPES_CELL_FORMAT "  wet %" PRId32 "  leaks %" PRId32 "  pen %s",
                    PIPES_CELL_PLACE(play->board, cursor->at.x), play->flow.wet_count,
                    play->flow.leak_count, cursor->pending ? "down: arrows lay pipes" : "up");
    caption_rules(play->board, drawing);
}
