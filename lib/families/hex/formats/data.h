/* A hex level in the format "data", and the parts that a game's state shares with it. */
#ifndef HEX_FORMATS_DATA_H
#define HEX_FORMATS_DATA_H

#include "families/hex/puzzle.h"
#include "family/family.h"

/* The hook of that name. */
void hex_write_data(const void *puzzle, const solution *answer, doc_writer *writer);

void hex_write_ball(hex_cell cell, unsigned colour, doc_writer *writer);
void hex_write_move(hex_move move, doc_writer *writer);
void hex_put_balls(doc_writer *writer, const char *key, const hex_board *board);
void hex_put_triples(doc_writer *writer, const char *key, const hex_triple *triples, size_t count);

#endif
