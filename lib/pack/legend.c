#include "pack/legend.h"

#include "base/file.h"
#include "families/families.h"

#include <stdlib.h>

static lvl_status fill(lvl_legend *legend, const doc_node *tree, arena *memory,
                       lvl_diagnostics *problems) {
    legend->format = format_named(LEGEND_NAME, &legend->owner);
    legend->tree = doc_copy(memory, tree);
    return legend->tree ? legend->format->read_legend(legend, memory, problems) : LVL_ERROR_MEMORY;
}

/* `status` tells how loading the text went. */
static lvl_status fill_from_text(lvl_legend *legend, source *text, lvl_status status, arena *memory,
                                 lvl_diagnostics *problems) {
    const size_t first = lvl_diagnostics_size(problems);
    arena scratch = {0};
    document parsed;
    if (status == LVL_OK)
        status = doc_parse(text, &scratch, &parsed, problems);
    if (status == LVL_OK)
        status = fill(legend, parsed.root, memory, problems);
    source_annotate(text, problems, first);
    arena_free(&scratch);
    source_free(text);
    return status;
}

static lvl_status fill_from_file(lvl_legend *legend, const char *path, arena *memory,
                                 lvl_diagnostics *problems) {
    source text;
    const lvl_status status = source_load(&text, path, problems);
    return fill_from_text(legend, &text, status, memory, problems);
}

lvl_status legend_from_node(const doc_node *node, const char *path, arena *memory,
                            const lvl_legend **legend, lvl_diagnostics *problems) {
    lvl_legend *made = ARENA_NEW(memory, lvl_legend);
    *legend = made;
    if (!made)
        return LVL_ERROR_MEMORY;
    if (!doc_is_scalar(node))
        return fill(made, node, memory, problems);
    buffer file = {0};
    path_beside(&file, path, doc_span(node));
    const char *name = buffer_string(&file);
    const lvl_status status =
        file.failed ? LVL_ERROR_MEMORY : fill_from_file(made, name, memory, problems);
    buffer_free(&file);
    return status;
}

lvl_status legend_require(const level_format *format, const lvl_legend *legend,
                          lvl_diagnostics *problems) {
    if (legend || !format || !format->read_legend)
        return LVL_OK;
    return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "no-legend",
                          "the legend format needs a legend, which says how a game spells its "
                          "levels" FLAGS("--legend FILE"));
}

static lvl_status hand_over(lvl_legend **legend, lvl_status status) {
    if (status != LVL_OK) {
        lvl_legend_free(*legend);
        *legend = NULL;
    }
    return status;
}

lvl_status lvl_legend_read_file(lvl_legend **legend, const char *path, lvl_diagnostics *problems) {
    *legend = calloc(1, sizeof **legend);
    return *legend ? hand_over(legend, fill_from_file(*legend, path, &(*legend)->memory, problems))
                   : LVL_ERROR_MEMORY;
}

lvl_status lvl_legend_read_bytes(lvl_legend **legend, const char *name, const char *bytes,
                                 size_t size, lvl_diagnostics *problems) {
    *legend = NULL;
    TRY(file_check_size(size, problems));
    *legend = calloc(1, sizeof **legend);
    if (!*legend)
        return LVL_ERROR_MEMORY;
    buffer copy = {0};
    buffer_span(&copy, (span){bytes, size});
    source text;
    const lvl_status status = source_decode(&text, name, &copy, problems);
    return hand_over(legend, fill_from_text(*legend, &text, status, &(*legend)->memory, problems));
}

void lvl_legend_free(lvl_legend *legend) {
    if (legend)
        arena_free(&legend->memory);
    free(legend);
}

const char *lvl_legend_ending(const lvl_legend *legend, size_t index) {
    const char *const *ending = legend->endings;
    for (; *ending && index > 0; index--)
        ending++;
    return *ending;
}
