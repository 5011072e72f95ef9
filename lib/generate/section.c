#include "generate/section.h"

#include "base/numbers.h"
#include "doc/read.h"
#include "families/families.h"
#include "family/generator.h"
#include "family/grade.h"
#include "pack/level.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Bands of grades */

static bool parse_grade(span text, unsigned *grade) {
    uint64_t value;
    if (!span_to_unsigned(span_trim(text), &value) || value < 1 || value > HIGHEST_GRADE)
        return false;
    *grade = (unsigned)value;
    return true;
}

lvl_status band_parse(span text, position at, band *grades, lvl_diagnostics *problems) {
    const char *hyphen = memchr(text.data, '-', text.size);
    const size_t split = hyphen ? (size_t)(hyphen - text.data) : text.size;
    const span low = span_slice(text, 0, split);
    const span high = hyphen ? span_slice(text, split + 1, text.size) : low;
    if (parse_grade(low, &grades->low) && parse_grade(high, &grades->high) &&
        grades->low <= grades->high)
        return LVL_OK;
    return report_error(problems, at, "bad-value",
                        "difficulty is a band LOW-HIGH within 1-%d, such as 40-60, not "
                        "'" SPAN_FORMAT "'",
                        HIGHEST_GRADE, SPAN_QUOTED(text));
}

void band_format(band grades, char text[BAND_TEXT_SIZE]) {
    snprintf(text, BAND_TEXT_SIZE, "%u-%u", grades.low, grades.high);
}

band band_step(band whole, uint32_t number, uint32_t count, uint64_t margin) {
    const uint64_t width = whole.high - whole.low + 1;
    const uint64_t first = (number - 1) * width / count;
    const uint64_t end = MAX(number * width / count, first + 1);
    return (band){
        .low = whole.low + (unsigned)(first - MIN(margin, first)),
        .high = whole.low + (unsigned)MIN(end + margin, width) - 1,
    };
}

/* Options with several values: a list, or a range such as 5x5..9x9 */

#define RANGE_MARK ".."

enum {
    MOST_VALUES = 1000,
};

static const variation *variation_of(const section *part, size_t option_index) {
    return part->variations && part->variations[option_index].count > 0
               ? &part->variations[option_index]
               : NULL;
}

/* The values get even shares of the levels, and the last level has the last value. */
static uint32_t variation_index(const variation *several, uint32_t number, uint32_t level_count) {
    if (level_count >= several->count || level_count == 1)
        return (uint32_t)((uint64_t)(number - 1) * several->count / level_count);
    return (number - 1) * (several->count - 1) / (level_count - 1);
}

uint32_t section_step(const section *part, uint32_t number) {
    uint32_t step = 0;
    for (size_t i = 0; part->variations && i < part->family->generator->options.count; i++)
        if (variation_of(part, i))
            step += variation_index(variation_of(part, i), number, part->count);
    return step;
}

option_value *section_values(const section *part, uint32_t number, arena *memory) {
    const size_t count = part->family->generator->options.count;
    option_value *values = arena_copy(memory, part->values, count, sizeof *values);
    for (size_t i = 0; values && i < count; i++) {
        const variation *several = variation_of(part, i);
        if (several)
            values[i] = several->values[variation_index(several, number, part->count)];
    }
    return values;
}

/* Of a picture's option, whose list is otherwise the picture's rows. */
static bool is_whole_picture(const option *row, const doc_node *item) {
    if (!doc_is_scalar(item))
        return true;
    size_t choice;
    const char *ending = strrchr(item->text, '.');
    return (ending && ending != item->text && span_is_word(span_of(ending), ".txt")) ||
           (row->choices && doc_read_choice(item, "", row->choices, &choice, NULL) == LVL_OK);
}

static bool has_several_values(const option *row, const doc_node *node) {
    if (doc_is_scalar(node))
        return (row->kind == OPTION_SIZE || row->kind == OPTION_INTEGER) &&
               strstr(node->text, RANGE_MARK);
    if (node->kind != DOC_LIST || row->kind != OPTION_ROWS)
        return node->kind == DOC_LIST;
    for (size_t i = 0; i < node->size; i++)
        if (is_whole_picture(row, &node->items[i]))
            return true;
    return false;
}

static lvl_status make_room(variation *several, const option *row, uint64_t count, position at,
                            arena *memory, lvl_diagnostics *problems) {
    if (count == 0 || count > MOST_VALUES)
        return report_error(problems, at, count == 0 ? "bad-value" : "limit",
                            "a section gives %s 1 to %d values, not %" PRIu64, row->info.name,
                            MOST_VALUES, count);
    several->count = (uint32_t)count;
    several->values = ARENA_ARRAY(memory, option_value, several->count);
    return several->values ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status read_end(const option *row, const doc_node *range, span text, arena *memory,
                           option_value *value, lvl_diagnostics *problems) {
    text = span_trim(text);
    const doc_node end = {.kind = DOC_QUOTED,
                          .at = range->at,
                          .size = (uint32_t)text.size,
                          .text = arena_string(memory, text.data, text.size)};
    return end.text ? option_read(row, &end, "", memory, value, problems) : LVL_ERROR_MEMORY;
}

/* The side that changes more does so by one at each step. So does a number, unless there are too
 * few levels for that. */
static lvl_status read_range(variation *several, const option *row, const doc_node *node,
                             uint32_t level_count, arena *memory, lvl_diagnostics *problems) {
    const char *mark = strstr(node->text, RANGE_MARK);
    option_value first;
    option_value last;
    TRY(read_end(row, node, (span){node->text, (size_t)(mark - node->text)}, memory, &first,
                 problems));
    TRY(read_end(row, node, span_of(mark + strlen(RANGE_MARK)), memory, &last, problems));
    const int64_t steps = row->kind == OPTION_SIZE
                              ? MAX(abs(last.x - first.x), abs(last.y - first.y))
                              : MIN(imaxabs(last.number - first.number), (int64_t)level_count - 1);
    TRY(make_room(several, row, (uint64_t)steps + 1, node->at, memory, problems));
    for (int64_t i = 0; i <= steps; i++)
        several->values[i] = (option_value){
            .given = true,
            .number = first.number + (last.number - first.number) * i / MAX(steps, 1),
            .x = first.x + (int32_t)((last.x - first.x) * i / MAX(steps, 1)),
            .y = first.y + (int32_t)((last.y - first.y) * i / MAX(steps, 1)),
        };
    return LVL_OK;
}

static lvl_status read_variation(section *part, size_t option_index, const doc_node *node,
                                 const char *path, arena *memory, lvl_diagnostics *problems) {
    const option_table *options = &part->family->generator->options;
    if (!part->variations)
        part->variations = ARENA_ARRAY(memory, variation, options->count);
    if (!part->variations)
        return LVL_ERROR_MEMORY;
    const option *row = &options->rows[option_index];
    variation *several = &part->variations[option_index];
    part->values[option_index].given = true;
    if (doc_is_scalar(node))
        return read_range(several, row, node, part->count, memory, problems);
    TRY(make_room(several, row, node->size, node->at, memory, problems));
    for (size_t i = 0; i < node->size; i++)
        TRY(option_read(row, &node->items[i], path, memory, &several->values[i], problems));
    return LVL_OK;
}

/* Options whose value is a level */

static lvl_status check_file(const lvl_pack *pack, const family *owner, lvl_diagnostics *problems) {
    if (pack->size != 1)
        return report_error(problems, NOWHERE, "bad-base",
                            "a base is one level, and this file holds %zu", pack->size);
    const lvl_level *level = pack->levels[0];
    if (!level->puzzle) {
        lvl_level_diagnostics(level, problems);
        return LVL_ERROR_INVALID;
    }
    if (level->family != owner)
        return report_error(problems, level->at, "bad-base",
                            "this is a %s level, and no base for %s", level->family->name,
                            owner->name);
    return LVL_OK;
}

static lvl_status read_keys_from_file(const family *owner, const char *path, arena *memory,
                                      const doc_node **keys, lvl_diagnostics *problems) {
    const size_t first = lvl_diagnostics_size(problems);
    lvl_pack *pack;
    TRY(lvl_pack_read_file(&pack, path, NULL, problems));
    lvl_status status = check_file(pack, owner, problems);
    diagnostics_set_file(problems, first, path);
    if (status == LVL_OK) {
        buffer text = {0};
        doc_writer writer;
        doc_writer_start(&writer, &text, DOC_JSON_LINE);
        doc_begin_map(&writer, DOC_STACKED);
        owner->write(pack->levels[0]->puzzle, &writer);
        doc_end(&writer);
        status = doc_parse_written(&text, memory, keys, problems);
    }
    lvl_pack_free(pack);
    return status;
}

static lvl_status load_level(const family *owner, option_value *value, arena *memory,
                             lvl_diagnostics *problems) {
    if (doc_is_scalar(value->node))
        TRY(read_keys_from_file(owner, value->node->text, memory, &value->node, problems));
    TRY(doc_read_keys(value->node, "a base", owner->keys, problems));
    option_value *no_overrides;
    TRY(option_defaults(&owner->read_options, memory, &no_overrides));
    level_draft draft = {.memory = memory, .problems = problems, .overrides = no_overrides};
    TRY(owner->read(value->node, &draft));
    value->puzzle = draft.puzzle;
    return draft.puzzle ? LVL_OK : LVL_ERROR_INVALID;
}

/* Gives such an option its puzzle, and as its node the family's keys, so that an origin can make
 * the level again without the file. */
static lvl_status load_levels(section *part, arena *memory, lvl_diagnostics *problems) {
    const option_table *options = &part->family->generator->options;
    for (size_t i = 0; i < options->count; i++) {
        if (options->rows[i].kind != OPTION_LEVEL || !part->values[i].given)
            continue;
        const variation *several = variation_of(part, i);
        if (!several)
            TRY(load_level(part->family, &part->values[i], memory, problems));
        for (size_t j = 0; several && j < several->count; j++)
            TRY(load_level(part->family, &several->values[j], memory, problems));
    }
    return LVL_OK;
}

/* Rejected fingerprints */

enum {
    MOST_REJECTED = 10000,
    FINGERPRINT_DIGITS = 16,
};

lvl_status reject_list_read(reject_list *list, const doc_node *map, arena *memory,
                            lvl_diagnostics *problems) {
    list->node = doc_find(map, "reject");
    if (!list->node)
        return LVL_OK;
    TRY(doc_read_list(list->node, "reject", MOST_REJECTED, problems));
    list->count = list->node->size;
    list->fingerprints = ARENA_ARRAY(memory, uint64_t, list->count);
    if (!list->fingerprints)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < list->count; i++) {
        const doc_node *item = &list->node->items[i];
        if (!doc_is_scalar(item) || item->size != FINGERPRINT_DIGITS ||
            strspn(item->text, "0123456789abcdefABCDEF") != FINGERPRINT_DIGITS)
            return doc_report_unexpected(item, "a rejected level",
                                         "its fingerprint, which is 16 hexadecimal digits",
                                         problems);
        list->fingerprints[i] = strtoull(item->text, NULL, 16);
    }
    return LVL_OK;
}

void reject_list_write(const reject_list *list, doc_writer *writer) {
    if (list->count == 0)
        return;
    doc_write_key(writer, "reject");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < list->count; i++)
        doc_write_text(writer, doc_span(&list->node->items[i]));
    doc_end(writer);
}

/* Sections */

static const char *const section_keys[] = {LABEL_KEYS, "family", "count", "difficulty",
                                           "ramp",     "expect", "reject"};

static lvl_status require_generator(const family *owner, position at, lvl_diagnostics *problems) {
    return owner->generator ? LVL_OK : report_missing_part(owner, "generator", at, problems);
}

lvl_status section_start(section *part, const doc_node *name, arena *memory,
                         lvl_diagnostics *problems) {
    TRY(family_read(name, &part->family, problems));
    TRY(require_generator(part->family, name->at, problems));
    part->version = part->family->generator->version;
    return option_defaults(&part->family->generator->options, memory, &part->values);
}

lvl_status generator_check_version(const family *owner, uint32_t version, position at,
                                   lvl_diagnostics *problems) {
    TRY(require_generator(owner, at, problems));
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

lvl_status section_check_option_ages(const section *part, lvl_diagnostics *problems) {
    const option_table *options = &part->family->generator->options;
    for (size_t i = 0; i < options->count; i++) {
        const option *row = &options->rows[i];
        if (!part->values[i].given || row->since <= part->version)
            continue;
        const bool is_in_recipe = part->names.name != NULL;
        const char *cure =
            is_in_recipe
                ? "pin it under 'generators', or start an unpinned recipe with 'lvlkit-recipe: 3'"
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
    TRY(section_check_option_ages(part, problems));
    if (part->ramp && !band_is_set(part->grades))
        part->grades = (band){1, HIGHEST_GRADE};
    if (band_is_set(part->grades) && !part->family->grade)
        return report_missing_part(part->family, "grades", part->at, problems);
    if (labels_use_par(&part->names) && !(part->family->grade && part->family->grade->par))
        return report_error(problems, part->at, "bad-value", "a %s level has no {par}",
                            part->family->name);
    return load_levels(part, memory, problems);
}

static lvl_status check_keys(const doc_node *map, const option_table *options, arena *memory,
                             lvl_diagnostics *problems) {
    size_t count = COUNT_OF(section_keys);
    const char **keys = ARENA_ARRAY(memory, const char *, count + 2 * options->count + 1);
    if (!keys)
        return LVL_ERROR_MEMORY;
    memcpy(keys, section_keys, sizeof section_keys);
    for (size_t i = 0; i < options->count; i++) {
        keys[count++] = options->rows[i].info.name;
        if (options->rows[i].info.alias)
            keys[count++] = options->rows[i].info.alias;
    }
    return doc_read_keys(map, "a section", keys, problems);
}

static lvl_status read_options(section *part, const doc_node *map, const char *path, arena *memory,
                               lvl_diagnostics *problems) {
    const option_table *options = &part->family->generator->options;
    for (size_t i = 0; i < map->size; i++) {
        const option *row = option_find(options, doc_span(doc_key(map, i)));
        if (!row || !doc_find(map, doc_key(map, i)->text))
            continue;
        const size_t index = (size_t)(row - options->rows);
        if (part->values[index].given)
            return report_error(problems, doc_key(map, i)->at, "repeated-key",
                                "%s is given twice, under two spellings", row->info.name);
        const doc_node *node = doc_value(map, i);
        TRY(has_several_values(row, node)
                ? read_variation(part, index, node, path, memory, problems)
                : option_read(row, node, path, memory, &part->values[index], problems));
    }
    return LVL_OK;
}

static lvl_status read_demands(section *part, const doc_node *map, lvl_diagnostics *problems) {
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

lvl_status section_read(section *part, const doc_node *map, const char *path, arena *memory,
                        lvl_diagnostics *problems) {
    part->at = map->at;
    if (map->kind != DOC_MAP)
        return report_error(problems, map->at, "wrong-type",
                            "a section is a mapping, with the keys 'name', 'family' and 'count'");
    const doc_node *node;
    TRY(doc_require(map, "family", "a section", &node, problems));
    TRY(section_start(part, node, memory, problems));
    TRY(check_keys(map, &part->family->generator->options, memory, problems));
    if (path && !doc_find_text(map, "name"))
        TRY(doc_require(map, "name", "a section", &node, problems));
    int64_t count = 1;
    TRY(doc_read_integer(doc_find(map, "count"), "count", 1, RECIPE_MOST_LEVELS, &count, problems));
    part->count = (uint32_t)count;
    TRY(read_options(part, map, path ? path : "", memory, problems));
    TRY(read_demands(part, map, problems));
    TRY(doc_read_bool(doc_find(map, "ramp"), "ramp", &part->ramp, problems));
    TRY(reject_list_read(&part->rejected, map, memory, problems));
    return labels_read(&part->names, map, part->count, problems);
}

static void write_value(const option *row, const option_value *value, doc_writer *writer) {
    arena scratch = {0};
    const doc_node *map;
    if (option_values_to_node(&(option_table){row, 1}, value, &scratch, &map) == LVL_OK)
        doc_write_node(writer, doc_value(map, 0), DOC_INLINE);
    else
        writer->out->failed = true;
    arena_free(&scratch);
}

/* Those with several values come last, since stored journals hold a hash of this text. */
static void write_options(const section *part, doc_writer *writer) {
    const option_table *options = &part->family->generator->options;
    for (size_t i = 0; i < options->count; i++) {
        if (!part->values[i].given || variation_of(part, i))
            continue;
        doc_write_key(writer, options->rows[i].info.name);
        write_value(&options->rows[i], &part->values[i], writer);
    }
    for (size_t i = 0; i < options->count; i++) {
        const variation *several = variation_of(part, i);
        if (!several)
            continue;
        doc_write_key(writer, options->rows[i].info.name);
        doc_begin_list(writer, DOC_INLINE);
        for (size_t j = 0; j < several->count; j++)
            write_value(&options->rows[i], &several->values[j], writer);
        doc_end(writer);
    }
}

void section_write(const section *part, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    if (part->names.name)
        doc_put_text(writer, "name", span_of(part->names.name));
    doc_put_word(writer, "family", part->family->name);
    doc_put_unsigned(writer, "count", part->count);
    write_options(part, writer);
    if (band_is_set(part->grades)) {
        char grades[BAND_TEXT_SIZE];
        band_format(part->grades, grades);
        doc_put_text(writer, "difficulty", span_of(grades));
    }
    if (part->ramp)
        doc_put_bool(writer, "ramp", true);
    if (part->expect != LVL_EXPECT_UNIQUE)
        doc_put_word(writer, "expect", expectation_names[part->expect]);
    reject_list_write(&part->rejected, writer);
    labels_write(&part->names, writer);
    doc_end(writer);
}
