/* Replacing a file of levels without losing its owner's work. The old and the new pack are in
 * memory one after the other, and hashes stand for what the old one holds. */
#include "base/hash.h"
#include "doc/number.h"
#include "doc/quote.h"
#include "os/os.h"
#include "pack/shelf.h"
#include "run/report.h"
#include "run/write.h"

#include <stdlib.h>

#define YAML_OPENING "lvlkit"
#define JSON_OPENING "{\n  \"lvlkit\""

enum {
    LARGE_PACK_SIZE = 32 << 20,
};

typedef enum asset_kind {
    ASSET_COMMENTS,
    ASSET_OTHER_TEXT,
    ASSET_TITLE,
    ASSET_META,
    ASSET_LEVEL,
    ASSET_ID,
    ASSET_EXPECT,
    ASSET_SOLUTION,
    ASSET_DIFFICULTY,
    ASSET_ORIGIN,
    ASSET_KINDS,
} asset_kind;

static const char *const asset_names[ASSET_KINDS] = {
    "comments", "own text",     "titles",    "meta",   "levels made by hand",
    "ids",      "expectations", "solutions", "grades", "origins"};

/* Something of the old file's. */
typedef struct asset {
    uint32_t hash[2]; /* in halves, so that the struct has less padding */
    uint8_t kind;
    bool is_kept;
} asset;

typedef struct inventory {
    lvl_backup backup;
    asset *items;
    size_t count;
    size_t capacity;
    bool is_complete; /* and sorted. What is noted from then on is of the new file. */
    bool failed;      /* memory ran out */
} inventory;

static int compare_assets(const void *a, const void *b) {
    return memcmp(a, b, offsetof(asset, is_kept));
}

static void note(inventory *assets, asset_kind kind, const void *bytes, size_t size) {
    const uint64_t hash = hash_bytes(0, bytes, size);
    const asset item = {{(uint32_t)hash, (uint32_t)(hash >> 32)}, (uint8_t)kind, false};
    if (assets->is_complete) {
        asset *old = bsearch(&item, assets->items, assets->count, sizeof item, compare_assets);
        if (old)
            old->is_kept = true;
        return;
    }
    asset *items = array_grow(assets->items, &assets->capacity, assets->count + 1, sizeof item);
    assets->failed |= !items;
    if (items) {
        assets->items = items;
        items[assets->count++] = item;
    }
}

static void complete(inventory *assets) {
    qsort(assets->items, assets->count, sizeof(asset), compare_assets);
    size_t different = 0;
    for (size_t i = 0; i < assets->count; i++)
        if (i == 0 || compare_assets(&assets->items[i], &assets->items[different - 1]) != 0)
            assets->items[different++] = assets->items[i];
    assets->count = different;
    assets->is_complete = true;
}

static void note_text(inventory *assets, asset_kind kind, const char *text) {
    if (text)
        note(assets, kind, text, strlen(text));
}

/* The same in YAML and JSON, unless a type is lost. */
static uint64_t hash_tree(const doc_node *node) {
    uint64_t hash = doc_has_foreign_tag(node) ? hash_bytes(0, node->tag, strlen(node->tag)) : 0;
    if (!doc_is_scalar(node)) {
        for (size_t i = 0; i < (node->kind == DOC_MAP ? 2 : 1) * (size_t)node->size; i++)
            hash = hash_combine(hash, hash_tree(&node->items[i]));
        return hash_combine(hash, node->kind);
    }
    const scalar_type type = scalar_type_of(node);
    decimal parts;
    if (type == SCALAR_NUMBER && decimal_split(doc_span(node), &parts)) {
        const double value = decimal_value(&parts);
        return hash_bytes(hash, &value, sizeof value);
    }
    if (type != SCALAR_TEXT && type != SCALAR_NUMBER)
        return hash_combine(hash, type);
    if (node->kind == DOC_PLAIN && number_spell_unbounded(doc_span(node), node->is_json))
        return hash_combine(hash, SCALAR_NUMBER);
    return hash_bytes(hash, node->text, node->size);
}

static void note_tree(inventory *assets, asset_kind kind, const doc_node *node) {
    if (!node)
        return;
    const uint64_t hash = hash_tree(node);
    note(assets, kind, &hash, sizeof hash);
}

static lvl_status note_level(inventory *assets, const lvl_level *level) {
    note_text(assets, ASSET_TITLE, level->title);
    note_tree(assets, ASSET_META, level->meta);
    if (assets->backup == LVL_BACKUP_FOR_ADDITIONS) {
        uint64_t signature = 0;
        const bool counts =
            assets->is_complete || (level->node && (!level->origin || !level->puzzle));
        if (counts && level->puzzle)
            TRY(level->family->signature(level->puzzle, &signature));
        if (counts)
            note(assets, ASSET_LEVEL, &signature, sizeof signature);
        return LVL_OK;
    }
    if (assets->is_complete || doc_find_text(level->node, "id"))
        note_text(assets, ASSET_ID, level->id);
    if (level->expect != LVL_EXPECT_UNIQUE)
        note_text(assets, ASSET_EXPECT, expectation_names[level->expect]);
    if (level->answer)
        note(assets, ASSET_SOLUTION, level->answer->bytes, level->answer->size);
    if (level->difficulty > 0)
        note(assets, ASSET_DIFFICULTY, &level->difficulty, sizeof level->difficulty);
    note_tree(assets, ASSET_ORIGIN, level->origin);
    return LVL_OK;
}

static lvl_status note_keys(inventory *assets, const lvl_pack *pack) {
    if (assets->backup < LVL_BACKUP_FOR_ADDITIONS)
        return LVL_OK;
    note_text(assets, ASSET_TITLE, pack->title);
    note_tree(assets, ASSET_META, pack->meta);
    for (size_t i = 0; i < pack->size; i++) {
        level_loan loan;
        TRY(pack_lend(pack, i, &loan));
        const lvl_status status = note_level(assets, loan.level);
        loan_end(&loan);
        TRY(status);
    }
    return LVL_OK;
}

static bool have_same_words(span a, span b) {
    span word;
    span other;
    while (span_next_word(&a, ",", &word))
        if (!span_next_word(&b, ",", &other) || !span_equals(word, other))
            return false;
    return !span_next_word(&b, ",", &other);
}

/* Whether the file holds more than its levels. A file in another program's format does, unless it
 * can be written again from them. */
static lvl_status has_notes(const lvl_pack *pack, lvl_backup backup, bool *found) {
    const pack_file *file = pack->files[0];
    const span text = buffer_view(&file->text.text);
    if (!file->format_name) {
        /* A pack with a slip in it, or an input that was read with its format named. */
        *found =
            backup == LVL_BACKUP_FOR_ANY_KEY ||
            (text.size > 0 && (strstr(text.data, "lvlkit:") || strstr(text.data, "\"lvlkit\":")));
        return LVL_OK;
    }
    const lvl_level *first = lvl_pack_level(pack, 0);
    if (!first && pack->size > 0)
        return LVL_ERROR_MEMORY;
    if (!first || !report_foreign_format(first)) {
        const bool has_bad_top = first && !first->node;
        *found = file->tree.has_comments || has_bad_top;
        return LVL_OK;
    }
    buffer again = {0};
    const lvl_status status = pack_write(pack, file->format_name, &again, NULL);
    *found = status == LVL_OK ? !have_same_words(text, buffer_view(&again))
                              : first->puzzle || backup == LVL_BACKUP_FOR_ANY_KEY;
    buffer_free(&again);
    return only_memory_fails(status);
}

/* The syntax of a pack that names no schema of its own. */
static bool opens_as_pack(FILE *content, doc_syntax *syntax) {
    char bytes[sizeof JSON_OPENING];
    rewind(content);
    const span start = {bytes, fread(bytes, 1, sizeof bytes, content)};
    *syntax = span_starts_with(start, JSON_OPENING) ? DOC_JSON : DOC_YAML;
    return *syntax == DOC_JSON || span_starts_with(start, YAML_OPENING);
}

/* What goes before the new content. In JSON it takes the place of the opening brace. */
static void carry_schema(const document *old, doc_syntax syntax, buffer *start) {
    if (syntax == DOC_YAML && old->modeline.size > 0) {
        buffer_span(start, old->modeline);
        buffer_char(start, '\n');
    }
    if (old->schema) {
        buffer_text(start, syntax == DOC_JSON ? "{\n  \"$schema\": " : "\"$schema\": ");
        quote_text(start, doc_span(old->schema));
        buffer_char(start, syntax == DOC_JSON ? ',' : '\n');
    }
}

static lvl_status survey_old(inventory *assets, const lvl_pack *pack, FILE *content,
                             buffer *start) {
    doc_syntax syntax;
    if (opens_as_pack(content, &syntax))
        carry_schema(&pack->files[0]->tree, syntax, start);
    bool found = false;
    if (assets->backup != LVL_BACKUP_NEVER)
        TRY(has_notes(pack, assets->backup, &found));
    if (found)
        note_text(assets, pack->files[0]->tree.has_comments ? ASSET_COMMENTS : ASSET_OTHER_TEXT,
                  "");
    TRY(note_keys(assets, pack));
    return assets->failed ? LVL_ERROR_MEMORY : buffer_status(start);
}

static lvl_status find_losses(inventory *assets, const char *path, FILE *content, buffer *start) {
    /* Levels stay text if none will be looked at, or if memory matters more than a second parse. */
    const bool is_large = fseek(content, 0, SEEK_END) == 0 && ftell(content) >= LARGE_PACK_SIZE;
    const bool stay_text = is_large || assets->backup < LVL_BACKUP_FOR_ADDITIONS;
    const lvl_read_options options = {.large_from = stay_text ? 1 : LARGE_PACK_SIZE};
    lvl_pack *pack;
    lvl_status status = lvl_pack_read_file(&pack, path, &options, NULL);
    if (status != LVL_OK)
        return only_memory_fails(status);
    status = survey_old(assets, pack, content, start);
    lvl_pack_free(pack);
    if (status != LVL_OK || assets->count == 0 || assets->backup == LVL_BACKUP_FOR_COMMENTS)
        return status;

    complete(assets);
    rewind(content);
    pack = lvl_pack_new();
    status = pack ? pack_add_stream(pack, path, content, &options, NULL) : LVL_ERROR_MEMORY;
    if (status == LVL_OK)
        status = note_keys(assets, pack);
    lvl_pack_free(pack);
    return status;
}

/* Appends nothing if all is kept. */
static void name_losses(const inventory *assets, buffer *words) {
    uint64_t kinds = 0;
    for (size_t i = 0; i < assets->count; i++)
        kinds |= (uint64_t)!assets->items[i].is_kept << assets->items[i].kind;
    const size_t count = bit_count(kinds);
    for (size_t i = 0; i < count; i++, kinds &= kinds - 1) {
        buffer_separator(words, i, count, "and");
        buffer_text(words, asset_names[lowest_bit(kinds)]);
    }
}

static lvl_status back_up_and_write(const char *path, span start, FILE *rest, buffer *losses,
                                    lvl_diagnostics *problems) {
    TRY(buffer_status(losses));
    if (losses->size == 0)
        return file_write(path, start, rest, problems);
    buffer backup = {0};
    lvl_status status = file_back_up(path, &backup, problems);
    if (status == LVL_OK) {
        status = file_write(path, start, rest, problems);
        if (status != LVL_OK)
            file_remove(buffer_string(&backup));
    }
    const size_t first = lvl_diagnostics_size(problems);
    if (status == LVL_OK)
        report_warning(problems, NOWHERE, "backed-up",
                       "the new file lacks the old one's %s, so the old one is kept as %s",
                       buffer_string(losses), buffer_string(&backup));
    diagnostics_set_file(problems, first, path);
    buffer_free(&backup);
    return status;
}

lvl_status lvl_file_replace(const char *path, FILE *content, lvl_backup backup,
                            lvl_diagnostics *problems) {
    inventory assets = {.backup = backup};
    buffer start = {0};
    buffer losses = {0};
    doc_syntax syntax;
    const bool old_matters = opens_as_pack(content, &syntax) || backup != LVL_BACKUP_NEVER;
    lvl_status status = LVL_OK;
    /* Making the same pack again is common, and is told much sooner than a pack is read. */
    if (old_matters && file_would_be_replaced(path) && !file_holds(path, content))
        status = find_losses(&assets, path, content, &start);
    if (status == LVL_OK) {
        name_losses(&assets, &losses);
        fseek(content, start.size > 0 && syntax == DOC_JSON ? 1 : 0, SEEK_SET);
        status = back_up_and_write(path, buffer_view(&start), content, &losses, problems);
    }
    free(assets.items);
    buffer_free(&start);
    buffer_free(&losses);
    return status;
}
