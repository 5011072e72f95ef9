/* One call from JavaScript: text and options in, text out. index.ts is the other side. */
#ifndef JS_CALL_H
#define JS_CALL_H

#include "doc/read.h"
#include "doc/writer.h"
#include "play/editor.h"

#include <lvlkit/game.h>

typedef struct js_call js_call;

struct js_call {
    span input;
    const doc_node *options; /* a map */
    js_call *owner; /* the call that started the game or editor which this one is about, or NULL */

    buffer answer;
    lvl_diagnostics problems;
    buffer outcome; /* the status and the diagnostics, as JSON */

    /* These live as long as the call, which JavaScript keeps for a game or an editor. */
    const char *legend_text; /* where an option `legend` goes, for js_read_input */
    lvl_legend *legend;
    lvl_pack *pack;
    lvl_game *game;
    pack_editor *editor;
    arena memory;
};

typedef lvl_status js_operation(js_call *call);

js_operation js_generate, js_convert, js_verify, js_solve, js_repair, js_render;
js_operation js_judge, js_start, js_move, js_tick, js_status, js_state, js_hint;

/* Reads the call's legend, if it has a text for one. */
lvl_status js_read_legend(js_call *call);

/* Reads the input into the call's pack, by that legend. */
lvl_status js_read_input(js_call *call, const lvl_read_options *given);

/* For work whose answer is one text. A text with a level left out would pass for the whole, so one
 * level's error fails the call. */
lvl_run_options js_collecting(js_call *call);
lvl_status js_answer_with(js_call *call, lvl_status status, lvl_text *text);

/* Options for reading, such as `wrap`, from a map that may be NULL. */
lvl_status js_read_settings(js_call *call, const doc_node *map, lvl_read_options *reading);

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

typedef struct js_named_operation {
    const char *name;
    js_operation *run;
} js_named_operation;

/* js_call_run with `more` operations, which end with a row without a name. */
js_call *js_call_run_with(const js_named_operation *more, const char *operation, span input,
                          const char *options, js_call *owner);

/* The module's exports. js_call_run is NULL if memory ran out. */
js_call *js_call_run(const char *operation, const char *input, size_t input_size,
                     const char *options, js_call *owner);
/* The editor's module has this in its place. Nothing else leads to the editor's code. */
js_call *js_studio_run(const char *operation, const char *input, size_t input_size,
                       const char *options, js_call *owner);
const char *js_call_outcome(js_call *call);
const char *js_call_answer(js_call *call);
void js_call_free(js_call *call);

#endif
