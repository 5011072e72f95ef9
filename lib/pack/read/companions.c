/* Files that lie among levels and are none: recipes, and what goes with recipes and pictures. */
#include "base/file.h"
#include "families/families.h"
#include "family/generator.h"
#include "pack/read/reading.h"
#include "scene/palette.h"

#include <string.h>

#define RECIPE_KEY "lvlkit-recipe"

static bool is_palette(const doc_node *root) {
    size_t inks = 0;
    for (size_t i = 0; i < INK_COUNT; i++)
        inks += doc_find(root, palette_ink_names[i]) != NULL;
    return inks > 0 && inks + (doc_find(root, "$schema") != NULL) == root->size;
}

static lvl_status name_companion(const doc_node *root, lvl_diagnostics *problems) {
    if (doc_find(root, RECIPE_KEY))
        return report_error(
            problems, root->at, "unknown-format",
            "this is a recipe, from which levels are generated" FLAGS("lvl-gen --recipe"));
    if (doc_find(root, "lvlkit-data"))
        return report_error(problems, root->at, "unknown-format",
                            "this is data for a game, which is only written; read the pack that "
                            "it was made from");
    if (doc_find(root, "lvlkit-plays"))
        return report_error(problems, root->at, "unknown-format",
                            "this is a play log, which goes with the statistics of its pack" FLAGS(
                                "lvl-pack stats PACK --plays"));
    if (doc_find(root, "lvlkit-legend"))
        return report_error(
            problems, root->at, "unknown-format",
            "this is a legend, by which a game's own levels are read" FLAGS("--legend"));
    if (is_palette(root))
        return report_error(
            problems, root->at, "unknown-format",
            "this is a palette, which colours pictures" FLAGS("lvl-render --palette"));
    return LVL_OK;
}

lvl_status companion_check_tree(reading *input) {
    const lvl_status status = name_companion(input->file->tree.root, &input->file_problems);
    input->file->is_companion = status != LVL_OK;
    return status;
}

static bool has_free_cell(const lvl_level *level) {
    const family *owner;
    const char *name = level->file->format_name;
    const level_format *format = name ? format_named(name, &owner) : NULL;
    if (!format || !format->free_cell || level->puzzle || level->problems.size == 0)
        return false;
    const uint32_t first_fault = lvl_diagnostics_get(&level->problems, 0)->line;
    size_t cursor = 0;
    for (text_line line; source_next_line(&level->file->text, SKIP_BLANK_LINES, &cursor, &line);)
        if (line.at.line == first_fault)
            return memchr(line.text.data, format->free_cell, line.text.size) != NULL;
    return false;
}

bool companion_is_passed_over(const reading *input, lvl_status status) {
    if (!input->options->skip_recipes)
        return false;
    const bool is_built_on = input->options->recipe_use == LVL_RECIPE_BUILDS_ON_IT;
    if (status != LVL_OK)
        return status == LVL_ERROR_INVALID && (input->file->is_companion || is_built_on);
    if (input->pack->size != input->first_level + 1)
        return false;
    const lvl_level *level = input->pack->levels[input->first_level];
    return level &&
           (has_free_cell(level) || (is_built_on && !(level->puzzle && level_has_goal(level))));
}

/* The files that a recipe names */

typedef struct file_listing {
    const char *recipe_path;
    lvl_recipe_file_fn *take;
    void *context;
} file_listing;

static lvl_recipe_use use_under(span key) {
    if (doc_is_keyword(key, "include"))
        return LVL_RECIPE_INCLUDES_IT;
    for (size_t i = 0; family_at(i); i++) {
        const option *row =
            family_at(i)->generator ? option_find(&family_at(i)->generator->options, key) : NULL;
        if (row && row->kind >= OPTION_DOCUMENT)
            return LVL_RECIPE_BUILDS_ON_IT;
    }
    return LVL_RECIPE_IGNORES_IT;
}

static lvl_status list_files(const file_listing *listing, const doc_node *node,
                             lvl_recipe_use use) {
    for (size_t i = 0; node->kind == DOC_LIST && i < node->size; i++)
        TRY(list_files(listing, &node->items[i], use));
    for (size_t i = 0; node->kind == DOC_MAP && i < node->size; i++)
        if (doc_is_scalar(doc_key(node, i)))
            TRY(list_files(listing, doc_value(node, i), use_under(doc_span(doc_key(node, i)))));
    if (!doc_is_scalar(node) || use == LVL_RECIPE_IGNORES_IT)
        return LVL_OK;
    buffer path = {0};
    path_beside(&path, listing->recipe_path, doc_span(node));
    const char *name = buffer_string(&path);
    const bool is_taken = !path.failed && listing->take(name, use, listing->context);
    buffer_free(&path);
    return is_taken ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status lvl_recipe_list_files(const char *path, lvl_recipe_file_fn *take, void *context) {
    source text = {0};
    arena memory = {0};
    document tree = {0};
    lvl_status status = source_load(&text, path, NULL);
    if (status == LVL_OK && text.text.size > 0 && strstr(text.text.data, RECIPE_KEY))
        status = doc_parse(&text, &memory, &tree, NULL);
    if (status == LVL_OK && tree.root && doc_find(tree.root, RECIPE_KEY))
        status = list_files(&(file_listing){path, take, context}, tree.root, LVL_RECIPE_IGNORES_IT);
    arena_free(&memory);
    source_free(&text);
    return only_memory_fails(status);
}
