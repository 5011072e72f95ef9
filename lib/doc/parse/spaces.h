/* Tabs and no-break spaces around things, which libyaml refuses or takes for content. It is fed
 * the text with plain spaces in their place, and scalars then get their own back. */
#ifndef DOC_PARSE_SPACES_H
#define DOC_PARSE_SPACES_H

#include "doc/node.h"

#include <yaml.h>

/* Every character keeps its line and column. A tab that indents a block stays, since its width is
 * anyone's guess. */
typedef struct yaml_feed {
    span rest;
    size_t lead; /* spaces to go before it */
    bool has_odd_spaces;
    bool is_bracketed;      /* so that indentation means nothing */
    const char *indent_end; /* of the line that is being fed */
} yaml_feed;

/* `part` is all or some of `text`. */
yaml_feed spaces_feed(const source *text, span part);

/* Initialises a parser that reads from `feed`. The caller deletes it unless this fails. */
lvl_status spaces_start_parser(yaml_parser_t *parser, yaml_feed *feed);

/* How many characters the first `size` bytes of the feed are. */
size_t spaces_count_characters(yaml_feed feed, size_t size);

/* The nth space of a scalar that was read from the feed is the nth of `typed`, its stretch of the
 * file, where the indentation of its lines does not count. */
lvl_status spaces_restore(span typed, arena *memory, doc_node *scalar);

#endif
