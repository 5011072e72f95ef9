#include "families/pipes/formats/alphabet.h"

#include "base/utf8.h"
#include "doc/number.h"
#include "families/pipes/formats/formats.h"

#include <uchar.h>

enum {
    PIECE_COUNT = 16,
    MOST_STYLES = 20,
};

/* By piece: light, heavy, and then rounded, double, dashed and mixed. */
static const char32_t box_characters[PIECE_COUNT][MOST_STYLES] = {
    U"..",       U"╵╹",          U"╶╺",          U"└┗╰╚┕┖╘╙",
    U"╷╻",       U"│┃║┆┇┊┋╎╏╽╿", U"┌┏╭╔┍┎╒╓",    U"├┣╠┝┞┟┠┡┢╞╟",
    U"╴╸",       U"┘┛╯╝┙┚╛╜",    U"─━═┄┅┈┉╌╍╼╾", U"┴┻╩┵┶┷┸┹┺╧╨",
    U"┐┓╮╗┑┒╕╖", U"┤┫╣┥┦┧┨┩┪╡╢", U"┬┳╦┭┮┯┰┱┲╤╥", U"┼╋╬┽┾┿╀╁╂╃╄╅╆╇╈╉╊╪╫",
};

/* By piece. */
static const char *const mania_pairs[PIECE_COUNT] = {
    NULL, "FC", "FD", "VD", "FB", "LV", "VB", "BD", "FE", "VC", "LH", "BC", "VE", "BE", "BB", NULL,
};

uint32_t pipes_box_character(uint8_t piece, bool heavy) {
    return box_characters[piece][heavy];
}

static int read_box(span symbol) {
    if (span_leading_space(symbol) > 0)
        return symbol.data[0] == '\t' ? PIPES_NO_SYMBOL : 0;
    uint32_t character;
    utf8_next(&symbol, &character);
    for (size_t style = 0; style < MOST_STYLES; style++)
        for (int piece = 0; piece < PIECE_COUNT; piece++)
            if (box_characters[piece][style] == character)
                return piece;
    return PIPES_NO_SYMBOL;
}

static int read_box_or_free(span symbol) {
    return symbol.data[0] == '?' ? PIPES_FREE_SYMBOL : read_box(symbol);
}

static bool write_box(uint8_t piece, buffer *out) {
    buffer_character(out, pipes_box_character(piece, false));
    return true;
}

/* A table that has passed through floating point says "6.0" or "1.2e+01". */
static int read_number(span symbol) {
    uint64_t whole;
    decimal parts;
    if (!is_digit(symbol.data[0]))
        return PIPES_NO_SYMBOL;
    if (span_to_unsigned(symbol, &whole))
        return whole < PIECE_COUNT ? (int)whole : PIPES_NO_SYMBOL;
    if (!decimal_split(symbol, &parts) || parts.fraction.size == 0)
        return PIPES_NO_SYMBOL;
    const double value = decimal_value(&parts);
    return value < PIECE_COUNT && value == (int)value ? (int)value : PIPES_NO_SYMBOL;
}

static bool write_number(uint8_t piece, buffer *out) {
    buffer_unsigned(out, piece);
    return true;
}

static int read_pair(span symbol) {
    for (int piece = 0; symbol.size == 2 && piece < PIECE_COUNT; piece++)
        if (mania_pairs[piece] && span_is_word(symbol, mania_pairs[piece]))
            return piece;
    return PIPES_NO_SYMBOL;
}

static bool write_pair(uint8_t piece, buffer *out) {
    if (mania_pairs[piece])
        buffer_text(out, mania_pairs[piece]);
    return mania_pairs[piece] != NULL;
}

const pipes_alphabet pipes_drawing_alphabet = {
    .noun = "a drawing",
    .needed = "a box character, or a space or '.' for blank ground",
    .separator = "",
    .read = read_box,
    .write = write_box,
};

const pipes_alphabet pipes_base_alphabet = {
    .noun = "a drawing",
    .needed = "a box character, '?' for a free cell, or a space or '.' for blank ground",
    .separator = "",
    .read = read_box_or_free,
};

const pipes_alphabet pipes_numbers_alphabet = {
    .noun = "numbers",
    .needed = "a number from 1 to 15, or 0 for blank ground",
    .separator = " ",
    .read = read_number,
    .write = write_number,
};

const pipes_alphabet pipes_mania_alphabet = {
    .noun = "Pipe Mania",
    .needed = "F, V or B and then B, C, D or E; or LH or LV",
    .separator = "\t",
    .is_always_network = true,
    .read = read_pair,
    .write = write_pair,
};
