/* The ways to spell a piece of the square grid in rows of text. */
#ifndef PIPES_FORMATS_ALPHABET_H
#define PIPES_FORMATS_ALPHABET_H

#include "base/buffer.h"

enum {
    PIPES_NO_SYMBOL = -1,
    PIPES_FREE_SYMBOL = 16,
};

typedef struct pipes_alphabet {
    const char *noun;   /* completes "the format of ..." */
    const char *needed; /* completes "where it needs ..." */
    /* What stands between two symbols. Where that is nothing, each character is a cell. */
    const char *separator;
    bool is_always_network;
    /* A piece, PIPES_FREE_SYMBOL or PIPES_NO_SYMBOL. */
    int (*read)(span symbol);
    /* False if it has no symbol for the piece. */
    bool (*write)(uint8_t piece, buffer *out);
} pipes_alphabet;

extern const pipes_alphabet pipes_drawing_alphabet;
extern const pipes_alphabet pipes_base_alphabet; /* a drawing's, and '?' */
extern const pipes_alphabet pipes_numbers_alphabet;
extern const pipes_alphabet pipes_mania_alphabet;

#endif
