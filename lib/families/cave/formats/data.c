#include "families/cave/formats/data.h"

#include "families/cave/puzzle.h"
#include "families/placement/formats/data.h"

void cave_write_data(const void *puzzle, const solution *answer, doc_writer *writer) {
    const cave *level = puzzle;
    doc_write_key(writer, "source");
    doc_begin_list(writer, DOC_INLINE);
    doc_write_integer(writer, level->source.x);
    doc_write_integer(writer, level->source.y);
    doc_end(writer);
    doc_put_optional(writer, "grains", level->grains != CAVE_ENDLESS, level->grains);
    doc_put_integer(writer, "lowest_row", level->lowest_row);
    doc_write_key(writer, "floor");
    if (level->has_floor)
        doc_write_integer(writer, level->lowest_row + CAVE_FLOOR_GAP);
    else
        doc_write_null(writer);
    placement_put_runs(writer, "rocks", level->rocks, level->rock_count);
    placement_put_data(&level->task, answer, writer);
}
