/* One call from JavaScript: text and options in, text out. index.ts is the other side. */
#ifndef JS_CALL_H
#define JS_CALL_H

#include "doc/read.h"
#include "doc/writer.h"

#include <lvlkit/game.h>

typedef struct js_call js_call;

struct js_call {
    span input;
    const doc_node *options; /* a map */
    js_call *owner;          /* the call that started the game which this one is about, or NULL */

    buffer answer;
    lvl_diagnostics problems;
    buffer outcome; /* the status and the diagnostics, as JSON */

    /* These live as long as the call, which JavaScript keeps for the length of a game. */
    lvl_pack *pack;
    lvl_game *game;
    arena memory;
};

typedef lvl_status js_operation(js_call *call);

js_operation js_generate, js_convert, js_verify, js_solve, js_repair, js_render;
js_operation js_judge, js_start, js_move, js_tick, js_status, js_state, js_hint;

/* Reads the input into the call's pack. */
lvl_status js_read_input(js_call *call, const lvl_read_options *options);

/* Where an option goes. One of the pointers is set. */
typedef struct js_option {
    const char *name;
    bool *on;
    uint64_t *number;
    const char **text;
    size_t *choice;
    const char *const *choices;
    const doc_node **node;
} js_option;

/* `wanted` ends with a row without a name. Any other option is an error. */
lvl_status js_read_options(js_call *call, const js_option *wanted);

/* The module's exports. js_call_run is NULL if memory ran out. */
js_call *js_call_run(const char *operation, const char *input, size_t input_size,
                     const char *options, js_call *owner);
const char *js_call_outcome(js_call *call);
const char *js_call_answer(js_call *call);
void js_call_free(js_call *call);

#endif
