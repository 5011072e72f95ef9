#include "doc/quote.h"

#include "base/utf8.h"
#include "doc/node.h"

#include <inttypes.h>
#include <string.h>

enum {
    NO_BREAK_SPACE = 0xA0,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    BYTE_ORDER_MARK = 0xFEFF,
    LAST_SHORT_ESCAPE = 0xFFFF,
};

static bool needs_no_escape(char c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '[';
}

static bool is_unseen(uint32_t character) {
    return utf8_is_control(character) || character == NO_BREAK_SPACE ||
           character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR ||
           character == BYTE_ORDER_MARK;
}

static void write_escaped(buffer *out, uint32_t character) {
    if (character == '"' || character == '\\')
        buffer_format(out, "\\%c", (char)character);
    else if (character == '\n' || character == '\t')
        buffer_text(out, character == '\n' ? "\\n" : "\\t");
    else if ((is_unseen(character) && character <= LAST_SHORT_ESCAPE) ||
             (character == '[' && buffer_awaits_log_command(out)))
        buffer_format(out, "\\u%04" PRIx32, character);
    else
        buffer_character(out, character);
}

void quote_text(buffer *out, span text) {
    buffer_char(out, '"');
    while (text.size > 0) {
        size_t run = 0;
        while (run < text.size && needs_no_escape(text.data[run]))
            run++;
        buffer_span(out, (span){text.data, run});
        text = span_slice(text, run, text.size);
        if (text.size > 0) {
            uint32_t character;
            utf8_next(&text, &character);
            write_escaped(out, character);
        }
    }
    buffer_char(out, '"');
}

static bool is_alphanumeric(char c) {
    return is_ascii_letter(c) || is_digit(c);
}

bool can_stand_bare(span text) {
    if (text.size == 0 || text.data[0] == ' ' || text.data[text.size - 1] == ' ')
        return false;
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        const bool is_inner = i > 0 && i + 1 < text.size;
        const bool is_in_time = c == ':' && is_inner && is_digit(text.data[i + 1]);
        if (!is_alphanumeric(c) && !is_in_time && (c == '\0' || !strchr("_-+./~ ", c)))
            return false;
    }
    const bool starts_like_marker = text.data[0] == '-' || span_starts_with(text, "...");
    return !starts_like_marker ||
           (text.size > 1 && text.data[0] == '-' && text.data[1] != ' ' && text.data[1] != '-');
}

bool is_unmistakable_word(span text) {
    static const char *const typed_words[] = {"null", "true", "false", "yes", "no",
                                              "on",   "off",  "y",     "n"};
    if (!can_stand_bare(text) || !is_ascii_letter(text.data[0]))
        return false;
    for (size_t i = 0; i < COUNT_OF(typed_words); i++)
        if (span_is_word(text, typed_words[i]))
            return false;
    return true;
}

void quote_tag(buffer *out, const char *tag) {
    const span prefix = span_of(DOC_STANDARD_TAG_PREFIX);
    const bool is_standard = span_starts_with(span_of(tag), prefix.data) && tag[prefix.size];
    const bool is_local = tag[0] == '!' && tag[1];
    const bool is_verbatim = !is_standard && !is_local;
    if (is_standard) {
        buffer_text(out, "!!");
        tag += prefix.size;
    } else {
        buffer_text(out, is_local ? "!" : "!<");
        tag += is_local;
    }
    for (; *tag; tag++) {
        if (is_alphanumeric(*tag) || strchr("-_./:", *tag) || (is_verbatim && *tag == ','))
            buffer_char(out, *tag);
        else
            buffer_format(out, "%%%02X", (unsigned)(unsigned char)*tag);
    }
    buffer_text(out, is_verbatim ? ">" : "");
}
