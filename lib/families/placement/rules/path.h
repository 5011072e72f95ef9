/* Rock paths, such as "498,4 -> 498,6 -> 496,6", and the rectangles of cells that they cover. */
#ifndef PLACEMENT_RULES_PATH_H
#define PLACEMENT_RULES_PATH_H

#include "base/numbers.h"
#include "doc/read.h"
#include "doc/writer.h"
#include "scene/scene.h"

enum {
    COORDINATE_LIMIT = 1000000, /* either way */
};

/* The cells from one corner to the other, inclusive. */
typedef struct cell_area {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} cell_area;

/* No cell. With another area, area_around gives that one. */
#define AREA_NOWHERE ((cell_area){1 << 29, 1 << 29, -(1 << 29), -(1 << 29)})

/* At least one point, each level with or upright from the one before. */
typedef struct rock_path {
    const point *points;
    uint32_t count;
    position at;    /* NOWHERE if it was not read from a file */
    bool is_repeat; /* an earlier path of its list is the same, so it adds no cell */
} rock_path;

static inline cell_area area_between(point a, point b) {
    return (cell_area){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline cell_area area_around(cell_area a, cell_area b) {
    return (cell_area){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                       MAX(a.bottom, b.bottom)};
}

/* The cells in both, which may be none. */
static inline cell_area area_shared(cell_area a, cell_area b) {
    return (cell_area){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                       MIN(a.bottom, b.bottom)};
}

static inline cell_area area_grown(cell_area area, int32_t margin) {
    return (cell_area){area.left - margin, area.top - margin, area.right + margin,
                       area.bottom + margin};
}

/* As seen from `origin`. */
static inline cell_area area_from(cell_area area, point origin) {
    return (cell_area){area.left - origin.x, area.top - origin.y, area.right - origin.x,
                       area.bottom - origin.y};
}

static inline bool area_equals(cell_area a, cell_area b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline bool area_is_empty(cell_area area) {
    return area.left > area.right || area.top > area.bottom;
}

static inline bool areas_overlap(cell_area a, cell_area b) {
    return !area_is_empty(area_shared(a, b));
}

static inline bool area_holds(cell_area area, point cell) {
    return cell.x >= area.left && cell.x <= area.right && cell.y >= area.top &&
           cell.y <= area.bottom;
}

static inline int32_t area_width(cell_area area) {
    return area.right - area.left + 1;
}

static inline int32_t area_height(cell_area area) {
    return area.bottom - area.top + 1;
}

static inline int32_t area_length(cell_area area) {
    return MAX(area_width(area), area_height(area));
}

static inline uint64_t area_size(cell_area area) {
    return area_is_empty(area) ? 0 : (uint64_t)area_width(area) * (uint64_t)area_height(area);
}

/* A path is its straight runs, numbered from 0. A lone point is one run of one cell. */
static inline uint32_t rock_path_runs(const rock_path *path) {
    return path->count > 1 ? path->count - 1 : 1;
}

static inline cell_area rock_path_run(const rock_path *path, uint32_t index) {
    return area_between(path->points[index], path->points[path->count > 1 ? index + 1 : index]);
}

cell_area rock_path_bounds(const rock_path *path);
bool rock_path_holds(const rock_path *path, point cell);
bool rock_paths_meet(const rock_path *paths, size_t count, cell_area area);

/* The straight path between two cells of one row or column. */
lvl_status rock_path_between(point from, point to, arena *memory, rock_path *path);

/* The same for a run. */
lvl_status rock_path_along(cell_area run, arena *memory, rock_path *path);

lvl_status rock_path_copy(const rock_path *path, arena *memory, rock_path *twin);

/* Into the reading order of their first cells. It is stable, and meant for a few. */
void rock_paths_sort(rock_path *paths, size_t count);

/* From a line of text, or from a scalar that an error calls `what`. */
lvl_status rock_path_parse(text_line line, arena *memory, rock_path *path,
                           lvl_diagnostics *problems);
lvl_status rock_path_read(const doc_node *node, const char *what, arena *memory, rock_path *path,
                          lvl_diagnostics *problems);

/* "x,y" or [x, y]. A NULL node leaves `cell` alone. */
lvl_status cell_read(const doc_node *node, const char *what, point *cell,
                     lvl_diagnostics *problems);

/* Two opposite corners, "3,8 -> 5,9", or one cell. */
lvl_status area_read(const doc_node *node, const char *what, cell_area *area,
                     lvl_diagnostics *problems);

/* Whether the text starts like a path, with "x,y". */
bool rock_path_starts(span text);

void rock_path_format(const rock_path *path, buffer *out);

/* As a text, and as a list of texts under `key`. */
void rock_path_write(const rock_path *path, doc_writer *writer);
void rock_paths_put(doc_writer *writer, const char *key, const rock_path *paths, size_t count);

/* The set of cells that some paths cover, however it was cut into them (shape.c). The cost of its
 * functions depends on the number of runs, and not on their lengths or crossings. */
typedef struct rock_shape {
    const rock_path *paths;
    size_t count;
    point origin; /* cells are taken relative to it */
} rock_shape;

/* Sorts straight runs, and joins those that overlap or touch along one row or column. Returns how
 * many are left. */
size_t runs_merge(cell_area *runs, size_t count);

/* Equal for equal sets of cells. */
lvl_status rock_shape_signature(rock_shape shape, uint64_t *signature);

/* Exact. */
lvl_status rock_shape_equals(rock_shape a, rock_shape b, bool *same);

#endif
