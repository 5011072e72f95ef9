/* Adding a file to a pack: from its bytes to named, checked and selected levels. */
#include "base/pattern.h"
#include "families/families.h"
#include "os/os.h"
#include "pack/legend.h"
#include "pack/level_table.h"
#include "pack/read/reading.h"

#include <inttypes.h>
#include <string.h>

static bool is_read_option(const char *name) {
    for (size_t i = 0; family_at(i); i++)
        if (option_find(&family_at(i)->read_options, span_of(name)))
            return true;
    return false;
}

static lvl_status check_options(const lvl_read_options *options, lvl_diagnostics *problems) {
    for (size_t i = 0; i < options->setting_count; i++)
        if (!is_read_option(options->settings[i].name))
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "unknown-option",
                                  "no family reads levels with an option '%s'",
                                  options->settings[i].name);
    if (options->format && format_is_data(options->format))
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "unknown-format",
                              "the data format can be written, but not read");
    if (!options->format)
        return LVL_OK;
    const family *owner;
    TRY(format_check_name(options->format, problems));
    return legend_require(format_named(options->format, &owner), options->legend, problems);
}

static pack_file *add_pack_file(lvl_pack *pack) {
    pack_file **files =
        array_grow(pack->files, &pack->file_capacity, pack->file_count + 1, sizeof *files);
    if (!files)
        return NULL;
    pack->files = files;
    pack_file *file = ARENA_NEW(&pack->memory, pack_file);
    if (file)
        files[pack->file_count++] = file;
    return file;
}

static void drop_levels_from(lvl_pack *pack, size_t first) {
    while (pack->size > first)
        level_free(pack->levels[--pack->size]);
}

/* A shelved level comes off its shelf, since it cannot tell this by itself. */
static lvl_status report_repeated_id(lvl_pack *pack, size_t index, const lvl_level *earlier) {
    if (!lvl_pack_level(pack, index))
        return LVL_ERROR_MEMORY;
    lvl_level *level = pack->levels[index];
    const doc_node *id = doc_find_text(level->node, "id");
    report(&level->problems, LVL_SEVERITY_ERROR, id ? id->at : level->at, "repeated-id",
           "the level on line %" PRIu32 " has the id '" SPAN_FORMAT "' too", earlier->at.line,
           SPAN_QUOTED(span_of(level->id)));
    level->puzzle = NULL;
    level_annotate(level, &level->problems, 0);
    return diagnostics_status(&level->problems);
}

static lvl_status finish_level(const reading *input, size_t index, level_table *ids) {
    lvl_pack *pack = input->pack;
    if (pack->levels[index])
        TRY(level_finish_reading(pack->levels[index], index - input->first_level,
                                 pack->size - input->first_level));
    if (!ids->entries)
        return LVL_OK;
    uint32_t hash;
    level_loan earlier;
    TRY(pack_hash_id(pack, index, &hash));
    TRY(level_table_add_id(ids, index, hash, &earlier));
    const lvl_status status =
        earlier.level ? report_repeated_id(pack, index, earlier.level) : LVL_OK;
    loan_end(&earlier);
    return status;
}

/* Default ids never clash. */
static bool has_ids_of_its_own(const reading *input) {
    const lvl_pack *pack = input->pack;
    for (size_t i = input->first_level; i < pack->size; i++)
        if (!pack->levels[i] || pack->levels[i]->id)
            return true;
    return false;
}

static lvl_status finish_levels(const reading *input) {
    const lvl_pack *pack = input->pack;
    level_table ids = {0};
    lvl_status status =
        has_ids_of_its_own(input)
            ? level_table_init(&ids, pack_lend, pack, pack->size - input->first_level)
            : LVL_OK;
    for (size_t i = input->first_level; i < pack->size && status == LVL_OK; i++)
        status = finish_level(input, i, &ids);
    level_table_free(&ids);
    return status;
}

/* It is kept whatever is selected: the level asked for may be in it. */
static lvl_status add_malformed_file(reading *input) {
    drop_levels_from(input->pack, input->first_level);
    lvl_level *level = reading_add_level(input, (position){1, 1});
    if (!level)
        return LVL_ERROR_MEMORY;
    diagnostics_append(&level->problems, &input->file_problems);
    return finish_levels(input);
}

static lvl_status is_selected(const reading *input, size_t index, pattern *selection,
                              bool *selected) {
    level_loan loan;
    TRY(pack_lend(input->pack, index, &loan));
    const lvl_status status =
        pattern_search(selection, span_of(loan.level->id), selected, input->problems);
    loan_end(&loan);
    return status;
}

static lvl_status keep_selected(const reading *input, pattern *selection) {
    lvl_pack *pack = input->pack;
    deferred_item *items = input->file->level_count > 0 ? input->file->deferred.items : NULL;
    lvl_status status = LVL_OK;
    size_t kept = input->first_level;
    for (size_t i = input->first_level; i < pack->size; i++) {
        bool selected = false;
        if (status == LVL_OK)
            status = is_selected(input, i, selection, &selected);
        if (selected && items)
            items[kept - input->first_level] = items[i - input->first_level];
        if (selected)
            pack->levels[kept++] = pack->levels[i];
        else
            level_free(pack->levels[i]);
    }
    pack->size = kept;
    return status;
}

static void adopt_top_keys(lvl_pack *pack, const pack_file *file) {
    if (!pack->title)
        pack->title = file->title;
    if (!pack->meta)
        pack->meta = file->meta;
    if (!is_pack_tree(&file->tree))
        return;
    if (pack->modeline.size == 0)
        pack->modeline = file->tree.modeline;
    if (!pack->schema)
        pack->schema = file->tree.schema;
}

/* `fetched` tells how getting the bytes went: a file past the limit has none, but has a name. */
static lvl_status read_levels(reading *input, const char *name, buffer *bytes, lvl_status fetched,
                              pattern *selection) {
    input->file = add_pack_file(input->pack);
    if (!input->file)
        return LVL_ERROR_MEMORY;
    if (fetched != LVL_OK)
        buffer_free(bytes);
    const lvl_read_options *options = input->options;
    input->file->legend = options->legend;
    doc_syntax syntax;
    if (options->large_from > 0 && bytes->size >= options->large_from &&
        (!options->format || format_is_pack(options->format, &syntax)))
        shelving_prepare(input);
    buffer owned = *bytes;
    *bytes = (buffer){0};
    lvl_status status = source_decode(&input->file->text, name, &owned, &input->file_problems);
    if (status == LVL_OK)
        status = fetched == LVL_OK ? read_any_format(input) : fetched;
    TRY(diagnostics_status(&input->file_problems));
    input->file->is_included = options->recipe_use == LVL_RECIPE_INCLUDES_IT;
    if (!input->bad_setting && companion_is_passed_over(input, status)) {
        drop_levels_from(input->pack, input->first_level);
        return LVL_OK;
    }
    if (status == LVL_ERROR_INVALID && !input->bad_setting)
        return add_malformed_file(input);
    TRY(status);
    TRY(shelving_add_levels(input));
    TRY(finish_levels(input));
    if (selection)
        TRY(keep_selected(input, selection));
    adopt_top_keys(input->pack, input->file);
    return LVL_OK;
}

/* Where a file's bytes come from: the first of these that is set, else the file of its name. */
typedef struct supply {
    const span *content;
    FILE *stream;
} supply;

static lvl_status fetch_and_read(reading *input, const char *name, supply from,
                                 pattern *selection) {
    buffer bytes = {0};
    lvl_status status;
    if (from.content) {
        status = file_check_size(from.content->size, &input->file_problems);
        if (status == LVL_OK)
            buffer_span(&bytes, *from.content);
        if (bytes.failed)
            status = LVL_ERROR_MEMORY;
    } else {
        status = from.stream ? file_read_stream(from.stream, name, &bytes, &input->file_problems)
                             : file_read(name, &bytes, &input->file_problems);
        name = strcmp(name, "-") == 0 ? "stdin" : name;
    }
    if (status == LVL_OK || status == LVL_ERROR_INVALID)
        status = read_levels(input, name, &bytes, status, selection);
    else
        diagnostics_append(input->problems, &input->file_problems);
    buffer_free(&bytes);
    return status;
}

static lvl_status add_to_pack(lvl_pack *pack, const char *name, supply from,
                              const lvl_read_options *given, lvl_diagnostics *problems) {
    lvl_read_options options = given ? *given : (lvl_read_options){0};
    TRY(check_options(&options, problems));
    pattern *selection = NULL;
    if (options.select)
        TRY(pattern_compile(&selection, options.select, problems));

    reading input = {
        .pack = pack, .options = &options, .first_level = pack->size, .problems = problems};
    const lvl_status status = fetch_and_read(&input, name, from, selection);
    if (status != LVL_OK)
        drop_levels_from(pack, input.first_level);
    lvl_diagnostics_clear(&input.file_problems);
    pattern_free(selection);
    return status;
}

lvl_status lvl_pack_add_file(lvl_pack *pack, const char *path, const lvl_read_options *options,
                             lvl_diagnostics *problems) {
    return add_to_pack(pack, path, (supply){0}, options, problems);
}

lvl_status lvl_pack_add_bytes(lvl_pack *pack, const char *name, const char *bytes, size_t size,
                              const lvl_read_options *options, lvl_diagnostics *problems) {
    return add_to_pack(pack, name, (supply){.content = &(span){bytes, size}}, options, problems);
}

lvl_status pack_add_stream(lvl_pack *pack, const char *name, FILE *stream,
                           const lvl_read_options *options, lvl_diagnostics *problems) {
    return add_to_pack(pack, name, (supply){.stream = stream}, options, problems);
}

lvl_status lvl_pack_read_file(lvl_pack **pack, const char *path, const lvl_read_options *options,
                              lvl_diagnostics *problems) {
    *pack = lvl_pack_new();
    const lvl_status status =
        *pack ? lvl_pack_add_file(*pack, path, options, problems) : LVL_ERROR_MEMORY;
    if (status != LVL_OK) {
        lvl_pack_free(*pack);
        *pack = NULL;
    }
    return status;
}
