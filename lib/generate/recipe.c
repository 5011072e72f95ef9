#include "generate/recipe.h"

#include "base/file.h"
#include "base/table.h"
#include "families/families.h"
#include "family/generator.h"
#include "pack/legend.h"
#include "pack/read/values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static lvl_status recipe_new(lvl_recipe **recipe) {
    *recipe = calloc(1, sizeof **recipe);
    return *recipe ? LVL_OK : LVL_ERROR_MEMORY;
}

/* Returns `status`, and unless that is LVL_OK frees the recipe and sets it to NULL. */
static lvl_status recipe_hand_over(lvl_recipe **recipe, lvl_status status) {
    if (status != LVL_OK) {
        lvl_recipe_free(*recipe);
        *recipe = NULL;
    }
    return status;
}

void lvl_recipe_free(lvl_recipe *recipe) {
    if (!recipe)
        return;
    for (size_t i = 0; i < recipe->inclusion_count; i++)
        lvl_pack_free(recipe->inclusions[i].pack);
    source_free(&recipe->text);
    arena_free(&recipe->memory);
    free(recipe);
}

bool lvl_recipe_has_seed(const lvl_recipe *recipe) {
    return recipe->has_seed;
}

const lvl_legend *lvl_recipe_legend(const lvl_recipe *recipe) {
    return recipe->legend;
}

/* A recipe's legend holds for each section that can have one, and a section's is that of the
 * output. */
static lvl_status share_legend(lvl_recipe *recipe, section *part, lvl_diagnostics *problems) {
    const option_table *options = &part->family->generator->options;
    const option *row = option_find(options, span_of(LEGEND_NAME));
    option_value *value = row ? &part->values[row - options->rows] : NULL;
    if (value && !value->given && recipe->states_legend)
        *value = (option_value){.given = true, .node = recipe->legend->tree};
    if (!value || !value->given)
        return LVL_OK;
    if (!value->node || (recipe->legend && !doc_equals(recipe->legend->tree, value->node)))
        return report_error(problems, part->at, "bad-value", "a recipe can have only one legend");
    return recipe->legend
               ? LVL_OK
               : legend_from_node(value->node, "", &recipe->memory, &recipe->legend, problems);
}

void recipe_annotate(const lvl_recipe *recipe, lvl_diagnostics *problems, size_t first) {
    if (recipe->text.name)
        source_annotate(&recipe->text, problems, first);
}

lvl_status recipe_rejects(const lvl_recipe *recipe, const section *part, const lvl_level *level,
                          bool *is_rejected) {
    const reject_list *const lists[] = {&recipe->rejected, &part->rejected};
    uint64_t fingerprint;
    TRY(level_fingerprint(level, &fingerprint));
    *is_rejected = false;
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < lists[list]->count; i++)
            *is_rejected |= lists[list]->fingerprints[i] == fingerprint;
    return LVL_OK;
}

/* From a request */

static lvl_status report_unknown_option(const family *owner, const char *name,
                                        lvl_diagnostics *problems) {
    const option_table *options = &owner->generator->options;
    buffer known = {0};
    for (size_t i = 0; i < options->count; i++) {
        buffer_separator(&known, i, options->count, "and");
        buffer_format(&known, "%s", options->rows[i].info.name);
    }
    report(problems, LVL_SEVERITY_ERROR, NOWHERE, "unknown-option",
           "%s has no option '%s'; its options are %s", owner->name, name, buffer_string(&known));
    buffer_free(&known);
    return LVL_ERROR_USAGE;
}

static lvl_status apply_settings(section *part, const lvl_request *request, arena *memory,
                                 lvl_diagnostics *problems) {
    const option_table *options = &part->family->generator->options;
    for (size_t i = 0; i < request->setting_count; i++) {
        const lvl_setting *setting = &request->settings[i];
        const option *row = option_find(options, span_of(setting->name));
        if (!row)
            return report_unknown_option(part->family, setting->name, problems);
        option_value *value = &part->values[row - options->rows];
        TRY(option_parse(row, setting->value, memory, value, problems));
    }
    return LVL_OK;
}

static lvl_status apply_request(section *part, const lvl_request *request, arena *memory,
                                lvl_diagnostics *problems) {
    if (request->count > RECIPE_MOST_LEVELS)
        return report_error(problems, NOWHERE, "limit",
                            "%" PRIu64 " levels are past the limit on a run's levels, %d",
                            request->count, RECIPE_MOST_LEVELS);
    part->count = request->count > 0 ? (uint32_t)request->count : 1;
    part->version_is_open = request->generator == 0;
    if (request->generator > 0)
        part->version = request->generator;
    TRY(generator_check_version(part->family, part->version, NOWHERE, problems));
    part->ramp = request->ramp;
    part->expect = request->expect;
    if (request->difficulty)
        TRY(band_parse(span_of(request->difficulty), NOWHERE, &part->grades, problems));
    if (!request->id)
        return LVL_OK;
    part->names.id = arena_string(memory, request->id, strlen(request->id));
    return part->names.id ? labels_check_id(&part->names, part->count, NOWHERE, problems)
                          : LVL_ERROR_MEMORY;
}

static lvl_status fill_from_request(lvl_recipe *recipe, const lvl_request *request,
                                    lvl_diagnostics *problems) {
    section *part = ARENA_NEW(&recipe->memory, section);
    if (!part)
        return LVL_ERROR_MEMORY;
    recipe->sections = part;
    recipe->section_count = 1;
    recipe->format = 1; /* it is written with pins, so the oldest will do */

    const char *name = request->family ? request->family : "";
    const doc_node word = {.kind = DOC_QUOTED, .size = (uint32_t)strlen(name), .text = name};
    lvl_status status = section_start(part, &word, &recipe->memory, problems);
    if (status == LVL_OK)
        status = apply_request(part, request, &recipe->memory, problems);
    TRY(status == LVL_ERROR_INVALID ? LVL_ERROR_USAGE : status);
    TRY(apply_settings(part, request, &recipe->memory, problems));
    TRY(share_legend(recipe, part, problems));
    status = section_check_option_ages(part, problems);
    TRY(status == LVL_ERROR_INVALID ? LVL_ERROR_USAGE : status);
    return section_finish(part, &recipe->memory, problems);
}

lvl_status lvl_recipe_new(lvl_recipe **recipe, const lvl_request *request,
                          lvl_diagnostics *problems) {
    const lvl_request ours = request ? *request : (lvl_request){0};
    TRY(recipe_new(recipe));
    return recipe_hand_over(recipe, fill_from_request(*recipe, &ours, problems));
}

/* From a file. Every section is looked at, so that one run shows the errors of all. */

static const char *const recipe_keys[] = {"lvlkit-recipe", "title",      "meta",
                                          "seed",          "generators", "reject",
                                          LEGEND_NAME,     "sections",   NULL};

/* A section without a name is a request, which gets the newest. */
static lvl_status choose_version(section *part, const lvl_recipe *recipe,
                                 lvl_diagnostics *problems) {
    if (part->names.name)
        part->version = part->family->generator->unpinned_versions[recipe->format - 1];
    const doc_node *pin = doc_find(recipe->pins, part->family->name);
    return pin ? generator_read_version(part->family, pin, &part->version, problems) : LVL_OK;
}

/* Each item of `names` is the node of a name. */
static lvl_status claim_name(table *names, const doc_node *name, lvl_diagnostics *problems) {
    const uint64_t hash = hash_bytes(0, name->text, name->size);
    size_t cursor = 0;
    for (const doc_node *earlier; (earlier = table_next(names, hash, &cursor));)
        if (span_equals(doc_span(earlier), doc_span(name)))
            return report_error(problems, name->at, "repeated-name",
                                "the section on line %" PRIu32 " is called '" SPAN_FORMAT "' too",
                                earlier->at.line, SPAN_QUOTED(doc_span(name)));
    return table_add(names, hash, name);
}

static lvl_status add_section(lvl_recipe *recipe, const doc_node *map, const char *path,
                              lvl_diagnostics *problems) {
    if (!doc_find(map, "include")) {
        section *part = &recipe->sections[recipe->section_count++];
        TRY(section_read(part, map, path, &recipe->memory, problems));
        TRY(share_legend(recipe, part, problems));
        TRY(choose_version(part, recipe, problems));
        return section_finish(part, &recipe->memory, problems);
    }
    inclusion *part = &recipe->inclusions[recipe->inclusion_count++];
    part->before_section = recipe->section_count;
    return inclusion_read(part, map, path ? path : "",
                          recipe->states_legend ? recipe->legend : NULL, problems);
}

static lvl_status check_total(const lvl_recipe *recipe, lvl_diagnostics *problems) {
    uint64_t total = 0;
    for (size_t i = 0; i < recipe->section_count; i++) {
        total += recipe->sections[i].count;
        if (total > RECIPE_MOST_LEVELS)
            return report_error(problems, recipe->sections[i].at, "limit",
                                "the recipe is past the limit on a run's levels, %d",
                                RECIPE_MOST_LEVELS);
    }
    return LVL_OK;
}

static lvl_status read_sections(lvl_recipe *recipe, const doc_node *list, const char *path,
                                lvl_diagnostics *problems) {
    TRY(doc_read_list(list, "sections", RECIPE_MOST_LEVELS, problems));
    if (list->size == 0)
        return report_error(problems, list->at, "bad-value", "a recipe needs at least one section");
    recipe->sections = ARENA_ARRAY(&recipe->memory, section, list->size);
    recipe->inclusions = ARENA_ARRAY(&recipe->memory, inclusion, list->size);
    if (!recipe->sections || !recipe->inclusions)
        return LVL_ERROR_MEMORY;

    table names = {0};
    lvl_status worst = LVL_OK;
    for (size_t i = 0; i < list->size && (worst == LVL_OK || worst == LVL_ERROR_INVALID); i++) {
        const doc_node *name = doc_find(&list->items[i], "name");
        lvl_status status = add_section(recipe, &list->items[i], path, problems);
        if (status == LVL_OK && name)
            status = claim_name(&names, name, problems);
        if (status != LVL_OK)
            worst = status;
    }
    table_free(&names);
    TRY(worst);
    return check_total(recipe, problems);
}

static lvl_status check_pins(const doc_node *pins, lvl_diagnostics *problems) {
    if (!pins)
        return LVL_OK;
    if (pins->kind != DOC_MAP)
        return report_error(problems, pins->at, "wrong-type",
                            "generators is a mapping from a family to its generator's version");
    TRY(doc_check_repeats(pins, problems));
    for (size_t i = 0; i < pins->size; i++) {
        const family *owner;
        uint32_t version;
        TRY(family_read(doc_key(pins, i), &owner, problems));
        TRY(generator_read_version(owner, doc_value(pins, i), &version, problems));
    }
    return LVL_OK;
}

static lvl_status read_format(const doc_node *root, uint32_t *format, lvl_diagnostics *problems) {
    const doc_node *node = doc_find(root, "lvlkit-recipe");
    if (!node)
        return report_error(problems, root->at, "missing-key",
                            "this is no recipe: a recipe starts with 'lvlkit-recipe: %d'",
                            RECIPE_FORMATS);
    TRY(check_format_version(node, "recipe", RECIPE_FORMATS, problems));
    int64_t number = 0;
    TRY(doc_read_integer(node, "the format version", 1, RECIPE_FORMATS, &number, problems));
    *format = (uint32_t)number;
    return LVL_OK;
}

/* Files that options name are relative to `path`, which is NULL for a tree. */
static lvl_status recipe_read(lvl_recipe *recipe, const doc_node *root, const char *path,
                              lvl_diagnostics *problems) {
    TRY(read_format(root, &recipe->format, problems));
    TRY(doc_read_keys(root, "a recipe", recipe_keys, problems));
    TRY(read_c_string(doc_find_text(root, "title"), "title", &recipe->title, problems));
    recipe->meta = doc_find(root, "meta");
    if (recipe->meta)
        TRY(doc_check_repeats(recipe->meta, problems));
    recipe->has_seed = doc_find(root, "seed") != NULL;
    TRY(doc_read_unsigned(doc_find(root, "seed"), "seed", &recipe->seed, problems));
    recipe->pins = doc_find(root, "generators");
    TRY(check_pins(recipe->pins, problems));
    TRY(reject_list_read(&recipe->rejected, root, &recipe->memory, problems));
    const doc_node *legend = doc_find(root, LEGEND_NAME);
    recipe->states_legend = legend != NULL;
    if (legend)
        TRY(legend_from_node(legend, path ? path : "", &recipe->memory, &recipe->legend, problems));

    const doc_node *sections;
    TRY(doc_require(root, "sections", "a recipe", &sections, problems));
    return read_sections(recipe, sections, path, problems);
}

static lvl_status parse(lvl_recipe *recipe, const char *path, lvl_diagnostics *problems) {
    document tree;
    TRY(doc_parse(&recipe->text, &recipe->memory, &tree, problems));
    return recipe_read(recipe, tree.root, path, problems);
}

/* Reads a recipe whose text has just been loaded with `status`, or frees it. */
static lvl_status finish_reading(lvl_recipe **recipe, lvl_status status, const char *path,
                                 size_t first, lvl_diagnostics *problems) {
    if (status == LVL_OK)
        status = parse(*recipe, path, problems);
    recipe_annotate(*recipe, problems, first);
    return recipe_hand_over(recipe, status);
}

lvl_status lvl_recipe_read_file(lvl_recipe **recipe, const char *path, lvl_diagnostics *problems) {
    TRY(recipe_new(recipe));
    const size_t first = lvl_diagnostics_size(problems);
    return finish_reading(recipe, source_load(&(*recipe)->text, path, problems), path, first,
                          problems);
}

lvl_status lvl_recipe_read_bytes(lvl_recipe **recipe, const char *name, const char *bytes,
                                 size_t size, lvl_diagnostics *problems) {
    TRY(recipe_new(recipe));
    const size_t first = lvl_diagnostics_size(problems);
    lvl_status status = file_check_size(size, problems);
    if (status == LVL_OK) {
        buffer copy = {0};
        buffer_span(&copy, (span){bytes, size});
        status = source_decode(&(*recipe)->text, name, &copy, problems);
    }
    return finish_reading(recipe, status, name, first, problems);
}

lvl_status recipe_from_tree(lvl_recipe **recipe, const doc_node *root, lvl_diagnostics *problems) {
    TRY(recipe_new(recipe));
    return recipe_hand_over(recipe, recipe_read(*recipe, root, NULL, problems));
}

/* Writing a recipe that needs no other file: for a shard to carry, or for another machine */

/* 0 if the recipe has no section of that family. */
static uint32_t version_used(const lvl_recipe *recipe, const family *owner) {
    for (size_t i = 0; i < recipe->section_count; i++)
        if (recipe->sections[i].family == owner)
            return recipe->sections[i].version;
    return 0;
}

void recipe_write(const lvl_recipe *recipe, uint64_t seed, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_put_integer(writer, "lvlkit-recipe", recipe->format);
    if (recipe->title)
        doc_put_text(writer, "title", span_of(recipe->title));
    if (recipe->meta) {
        doc_write_key(writer, "meta");
        doc_write_node(writer, recipe->meta, DOC_STACKED);
    }
    doc_put_unsigned(writer, "seed", seed);
    if (recipe->states_legend) {
        doc_write_key(writer, LEGEND_NAME);
        doc_write_node(writer, recipe->legend->tree, DOC_STACKED);
    }

    doc_write_key(writer, "generators");
    doc_begin_map(writer, DOC_INLINE);
    for (size_t i = 0; family_at(i); i++)
        if (version_used(recipe, family_at(i)) > 0)
            doc_put_unsigned(writer, family_at(i)->name, version_used(recipe, family_at(i)));
    doc_end(writer);

    reject_list_write(&recipe->rejected, writer);
    doc_write_key(writer, "sections");
    doc_begin_list(writer, DOC_STACKED);
    for (size_t i = 0, next = 0; i <= recipe->section_count; i++) {
        for (; next < recipe->inclusion_count && recipe->inclusions[next].before_section == i;
             next++)
            inclusion_write(&recipe->inclusions[next], writer);
        if (i < recipe->section_count)
            section_write(&recipe->sections[i], writer);
    }
    doc_end(writer);
    doc_end(writer);
}

lvl_status lvl_recipe_write(lvl_text *out, const lvl_recipe *recipe, const uint64_t *seed) {
    *out = (lvl_text){0};
    if (!recipe->text.name || (!seed && !recipe->has_seed))
        return LVL_ERROR_USAGE;
    buffer text = {0};
    doc_writer writer;
    doc_writer_start(&writer, &text, DOC_YAML);
    recipe_write(recipe, seed ? *seed : recipe->seed, &writer);
    return buffer_finish(&text, LVL_OK, out);
}
