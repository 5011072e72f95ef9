#include "base/utf8.h"

#include <utf8proc.h>

bool utf8_next(span *rest, uint32_t *character) {
    utf8proc_int32_t read;
    const utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)rest->data, (utf8proc_ssize_t)rest->size, &read);
    *character = size > 0 ? (uint32_t)read : UTF8_REPLACEMENT;
    *rest = span_slice(*rest, size > 0 ? (size_t)size : 1, rest->size);
    return size > 0;
}

bool utf8_is_all_ascii(span text) {
    unsigned char bits = 0;
    for (size_t i = 0; i < text.size; i++)
        bits |= (unsigned char)text.data[i];
    return utf8_is_ascii((char)bits);
}

size_t utf8_valid_size(span text) {
    size_t size = 0;
    uint32_t character;
    for (span rest = text; rest.size > 0 && utf8_next(&rest, &character);)
        size = text.size - rest.size;
    return size;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_SIZE]) {
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)bytes);
}

int32_t utf8_columns(uint32_t character) {
    return utf8proc_charwidth((utf8proc_int32_t)character);
}

int64_t utf8_width(span text, utf8_metric *metric) {
    int64_t width = 0;
    while (text.size > 0) {
        uint32_t character;
        utf8_next(&text, &character);
        width += metric(character);
    }
    return width;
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

bool utf8_is_space(uint32_t character) {
    return utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_ZS;
}

char *utf8_fold(span text) {
    utf8proc_uint8_t *folded;
    utf8proc_map((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.size, &folded,
                 UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE);
    return (char *)folded;
}
