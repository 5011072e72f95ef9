/* YAML and JSON as one tree with positions. Scalars keep their text as typed. */
#ifndef DOC_NODE_H
#define DOC_NODE_H

#include "doc/source.h"

#define DOC_STANDARD_TAG_PREFIX "tag:yaml.org,2002:"

typedef enum doc_kind {
    DOC_PLAIN,  /* a bare scalar, which may be a number, a boolean, null or text */
    DOC_QUOTED, /* always text */
    DOC_BLOCK,  /* always text; its lines are lines of the file */
    DOC_LIST,
    DOC_MAP,
} doc_kind;

typedef struct doc_node doc_node;

struct doc_node {
    doc_kind kind;
    uint32_t size; /* bytes of a scalar, items of a list, pairs of a map */
    position at;
    union {
        const char *text;      /* a NUL follows it */
        const doc_node *items; /* of a map: key, value, key, value... */
    };
    const char *tag; /* an explicit YAML tag that `kind` cannot express, or NULL */

    /* How YAML laid a scalar out. */
    uint32_t block_indent;   /* of the lines under a '|' or '>' */
    bool is_folded;          /* several lines of the file became one */
    bool beside_row_comment; /* a comment next to it looks like another row of a board */

    bool is_json; /* a scalar that the JSON parser read */
};

enum {
    DOC_NESTING_LIMIT = 64,
};

typedef struct document {
    const doc_node *root;
    bool has_comments;
    bool is_json_lines; /* the root is then a list of the lines' values */
    /* The two ways to name a schema for an editor. Neither counts as a comment or a key. */
    span modeline; /* a first line "# yaml-language-server: ...", in the source; or empty */
    const doc_node *schema; /* the value of "$schema" at the top, or NULL */
} document;

/* Nodes live in `memory`. Aliases and merge keys are resolved, and the limits on nesting and alias
 * growth hold. Repeated keys are kept, so that they spoil one level and not the file: doc_read_keys
 * and doc_check_repeats refuse them. Malformed or empty text is LVL_ERROR_INVALID. */
lvl_status doc_parse(const source *text, arena *memory, document *parsed,
                     lvl_diagnostics *problems);

/* Makes a tree of what a writer wrote. Takes over `text`, whatever the result. */
lvl_status doc_parse_written(buffer *text, arena *memory, const doc_node **root,
                             lvl_diagnostics *problems);

/* With a bracket or a JavaScript comment. Indentation then means nothing. */
bool doc_opens_as_json(const source *text);

static inline bool doc_is_scalar(const doc_node *node) {
    return node->kind != DOC_LIST && node->kind != DOC_MAP;
}

static inline span doc_span(const doc_node *scalar) {
    return (span){scalar->text, scalar->size};
}

static inline const doc_node *doc_key(const doc_node *map, size_t index) {
    return &map->items[2 * index];
}

static inline const doc_node *doc_value(const doc_node *map, size_t index) {
    return &map->items[2 * index + 1];
}

/* What a scalar means, by YAML 1.2's core schema. */
typedef enum scalar_type {
    SCALAR_TEXT,
    SCALAR_NULL,
    SCALAR_FALSE,
    SCALAR_TRUE,
    SCALAR_NUMBER,
} scalar_type;

scalar_type scalar_type_of(const doc_node *scalar);

/* Whether the node has a tag that JSON has no type for. */
bool doc_has_foreign_tag(const doc_node *node);

/* Nothing, `~` or `null`. */
bool doc_is_null(const doc_node *node);

/* Whether `text` is `word` but for letter case, spaces around it, and "color" for "colour". */
bool doc_spells_keyword(span text, const char *word);

/* The same, sooner: looking a key up tries every key, and most differ in their first letter. */
static inline bool doc_is_keyword(span text, const char *word) {
    const bool differs = text.size > 0 && is_ascii_letter(text.data[0]) &&
                         to_lower(text.data[0]) != to_lower(word[0]);
    return !differs && doc_spells_keyword(text, word);
}

/* The value of the first key that is `key` in any letter case. NULL if there is none, if the value
 * is `null` or `~`, or if `node` is NULL or no map. */
const doc_node *doc_find(const doc_node *node, const char *key);

/* The same for a key that takes any text, where YAML's bare `null` is a word like any other. */
const doc_node *doc_find_text(const doc_node *node, const char *key);

/* Where byte `offset` of a scalar's text stands in the file, as nearly as can be told. */
position doc_position_in(const doc_node *scalar, size_t offset);

/* Equal in content, order and types, whatever their positions and quoting. NULL equals only NULL.
 */
bool doc_equals(const doc_node *a, const doc_node *b);

/* A deep copy. NULL if memory ran out. */
const doc_node *doc_copy(arena *memory, const doc_node *node);

#endif
