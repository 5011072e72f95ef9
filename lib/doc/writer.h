/* Writing YAML and JSON as a stream of calls. The text goes to a buffer, which holds any failure.
 */
#ifndef DOC_WRITER_H
#define DOC_WRITER_H

#include "doc/node.h"

typedef enum doc_syntax {
    DOC_YAML,
    DOC_JSON,      /* indented */
    DOC_JSON_LINE, /* all on one line */
} doc_syntax;

typedef enum doc_layout {
    DOC_STACKED, /* an item a line */
    DOC_INLINE,  /* on one line, with all that is inside */
} doc_layout;

/* Private to the writer. */
typedef struct doc_frame {
    bool is_map;
    bool is_inline;
    bool follows_dash; /* YAML: its first item shares the line of a list's "-" */
    uint32_t count;
    uint32_t items_per_line;
} doc_frame;

typedef struct doc_writer {
    buffer *out;
    doc_syntax syntax;
    size_t depth;
    doc_frame frames[2 * DOC_NESTING_LIMIT]; /* a tree that was read, inside a pack */
} doc_writer;

/* Closing the outermost map or list ends the last line. */
void doc_writer_start(doc_writer *writer, buffer *out, doc_syntax syntax);

void doc_begin_map(doc_writer *writer, doc_layout layout);
void doc_begin_list(doc_writer *writer, doc_layout layout);

/* A flat list of scalars with `items_per_line` on each line: a board's cells. */
void doc_begin_grid(doc_writer *writer, uint32_t items_per_line);

void doc_end(doc_writer *writer);

/* Counts items of the open list as written. With a copy of a writer for each stretch of a list,
 * threads can write the stretches to buffers of their own. */
void doc_skip_items(doc_writer *writer, size_t count);

/* In a map, before each value. */
void doc_write_key(doc_writer *writer, const char *key);

/* Always quoted. Any bytes are safe; those that are not UTF-8 become U+FFFD. */
void doc_write_text(doc_writer *writer, span text);

/* Text that YAML shows bare where no reader could take it for anything else: names and keywords. */
void doc_write_word(doc_writer *writer, const char *word);

void doc_write_integer(doc_writer *writer, int64_t value);
void doc_write_unsigned(doc_writer *writer, uint64_t value);

/* The shortest text that reads back as the same finite number. */
void doc_write_real(doc_writer *writer, double value);

/* 1500000 is 1.5. It is many times quicker than doc_write_real. */
void doc_write_millionths(doc_writer *writer, uint64_t millionths);

void doc_write_bool(doc_writer *writer, bool value);
void doc_write_null(doc_writer *writer);

/* A tree that was read, with its types kept. */
void doc_write_node(doc_writer *writer, const doc_node *node, doc_layout layout);

/* Warns of each type in a tree, which may be NULL, that the syntax cannot keep. */
void doc_warn_of_lost_types(const doc_node *node, doc_syntax syntax, lvl_diagnostics *problems);

/* A key and its value in one call. */
void doc_put_text(doc_writer *writer, const char *key, span text);
void doc_put_text_or_null(doc_writer *writer, const char *key, const char *text);
void doc_put_word(doc_writer *writer, const char *key, const char *word);
void doc_put_integer(doc_writer *writer, const char *key, int64_t value);
void doc_put_unsigned(doc_writer *writer, const char *key, uint64_t value);
void doc_put_bool(doc_writer *writer, const char *key, bool value);

/* The number if it `exists`, else null. */
void doc_put_optional(doc_writer *writer, const char *key, bool exists, uint64_t value);

#endif
