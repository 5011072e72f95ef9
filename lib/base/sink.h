/* Where a long text goes: into a buffer whole, or through it to the caller in pieces. */
#ifndef BASE_SINK_H
#define BASE_SINK_H

#include "base/buffer.h"
#include "base/diagnostics.h"

/* Starts as {text}, and perhaps with the next three fields. */
typedef struct text_sink {
    buffer *text; /* writers append to this */
    lvl_text_fn *take;
    void *context;
    bool is_limited; /* to the size of a file that can be read */
    uint64_t taken;
} text_sink;

/* For a writer to call now and then, and with `is_last` at its end. */
lvl_status sink_drain(text_sink *sink, bool is_last, lvl_diagnostics *problems);

#endif
