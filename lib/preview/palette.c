/* A game's own colours, from a YAML or JSON mapping of inks to "#rrggbb". */
#include "scene/palette.h"
#include "base/file.h"
#include "doc/read.h"

#include <lvlkit/render.h>

#include <stdlib.h>
#include <string.h>

enum {
    SHORT_DIGITS = 3,
    LONG_DIGITS = 6,
};

static lvl_status read_colour(const doc_node *node, const char *name, uint32_t *colour,
                              lvl_diagnostics *problems) {
    if (node->kind == DOC_PLAIN && node->size == 0)
        return report_error(problems, node->at, "bad-colour",
                            "%s has no colour; put one that starts with '#' in quotes, or YAML "
                            "takes it for a comment",
                            name);
    span text;
    TRY(doc_read_text(node, name, &text, problems));
    text = span_trim(text);
    const span digits = span_slice(text, span_starts_with(text, "#"), text.size);
    bool is_colour = digits.size == SHORT_DIGITS || digits.size == LONG_DIGITS;
    *colour = 0;
    for (size_t i = 0; is_colour && i < LONG_DIGITS; i++) {
        const int digit = hex_digit_value(digits.data[i * digits.size / LONG_DIGITS]);
        is_colour = digit >= 0;
        *colour = *colour << 4 | (uint32_t)digit;
    }
    return is_colour ? LVL_OK
                     : report_error(problems, node->at, "bad-colour",
                                    "%s must be a colour such as \"#1580dd\" or \"#18d\", not "
                                    "'" SPAN_FORMAT "'",
                                    name, SPAN_QUOTED(text));
}

static lvl_status read_colours(const doc_node *root, lvl_palette *palette,
                               lvl_diagnostics *problems) {
    const char *keys[1 + INK_COUNT + 1] = {"$schema"};
    memcpy(keys + 1, palette_ink_names, sizeof palette_ink_names);
    TRY(doc_read_keys(root, "a palette", keys, problems));
    for (size_t i = 0; i < INK_COUNT; i++) {
        const doc_node *node = doc_find(root, palette_ink_names[i]);
        palette->is_given[i] = node && !(node->size > 0 && doc_is_null(node));
        if (palette->is_given[i])
            TRY(read_colour(node, palette_ink_names[i], &palette->colours[i], problems));
    }
    return LVL_OK;
}

/* Releases `text`. `status` tells how getting it went. */
static lvl_status read_palette(lvl_palette **palette, source *text, lvl_status status,
                               lvl_diagnostics *problems) {
    const size_t first = lvl_diagnostics_size(problems);
    arena memory = {0};
    document tree;
    lvl_palette colours = {0};
    if (status == LVL_OK)
        status = doc_parse(text, &memory, &tree, problems);
    if (status == LVL_OK)
        status = read_colours(tree.root, &colours, problems);
    source_annotate(text, problems, first);
    arena_free(&memory);
    source_free(text);
    *palette = NULL;
    TRY(status);
    *palette = malloc(sizeof **palette);
    if (!*palette)
        return LVL_ERROR_MEMORY;
    **palette = colours;
    return LVL_OK;
}

lvl_status lvl_palette_read_file(lvl_palette **palette, const char *path,
                                 lvl_diagnostics *problems) {
    source text = {0};
    const lvl_status status = source_load(&text, path, problems);
    return read_palette(palette, &text, status, problems);
}

lvl_status lvl_palette_read_bytes(lvl_palette **palette, const char *name, const char *bytes,
                                  size_t size, lvl_diagnostics *problems) {
    *palette = NULL;
    TRY(file_check_size(size, problems));
    buffer copy = {0};
    buffer_span(&copy, (span){bytes, size});
    TRY(buffer_status(&copy));
    source text = {0};
    const lvl_status status = source_decode(&text, name, &copy, problems);
    return read_palette(palette, &text, status, problems);
}

void lvl_palette_free(lvl_palette *palette) {
    free(palette);
}
