/* Measuring and wrapping text without a font or a locale, so that layout is the same everywhere. */
#ifndef SCENE_TEXT_H
#define SCENE_TEXT_H

#include "base/span.h"

/* The room that one character takes. */
typedef int32_t text_metric(uint32_t character);

/* On a terminal: 2 for East Asian scripts and emoji, else 1. */
int32_t text_columns(uint32_t character);

/* In hundredths of the font's size, erring on the wide side of the usual sans-serif faces. */
int32_t text_advance(uint32_t character);

int64_t text_width(span text, text_metric *metric);

/* Takes a line that fits `room` off the front of `rest`. It ends at a line feed, else at a space,
 * else inside a word. False if nothing is left. */
bool text_next_line(span *rest, int64_t room, text_metric *metric, span *line);

#endif
