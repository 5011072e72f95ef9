#include "curate/merge.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>

/* Ids */

typedef struct series {
    span stem;
    uint64_t highest;
} series;

/* A longer run of digits is a name, which keeps the numbers far from overflow. */
enum {
    MOST_DIGITS = 15,
};

typedef struct numbered_id {
    span stem;
    uint64_t number;
    size_t digits; /* 0 if the id ends in no number */
} numbered_id;

static numbered_id split_id(const char *id) {
    const span whole = span_of(id);
    size_t start = whole.size;
    while (start > 0 && is_digit(id[start - 1]))
        start--;
    numbered_id parts = {.stem = span_slice(whole, 0, start), .digits = whole.size - start};
    const span number = span_slice(whole, start, whole.size);
    if (parts.digits > MOST_DIGITS || !span_to_unsigned(number, &parts.number))
        return (numbered_id){.stem = whole};
    return parts;
}

/* A new series starts at 1, which the level that kept its id stands for. NULL if memory ran out. */
static series *find_series(renumbering *numbers, span stem) {
    const uint64_t hash = hash_bytes(0, stem.data, stem.size);
    size_t cursor = 0;
    for (series *const *entry; (entry = table_next(&numbers->stems, hash, &cursor));)
        if (span_equals((*entry)->stem, stem))
            return *entry;
    series *added = ARENA_NEW(&numbers->memory, series);
    series *const *entry = arena_copy(&numbers->memory, &added, 1, sizeof(series *));
    const char *text = arena_string(&numbers->memory, stem.data, stem.size);
    if (!added || !entry || !text || table_add(&numbers->stems, hash, entry) != LVL_OK)
        return NULL;
    *added = (series){{text, stem.size}, 1};
    return added;
}

lvl_status renumbering_start(renumbering *numbers, const lvl_pack *pack) {
    for (size_t i = 0; i < pack->size; i++) {
        const numbered_id id = split_id(pack->levels[i]->id);
        if (id.digits == 0)
            continue;
        series *known = find_series(numbers, id.stem);
        if (!known)
            return LVL_ERROR_MEMORY;
        known->highest = MAX(known->highest, id.number);
    }
    return LVL_OK;
}

void renumbering_free(renumbering *numbers) {
    table_free(&numbers->stems);
    arena_free(&numbers->memory);
}

static lvl_status spell_next_id(renumbering *numbers, const char *taken, buffer *out) {
    const numbered_id id = split_id(taken);
    buffer_span(out, id.stem);
    if (id.digits == 0)
        buffer_char(out, '-');
    TRY(buffer_status(out));
    series *known = find_series(numbers, buffer_view(out));
    if (!known)
        return LVL_ERROR_MEMORY;
    buffer_format(out, "%0*" PRIu64, (int)id.digits, ++known->highest);
    return buffer_status(out);
}

lvl_status renumber_level(renumbering *numbers, lvl_level *level) {
    buffer text = {0};
    const lvl_status status = spell_next_id(numbers, level->id, &text);
    const char *id = status == LVL_OK ? arena_string(&level->memory, text.data, text.size) : NULL;
    buffer_free(&text);
    if (!id)
        return LVL_ERROR_MEMORY;
    level->id = id;
    return LVL_OK;
}

/* The title and meta */

static lvl_status join_titles(lvl_pack *pack, const char *title, lvl_diagnostics *problems) {
    if (title) {
        pack->title = arena_string(&pack->memory, title, strlen(title));
        return pack->title ? LVL_OK : LVL_ERROR_MEMORY;
    }
    for (size_t i = 0; i < pack->file_count && pack->title; i++) {
        const pack_file *file = pack->files[i];
        if (!file->title || strcmp(file->title, pack->title) == 0)
            continue;
        const size_t first = lvl_diagnostics_size(problems);
        const doc_node *node = doc_find(file->tree.root, "title");
        report_warning(problems, node ? node->at : NOWHERE, "title-dropped",
                       "a pack has one title, and '" SPAN_FORMAT
                       "' is kept unless another is set" FLAGS("--title"),
                       SPAN_QUOTED(span_of(pack->title)));
        source_annotate(&file->text, problems, first);
    }
    return LVL_OK;
}

/* Fills `metas` with the different ones, and returns their number. */
static size_t list_metas(const lvl_pack *pack, doc_node *metas) {
    size_t count = 0;
    for (size_t i = 0; i < pack->file_count; i++) {
        const doc_node *meta = pack->files[i]->meta;
        size_t earlier = 0;
        while (meta && earlier < count && !doc_equals(&metas[earlier], meta))
            earlier++;
        if (meta && earlier == count)
            metas[count++] = *meta;
    }
    return count;
}

/* The pairs of several mappings. */
typedef struct union_of_maps {
    doc_node *items;
    size_t pair_count;
    table keys;
    bool conflicts;
} union_of_maps;

static lvl_status add_pair(union_of_maps *all, const doc_node *key, const doc_node *value) {
    const uint64_t hash = doc_is_scalar(key) ? hash_bytes(0, key->text, key->size) : 0;
    size_t cursor = 0;
    for (const doc_node *pair; (pair = table_next(&all->keys, hash, &cursor));) {
        const bool spelt_alike =
            doc_is_scalar(pair) && doc_is_scalar(key) && span_equals(doc_span(pair), doc_span(key));
        if (spelt_alike || doc_equals(pair, key)) {
            all->conflicts |= !doc_equals(&pair[0], key) || !doc_equals(&pair[1], value);
            return LVL_OK;
        }
    }
    doc_node *pair = &all->items[2 * all->pair_count++];
    pair[0] = *key;
    pair[1] = *value;
    return table_add(&all->keys, hash, pair);
}

/* Leaves `joined` alone unless all are mappings that agree. */
static lvl_status unite_maps(const doc_node *metas, size_t count, arena *memory, doc_node *joined) {
    size_t most_pairs = 0;
    for (size_t i = 0; i < count; i++) {
        if (metas[i].kind != DOC_MAP || metas[i].tag)
            return LVL_OK;
        most_pairs += metas[i].size;
    }
    union_of_maps all = {.items = ARENA_ARRAY(memory, doc_node, 2 * most_pairs)};
    lvl_status status = all.items ? LVL_OK : LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        for (size_t pair = 0; pair < metas[i].size && status == LVL_OK; pair++)
            status = add_pair(&all, doc_key(&metas[i], pair), doc_value(&metas[i], pair));
    table_free(&all.keys);
    if (!all.conflicts)
        *joined = (doc_node){.kind = DOC_MAP, .size = (uint32_t)all.pair_count, .items = all.items};
    return status;
}

static lvl_status join_metas(lvl_pack *pack, lvl_diagnostics *problems) {
    doc_node *metas = ARENA_ARRAY(&pack->memory, doc_node, pack->file_count);
    doc_node *joined = ARENA_NEW(&pack->memory, doc_node);
    if (!metas || !joined)
        return LVL_ERROR_MEMORY;
    const size_t count = list_metas(pack, metas);
    if (count < 2)
        return LVL_OK;
    *joined = (doc_node){.kind = DOC_LIST, .size = (uint32_t)count, .items = metas};
    TRY(unite_maps(metas, count, &pack->memory, joined));
    if (joined->kind == DOC_LIST)
        report_warning(problems, NOWHERE, "meta-listed",
                       "the inputs' metas disagree, so the pack's meta is a list of all %zu",
                       count);
    pack->meta = joined;
    return LVL_OK;
}

lvl_status top_keys_join(lvl_pack *pack, const char *title, lvl_diagnostics *problems) {
    TRY(join_titles(pack, title, problems));
    return join_metas(pack, problems);
}
