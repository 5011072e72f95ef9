/* A text and all that reading it gives. */
#ifndef TESTS_DOC_PARSED_H
#define TESTS_DOC_PARSED_H

#include "doc/writer.h"

typedef struct parsed_text {
    lvl_status status;
    source text;
    arena memory;
    document tree;
    lvl_diagnostics problems;
    buffer written;
} parsed_text;

void parse_bytes(parsed_text *parsed, span bytes);
void parse_text(parsed_text *parsed, const char *text);

/* The tree as text, valid until the next call. */
const char *rewrite(parsed_text *parsed, doc_syntax syntax);

/* The last diagnostic as "code line:column", valid until the next call. */
const char *last_problem(parsed_text *parsed);

void parsed_free(parsed_text *parsed);

#endif
