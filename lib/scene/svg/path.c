/* Path data in few bytes: relative steps, with no space or letter that can be left out. */
#include "scene/svg/writer.h"

enum {
    /* libxml2, and so rsvg-convert, refuses an attribute of ten million bytes. */
    LONGEST_PATH_BYTES = 1000000,
};

typedef struct path_pen {
    buffer *out;
    point at;
    point subpath_start;
    char last_command; /* 0 before the first */
} path_pen;

static void command(path_pen *pen, char letter, const int64_t *numbers, size_t count) {
    /* Numbers after a move would be read as a line, so a move always has its letter. */
    const bool repeats = letter == pen->last_command && letter != 'm' && count > 0;
    if (!repeats)
        buffer_char(pen->out, letter);
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] >= 0 && (i > 0 || repeats))
            buffer_char(pen->out, ' ');
        buffer_integer(pen->out, numbers[i]);
    }
    pen->last_command = letter;
}

static void move_to(path_pen *pen, point to) {
    command(pen, 'm', (int64_t[]){(int64_t)to.x - pen->at.x, (int64_t)to.y - pen->at.y}, 2);
    pen->at = to;
    pen->subpath_start = to;
}

static void line_to(path_pen *pen, point to) {
    const int64_t offset[] = {(int64_t)to.x - pen->at.x, (int64_t)to.y - pen->at.y};
    if (offset[1] == 0)
        command(pen, 'h', &offset[0], 1);
    else if (offset[0] == 0)
        command(pen, 'v', &offset[1], 1);
    else
        command(pen, 'l', offset, 2);
    pen->at = to;
}

static void curve_to(path_pen *pen, point control, point to) {
    const int64_t x = pen->at.x;
    const int64_t y = pen->at.y;
    command(pen, 'q', (int64_t[]){control.x - x, control.y - y, to.x - x, to.y - y}, 4);
    pen->at = to;
}

static void close_subpath(path_pen *pen) {
    command(pen, 'z', NULL, 0);
    pen->at = pen->subpath_start;
}

static void trace_box(path_pen *pen, point corner, point size) {
    move_to(pen, corner);
    command(pen, 'h', (int64_t[]){size.x}, 1);
    command(pen, 'v', (int64_t[]){size.y}, 1);
    command(pen, 'h', (int64_t[]){-(int64_t)size.x}, 1);
    close_subpath(pen);
}

/* Clockwise like a box, so that the two add up where they overlap. A radius too small for an arc's
 * ends is scaled up to fit, so 1 serves for every half circle. */
static void trace_circle(path_pen *pen, point centre, int32_t radius) {
    move_to(pen, (point){centre.x - radius, centre.y});
    command(pen, 'a', (int64_t[]){1, 1, 0, 0, 1, 2 * (int64_t)radius, 0}, 7);
    command(pen, 'a', (int64_t[]){1, 1, 0, 0, 1, -2 * (int64_t)radius, 0}, 7);
}

static bool starts_subpath(step_kind kind) {
    return kind == STEP_MOVE || kind == STEP_BOX || kind == STEP_CIRCLE;
}

static void trace(path_pen *pen, const path_step *step) {
    if (pen->last_command == 0 && !starts_subpath(step->kind))
        move_to(pen, step->to);
    switch (step->kind) {
    case STEP_MOVE:
        move_to(pen, step->to);
        break;
    case STEP_LINE:
        line_to(pen, step->to);
        break;
    case STEP_CURVE:
        curve_to(pen, step->control, step->to);
        break;
    case STEP_CLOSE:
        close_subpath(pen);
        break;
    case STEP_BOX:
        trace_box(pen, step->to, step->size);
        break;
    case STEP_CIRCLE:
        trace_circle(pen, step->to, step->radius);
        break;
    }
}

size_t svg_path_data(const path_step *steps, size_t count, buffer *out) {
    path_pen pen = {.out = out};
    const size_t start = out->size;
    for (size_t i = 0; i < count; i++) {
        if (out->size - start > LONGEST_PATH_BYTES && starts_subpath(steps[i].kind))
            return i;
        trace(&pen, &steps[i]);
    }
    return count;
}
