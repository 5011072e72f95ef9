/* A pipes level in the format "data", where the sides of every cell run clockwise. */
#ifndef PIPES_FORMATS_DATA_H
#define PIPES_FORMATS_DATA_H

#include "families/pipes/puzzle.h"
#include "family/family.h"

/* The hook of that name. */
void pipes_write_data(const void *puzzle, const solution *answer, doc_writer *writer);

/* A set of that cell's sides, such as a piece, as the format numbers them. */
unsigned pipes_data_sides(const pipes_board *board, int32_t cell, unsigned sides);

#endif
