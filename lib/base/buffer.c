#include "base/buffer.h"

#include "base/arena.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 128,
    MOST_DECIMAL_DIGITS = 20,
};

/* Leaves room for a NUL after the extra bytes. */
static bool reserve(buffer *out, size_t extra) {
    if (out->failed)
        return false;
    if (extra < out->capacity - out->size)
        return true;
    char *grown = NULL;
    if (extra < SIZE_MAX / 2)
        grown =
            array_grow(out->data, &out->capacity, MAX(out->size + extra + 1, FIRST_CAPACITY), 1);
    if (grown)
        out->data = grown;
    out->failed = !grown;
    return !out->failed;
}

char *buffer_extend(buffer *out, size_t size) {
    if (!reserve(out, size))
        return NULL;
    out->size += size;
    return out->data + out->size - size;
}

void buffer_span(buffer *out, span text) {
    char *room = buffer_extend(out, text.size);
    if (room && text.size > 0)
        memcpy(room, text.data, text.size);
}

void buffer_text(buffer *out, const char *text) {
    buffer_span(out, (span){text, strlen(text)});
}

void buffer_char(buffer *out, char c) {
    char *room = buffer_extend(out, 1);
    if (room)
        *room = c;
}

void buffer_repeat(buffer *out, char c, size_t count) {
    char *room = buffer_extend(out, count);
    if (room)
        memset(room, c, count);
}

void buffer_character(buffer *out, uint32_t character) {
    if (reserve(out, UTF8_MAX_SIZE))
        out->size += utf8_encode(character, out->data + out->size);
}

void buffer_unsigned(buffer *out, uint64_t value) {
    char digits[MOST_DECIMAL_DIGITS];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + value % 10);
        value /= 10;
    } while (value > 0);
    buffer_span(out, (span){digits + start, sizeof digits - start});
}

void buffer_integer(buffer *out, int64_t value) {
    if (value < 0)
        buffer_char(out, '-');
    buffer_unsigned(out, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void buffer_vformat(buffer *out, const char *format, va_list arguments) {
    if (!reserve(out, 0))
        return;
    va_list again;
    va_copy(again, arguments);
    const size_t room = out->capacity - out->size;
    const int size = vsnprintf(out->data + out->size, room, format, arguments);
    if (size < 0)
        out->failed = true;
    else if ((size_t)size >= room && reserve(out, (size_t)size))
        vsnprintf(out->data + out->size, (size_t)size + 1, format, again);
    va_end(again);
    if (!out->failed)
        out->size += (size_t)size;
}

void buffer_format(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(out, format, arguments);
    va_end(arguments);
}

void buffer_lines(buffer *out, span text, span ending) {
    for (size_t i = 0; i < text.size; i++)
        buffer_span(out, text.data[i] == '\n' ? ending : span_slice(text, i, i + 1));
}

bool buffer_awaits_log_command(const buffer *out) {
    const span text = buffer_view(out);
    return span_ends_with(text, "##") || span_ends_with(text, "##vso");
}

/* Whether a colon would complete a "::" that may start a line, once the text is wrapped. */
static bool awaits_leading_colons(span before) {
    if (!span_ends_with(before, ":"))
        return false;
    before.size--;
    size_t start = before.size;
    while (start > 0 && utf8_is_continuation(before.data[--start]))
        continue;
    span last = span_slice(before, start, before.size);
    uint32_t character = ' ';
    if (last.size > 0)
        utf8_next(&last, &character);
    return utf8_is_space(character);
}

static void write_printable(buffer *out, span text, bool is_for_logs) {
    const span whole = text;
    while (text.size > 0) {
        const span before = span_slice(whole, 0, whole.size - text.size);
        const unsigned char first_byte = (unsigned char)text.data[0];
        const bool is_command =
            is_for_logs && ((first_byte == '[' && buffer_awaits_log_command(out)) ||
                            (first_byte == ':' && awaits_leading_colons(before)));
        uint32_t character;
        const bool valid = utf8_next(&text, &character);
        if (valid && !utf8_is_control(character) && !is_command)
            buffer_character(out, character);
        else if (valid && character >= 0x80)
            buffer_format(out, "\\u%04" PRIX32, character);
        else
            buffer_format(out, "\\x%02X", first_byte);
    }
}

void buffer_printable(buffer *out, span text) {
    write_printable(out, text, true);
}

void buffer_without_controls(buffer *out, span text) {
    write_printable(out, text, false);
}

void buffer_separator(buffer *out, size_t index, size_t count, const char *conjunction) {
    if (index == 0)
        return;
    if (index + 1 == count)
        buffer_format(out, " %s ", conjunction);
    else
        buffer_text(out, ", ");
}

void buffer_words(buffer *out, const char *const *words, const char *conjunction) {
    for (size_t i = 0; words[i]; i++) {
        buffer_separator(out, i, words[i + 1] ? SIZE_MAX : i + 1, conjunction);
        buffer_text(out, words[i]);
    }
}

const char *buffer_string(buffer *out) {
    if (!out->data)
        return "";
    out->data[out->size] = '\0';
    return out->data;
}

lvl_status buffer_status(const buffer *out) {
    return out->failed ? LVL_ERROR_MEMORY : LVL_OK;
}

void buffer_clear(buffer *out) {
    out->size = 0;
}

void buffer_free(buffer *out) {
    free(out->data);
    *out = (buffer){0};
}

lvl_status buffer_finish(buffer *out, lvl_status status, lvl_text *text) {
    *text = (lvl_text){0};
    if (status == LVL_OK && !reserve(out, 0))
        status = LVL_ERROR_MEMORY;
    if (status == LVL_OK) {
        out->data[out->size] = '\0';
        *text = (lvl_text){out->data, out->size};
        out->data = NULL;
    }
    buffer_free(out);
    return status;
}

lvl_status lvl_text_printable(lvl_text *out, const char *text) {
    buffer safe = {0};
    buffer_printable(&safe, span_of(text));
    return buffer_finish(&safe, LVL_OK, out);
}

void lvl_text_free(lvl_text *text) {
    if (!text)
        return;
    free(text->data);
    *text = (lvl_text){0};
}
