/* Replacing a file of levels without losing its owner's work. That is all it holds but what lvl-gen
 * would make again: the board, id, solution and grade of a level that has an origin. The old and
 * the new pack are in memory one after the other, and hashes stand for what the old one holds. */
#include "base/hash.h"
#include "doc/number.h"
#include "doc/quote.h"
#include "families/families.h"
#include "os/os.h"
#include "pack/shelf.h"
#include "run/write.h"

#include <stdlib.h>

#define YAML_OPENING "lvlkit:"
#define JSON_OPENING "{\n  \"lvlkit\""

enum {
    LARGE_PACK_SIZE = 32 << 20,
};

typedef enum asset_kind {
    ASSET_COMMENTS,
    ASSET_OTHER_TEXT,
    ASSET_TITLE,
    ASSET_WORLD,
    ASSET_INTRO,
    ASSET_META,
    ASSET_LEVEL,
    ASSET_EDIT, /* to a generated level */
    ASSET_ID,
    ASSET_EXPECT,
    ASSET_LESSON,
    ASSET_SOLUTION,
    ASSET_DIFFICULTY,
    ASSET_ORIGIN,
    ASSET_KINDS,
} asset_kind;

static const char *const asset_names[ASSET_KINDS] = {
    "comments",      "own text", "titles",       "worlds",  "intros",    "meta",   "levels",
    "edited levels", "ids",      "expectations", "lessons", "solutions", "grades", "origins"};

/* Something of the old file's. */
typedef struct asset {
    uint32_t hash[2]; /* in halves, so that the struct has less padding */
    uint8_t kind;
    bool is_kept;
    uint32_t board; /* of ASSET_EDIT, whose hash is the origin's */
} asset;

typedef struct inventory {
    const lvl_legend *legend; /* that both files are read by, or NULL */
    bool counts_generated;    /* levels like those made by hand */
    bool becomes_pack;        /* the new file is one */
    asset *items;
    size_t count;
    size_t capacity;
    bool is_complete; /* and sorted. What is noted from then on is of the new file. */
    bool failed;      /* memory ran out */
} inventory;

static int compare_assets(const void *a, const void *b) {
    return memcmp(a, b, offsetof(asset, is_kept));
}

static void note_asset(inventory *assets, asset item) {
    if (assets->is_complete) {
        asset *old = bsearch(&item, assets->items, assets->count, sizeof item, compare_assets);
        if (old)
            old->is_kept = old->board == item.board;
        return;
    }
    asset *items = array_grow(assets->items, &assets->capacity, assets->count + 1, sizeof item);
    assets->failed |= !items;
    if (items) {
        assets->items = items;
        items[assets->count++] = item;
    }
}

static void note(inventory *assets, asset_kind kind, const void *bytes, size_t size) {
    const uint64_t hash = hash_bytes(0, bytes, size);
    note_asset(assets, (asset){{(uint32_t)hash, (uint32_t)(hash >> 32)}, .kind = (uint8_t)kind});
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
    note_text(assets, ASSET_WORLD, level->world);
    note_text(assets, ASSET_INTRO, level->intro);
    note_tree(assets, ASSET_META, level->meta);
    /* One pack of generated levels may follow another, but nothing else may take its place. */
    if (level->origin && !assets->becomes_pack)
        note_text(assets, ASSET_ORIGIN, "");
    if (!level->puzzle && !assets->is_complete)
        note_text(assets, ASSET_LEVEL, "one that cannot be read, and so is never kept");
    if (!level->puzzle)
        return LVL_OK;
    uint64_t fingerprint;
    TRY(level_fingerprint(level, &fingerprint));
    if (level->origin) {
        /* An edit shows only when the new file has another board from the same origin. */
        const uint64_t hash =
            hash_combine(hash_tree(level->origin), hash_bytes(0, level->id, strlen(level->id)));
        note_asset(assets, (asset){{(uint32_t)hash, (uint32_t)(hash >> 32)},
                                   ASSET_EDIT,
                                   true,
                                   (uint32_t)fingerprint});
    }
    if (level->origin && !assets->is_complete && !assets->counts_generated)
        return LVL_OK;
    if (assets->counts_generated)
        note_tree(assets, ASSET_ORIGIN, level->origin);
    note(assets, ASSET_LEVEL, &fingerprint, sizeof fingerprint);
    if (assets->is_complete || doc_find_text(level->node, "id"))
        note_text(assets, ASSET_ID, level->id);
    if (level->expect != LVL_EXPECT_UNIQUE)
        note_text(assets, ASSET_EXPECT, expectation_names[level->expect]);
    note_text(assets, ASSET_LESSON, level->teaches);
    if (level->answer)
        note(assets, ASSET_SOLUTION, level->answer->bytes, level->answer->size);
    if (level->difficulty > 0)
        note(assets, ASSET_DIFFICULTY, &level->difficulty, sizeof level->difficulty);
    return LVL_OK;
}

static lvl_status note_keys(inventory *assets, const lvl_pack *pack) {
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

/* Whether a file in another program's format holds more than can be written from its levels. */
static lvl_status has_other_text(const lvl_pack *pack, bool *found) {
    const pack_file *file = pack->files[0];
    doc_syntax syntax;
    *found = false;
    if (format_is_pack(file->format_name, &syntax))
        return LVL_OK;
    buffer again = {0};
    const lvl_status status = pack_write(pack, file->format_name, &again, NULL);
    *found =
        status != LVL_OK || !have_same_words(buffer_view(&file->text.text), buffer_view(&again));
    buffer_free(&again);
    return only_memory_fails(status);
}

/* A tool's own report, data or page, which may pass for levels since it shows them. */
static bool is_report(const pack_file *file, const char *text) {
    static const char *const openings[] = {"## Levels", "<svg", "<?xml", "<!doctype"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (strncmp(text, openings[i], strlen(openings[i])) == 0)
            return true;
    const doc_node *root = file->tree.root;
    const bool has_id = strncmp(text, "id: ", strlen("id: ")) == 0 || strstr(text, "\nid: ");
    return doc_find(root && file->tree.is_json_lines ? &root->items[0] : root, "diagnostics") ||
           doc_find(root, "lvlkit-data") || (has_id && !strstr(text, "family:"));
}

static lvl_status note_file(inventory *assets, const lvl_pack *pack, lvl_backup backup) {
    const pack_file *file = pack->files[0];
    const char *text = file->text.text.size > 0 ? file->text.text.data : "";
    if (backup != LVL_BACKUP_FOR_ANY_KEY && is_report(file, text))
        return LVL_OK;
    bool has_more;
    if (file->format_name) {
        TRY(has_other_text(pack, &has_more));
        TRY(note_keys(assets, pack));
    } else {
        const bool is_broken_pack =
            strstr(text, "lvlkit:") || strstr(text, "\"lvlkit\":") || strstr(text, "family:");
        has_more = backup == LVL_BACKUP_FOR_ANY_KEY || file->is_companion || is_broken_pack;
    }
    if (file->format_name && file->tree.has_comments)
        note_text(assets, ASSET_COMMENTS, "");
    else if (has_more)
        note_text(assets, ASSET_OTHER_TEXT, "");
    return assets->failed ? LVL_ERROR_MEMORY : LVL_OK;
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

/* A text in which the legend finds no level is no file of its kind, unless the caller knows it is.
 */
static lvl_status read_old_file(lvl_pack **pack, const char *path, lvl_backup backup,
                                lvl_read_options options) {
    TRY(lvl_pack_read_file(pack, path, &options, NULL));
    bool is_of_its_kind = !options.legend || backup == LVL_BACKUP_FOR_ANY_KEY;
    for (size_t i = 0; !is_of_its_kind && i < (*pack)->size; i++)
        is_of_its_kind = !(*pack)->levels[i] || (*pack)->levels[i]->puzzle;
    if (is_of_its_kind)
        return LVL_OK;
    lvl_pack_free(*pack);
    options.legend = NULL;
    return lvl_pack_read_file(pack, path, &options, NULL);
}

static lvl_status find_losses(inventory *assets, const char *path, FILE *content, lvl_backup backup,
                              buffer *start) {
    /* Levels stay text if none will be looked at, or if memory matters more than a second parse. */
    const bool is_large = fseek(content, 0, SEEK_END) == 0 && ftell(content) >= LARGE_PACK_SIZE;
    const bool stay_text = is_large || backup == LVL_BACKUP_NEVER;
    const lvl_read_options options = {.large_from = stay_text ? 1 : LARGE_PACK_SIZE,
                                      .legend = assets->legend};
    lvl_pack *pack;
    lvl_status status = read_old_file(&pack, path, backup, options);
    if (status != LVL_OK)
        return only_memory_fails(status);
    doc_syntax syntax;
    assets->counts_generated = backup == LVL_BACKUP_FOR_ANY_KEY;
    assets->becomes_pack = opens_as_pack(content, &syntax);
    if (assets->becomes_pack)
        carry_schema(&pack->files[0]->tree, syntax, start);
    status = backup == LVL_BACKUP_NEVER ? LVL_OK : note_file(assets, pack, backup);
    lvl_pack_free(pack);
    TRY(buffer_status(start));
    if (status != LVL_OK || assets->count == 0)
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
    return lvl_file_replace_by_legend(path, content, backup, NULL, problems);
}

lvl_status lvl_file_replace_by_legend(const char *path, FILE *content, lvl_backup backup,
                                      const lvl_legend *legend, lvl_diagnostics *problems) {
    inventory assets = {.legend = legend};
    buffer start = {0};
    buffer losses = {0};
    doc_syntax syntax;
    const bool old_matters = opens_as_pack(content, &syntax) || backup != LVL_BACKUP_NEVER;
    lvl_status status = LVL_OK;
    /* Making the same pack again is common, and is told much sooner than a pack is read. */
    if (old_matters && file_would_be_replaced(path) && !file_holds(path, content))
        status = find_losses(&assets, path, content, backup, &start);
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
