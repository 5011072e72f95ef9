/* A cave in the format "data". */
#ifndef CAVE_FORMATS_DATA_H
#define CAVE_FORMATS_DATA_H

#include "family/family.h"

/* The hook of that name. */
void cave_write_data(const void *puzzle, const solution *answer, doc_writer *writer);

#endif
