#include "base/utf16.h"

#include <iconv.h>

const char *utf16_encoding_of(span bytes) {
    if (span_starts_with(bytes, "\xFF\xFE"))
        return "UTF-16LE";
    return span_starts_with(bytes, "\xFE\xFF") ? "UTF-16BE" : NULL;
}

static lvl_status convert(buffer *text, const char *from, const char *to) {
    TRY(buffer_status(text));
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return LVL_ERROR_MEMORY;
    buffer converted = {0};
    size_t room = 2 * text->size; /* no character grows more, either way */
    char *out = buffer_extend(&converted, room);
    char *in = text->data;
    size_t left = text->size;
    if (out) {
        iconv(converter, &in, &left, &out, &room);
        converted.size -= room;
    }
    iconv_close(converter);
    buffer_free(text);
    *text = converted;
    TRY(buffer_status(text));
    return left == 0 ? LVL_OK : LVL_ERROR_INVALID;
}

lvl_status utf16_decode(buffer *text, const char *encoding) {
    return encoding ? convert(text, encoding, "UTF-8") : LVL_OK;
}

lvl_status utf16_encode(buffer *text, const char *encoding) {
    return encoding ? convert(text, "UTF-8", encoding) : LVL_OK;
}
