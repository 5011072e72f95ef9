#include "play/revise.h"

#include "play/splice.h"
#include "run/write.h"

#include <string.h>

/* A level as the writer gives it, and the tree of that text. */
typedef struct written_level {
    source text;
    document tree;
} written_level;

typedef struct key_revision {
    const lvl_level *level; /* as the file has it */
    written_level old;
    written_level new;
    bool replaces_all;
    splice lines;
} key_revision;

static lvl_status write_and_parse(const lvl_level *level, arena *memory, written_level *written) {
    buffer bytes = {0};
    doc_writer writer;
    doc_writer_start(&writer, &bytes, DOC_YAML);
    level_write(level, &writer);
    const lvl_status status = buffer_status(&bytes);
    TRY(source_decode(&written->text, "", &bytes, NULL));
    TRY(status);
    return doc_parse(&written->text, memory, &written->tree, NULL);
}

/* The lines of a key and its value; empty if the level has no such key. */
static span written_entry(const written_level *written, const char *key) {
    const doc_node *map = written->tree.root;
    const span text = buffer_view(&written->text.text);
    for (size_t i = 0; i < map->size; i++) {
        if (!span_is_word(doc_span(doc_key(map, i)), key))
            continue;
        const uint32_t *starts = written->text.line_starts;
        const size_t end = i + 1 < map->size ? starts[doc_key(map, i + 1)->at.line - 1] : text.size;
        return span_slice(text, starts[doc_key(map, i)->at.line - 1], end);
    }
    return span_of("");
}

static bool must_replace(const key_revision *state, const char *key) {
    for (const char *const *own = state->level->family->keys; *own && state->replaces_all; own++)
        if (span_is_word(span_of(key), *own))
            return true;
    return !span_equals(written_entry(&state->old, key), written_entry(&state->new, key));
}

/* A key that was merged in from an anchor stands elsewhere, and is another level's too. */
static bool is_own_key(const doc_node *map, size_t index) {
    return doc_key(map, index)->at.line >= map->at.line;
}

static bool has_own_key(const doc_node *map, const char *key) {
    for (size_t i = 0; i < map->size; i++)
        if (is_own_key(map, i) && span_is_word(doc_span(doc_key(map, i)), key))
            return true;
    return false;
}

/* Adds the new keys that the writer puts next after `key`. */
static void add_keys_after(key_revision *state, const doc_node *key) {
    const doc_node *written = state->new.tree.root;
    bool follows = false;
    for (size_t i = 0; i < written->size; i++) {
        const char *name = doc_key(written, i)->text;
        if (has_own_key(state->level->node, name))
            follows = span_is_word(doc_span(key), name);
        else if (follows && must_replace(state, name))
            splice_insert(&state->lines, written_entry(&state->new, name), key->at.column - 1);
    }
}

static lvl_status splice_keys(key_revision *state) {
    const doc_node *map = state->level->node;
    for (size_t i = 0; i < map->size; i++) {
        const doc_node *key = doc_key(map, i);
        if (!is_own_key(map, i))
            continue;
        const bool is_block = doc_value(map, i)->kind == DOC_BLOCK;
        if (must_replace(state, key->text))
            TRY(splice_replace_entry(&state->lines, key->at, is_block,
                                     written_entry(&state->new, key->text)));
        else
            TRY(splice_keep_entry(&state->lines, key->at, is_block));
        add_keys_after(state, key);
    }
    splice_finish(&state->lines);
    return LVL_OK;
}

static lvl_status revise_keys(const revision *job, bool replaces_all, buffer *out) {
    const lvl_level *level = job->pack->levels[job->index];
    if (!level->node || strcmp(level->file->format_name, "yaml") != 0)
        return LVL_ERROR_INVALID;
    key_revision state = {.level = level,
                          .replaces_all = replaces_all,
                          .lines = splice_begin(job->bytes, &level->file->text, out)};
    arena memory = {0};
    lvl_status status = write_and_parse(level, &memory, &state.old);
    if (status == LVL_OK)
        status = write_and_parse(job->edited, &memory, &state.new);
    if (status == LVL_OK)
        status = splice_keys(&state);
    source_free(&state.old.text);
    source_free(&state.new.text);
    arena_free(&memory);
    return status;
}

lvl_status revise_changed_keys(const revision *job, buffer *out) {
    return revise_keys(job, false, out);
}

lvl_status revise_all_keys(const revision *job, buffer *out) {
    return revise_keys(job, true, out);
}

lvl_status revise_lines(const revision *job, buffer *out) {
    const pack_file *file = job->edited->file;
    if (file->tree.root)
        return LVL_ERROR_INVALID;
    lvl_level level = *job->edited;
    lvl_level *levels[] = {&level};
    buffer text = {0};
    const lvl_status status =
        pack_write(&(lvl_pack){.levels = levels, .size = 1}, file->format_name, &text, NULL);
    if (status == LVL_OK) {
        const lvl_level *next = lvl_pack_level(job->pack, job->index + 1);
        splice lines = splice_begin(job->bytes, &file->text, out);
        splice_replace_lines(&lines, level.at.line, next ? next->at.line : UINT32_MAX,
                             buffer_view(&text));
        splice_finish(&lines);
    }
    buffer_free(&text);
    return status;
}

/* A pack is nothing but its levels and top keys. Other formats may hold more than is read. */
static lvl_status check_nothing_is_lost(const revision *job, const pack_file *file) {
    if (file->tree.has_comments || job->was_overridden)
        return LVL_ERROR_INVALID;
    if (job->edited->node)
        return LVL_OK;
    buffer text = {0};
    lvl_status status = pack_write(job->pack, file->format_name, &text, NULL);
    if (status == LVL_OK && !span_equals(buffer_view(&text), buffer_view(&file->text.text)))
        status = LVL_ERROR_INVALID;
    buffer_free(&text);
    return status;
}

lvl_status revise_whole_file(const revision *job, buffer *out) {
    const pack_file *file = job->edited->file;
    TRY(check_nothing_is_lost(job, file));
    arena memory = {0};
    lvl_level level = *job->edited;
    lvl_pack revised = *job->pack;
    revised.shard = file->shard;
    revised.levels = arena_copy(&memory, revised.levels, revised.size, sizeof *revised.levels);
    if (!revised.levels)
        return LVL_ERROR_MEMORY;
    revised.levels[job->index] = &level;
    const lvl_status status = pack_write(&revised, file->format_name, out, NULL);
    arena_free(&memory);
    return status;
}
