/* The pack format: its top keys, and the keys that every level has. */
#include "families/families.h"
#include "pack/read/reading.h"
#include "pack/read/values.h"

#include <string.h>

enum {
    MOST_LEVEL_KEYS = 40,
};

static const char *const pack_keys[] = {"lvlkit", "title", "meta", "shard", "levels", NULL};
static const char *const level_keys[] = {"family",   "id",         "title",   "expect",
                                         "solution", "difficulty", "origin",  "meta",
                                         "world",    "intro",      "teaches", NULL};

static lvl_status read_free_form(const doc_node *map, const char *key, const doc_node **value,
                                 lvl_diagnostics *problems) {
    *value = doc_find(map, key);
    return *value ? doc_check_repeats(*value, problems) : LVL_OK;
}

static lvl_status read_id(const doc_node *node, lvl_level *level) {
    if (node && doc_is_scalar(node) && node->size == 0)
        return report_error(&level->problems, node->at, "bad-value",
                            "id is empty; give one, or leave the key out");
    return read_c_string(node, "id", &level->id, &level->problems);
}

static size_t append_keys(const char **keys, size_t count, const char *const *more) {
    for (; *more && count < MOST_LEVEL_KEYS; more++)
        keys[count++] = *more;
    return count;
}

static lvl_status check_level_keys(const doc_node *node, bool is_whole_file, lvl_level *level) {
    static const char *const version_key[] = {"lvlkit", NULL};
    const char *keys[MOST_LEVEL_KEYS + 1];
    size_t count = append_keys(keys, 0, level_keys);
    count = append_keys(keys, count, level->family->keys);
    if (is_whole_file)
        count = append_keys(keys, count, version_key);
    keys[count] = NULL;
    return doc_read_keys(node, "a level", keys, &level->problems);
}

static lvl_status read_common_keys(const doc_node *node, lvl_level *level) {
    lvl_diagnostics *problems = &level->problems;
    TRY(read_c_string(doc_find_text(node, "title"), "title", &level->title, problems));
    TRY(read_c_string(doc_find(node, "world"), "world", &level->world, problems));
    TRY(read_c_string(doc_find(node, "intro"), "intro", &level->intro, problems));
    TRY(lesson_read(doc_find(node, "teaches"), &level->teaches, problems));

    const doc_node *expect = doc_find(node, "expect");
    size_t expectation = LVL_EXPECT_UNIQUE;
    TRY(doc_read_choice(expect, "expect", expectation_names, &expectation, problems));
    level->states_expect = expect != NULL;
    level->expect = (lvl_expectation)expectation;

    int64_t difficulty = 0;
    TRY(doc_read_integer(doc_find(node, "difficulty"), "difficulty", 1, HIGHEST_GRADE, &difficulty,
                         problems));
    level->difficulty = (unsigned)difficulty;

    TRY(read_free_form(node, "origin", &level->origin, problems));
    return read_free_form(node, "meta", &level->meta, problems);
}

static lvl_status read_answer(const doc_node *node, lvl_level *level) {
    if (!node)
        return LVL_OK;
    solution *answer = ARENA_NEW(&level->memory, solution);
    if (!answer)
        return LVL_ERROR_MEMORY;
    level->answer = answer;
    level->answer_at = node->at;
    return level->family->read_solution(level->puzzle, node, &level->memory, answer,
                                        &level->problems);
}

static lvl_status fill_level(const doc_node *node, lvl_level *level) {
    if (node->kind != DOC_MAP)
        return report_error(&level->problems, node->at, "wrong-type",
                            "a level is a mapping, with the key 'family' and that family's own");
    TRY(read_id(doc_find_text(node, "id"), level));
    const doc_node *family_name;
    const family *owner;
    TRY(doc_require(node, "family", "a level", &family_name, &level->problems));
    TRY(family_read(family_name, &owner, &level->problems));

    level_draft draft = level_start_draft(level, owner);
    TRY(check_level_keys(node, node == level->file->tree.root, level));
    TRY(read_common_keys(node, level));
    const lvl_status status = owner->read(node, &draft);
    level->flawed_puzzle = draft.flawed_puzzle;
    TRY(status);
    level->puzzle = draft.puzzle;
    return level->puzzle ? read_answer(doc_find(node, "solution"), level) : LVL_ERROR_INVALID;
}

const doc_node *pack_item_level(const doc_node *item) {
    const doc_node *level = doc_find(item, "level");
    return level && doc_find(item, "diagnostics") ? level : item;
}

const family *level_node_family(const doc_node *node) {
    const doc_node *name = doc_find(node, "family");
    return name && doc_is_scalar(name) ? family_named(span_trim(doc_span(name))) : NULL;
}

const char *level_node_id(const doc_node *node) {
    const char *id = NULL;
    return read_c_string(doc_find_text(node, "id"), "id", &id, NULL) == LVL_OK && id && id[0]
               ? id
               : NULL;
}

lvl_status read_level_node(const doc_node *node, lvl_level *level) {
    level->node = node;
    level->at = node->at;
    level->answer_at = node->at;
    const lvl_status status = fill_level(node, level);
    if (status != LVL_ERROR_INVALID)
        return status;
    level->puzzle_with_bad_answer = level->puzzle;
    level->puzzle = NULL;
    return LVL_OK;
}

static lvl_status read_level(reading *input, const doc_node *item) {
    const doc_node *node = pack_item_level(item);
    const family *owner = level_node_family(node);
    if (owner)
        TRY(reading_parse_overrides(input, owner));
    lvl_level *level = reading_add_level(input, node->at);
    return level ? read_level_node(node, level) : LVL_ERROR_MEMORY;
}

/* Deferred levels are left for shelving. */
static lvl_status read_list(reading *input, const doc_node *list) {
    input->file->list = list;
    for (size_t i = 0; i < list->size && input->file->deferred.count == 0; i++)
        TRY(read_level(input, &list->items[i]));
    return LVL_OK;
}

static lvl_status read_top_keys(pack_file *file, const doc_node **levels,
                                lvl_diagnostics *problems) {
    const doc_node *root = file->tree.root;
    TRY(doc_read_keys(root, "a pack", pack_keys, problems));
    if (!doc_find(root, "lvlkit"))
        return report_error(problems, root->at, "missing-key",
                            "a pack needs its format version; add 'lvlkit: %d' at the top",
                            PACK_FORMAT_VERSION);
    TRY(read_c_string(doc_find_text(root, "title"), "title", &file->title, problems));
    TRY(read_free_form(root, "meta", &file->meta, problems));
    TRY(read_free_form(root, "shard", &file->shard, problems));
    TRY(doc_require(root, "levels", "a pack", levels, problems));
    return doc_read_list(*levels, "levels", SIZE_MAX, problems);
}

bool is_pack_tree(const document *tree) {
    const doc_node *root = tree->is_json_lines ? &tree->root->items[0] : tree->root;
    return doc_find(root, "lvlkit") || doc_find(root, "levels") || doc_find(root, "family");
}

lvl_status read_pack_tree(reading *input, const doc_node *root) {
    pack_file *file = input->file;
    file->format_name = doc_opens_as_json(&file->text) ? "json" : "yaml";
    if (file->tree.is_json_lines)
        return read_list(input, root);
    /* First, since a newer pack may have keys that would otherwise be called mistakes. */
    TRY(check_format_version(doc_find(root, "lvlkit"), "pack", PACK_FORMAT_VERSION,
                             &input->file_problems));
    if (doc_find(root, "family"))
        return read_level(input, root);

    const doc_node *levels;
    TRY(read_top_keys(file, &levels, &input->file_problems));
    return read_list(input, levels);
}
