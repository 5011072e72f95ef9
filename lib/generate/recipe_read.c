/* Reading a recipe. Every section is looked at, so that one run shows the errors of all. */
#include "base/file.h"
#include "base/table.h"
#include "families/families.h"
#include "family/generator.h"
#include "generate/recipe.h"
#include "pack/read/values.h"

#include <inttypes.h>
#include <string.h>

const char *const recipe_keys[] = {"lvlkit-recipe", "title",    "meta", "seed",
                                   "generators",    "sections", NULL};
const char *const section_keys[] = {"name", "family", "count", "difficulty", "ramp", "expect",
                                    "id",   "title",  "meta",  "first-date", NULL};

static lvl_status check_option_keys(const doc_node *map, const family *owner,
                                    const char *const *other_keys, arena *memory,
                                    lvl_diagnostics *problems) {
    const option_table *options = &owner->generator->options;
    size_t count = 0;
    while (other_keys[count])
        count++;
    const char **keys = ARENA_ARRAY(memory, const char *, count + 2 * options->count + 1);
    if (!keys)
        return LVL_ERROR_MEMORY;
    memcpy(keys, other_keys, count * sizeof *keys);
    for (size_t i = 0; i < options->count; i++) {
        keys[count++] = options->rows[i].info.name;
        if (options->rows[i].info.alias)
            keys[count++] = options->rows[i].info.alias;
    }
    return doc_read_keys(map, "a section", keys, problems);
}

lvl_status section_read_options(section *part, const family *owner, const doc_node *map,
                                const char *const *other_keys, const char *path, arena *memory,
                                lvl_diagnostics *problems) {
    TRY(section_start(part, owner, memory));
    TRY(check_option_keys(map, owner, other_keys, memory, problems));
    const option_table *options = &owner->generator->options;
    for (size_t i = 0; i < map->size; i++) {
        const option *row = option_find(options, doc_span(doc_key(map, i)));
        if (!row || !doc_find(map, doc_key(map, i)->text))
            continue;
        option_value *value = &part->values[row - options->rows];
        if (value->given)
            return report_error(problems, doc_key(map, i)->at, "repeated-key",
                                "%s is given twice, under two spellings", row->info.name);
        const doc_node *node = doc_value(map, i);
        TRY(sizes_are_several(row, node)
                ? sizes_read(&part->sizes, row, node, memory, problems)
                : option_read(row, node, path ? path : "", memory, value, problems));
    }
    return LVL_OK;
}

lvl_status section_read_demands(section *part, const doc_node *map, lvl_diagnostics *problems) {
    size_t expect = LVL_EXPECT_UNIQUE;
    TRY(doc_read_choice(doc_find(map, "expect"), "expect", expectation_names, &expect, problems));
    part->expect = (lvl_expectation)expect;

    const doc_node *difficulty = doc_find(map, "difficulty");
    if (!difficulty)
        return LVL_OK;
    span text;
    TRY(doc_read_text(difficulty, "difficulty", &text, problems));
    return band_parse(text, difficulty->at, &part->grades, problems);
}

/* A section without a name is a request, which gets the newest. */
static lvl_status choose_version(section *part, const lvl_recipe *recipe,
                                 lvl_diagnostics *problems) {
    if (part->names.name)
        part->version = part->family->generator->unpinned_versions[recipe->format - 1];
    const doc_node *pin = doc_find(recipe->pins, part->family->name);
    return pin ? generator_read_version(part->family, pin, &part->version, problems) : LVL_OK;
}

static lvl_status read_section(section *part, const doc_node *map, lvl_recipe *recipe,
                               const char *path, lvl_diagnostics *problems) {
    arena *memory = &recipe->memory;
    part->at = map->at;
    if (map->kind != DOC_MAP)
        return report_error(problems, map->at, "wrong-type",
                            "a section is a mapping, with the keys 'name', 'family' and 'count'");
    const doc_node *node;
    const family *owner;
    TRY(doc_require(map, "family", "a section", &node, problems));
    TRY(family_read(node, &owner, problems));
    TRY(section_read_options(part, owner, map, section_keys, path, memory, problems));

    if (path && !doc_find_text(map, "name"))
        TRY(doc_require(map, "name", "a section", &node, problems));
    int64_t count = 1;
    TRY(doc_read_integer(doc_find(map, "count"), "count", 1, RECIPE_MOST_LEVELS, &count, problems));
    part->count = (uint32_t)count;
    TRY(section_read_demands(part, map, problems));
    TRY(doc_read_bool(doc_find(map, "ramp"), "ramp", &part->ramp, problems));
    TRY(labels_read(&part->names, map, part->count, problems));
    TRY(choose_version(part, recipe, problems));
    return section_finish(part, memory, problems);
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
    if (!doc_find(map, "include"))
        return read_section(&recipe->sections[recipe->section_count++], map, recipe, path,
                            problems);
    inclusion *part = &recipe->inclusions[recipe->inclusion_count++];
    part->before_section = recipe->section_count;
    return inclusion_read(part, map, path ? path : "", problems);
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
