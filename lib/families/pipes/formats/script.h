/* Finding Suido's rows inside the TypeScript or JavaScript file that holds them. Only comments,
 * strings and square brackets mean anything here. */
#ifndef PIPES_FORMATS_SCRIPT_H
#define PIPES_FORMATS_SCRIPT_H

#include "doc/node.h"

enum {
    PIPES_SCRIPT_MOST_FIELDS = 4, /* one more than a row has, so that too many show */
};

/* Starts as {text, {1, 1}}. */
typedef struct pipes_script {
    span rest;
    position at;  /* of `rest` */
    size_t depth; /* of the lists that are open */
} pipes_script;

/* A list of strings that starts with a code or lies in another list; or a code by itself. */
typedef struct pipes_script_row {
    position at;
    text_line fields[PIPES_SCRIPT_MOST_FIELDS];
    size_t field_count;
    bool is_faulty; /* it holds more than strings, or is cut short */
} pipes_script_row;

/* Whether the text starts with a statement, and has a row. */
bool pipes_is_script(span text);

/* False at the end. If `depth` is not 0 then, the file was cut short. */
bool pipes_script_next(pipes_script *script, pipes_script_row *row);

#endif
