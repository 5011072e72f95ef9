#include "families/placement/rules/path.h"

cell_area rock_path_bounds(const rock_path *path) {
    cell_area bounds = area_between(path->points[0], path->points[0]);
    for (uint32_t i = 1; i < path->count; i++)
        bounds = area_around(bounds, area_between(path->points[i], path->points[i]));
    return bounds;
}

bool rock_path_holds(const rock_path *path, point cell) {
    for (uint32_t i = 0; i < rock_path_runs(path); i++)
        if (area_holds(rock_path_run(path, i), cell))
            return true;
    return false;
}

bool rock_paths_meet(const rock_path *paths, size_t count, cell_area area) {
    for (size_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < rock_path_runs(&paths[i]) && !paths[i].is_repeat; j++)
            if (areas_overlap(area, rock_path_run(&paths[i], j)))
                return true;
    return false;
}

lvl_status rock_path_between(point from, point to, arena *memory, rock_path *path) {
    const point ends[] = {from, to};
    const rock_path straight = {.points = ends, .count = from.x == to.x && from.y == to.y ? 1 : 2};
    return rock_path_copy(&straight, memory, path);
}

lvl_status rock_path_along(cell_area run, arena *memory, rock_path *path) {
    return rock_path_between((point){run.left, run.top}, (point){run.right, run.bottom}, memory,
                             path);
}

lvl_status rock_path_copy(const rock_path *path, arena *memory, rock_path *twin) {
    const point *points = arena_copy(memory, path->points, path->count, sizeof *points);
    if (!points)
        return LVL_ERROR_MEMORY;
    *twin = *path;
    twin->points = points;
    return LVL_OK;
}

static bool starts_before(const rock_path *first, const rock_path *second) {
    const point a = first->points[0];
    const point b = second->points[0];
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/* By insertion, since qsort may put equal items in any order. */
void rock_paths_sort(rock_path *paths, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const rock_path moved = paths[i];
        size_t place = i;
        for (; place > 0 && starts_before(&moved, &paths[place - 1]); place--)
            paths[place] = paths[place - 1];
        paths[place] = moved;
    }
}

void rock_path_format(const rock_path *path, buffer *out) {
    for (uint32_t i = 0; i < path->count; i++) {
        if (i > 0)
            buffer_text(out, " -> ");
        buffer_integer(out, path->points[i].x);
        buffer_char(out, ',');
        buffer_integer(out, path->points[i].y);
    }
}

void rock_path_write(const rock_path *path, doc_writer *writer) {
    buffer text = {0};
    rock_path_format(path, &text);
    doc_write_text(writer, buffer_view(&text));
    writer->out->failed |= text.failed;
    buffer_free(&text);
}

void rock_paths_put(doc_writer *writer, const char *key, const rock_path *paths, size_t count) {
    doc_write_key(writer, key);
    doc_begin_list(writer, count > 0 ? DOC_STACKED : DOC_INLINE);
    for (size_t i = 0; i < count; i++)
        rock_path_write(&paths[i], writer);
    doc_end(writer);
}
