#include "doc/saved_text.h"

#include "base/utf8.h"

enum {
    FIRST_HIGH_SURROGATE = 0xD800,
    FIRST_LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    SURROGATE_MASK = (1 << SURROGATE_BITS) - 1,
    FIRST_PAIRED_CHARACTER = 0x10000,
};

saved_text saved_text_of(span bytes) {
    if (span_starts_with(bytes, "\xFF\xFE"))
        return (saved_text){bytes, SAVED_AS_UTF16_LITTLE_ENDIAN, 2};
    if (span_starts_with(bytes, "\xFE\xFF"))
        return (saved_text){bytes, SAVED_AS_UTF16_BIG_ENDIAN, 2};
    return (saved_text){bytes, SAVED_AS_BYTES, span_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0};
}

static size_t unit_size(const saved_text *file) {
    return file->encoding == SAVED_AS_BYTES ? 1 : 2;
}

static bool has_unit_at(const saved_text *file, size_t offset) {
    return offset + unit_size(file) <= file->bytes.size;
}

/* 0 past the end. */
static uint32_t unit_at(const saved_text *file, size_t offset) {
    if (!has_unit_at(file, offset))
        return 0;
    const uint32_t first = (unsigned char)file->bytes.data[offset];
    if (file->encoding == SAVED_AS_BYTES)
        return first;
    const uint32_t second = (unsigned char)file->bytes.data[offset + 1];
    return file->encoding == SAVED_AS_UTF16_BIG_ENDIAN ? first << 8 | second : second << 8 | first;
}

bool saved_text_line(const saved_text *file, size_t offset, saved_line *line) {
    if (!has_unit_at(file, offset))
        return false;
    const size_t step = unit_size(file);
    size_t end = offset;
    while (has_unit_at(file, end) && unit_at(file, end) != '\n' && unit_at(file, end) != '\r')
        end += step;
    if (!has_unit_at(file, end))
        *line = (saved_line){offset, end, end, ""};
    else if (unit_at(file, end) == '\n')
        *line = (saved_line){offset, end, end + step, "\n"};
    else if (unit_at(file, end + step) == '\n')
        *line = (saved_line){offset, end, end + 2 * step, "\r\n"};
    else
        *line = (saved_line){offset, end, end + step, "\r"};
    return true;
}

static bool is_surrogate(uint32_t unit, uint32_t first) {
    return unit >= first && unit <= first + SURROGATE_MASK;
}

void saved_text_decode(const saved_text *file, saved_line line, buffer *out) {
    if (file->encoding == SAVED_AS_BYTES) {
        buffer_span(out, span_slice(file->bytes, line.start, line.end));
        return;
    }
    for (size_t offset = line.start; offset < line.end; offset += 2) {
        const uint32_t unit = unit_at(file, offset);
        const uint32_t next = unit_at(file, offset + 2);
        const bool is_high = is_surrogate(unit, FIRST_HIGH_SURROGATE);
        if (is_high && is_surrogate(next, FIRST_LOW_SURROGATE)) {
            const uint32_t high_bits = (unit & SURROGATE_MASK) << SURROGATE_BITS;
            buffer_character(out, FIRST_PAIRED_CHARACTER + high_bits + (next & SURROGATE_MASK));
            offset += 2;
        } else {
            const bool is_stray = is_high || is_surrogate(unit, FIRST_LOW_SURROGATE);
            buffer_character(out, is_stray ? UTF8_REPLACEMENT : unit);
        }
    }
}

static void append_unit(const saved_text *file, uint32_t unit, buffer *out) {
    if (file->encoding == SAVED_AS_UTF16_BIG_ENDIAN)
        buffer_char(out, (char)(unit >> 8));
    buffer_char(out, (char)(unit & 0xFF));
    if (file->encoding == SAVED_AS_UTF16_LITTLE_ENDIAN)
        buffer_char(out, (char)(unit >> 8));
}

void saved_text_encode(const saved_text *file, span text, const char *ending, buffer *out) {
    while (text.size > 0) {
        uint32_t character;
        utf8_next(&text, &character);
        if (character == '\n') {
            for (const char *rest = ending; *rest; rest++)
                append_unit(file, (unsigned char)*rest, out);
        } else if (file->encoding == SAVED_AS_BYTES) {
            buffer_character(out, character);
        } else if (character < FIRST_PAIRED_CHARACTER) {
            append_unit(file, character, out);
        } else {
            const uint32_t bits = character - FIRST_PAIRED_CHARACTER;
            append_unit(file, FIRST_HIGH_SURROGATE + (bits >> SURROGATE_BITS), out);
            append_unit(file, FIRST_LOW_SURROGATE + (bits & SURROGATE_MASK), out);
        }
    }
}
