/* A sand level in the format "data". */
#ifndef SAND_FORMATS_DATA_H
#define SAND_FORMATS_DATA_H

#include "family/family.h"

/* The hook of that name. */
void sand_write_data(const void *puzzle, const solution *answer, doc_writer *writer);

#endif
