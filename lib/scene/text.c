#include "scene/text.h"

#include <string.h>

int32_t text_advance(uint32_t character) {
    enum {
        NARROW = 36,
        USUAL = 62,
        CAPITAL = 74,
        BROAD = 100,
        SQUARE = 120
    };
    if (character > '~')
        return utf8_columns(character) == 2 ? SQUARE : CAPITAL;
    if (strchr(" !'(),-./:;I[]fijlrt|", (int)character))
        return NARROW;
    if (strchr("%@MWmw", (int)character))
        return BROAD;
    return character >= 'A' && character <= 'Z' ? CAPITAL : USUAL;
}

/* The size in bytes of the first line, which holds at least one character unless it is blank. */
static size_t line_size(span text, int64_t room, utf8_metric *metric) {
    size_t last_space = 0;
    span rest = text;
    while (rest.size > 0) {
        const size_t offset = text.size - rest.size;
        uint32_t character;
        utf8_next(&rest, &character);
        if (character == '\n')
            return offset;
        if (character == ' ')
            last_space = offset;
        room -= metric(character);
        if (room < 0 && offset > 0)
            return last_space > 0 ? last_space : offset;
    }
    return text.size;
}

bool text_next_line(span *rest, int64_t room, utf8_metric *metric, span *line) {
    if (rest->size == 0)
        return false;
    size_t end = line_size(*rest, room, metric);
    *line = span_slice(*rest, 0, end);
    while (end < rest->size && rest->data[end] == ' ')
        end++;
    if (end < rest->size && rest->data[end] == '\n')
        end++;
    *rest = span_slice(*rest, end, rest->size);
    return true;
}
