/* Recipes from a request, and what all recipes share. */
#include "generate/recipe.h"

#include "families/families.h"
#include "family/generator.h"
#include "generate/base.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

lvl_status recipe_new(lvl_recipe **recipe) {
    *recipe = calloc(1, sizeof **recipe);
    return *recipe ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status recipe_hand_over(lvl_recipe **recipe, lvl_status status) {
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

void recipe_annotate(const lvl_recipe *recipe, lvl_diagnostics *problems, size_t first) {
    if (recipe->text.name)
        source_annotate(&recipe->text, problems, first);
}

lvl_status section_start(section *part, const family *owner, arena *memory) {
    part->family = owner;
    part->version = owner->generator->version;
    return option_defaults(&owner->generator->options, memory, &part->values);
}

lvl_status generator_check_version(const family *owner, uint32_t version, position at,
                                   lvl_diagnostics *problems) {
    if (version <= owner->generator->version)
        return LVL_OK;
    return report_error(problems, at, "generator-version",
                        "this needs version %" PRIu32 " of the %s generator, and the newest in "
                        "lvlkit %s is %" PRIu32 "; use a release that has it",
                        version, owner->name, LVL_VERSION, owner->generator->version);
}

lvl_status generator_read_version(const family *owner, const doc_node *node, uint32_t *version,
                                  lvl_diagnostics *problems) {
    int64_t number = 0;
    TRY(doc_read_integer(node, "a generator version", 1, UINT32_MAX, &number, problems));
    *version = (uint32_t)number;
    return generator_check_version(owner, *version, node->at, problems);
}

static lvl_status check_option_ages(const section *part, lvl_diagnostics *problems) {
    const option_table *options = &part->family->generator->options;
    for (size_t i = 0; i < options->count; i++) {
        const option *row = &options->rows[i];
        if (!part->values[i].given || row->since <= part->version)
            continue;
        const bool is_in_recipe = part->names.name != NULL;
        const char *cure =
            is_in_recipe
                ? "pin it under 'generators', or start an unpinned recipe with 'lvlkit-recipe: 2'"
                : "ask for the newer one";
        return report_error(problems, part->at, "generator-version",
                            "the option '%s' needs version %" PRIu32
                            " of the %s generator, and this is version %" PRIu32 "; %s" FLAGS("%s"),
                            row->info.name, row->since, part->family->name, part->version, cure,
                            is_in_recipe ? "" : "--generator");
    }
    return LVL_OK;
}

lvl_status section_finish(section *part, arena *memory, lvl_diagnostics *problems) {
    TRY(check_option_ages(part, problems));
    TRY(section_load_levels(part, memory, problems));
    if (part->ramp && !band_is_set(part->grades))
        part->grades = (band){1, HIGHEST_GRADE};
    return option_values_to_node(&part->family->generator->options, part->values, memory,
                                 &part->options);
}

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

static lvl_status find_family(const char *name, const family **found, lvl_diagnostics *problems) {
    const doc_node word = {.kind = DOC_QUOTED, .size = (uint32_t)strlen(name), .text = name};
    return family_read(&word, found, problems);
}

static lvl_status fill_from_request(lvl_recipe *recipe, const lvl_request *request,
                                    lvl_diagnostics *problems) {
    section *part = ARENA_NEW(&recipe->memory, section);
    if (!part)
        return LVL_ERROR_MEMORY;
    recipe->sections = part;
    recipe->section_count = 1;
    recipe->format = 1; /* it is written with pins, so the oldest will do */

    const family *owner;
    lvl_status status = find_family(request->family ? request->family : "", &owner, problems);
    if (status == LVL_OK)
        status = section_start(part, owner, &recipe->memory);
    if (status == LVL_OK)
        status = apply_request(part, request, &recipe->memory, problems);
    TRY(status == LVL_ERROR_INVALID ? LVL_ERROR_USAGE : status);
    TRY(apply_settings(part, request, &recipe->memory, problems));
    status = check_option_ages(part, problems);
    TRY(status == LVL_ERROR_INVALID ? LVL_ERROR_USAGE : status);
    return section_finish(part, &recipe->memory, problems);
}

lvl_status lvl_recipe_new(lvl_recipe **recipe, const lvl_request *request,
                          lvl_diagnostics *problems) {
    lvl_request ours = request ? *request : (lvl_request){0};
    TRY(recipe_new(recipe));
    return recipe_hand_over(recipe, fill_from_request(*recipe, &ours, problems));
}
