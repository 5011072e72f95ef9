#include "verify/reports.h"

#include <stdlib.h>
#include <string.h>

static const char *spelling_of(char character, const escape *table) {
    for (; table->character != '\0'; table++)
        if (table->character == character)
            return table->spelling;
    return NULL;
}

static bool write_printable(FILE *out, const char *text, size_t size) {
    char *piece = strndup(text, size);
    lvl_text safe = {0};
    const bool made = piece && lvl_text_printable(&safe, piece) == LVL_OK;
    if (made)
        fputs(safe.data, out);
    lvl_text_free(&safe);
    free(piece);
    return made;
}

bool write_escaped(FILE *out, const char *text, const escape *table) {
    while (*text) {
        size_t size = 0;
        while (text[size] && !spelling_of(text[size], table))
            size++;
        if (size > 0 && !write_printable(out, text, size))
            return false;
        text += size;
        if (*text)
            fputs(spelling_of(*text++, table), out);
    }
    return true;
}
