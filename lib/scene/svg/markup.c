/* Text and attributes in XML. */
#include "base/utf8.h"
#include "scene/svg/writer.h"

#include <inttypes.h>

void svg_escaped(buffer *out, span text) {
    while (text.size > 0) {
        uint32_t character;
        utf8_next(&text, &character);
        if (character == '&')
            buffer_text(out, "&amp;");
        else if (character == '<')
            buffer_text(out, "&lt;");
        else if (character == '>')
            buffer_text(out, "&gt;");
        else if (character == '[' && buffer_awaits_log_command(out))
            buffer_text(out, "&#91;");
        else if (character == 0xFFFE || character == 0xFFFF) /* XML has no way to hold these */
            buffer_format(out, "\\u%04" PRIX32, character);
        else
            buffer_character(out, character);
    }
}

static void begin_attribute(buffer *out, const char *name) {
    buffer_char(out, ' ');
    buffer_text(out, name);
    buffer_text(out, "=\"");
}

void svg_number(svg_writer *svg, const char *name, int64_t value) {
    begin_attribute(svg->out, name);
    buffer_integer(svg->out, value);
    buffer_char(svg->out, '"');
}

void svg_colour(svg_writer *svg, const char *name, ink colour) {
    const struct lvl_palette *own = svg->style.palette;
    const bool is_own = own && own->is_given[colour];
    begin_attribute(svg->out, name);
    buffer_format(svg->out, "#%06" PRIx32 "\"",
                  is_own ? own->colours[colour] : palette_colour(svg->style.look, colour));
}

void svg_fraction(buffer *out, unsigned percent) {
    if (percent % 100 == 0)
        buffer_unsigned(out, percent / 100);
    else if (percent % 10 == 0)
        buffer_format(out, ".%u", percent / 10);
    else
        buffer_format(out, ".%02u", percent);
}
