#include "scene/text.h"

#include "scene/model.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* East Asian scripts, emoji and the like. Not utf8_columns, which changes with Unicode's version.
 */
static bool is_square(uint32_t character) {
    static const uint32_t ranges[][2] = {
        {0x1100, 0x115F}, {0x2600, 0x27BF}, {0x2B00, 0x2BFF}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF}, {0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F000, 0x3FFFF},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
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
        return is_square(character) ? SQUARE : CAPITAL;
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
        /* CI takes a line that starts with "::" for a command. */
        if (room < 0 && offset > 0 && character != ':')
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

bool picture_has_rulers(const picture *drawing) {
    return drawing->detail.rulers;
}

void panel_rulers(panel *area, ruler across, ruler down) {
    if (!area || !area->owner->detail.rulers || across.count <= 0 || down.count <= 0)
        return;
    area->across = across;
    area->down = down;
    area->has_rulers = true;
}

int32_t ruler_label(ruler axis, int32_t index, char label[RULER_LABEL_SIZE]) {
    return snprintf(label, RULER_LABEL_SIZE, "%" PRId32, axis.first + index);
}

int32_t ruler_longest_label(ruler axis) {
    char label[RULER_LABEL_SIZE];
    const int32_t first = ruler_label(axis, 0, label);
    const int32_t last = ruler_label(axis, axis.count - 1, label);
    return MAX(first, last);
}

/* The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`. */
static int64_t round_step(int64_t least) {
    int64_t power = 1;
    while (5 * power < least)
        power *= 10;
    return least <= power ? power : least <= 2 * power ? 2 * power : 5 * power;
}

bool ruler_is_labelled(ruler axis, int32_t index, int64_t apart) {
    const int64_t step = round_step(apart);
    const int64_t to_round = (step - (axis.first + index) % step) % step;
    return to_round == 0 || (index == 0 && to_round >= MIN(apart, axis.count));
}
