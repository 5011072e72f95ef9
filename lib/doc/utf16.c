#include "doc/utf16.h"

#include "os/os.h"

const char *utf16_encoding_of(span bytes) {
    if (span_starts_with(bytes, "\xFF\xFE"))
        return "UTF-16LE";
    return span_starts_with(bytes, "\xFE\xFF") ? "UTF-16BE" : NULL;
}

lvl_status utf16_decode(buffer *text, const char *encoding) {
    return encoding ? text_convert(text, encoding, "UTF-8") : LVL_OK;
}

lvl_status utf16_encode(buffer *text, const char *encoding) {
    return encoding ? text_convert(text, "UTF-8", encoding) : LVL_OK;
}
