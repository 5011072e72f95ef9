#include "doc/parse/aliases.h"

#include "base/file.h"
#include "base/numbers.h"
#include "doc/key_set.h"
#include "doc/parse/spaces.h"

#include <string.h>

enum {
    ALIAS_GROWTH_LIMIT = 100,
};

/* The table holds these, so that a name defined again costs no longer a search. */
typedef struct anchor_entry {
    anchor *latest;
} anchor_entry;

static anchor *find_anchor(const anchor_set *anchors, const char *name) {
    const uint64_t hash = hash_bytes(0, name, strlen(name));
    size_t cursor = 0;
    const anchor_entry *entry;
    while ((entry = table_next(&anchors->by_name, hash, &cursor)))
        if (strcmp(entry->latest->name, name) == 0)
            return entry->latest;
    return NULL;
}

const anchor *anchors_find(const anchor_set *anchors, const char *name) {
    return find_anchor(anchors, name);
}

lvl_status anchors_define(anchor_set *anchors, const char *name, const doc_node *node,
                          tree_size size) {
    anchor *defined = find_anchor(anchors, name);
    if (!defined) {
        anchor_entry *entry = ARENA_NEW(&anchors->memory, anchor_entry);
        defined = ARENA_NEW(&anchors->memory, anchor);
        const char *kept_name = arena_string(&anchors->memory, name, strlen(name));
        if (!entry || !defined || !kept_name)
            return LVL_ERROR_MEMORY;
        defined->name = kept_name;
        entry->latest = defined;
        TRY(table_add(&anchors->by_name, hash_bytes(0, name, strlen(name)), entry));
    }
    defined->node = *node;
    defined->size = size;
    return LVL_OK;
}

/* Up to the first fault, which the real pass reports. */
static lvl_status count_nodes(const source *text, uint64_t *count) {
    yaml_feed feed = spaces_feed(text, buffer_view(&text->text));
    yaml_parser_t parser;
    TRY(spaces_start_parser(&parser, &feed));
    int depth = 0;
    yaml_event_t event;
    for (bool more = true; more && yaml_parser_parse(&parser, &event);) {
        const yaml_event_type_t type = event.type;
        yaml_event_delete(&event);
        const bool opens = type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
        depth += opens - (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT);
        *count += opens || type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT;
        more = type != YAML_STREAM_END_EVENT && depth <= DOC_NESTING_LIMIT;
    }
    const bool out_of_memory = parser.error == YAML_MEMORY_ERROR;
    yaml_parser_delete(&parser);
    return out_of_memory ? LVL_ERROR_MEMORY : LVL_OK;
}

lvl_status anchors_use(anchor_set *anchors, const char *name, position at, uint64_t nodes_read,
                       const anchor **found, lvl_diagnostics *problems) {
    *found = find_anchor(anchors, name);
    if (!*found)
        return report_error(problems, at, "syntax",
                            "no anchor '&" SPAN_FORMAT "' has ended before this alias",
                            SPAN_QUOTED(span_of(name)));
    anchors->added.nodes += (*found)->size.nodes;
    anchors->added.bytes += (*found)->size.bytes;
    if (anchors->added.nodes > ALIAS_GROWTH_LIMIT * nodes_read && anchors->file_nodes == 0)
        TRY(count_nodes(anchors->text, &anchors->file_nodes));
    if (anchors->added.nodes > ALIAS_GROWTH_LIMIT * MAX(nodes_read, anchors->file_nodes))
        return report_error(problems, at, "limit",
                            "this is past the limit on what aliases add to a file, %d times its "
                            "own number of nodes",
                            ALIAS_GROWTH_LIMIT);
    if (anchors->added.bytes > FILE_SIZE_LIMIT)
        return report_error(problems, at, "limit",
                            "with its aliases the file is past the limit on a file's size, 1 GiB");
    return LVL_OK;
}

void anchors_free(anchor_set *anchors) {
    table_free(&anchors->by_name);
    arena_free(&anchors->memory);
}

static bool is_merge_key(const doc_node *key) {
    return key->kind == DOC_PLAIN && key->size == 2 && span_is_word(doc_span(key), "<<");
}

/* A merge key's value is one map, or a list of them. */
static const doc_node *merged_maps(const doc_node *value, size_t *count) {
    *count = value->kind == DOC_LIST ? value->size : 1;
    return value->kind == DOC_LIST ? value->items : value;
}

static lvl_status count_merged_pairs(const doc_node *value, size_t *pairs,
                                     lvl_diagnostics *problems) {
    size_t count;
    const doc_node *maps = merged_maps(value, &count);
    for (size_t i = 0; i < count; i++) {
        if (maps[i].kind != DOC_MAP)
            return report_error(problems, value->at, "syntax",
                                "'<<' takes a mapping, or a list of mappings");
        *pairs += maps[i].size;
    }
    return LVL_OK;
}

typedef struct merging {
    doc_node *items;
    size_t pairs;
    table keys;
} merging;

static void append_pair(merging *merged, const doc_node *map, size_t index) {
    memcpy(&merged->items[2 * merged->pairs++], doc_key(map, index), 2 * sizeof(doc_node));
}

static lvl_status append_missing_pairs(merging *merged, const doc_node *value) {
    size_t count;
    const doc_node *maps = merged_maps(value, &count);
    for (const doc_node *map = maps; map < maps + count; map++) {
        for (size_t i = 0; i < map->size; i++) {
            const doc_node *earlier;
            TRY(key_set_add(&merged->keys, doc_key(map, i), &earlier));
            /* A key that the merged map itself repeats stays, to be refused like any other. */
            const bool repeats = earlier && doc_key(map, 0) <= earlier && earlier < doc_key(map, i);
            if (!earlier || repeats)
                append_pair(merged, map, i);
        }
    }
    return LVL_OK;
}

static lvl_status merge(merging *merged, const doc_node *map) {
    const doc_node *earlier;
    for (size_t i = 0; i < map->size; i++)
        TRY(key_set_add(&merged->keys, doc_key(map, i), &earlier));
    for (size_t i = 0; i < map->size; i++) {
        if (is_merge_key(doc_key(map, i)))
            TRY(append_missing_pairs(merged, doc_value(map, i)));
        else
            append_pair(merged, map, i);
    }
    return LVL_OK;
}

lvl_status resolve_merge_keys(doc_node *map, arena *memory, lvl_diagnostics *problems) {
    size_t most_pairs = map->size;
    bool merges = false;
    for (size_t i = 0; i < map->size; i++) {
        if (is_merge_key(doc_key(map, i))) {
            merges = true;
            TRY(count_merged_pairs(doc_value(map, i), &most_pairs, problems));
        }
    }
    if (!merges)
        return LVL_OK;
    merging merged = {.items = ARENA_ARRAY(memory, doc_node, 2 * most_pairs)};
    const lvl_status status = merged.items ? merge(&merged, map) : LVL_ERROR_MEMORY;
    table_free(&merged.keys);
    map->items = merged.items;
    map->size = (uint32_t)merged.pairs;
    return status;
}
