#include "base/utf8.h"

static size_t encoded_size(uint32_t character) {
    if (character < 0x80)
        return 1;
    if (character < 0x800)
        return 2;
    return character < 0x10000 ? 3 : 4;
}

/* The size of the character at the start of `text`, or 0 if it is not valid. */
static size_t decode(span text, uint32_t *character) {
    const unsigned char lead = (unsigned char)text.data[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    if (lead < 0xC0 || lead >= 0xF8)
        return 0;
    const size_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (text.size < size)
        return 0;
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!utf8_is_continuation(text.data[i]))
            return 0;
        value = value << 6 | ((unsigned char)text.data[i] & 0x3FU);
    }
    const bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (is_surrogate || value > 0x10FFFF || encoded_size(value) != size)
        return 0;
    *character = value;
    return size;
}

bool utf8_next(span *rest, uint32_t *character) {
    *character = UTF8_REPLACEMENT;
    const size_t size = decode(*rest, character);
    *rest = span_slice(*rest, size > 0 ? size : 1, rest->size);
    return size > 0;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_SIZE]) {
    static const unsigned char leads[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t size = encoded_size(character);
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(leads[size] | character);
    return size;
}

size_t utf8_length(span text) {
    size_t length = 0;
    for (size_t i = 0; i < text.size; i++)
        length += !utf8_is_continuation(text.data[i]);
    return length;
}

size_t utf8_offset(span text, size_t index) {
    for (size_t offset = 0; offset < text.size; offset++)
        if (!utf8_is_continuation(text.data[offset]) && index-- == 0)
            return offset;
    return text.size;
}

bool utf8_is_control(uint32_t character) {
    const bool is_c0_or_c1 = character < 0x20 || (character >= 0x7F && character <= 0x9F);
    const bool breaks_or_reorders = (character >= 0x2028 && character <= 0x202E) ||
                                    (character >= 0x2066 && character <= 0x2069);
    const bool barred_from_xml = character == 0xFFFE || character == 0xFFFF;
    return is_c0_or_c1 || breaks_or_reorders || barred_from_xml;
}
