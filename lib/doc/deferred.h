/* Parsing a huge list an item at a time. The whole text is still checked at once, but each mapping
 * in the list is then forgotten, and parsed again when it is wanted. */
#ifndef DOC_DEFERRED_H
#define DOC_DEFERRED_H

#include "doc/parse/aliases.h"

typedef struct deferred_item {
    uint32_t start; /* in the text; if `size` is 0, the index of an item that stayed in the tree */
    uint32_t size;
    uint32_t column;
    uint32_t number; /* in the list, from 0 */
    uint32_t mark;
} deferred_item;

typedef struct deferred_list {
    /* The list is the value of this key at the top, or else the lines of JSON Lines. */
    const char *key;
    /* Sees each item once, and gives what the caller wants to remember of it. */
    uint32_t (*mark)(const doc_node *item, void *context);
    void *context;

    deferred_item *items; /* none if there is no such list */
    size_t count;
    size_t capacity;
    bool is_json;
    anchor_set anchors;
    /* An item would mean something else by itself, as when an anchor is defined twice. The whole
     * tree is then kept. */
    bool needs_context;
} deferred_list;

void deferred_list_free(deferred_list *list);

#endif
