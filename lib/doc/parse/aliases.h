/* YAML's anchors, aliases and merge keys. An alias shares its anchor's nodes, but counts as a copy,
 * since whoever walks or writes the tree pays for one. */
#ifndef DOC_PARSE_ALIASES_H
#define DOC_PARSE_ALIASES_H

#include "base/table.h"
#include "doc/node.h"

/* Of a tree with its aliases expanded. */
typedef struct tree_size {
    uint64_t nodes;
    uint64_t bytes;
    size_t levels; /* of lists and maps */
} tree_size;

typedef struct anchor {
    const char *name;
    doc_node node;
    tree_size size;
} anchor;

/* Starts as {text}. */
typedef struct anchor_set {
    const source *text;
    table by_name;
    arena memory;
    tree_size added;     /* by aliases so far */
    uint64_t file_nodes; /* 0 until an alias needs it counted */
} anchor_set;

/* NULL if there is none. */
const anchor *anchors_find(const anchor_set *anchors, const char *name);

lvl_status anchors_define(anchor_set *anchors, const char *name, const doc_node *node,
                          tree_size size);

/* Refuses an unknown name, and an alias that passes a limit. `nodes_read` is how many of its own
 * the file is known to have. */
lvl_status anchors_use(anchor_set *anchors, const char *name, position at, uint64_t nodes_read,
                       const anchor **found, lvl_diagnostics *problems);

void anchors_free(anchor_set *anchors);

/* Replaces each "<<" key of a map with those pairs of its value that the map lacks. */
lvl_status resolve_merge_keys(doc_node *map, arena *memory, lvl_diagnostics *problems);

#endif
