/* Slots and goals in the format "data". */
#ifndef PLACEMENT_FORMATS_DATA_H
#define PLACEMENT_FORMATS_DATA_H

#include "families/placement/puzzle.h"

/* As {left, top, right, bottom}. */
void placement_write_area(cell_area area, doc_writer *writer);

/* The straight runs of some paths, as a list of areas. */
void placement_put_runs(doc_writer *writer, const char *key, const rock_path *paths, size_t count);

/* `slots` and `place`, and unless `answer` is NULL, `goal` and `solution`. */
void placement_put_data(const placement *task, const solution *answer, doc_writer *writer);

#endif
