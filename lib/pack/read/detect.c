/* Telling a file's format from its content. */
#include "base/pattern.h"
#include "families/families.h"
#include "pack/read/reading.h"

/* Words, perhaps quoted, then a colon. A level's text starts that way only under a title. */
#define MAPPING_KEY "^[\"']?\\p{L}[\\p{L}\\d_ -]*[\"']?\\h*:"

enum {
    LONGEST_KEY = 256,
};

typedef enum opening {
    OPENS_AS_TEXT,
    OPENS_AS_LIST,
    OPENS_AS_MAPPING,
} opening;

/* A format with its family. */
typedef struct format_choice {
    const family *owner;
    const level_format *format;
} format_choice;

static lvl_status starts_with_key(span line, bool *found) {
    pattern *key;
    TRY(pattern_compile(&key, MAPPING_KEY, NULL));
    const lvl_status status = pattern_match(key, span_slice(line, 0, LONGEST_KEY), found);
    pattern_free(key);
    return status;
}

static lvl_status find_opening(const source *text, opening *kind) {
    *kind = OPENS_AS_TEXT;
    size_t cursor = 0;
    text_line line;
    if (!source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line) ||
        is_digit(line.text.data[0]))
        return LVL_OK;
    bool is_mapping = span_starts_with(line.text, "{") || span_starts_with(line.text, "---") ||
                      span_starts_with(line.text, "%");
    if (!is_mapping)
        TRY(starts_with_key(line.text, &is_mapping));
    if (is_mapping)
        *kind = OPENS_AS_MAPPING;
    else if (span_starts_with(line.text, "[") || span_starts_with(line.text, "- ") ||
             span_starts_with(line.text, "//") || span_starts_with(line.text, "/*"))
        *kind = OPENS_AS_LIST;
    return LVL_OK;
}

/* Among the families other than `left_out`, which may be NULL. */
static lvl_status find_likest(const source *text, const family *left_out, format_choice *best,
                              unsigned *best_score) {
    *best_score = LIKENESS_NONE;
    const family *owner;
    const level_format *format;
    for (size_t i = 0; *best_score < LIKENESS_CERTAIN && (format = format_at(i, &owner)); i++) {
        unsigned score = LIKENESS_NONE;
        if (format->likeness && owner != left_out)
            TRY(format->likeness(text, &score));
        if (score > *best_score) {
            *best = (format_choice){owner, format};
            *best_score = score;
        }
    }
    return LVL_OK;
}

static bool is_given(const lvl_read_options *options, const char *name) {
    for (size_t i = 0; i < options->setting_count; i++)
        if (doc_is_keyword(span_of(options->settings[i].name), name))
            return true;
    return false;
}

static bool is_any_given(const lvl_read_options *options, const option_table *rows) {
    for (size_t i = 0; i < rows->count; i++)
        if (is_given(options, rows->rows[i].info.name))
            return true;
    return false;
}

/* A format that the text could be in, though it may not look it. */
static format_choice find_possible(const reading *input, bool must_be_told) {
    const family *owner;
    const level_format *format;
    for (size_t i = 0; (format = format_at(i, &owner)); i++)
        if (format->could_be &&
            (!must_be_told || is_given(input->options, format->telling_option)) &&
            format->could_be(&input->file->text))
            return (format_choice){owner, format};
    return (format_choice){0};
}

static format_choice find_claimant(const doc_node *root) {
    const family *owner;
    const level_format *format;
    for (size_t i = 0; (format = format_at(i, &owner)); i++)
        if (format->claims && format->claims(root))
            return (format_choice){owner, format};
    return (format_choice){0};
}

static lvl_status parse_tree(reading *input) {
    pack_file *file = input->file;
    deferred_list *list = file->deferred.key ? &file->deferred : NULL;
    return doc_parse_deferring(&file->text, list, &file->memory, &file->tree,
                               &input->file_problems);
}

static lvl_status read_tree(reading *input) {
    const doc_node *root = input->file->tree.root;
    TRY(companion_check_tree(input));
    if (is_pack_tree(&input->file->tree))
        return read_pack_tree(input, root);
    const format_choice claimant = find_claimant(root);
    if (claimant.format)
        return reading_use_format(input, claimant.owner, claimant.format, root);
    return report_error(
        &input->file_problems, root->at, "unknown-format",
        "this is neither a pack, which has the keys 'lvlkit' and 'levels', nor a "
        "level, which has 'family'; a game's own format needs a legend" FLAGS("--legend"));
}

static lvl_status report_unrecognised(reading *input) {
    size_t cursor = 0;
    text_line line;
    if (!source_next_line(&input->file->text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line))
        return report_error(&input->file_problems, NOWHERE, "empty-file",
                            "the file holds no level");
    if (span_starts_with(line.text, "```"))
        return report_error(&input->file_problems, line.at, "unknown-format",
                            "this is a Markdown code fence; remove it, and the one that closes it");
    return report_error(
        &input->file_problems, line.at, "unknown-format",
        "this is in no format that lvlkit knows; name one to see what is wrong with "
        "it, or describe your game's own in a legend" FLAGS("--from, --legend"));
}

/* A level that another family could read as well is not guessed at, and an invalid one gets a hint.
 */
static lvl_status doubt_format(reading *input, format_choice used) {
    lvl_level *level = input->pack->levels[input->first_level];
    if (input->pack->size > input->first_level + 1)
        return LVL_OK;
    format_choice other = used.format->could_be ? used : find_possible(input, false);
    const bool is_possible = other.format && other.owner != used.owner;
    if (level->puzzle && is_possible && !is_any_given(input->options, &used.owner->read_options))
        report(&level->problems, LVL_SEVERITY_ERROR, level->at, "ambiguous",
               "this may be in the %s format, or in the %s format of %s; name one" FLAGS(
                   "--from %s, --from %s"),
               used.format->name, other.format->name, other.owner->name, used.format->name,
               other.format->name);
    if (level->puzzle)
        return LVL_OK;
    unsigned score = LIKENESS_LIKELY;
    if (!is_possible)
        TRY(find_likest(&input->file->text, used.owner, &other, &score));
    if (score >= LIKENESS_LIKELY)
        report_warning(&level->problems, level->at, "other-format",
                       "this was read in the %s format, but looks like the %s format of %s too; if "
                       "it is, name that" FLAGS("--from %s"),
                       used.format->name, other.format->name, other.owner->name,
                       other.format->name);
    return LVL_OK;
}

static lvl_status read_told_format(reading *input) {
    const source *text = &input->file->text;
    const format_choice told = find_possible(input, true);
    if (told.format)
        return reading_use_format(input, told.owner, told.format, NULL);
    opening kind;
    TRY(find_opening(text, &kind));
    format_choice likest = {0};
    unsigned score = LIKENESS_NONE;
    if (kind != OPENS_AS_MAPPING)
        TRY(find_likest(text, NULL, &likest, &score));

    if (kind != OPENS_AS_TEXT && score < LIKENESS_CERTAIN) {
        const lvl_status parsed = parse_tree(input);
        const doc_node *root = input->file->tree.root;
        if (parsed == LVL_OK && (is_pack_tree(&input->file->tree) || find_claimant(root).format))
            return read_tree(input);
        TRY(only_memory_fails(parsed));
        if (kind == OPENS_AS_MAPPING)
            TRY(find_likest(text, NULL, &likest, &score));
        if (!likest.format || (kind == OPENS_AS_MAPPING && score < LIKENESS_UNMISTAKABLE))
            return parsed == LVL_OK ? read_tree(input) : parsed;
        /* A tree that no format claims may still be a text, whose reader knows best. */
        lvl_diagnostics_clear(&input->file_problems);
        input->file->tree = (document){0};
    }
    if (!likest.format)
        likest = find_possible(input, false);
    if (!likest.format)
        return report_unrecognised(input);
    TRY(reading_use_format(input, likest.owner, likest.format, NULL));
    return doubt_format(input, likest);
}

/* Only lvlkit's own files are not read by the legend. Even a faulty one has that word as a key. */
static lvl_status read_by_legend(reading *input, const lvl_legend *legend) {
    pack_file *file = input->file;
    opening kind;
    TRY(find_opening(&file->text, &kind));
    if (kind == OPENS_AS_MAPPING) {
        const lvl_status parsed = parse_tree(input);
        TRY(only_memory_fails(parsed));
        if (parsed == LVL_OK)
            TRY(companion_check_tree(input));
        if (parsed == LVL_OK && is_pack_tree(&file->tree))
            return read_tree(input);
        const char *text = file->text.text.data;
        if (parsed != LVL_OK && (strstr(text, "lvlkit:") || strstr(text, "\"lvlkit\":")))
            return parsed;
        lvl_diagnostics_clear(&input->file_problems);
        file->tree = (document){0};
    }
    return reading_use_format(input, legend->owner, legend->format, NULL);
}

lvl_status read_any_format(reading *input) {
    const lvl_legend *legend = input->options->legend;
    if (!input->options->format)
        return legend ? read_by_legend(input, legend) : read_told_format(input);
    const family *owner;
    const level_format *format = format_named(input->options->format, &owner);
    unsigned as_text = format && format->read_text ? LIKENESS_CERTAIN : LIKENESS_NONE;
    if (as_text != LIKENESS_NONE && format->read_tree)
        TRY(format->likeness(&input->file->text, &as_text));
    if (as_text != LIKENESS_NONE)
        return reading_use_format(input, owner, format, NULL);
    TRY(parse_tree(input));
    return format ? reading_use_format(input, owner, format, input->file->tree.root)
                  : read_tree(input);
}
