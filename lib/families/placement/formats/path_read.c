/* Reading points, paths and areas. This is the hot path of a line file, so it is a plain scan that
 * expects the usual spelling and looks for the others only when that fails. */
#include "families/placement/rules/path.h"

#include <string.h>

enum {
    SHORTEST_STEP = sizeof "->0,0" - 1,
};

typedef struct scanner {
    text_line line;
    const char *next;
    const char *end;
    lvl_diagnostics *problems;
    bool checks_form_only; /* numbers are passed over, however large */
} scanner;

static scanner scan_start(text_line line, lvl_diagnostics *problems) {
    return (scanner){line, line.text.data, line.text.data + line.text.size, problems, false};
}

static span rest_of(const scanner *scan) {
    return (span){scan->next, (size_t)(scan->end - scan->next)};
}

static position position_of(const scanner *scan, const char *place) {
    const span before = {scan->line.text.data, (size_t)(place - scan->line.text.data)};
    return position_after(scan->line.at, before);
}

static void skip_spaces(scanner *scan) {
    for (size_t size = 1; size > 0; scan->next += size)
        size = span_leading_space(rest_of(scan));
}

static bool take(scanner *scan, const char *text) {
    const size_t size = strlen(text);
    if (rest_of(scan).size < size || memcmp(scan->next, text, size) != 0)
        return false;
    scan->next += size;
    return true;
}

static lvl_status report_expected(const scanner *scan, const char *wanted) {
    const position at = position_of(scan, scan->next);
    if (scan->next == scan->end)
        return report_error(scan->problems, at, "bad-path",
                            "the path is cut short: %s should follow", wanted);
    return report_error(scan->problems, at, "bad-path", "expected %s, not '" SPAN_FORMAT "'",
                        wanted, SPAN_QUOTED(rest_of(scan)));
}

static bool at_digit(const scanner *scan) {
    return scan->next < scan->end && is_digit(*scan->next);
}

static lvl_status scan_coordinate(scanner *scan, const char *wanted, int32_t *value) {
    skip_spaces(scan);
    const char *start = scan->next;
    const bool negative = take(scan, "-");
    if (!negative)
        take(scan, "+");
    if (!at_digit(scan)) {
        scan->next = start;
        return report_expected(scan, wanted);
    }
    int32_t size = 0;
    for (; at_digit(scan); scan->next++) {
        size = scan->checks_form_only ? 0 : size * 10 + (*scan->next - '0');
        if (size > COORDINATE_LIMIT)
            return report_error(scan->problems, position_of(scan, start), "limit",
                                "the number is past the limit on coordinates, %d either way",
                                COORDINATE_LIMIT);
    }
    *value = negative ? -size : size;
    return LVL_OK;
}

static lvl_status scan_point(scanner *scan, point *cell) {
    TRY(scan_coordinate(scan, "a point such as 498,4", &cell->x));
    skip_spaces(scan);
    if (!take(scan, ","))
        return report_expected(scan, "a comma and the point's y");
    TRY(scan_coordinate(scan, "the point's y", &cell->y));
    skip_spaces(scan);
    return LVL_OK;
}

static lvl_status scan_arrow(scanner *scan) {
    if (!take(scan, "->") && !take(scan, "→") && !take(scan, "-&gt;"))
        return report_expected(scan, "'->' or the end of the path");
    skip_spaces(scan);
    return LVL_OK;
}

/* One to six digits, which cannot be past the limit. NULL for anything else. */
static const char *skim_coordinate(const char *next, const char *end, int32_t *value) {
    const char *const start = next;
    uint32_t number = 0;
    for (; next < end && is_digit(*next); next++)
        number = number * 10 + (uint32_t)(*next - '0');
    *value = (int32_t)number;
    return next > start && next - start <= 6 ? next : NULL;
}

/* Takes as many points as are spelt "498,4 -> " and follow each other in a straight line. Returns
 * whether those were the whole path. */
static bool skim_points(scanner *scan, point *points, uint32_t *count) {
    const char *const end = scan->end;
    for (point cell;;) {
        const char *next = skim_coordinate(scan->next, end, &cell.x);
        if (!next || next == end || *next != ',')
            return false;
        next = skim_coordinate(next + 1, end, &cell.y);
        if (!next || (next < end && (end - next < 4 || memcmp(next, " -> ", 4) != 0)))
            return false;
        if (*count > 0 && cell.x != points[*count - 1].x && cell.y != points[*count - 1].y)
            return false;
        points[(*count)++] = cell;
        if (next == end)
            return true;
        scan->next = next + 4;
    }
}

static lvl_status check_step(const scanner *scan, const char *place, point from, point to) {
    if (from.x == to.x || from.y == to.y)
        return LVL_OK;
    return report_error(scan->problems, position_of(scan, place), "diagonal-path",
                        "the step from %d,%d to %d,%d is diagonal; go by way of a corner such as "
                        "%d,%d",
                        from.x, from.y, to.x, to.y, to.x, from.y);
}

lvl_status rock_path_parse(text_line line, arena *memory, rock_path *path,
                           lvl_diagnostics *problems) {
    point *points = ARENA_ARRAY(memory, point, line.text.size / SHORTEST_STEP + 1);
    if (!points)
        return LVL_ERROR_MEMORY;
    scanner scan = scan_start(line, problems);
    uint32_t count = 0;
    for (bool is_whole = skim_points(&scan, points, &count); !is_whole;) {
        skip_spaces(&scan);
        const char *place = scan.next;
        point cell;
        TRY(scan_point(&scan, &cell));
        if (count > 0)
            TRY(check_step(&scan, place, points[count - 1], cell));
        points[count++] = cell;
        is_whole = scan.next == scan.end;
        if (!is_whole)
            TRY(scan_arrow(&scan));
    }
    *path = (rock_path){.points = points, .count = count, .at = line.at};
    return LVL_OK;
}

bool rock_path_starts(span text) {
    scanner scan = scan_start((text_line){text, NOWHERE}, NULL);
    scan.checks_form_only = true;
    point cell;
    if (scan_point(&scan, &cell) != LVL_OK)
        return false;
    return scan.next == scan.end || scan_arrow(&scan) == LVL_OK;
}

static lvl_status read_line(const doc_node *node, const char *what, text_line *line,
                            lvl_diagnostics *problems) {
    TRY(doc_read_text(node, what, &line->text, problems));
    line->at = doc_position_in(node, 0);
    return LVL_OK;
}

lvl_status rock_path_read(const doc_node *node, const char *what, arena *memory, rock_path *path,
                          lvl_diagnostics *problems) {
    text_line line;
    TRY(read_line(node, what, &line, problems));
    return rock_path_parse(line, memory, path, problems);
}

static lvl_status read_pair(const doc_node *list, const char *what, point *cell,
                            lvl_diagnostics *problems) {
    if (list->size != 2)
        return report_error(problems, list->at, "bad-path", "%s must be \"x,y\" or [x, y]", what);
    int64_t x = 0;
    int64_t y = 0;
    TRY(doc_read_integer(&list->items[0], "x", -COORDINATE_LIMIT, COORDINATE_LIMIT, &x, problems));
    TRY(doc_read_integer(&list->items[1], "y", -COORDINATE_LIMIT, COORDINATE_LIMIT, &y, problems));
    *cell = (point){(int32_t)x, (int32_t)y};
    return LVL_OK;
}

lvl_status cell_read(const doc_node *node, const char *what, point *cell,
                     lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    if (node->kind == DOC_LIST)
        return read_pair(node, what, cell, problems);
    text_line line;
    TRY(read_line(node, what, &line, problems));
    scanner scan = scan_start(line, problems);
    TRY(scan_point(&scan, cell));
    return scan.next == scan.end ? LVL_OK : report_expected(&scan, "one point and no more");
}

lvl_status area_read(const doc_node *node, const char *what, cell_area *area,
                     lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    text_line line;
    TRY(read_line(node, what, &line, problems));
    scanner scan = scan_start(line, problems);
    point corner;
    TRY(scan_point(&scan, &corner));
    point opposite = corner;
    if (scan.next < scan.end) {
        TRY(scan_arrow(&scan));
        TRY(scan_point(&scan, &opposite));
    }
    *area = area_between(corner, opposite);
    return scan.next == scan.end ? LVL_OK : report_expected(&scan, "two corners and no more");
}
