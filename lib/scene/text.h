/* Measuring and wrapping text without a font or a locale, so that layout is the same everywhere. */
#ifndef SCENE_TEXT_H
#define SCENE_TEXT_H

#include "base/utf8.h"

/* In hundredths of the font's size, erring on the wide side of the usual sans-serif faces. */
int32_t text_advance(uint32_t character);

/* Takes a line that fits `room` off the front of `rest`. It ends at a line feed, else at a space,
 * else inside a word. False if nothing is left. */
bool text_next_line(span *rest, int64_t room, utf8_metric *metric, span *line);

#endif
