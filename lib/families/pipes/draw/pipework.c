/* Pipes and what is fitted to them, as shapes, still or moving. Each layer is one path, however
 * many pieces it has. */
#include "families/pipes/draw/ground.h"

#include <math.h>

enum {
    WALL_WIDTH = 12,
    BRIDGE_GAP = 7,        /* on each side of a pipe that passes over another */
    LARGEST_TERMINAL = 26, /* a pump's radius; the other measures of fittings go with this one */

    /* Each turning piece is a group of its own, which a browser cannot do for thousands. */
    MOST_TURNING_CELLS = 24 * 24,
    MOST_WATER_STEPS = 120,
    INVISIBLE = 100,

    /* Milliseconds. */
    FIRST_LOOK = 700,
    WAVE_TIME = 1200,
    TURN_TIME = 400,
    JOINING_TIME = 200,
    LONGEST_STEP = 110,
    LONGEST_FLOW = 5000,
};

static const double terminal_to_room = 0.56;

/* Some cells, or with `cells` NULL, the first `count` of the board. */
typedef struct cell_list {
    const int32_t *cells;
    int32_t count;
    const uint8_t *arms; /* by item: only the channel with these gets water; or NULL */
} cell_list;

/* `beyond` is in coordinates, from the middle of the side. */
static point along_arm(const pipes_placed_cell *placed, unsigned side, double beyond) {
    return pipes_toward(placed, pipes_side_middle(placed->tile, side), 1 + beyond / placed->room);
}

typedef struct arm_ends {
    unsigned joined;
    unsigned at_seam;
    double shortfall; /* of an arm with no partner, beyond the usual */
} arm_ends;

/* An arm with no partner stops short, so that its round cap stays on its own tile. */
static double arm_overhang(const pipes_placed_cell *placed, arm_ends ends, unsigned side) {
    const double cap = placed->page->pipe_width / 2.0;
    if (!(ends.joined >> side & 1))
        return -cap - 1 - ends.shortfall;
    return ends.at_seam >> side & 1 ? PIPES_SEAM_REACH - cap / 2 : 0;
}

static bool is_split(const pipes_placed_cell *placed) {
    return pipes_is_split(pipes_shown_piece(placed->page->frame, placed->cell));
}

/* Where a channel's arms meet. Several in one cell each lean toward their own sides, to keep apart.
 */
static point hub_of(const pipes_placed_cell *placed, uint8_t channel) {
    if (!is_split(placed))
        return pipes_middle(placed);
    pipes_point sum = {0, 0};
    for (unsigned arms = channel; arms; arms &= arms - 1) {
        const pipes_point middle = pipes_side_middle(placed->tile, lowest_bit(arms));
        sum = (pipes_point){sum.x + middle.x, sum.y + middle.y};
    }
    return pipes_toward(placed, sum, bit_count(channel) == 1 ? 0.62 : 0.5 / bit_count(channel));
}

/* Loops are all about their figures, so their bends sweep from tip to tip. So do those that share
 * a cell. */
static void trace_bend(const pipes_placed_cell *placed, arm_ends ends, uint8_t channel) {
    const pipes_page *page = placed->page;
    const unsigned first = lowest_bit(channel);
    const unsigned last = highest_bit(channel);
    const bool sweeps = page->frame->board->kind == PIPES_LOOPS || is_split(placed);
    const double straight = sweeps ? page->pipe_width / 2.0 + 1 + ends.shortfall : placed->room / 2;
    path_move(page->area, along_arm(placed, first, arm_overhang(placed, ends, first)));
    if (2 * (last - first) != placed->tile->side_count) {
        path_line(page->area, along_arm(placed, first, -straight));
        path_curve(page->area, hub_of(placed, channel), along_arm(placed, last, -straight));
    }
    path_line(page->area, along_arm(placed, last, arm_overhang(placed, ends, last)));
}

static void trace_channel(const pipes_placed_cell *placed, arm_ends ends, uint8_t channel) {
    const pipes_page *page = placed->page;
    if (bit_count(channel) == 2) {
        trace_bend(placed, ends, channel);
        return;
    }
    const point hub = hub_of(placed, channel);
    for (unsigned arms = channel; arms; arms &= arms - 1) {
        const unsigned side = lowest_bit(arms);
        path_move(page->area, hub);
        path_line(page->area, along_arm(placed, side, arm_overhang(placed, ends, side)));
    }
    if (bit_count(channel) != 1 || is_split(placed))
        return;
    const int32_t bulb = page->pipe_width * 2 / 7;
    if (page->frame->board->marks[placed->cell] & PIPES_DRAIN)
        path_box(page->area, pipes_box_around(hub, bulb));
    else
        path_circle(page->area, hub, bulb);
}

static arm_ends ends_of(const pipes_frame *frame, int32_t cell) {
    return (arm_ends){pipes_joined_sides(frame, cell), pipes_seam_sides(frame->board, cell), 0};
}

static void stroke_pieces(const pipes_page *page, cell_list list, ink colour, int32_t width) {
    const pipes_frame *frame = page->frame;
    panel_path(page->area, (paint){.stroke = colour, .stroke_width = width});
    for (int32_t i = 0; i < list.count; i++) {
        const int32_t cell = list.cells ? list.cells[i] : i;
        unsigned arms = colour == INK_WATER ? pipes_shown_water(frame, cell) : frame->pieces[cell];
        arms &= list.arms ? list.arms[i] : arms;
        if (arms == 0)
            continue;
        const pipes_placed_cell placed = pipes_place_cell(page, cell);
        for (pipes_piece rest = pipes_shown_piece(frame, cell); rest != 0; rest >>= 8)
            if (rest & arms)
                trace_channel(&placed, ends_of(frame, cell), (uint8_t)rest);
    }
}

static int32_t bore_of(const pipes_page *page) {
    return page->pipe_width * 4 / 7;
}

static void stroke_channel(const pipes_placed_cell *placed, arm_ends ends, uint8_t channel,
                           ink colour, int32_t width) {
    panel_path(placed->page->area, (paint){.stroke = colour, .stroke_width = width});
    trace_channel(placed, ends, channel);
}

/* The channel once more, on top, with a gap on either side. Only the last stroke reaches the next
 * cell, so that no round cap shows there. */
static void draw_bridge(const pipes_page *page, int32_t cell, uint8_t channel, bool is_wet) {
    const pipes_placed_cell placed = pipes_place_cell(page, cell);
    const int32_t width = page->pipe_width;
    const ink ground = page->frame->board->marks[cell] & PIPES_LOCKED ? INK_TILE_FIXED : INK_TILE;
    stroke_channel(&placed, (arm_ends){.shortfall = width / 2.0}, channel, ground,
                   width + 2 * BRIDGE_GAP);
    if (!is_wet)
        stroke_channel(&placed, (arm_ends){0}, channel, INK_PIPE, width);
    stroke_channel(&placed, ends_of(page->frame, cell), channel, is_wet ? INK_WATER : INK_GRID,
                   is_wet ? width : bore_of(page));
}

/* A channel that crosses an earlier one passes over it. `wet_arms` is by cell, or NULL for none. */
static void draw_bridges(const pipes_page *page, cell_list list, const uint8_t *wet_arms) {
    for (int32_t i = 0; page->frame->board->has_channels && i < list.count; i++) {
        const int32_t cell = list.cells ? list.cells[i] : i;
        uint8_t below = 0;
        for (pipes_piece rest = pipes_shown_piece(page->frame, cell); rest != 0; rest >>= 8) {
            if (pipes_channels_cross(below, (uint8_t)rest))
                draw_bridge(page, cell, (uint8_t)rest, wet_arms && wet_arms[cell] & rest);
            below |= (uint8_t)rest;
        }
    }
}

static void draw_casings(const pipes_page *page, cell_list list) {
    stroke_pieces(page, list, INK_PIPE, page->pipe_width);
    stroke_pieces(page, list, INK_GRID, bore_of(page));
    draw_bridges(page, list, NULL);
}

static void draw_water(const pipes_page *page, cell_list list, const uint8_t *wet_arms) {
    stroke_pieces(page, list, INK_WATER, page->pipe_width);
    draw_bridges(page, list, wet_arms);
}

/* A wall on the seam of a board that wraps shows at both rims. */
static void draw_walls(const pipes_page *page) {
    const pipes_board *board = page->frame->board;
    panel_path(page->area, (paint){.stroke = INK_ROCK, .stroke_width = WALL_WIDTH});
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        if (!pipes_walls_of(board, cell))
            continue;
        const pipes_placed_cell placed = pipes_place_cell(page, cell);
        const unsigned own =
            pipes_own_sides(&page->frame->flow->lattice, cell) | pipes_seam_sides(board, cell);
        for (unsigned rest = pipes_walls_of(board, cell) & own; rest; rest &= rest - 1)
            pipes_trace_side(&placed, lowest_bit(rest));
    }
}

static void draw_lock(point at, panel *area) {
    panel_circle(area, (point){at.x, at.y - 4}, 6, (paint){.stroke = INK_TEXT, .stroke_width = 4});
    panel_box(area, (box){at.x - 10, at.y - 4, 20, 16}, 4, (paint){.fill = INK_TEXT});
}

/* A disc with a drop on it. */
static void draw_pump(point at, int32_t radius, panel *area) {
    const int32_t drop = radius * 5 / 13;
    panel_circle(area, at, radius, (paint){.fill = INK_SOURCE});
    panel_circle(area, (point){at.x, at.y + drop * 2 / 5}, drop, (paint){.fill = INK_ON_SOLID});
    panel_path(area, (paint){.fill = INK_ON_SOLID});
    path_move(area, (point){at.x - drop * 4 / 5, at.y - drop / 5});
    path_line(area, (point){at.x, at.y - drop * 8 / 5});
    path_line(area, (point){at.x + drop * 4 / 5, at.y - drop / 5});
    path_close(area);
}

/* A square rim, through which the pipe and its water show. */
static void draw_drain(point at, int32_t radius, panel *area) {
    const int32_t rim = radius * 5 / 13;
    panel_box(area, pipes_box_around(at, 2 * rim), rim,
              (paint){.stroke = INK_GOAL, .stroke_width = rim});
}

static void draw_cell_fittings(const pipes_page *page, int32_t cell) {
    const uint8_t marks = page->frame->board->marks[cell];
    const pipes_placed_cell placed = pipes_place_cell(page, cell);
    const int32_t radius = MIN((int32_t)(placed.room * terminal_to_room), LARGEST_TERMINAL);
    if (marks & PIPES_PUMP)
        draw_pump(pipes_middle(&placed), radius, page->area);
    if (marks & PIPES_DRAIN)
        draw_drain(pipes_middle(&placed), radius, page->area);
    if (marks & PIPES_LOCKED)
        draw_lock(pipes_in_corner(&placed, (pipes_point){0.25, -1}), page->area);
    const int32_t drop = page->pipe_width * 2 / 7;
    for (unsigned leaks = pipes_shown_leaks(page->frame, cell); leaks; leaks &= leaks - 1)
        panel_circle(page->area, along_arm(&placed, lowest_bit(leaks), 2 - drop), drop,
                     (paint){.fill = pipes_leak_ink(page->frame->board),
                             .stroke = INK_TILE,
                             .stroke_width = 2});
}

static void draw_fittings(const pipes_page *page) {
    const pipes_board *board = page->frame->board;
    if (pipes_marks_in_use(board) & PIPES_WALLED)
        draw_walls(page);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        if (board->marks[cell] || pipes_shown_leaks(page->frame, cell))
            draw_cell_fittings(page, cell);
}

panel *pipes_draw_shapes(const pipes_frame *frame, picture *drawing) {
    const pipes_flow *flow = frame->flow;
    const int32_t cells = pipes_cell_count(frame->board);
    const pipes_page page = pipes_add_page(frame, drawing);
    pipes_draw_ground(&page);
    bool is_all_wet = true;
    for (int32_t cell = 0; is_all_wet && cell < cells; cell++)
        is_all_wet = frame->pieces[cell] == pipes_shown_water(frame, cell);
    if (!is_all_wet)
        draw_casings(&page, (cell_list){.count = cells});
    draw_water(&page, (cell_list){flow->wet_cells, flow->wet_count, NULL}, flow->wet_arms);
    draw_fittings(&page);
    return page.area;
}

/* The wet channels in the order in which they fill. */
typedef struct filling {
    int32_t *cells;
    uint8_t *arms;
    int32_t *depths; /* the step at which each fills, from 1 */
    int32_t count;
    uint8_t *wet_arms; /* by cell, so far */
} filling;

static bool is_regular(const pipes_tile *tile) {
    const double tolerance = 0.01;
    return fabs(pipes_length_of(tile->sides[0].corner) - pipes_length_of(tile->sides[1].corner)) <
           tolerance;
}

static void draw_moving(const pipes_page *page, cell_list list, keyframe from, keyframe to) {
    const keyframe frames[] = {from, to};
    panel_begin_group(page->area, &(motion){.frames = frames,
                                            .frame_count = COUNT_OF(frames),
                                            .pivot = pipes_pivot(page, list.cells[0]),
                                            .hidden_when_still = true});
    draw_casings(page, list);
    panel_end_group(page->area);
}

/* A rhombus does not turn onto itself, so its piece fades from one facing into the other. */
static void draw_fading(const pipes_page *page, cell_list list, uint32_t start) {
    pipes_frame unturned = *page->frame;
    unturned.pieces = unturned.board->pieces;
    pipes_page earlier = *page;
    earlier.frame = &unturned;
    const uint32_t end = start + TURN_TIME;
    draw_moving(&earlier, list, (keyframe){.milliseconds = start},
                (keyframe){.milliseconds = end, .fade = INVISIBLE});
    draw_moving(page, list, (keyframe){.milliseconds = start, .fade = INVISIBLE},
                (keyframe){.milliseconds = end});
}

static void draw_turning(const pipes_page *page, int32_t corner) {
    const pipes_board *board = page->frame->board;
    int32_t cells[PIPES_SQUARE_CELLS] = {corner};
    const bool is_square = board->marks[corner] & PIPES_IN_SQUARE;
    if (is_square)
        pipes_square_cells(board, corner, cells);
    const cell_list list = {cells, is_square ? PIPES_SQUARE_CELLS : 1, NULL};

    const int32_t sides = (int32_t)pipes_side_count(board, corner);
    int32_t turns = pipes_turns_between(board, corner, board->pieces, page->frame->pieces);
    if (turns > sides / 2)
        turns -= sides;
    const pipes_address at = pipes_address_of(board, corner);
    const uint32_t start =
        FIRST_LOOK + (uint32_t)(WAVE_TIME * (at.x + at.y) / (board->width + board->height));
    if (turns != 0 && !is_regular(pipes_tile_of(board, corner)))
        draw_fading(page, list, start);
    else
        draw_moving(page, list, (keyframe){.milliseconds = start, .degrees = -turns * 360 / sides},
                    (keyframe){.milliseconds = start + TURN_TIME});
}

/* Returns the time at which all is in place. */
static uint32_t draw_turns(const pipes_page *solved) {
    const pipes_board *board = solved->frame->board;
    const cell_list all = {.count = pipes_cell_count(board)};
    int32_t pieces = 0;
    for (int32_t cell = 0; cell < all.count; cell++)
        pieces += board->pieces[cell] != 0;
    if (pieces > MOST_TURNING_CELLS) {
        draw_casings(solved, all);
        return FIRST_LOOK;
    }
    /* While they turn, the pieces are drawn apart. The joined pipes then take their place. */
    const uint32_t end = FIRST_LOOK + WAVE_TIME + TURN_TIME;
    const keyframe frames[] = {{.milliseconds = end},
                               {.milliseconds = end + JOINING_TIME, .fade = INVISIBLE}};
    pipes_frame loose = *solved->frame;
    loose.never_joined = true;
    pipes_page apart = *solved;
    apart.frame = &loose;
    panel_begin_group(
        solved->area,
        &(motion){.frames = frames, .frame_count = COUNT_OF(frames), .hidden_when_still = true});
    for (int32_t cell = 0; cell < all.count; cell++)
        if (pipes_is_drawn(&loose, cell) && pipes_corner_of(board, cell) == cell)
            draw_turning(&apart, cell);
    panel_end_group(solved->area);
    panel_begin_appearing(solved->area, end - JOINING_TIME);
    draw_casings(solved, all);
    panel_end_group(solved->area);
    return end + JOINING_TIME;
}

static void fill(const pipes_frame *frame, filling *water, pipes_side inlet, int32_t depth) {
    if (pipes_opens(water->wet_arms[inlet.cell], inlet.direction))
        return;
    const uint8_t channel =
        pipes_channel_with(pipes_shown_piece(frame, inlet.cell), inlet.direction);
    water->wet_arms[inlet.cell] |= channel;
    water->cells[water->count] = inlet.cell;
    water->arms[water->count] = channel;
    water->depths[water->count++] = depth;
}

static void spread(const pipes_frame *frame, filling *water, int32_t done) {
    for (; done < water->count; done++) {
        const int32_t cell = water->cells[done];
        for (unsigned rest = pipes_joined_sides(frame, cell) & water->arms[done]; rest;
             rest &= rest - 1)
            fill(frame, water, pipes_across(&frame->flow->lattice, cell, lowest_bit(rest)),
                 water->depths[done] + 1);
    }
}

/* From all pumps at once. Loops have none, and fill one figure after another. */
static void trace_filling(const pipes_frame *frame, filling *water) {
    const pipes_flow *flow = frame->flow;
    const bool is_loops = frame->board->kind == PIPES_LOOPS;
    for (int32_t i = 0; i < flow->wet_count; i++) {
        const int32_t cell = flow->wet_cells[i];
        const int32_t done = water->count;
        if (is_loops || frame->board->marks[cell] & PIPES_PUMP)
            fill(frame, water, (pipes_side){cell, (uint8_t)lowest_bit(frame->pieces[cell])},
                 is_loops && done > 0 ? water->depths[done - 1] + 1 : 1);
        if (is_loops)
            spread(frame, water, done);
    }
    if (!is_loops)
        spread(frame, water, 0);
}

static void draw_flowing(const pipes_page *page, filling *water, uint32_t start) {
    const int64_t deepest = water->count > 0 ? water->depths[water->count - 1] : 1;
    const int64_t steps = MIN(deepest, MOST_WATER_STEPS);
    const int64_t step_time = MIN(LONGEST_STEP, LONGEST_FLOW / steps);
    memset(water->wet_arms, 0, (size_t)pipes_cell_count(page->frame->board));
    int32_t next = 0;
    for (int64_t step = 1; step <= steps; step++) {
        const int32_t first = next;
        for (; next < water->count && water->depths[next] * steps <= deepest * step; next++)
            water->wet_arms[water->cells[next]] |= water->arms[next];
        panel_begin_appearing(page->area, start + (uint32_t)(step * step_time));
        draw_water(page, (cell_list){water->cells + first, next - first, water->arms + first},
                   water->wet_arms);
        panel_end_group(page->area);
    }
}

/* A wave turns the pieces into place, and then the water spreads from the pumps. */
panel *pipes_draw_animation(const pipes_frame *frame, picture *drawing) {
    const size_t cells = (size_t)pipes_cell_count(frame->board);
    const size_t most = cells * (frame->board->has_channels ? PIPES_MAX_DIRECTIONS : 1);
    arena scratch = {0};
    filling water = {.cells = ARENA_ARRAY(&scratch, int32_t, most),
                     .arms = ARENA_ARRAY(&scratch, uint8_t, most),
                     .depths = ARENA_ARRAY(&scratch, int32_t, most),
                     .wet_arms = ARENA_ARRAY(&scratch, uint8_t, cells)};
    const pipes_page page = pipes_add_page(frame, drawing);
    if (water.cells && water.arms && water.depths && water.wet_arms) {
        trace_filling(frame, &water);
        pipes_draw_ground(&page);
        draw_flowing(&page, &water, draw_turns(&page));
        draw_fittings(&page);
    } else {
        picture_fail(drawing);
    }
    arena_free(&scratch);
    return page.area;
}
