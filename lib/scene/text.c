#include "scene/text.h"

#include "base/status.h"
#include "base/utf8.h"

#include <string.h>

static bool is_wide(uint32_t character) {
    static const struct {
        uint32_t first;
        uint32_t last;
    } ranges[] = {
        {0x1100, 0x115F}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF}, {0xFE30, 0xFE6F},   {0xFF00, 0xFF60},
        {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD},
    };
    for (size_t i = 0; i < COUNT_OF(ranges) && character >= ranges[i].first; i++)
        if (character <= ranges[i].last)
            return true;
    return false;
}

int32_t text_columns(uint32_t character) {
    return is_wide(character) ? 2 : 1;
}

int32_t text_advance(uint32_t character) {
    enum {
        NARROW = 36,
        USUAL = 62,
        CAPITAL = 74,
        BROAD = 100,
        SQUARE = 120
    };
    if (character > '~')
        return is_wide(character) ? SQUARE : CAPITAL;
    if (strchr(" !'(),-./:;I[]fijlrt|", (int)character))
        return NARROW;
    if (strchr("%@MWmw", (int)character))
        return BROAD;
    return character >= 'A' && character <= 'Z' ? CAPITAL : USUAL;
}

int64_t text_width(span text, text_metric *metric) {
    int64_t width = 0;
    while (text.size > 0) {
        uint32_t character;
        utf8_next(&text, &character);
        width += metric(character);
    }
    return width;
}

/* The size in bytes of the first line, which holds at least one character unless it is blank. */
static size_t line_size(span text, int64_t room, text_metric *metric) {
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

bool text_next_line(span *rest, int64_t room, text_metric *metric, span *line) {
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
