#include "base/sink.h"

#include "base/file.h"

enum {
    PIECE_SIZE = 64 * 1024,
};

lvl_status sink_drain(text_sink *sink, bool is_last, lvl_diagnostics *problems) {
    buffer *text = sink->text;
    TRY(buffer_status(text));
    if (sink->is_limited && sink->taken + text->size > FILE_SIZE_LIMIT)
        return report_error(problems, NOWHERE, "limit",
                            "these levels would be past the limit on a file's size, 1 GiB, and "
                            "could not be read again; put them in several files");
    if (!sink->take || text->size < (is_last ? 1 : PIECE_SIZE))
        return LVL_OK;
    const bool go_on = sink->take(text->data, text->size, sink->context);
    sink->taken += text->size;
    buffer_clear(text);
    return go_on ? LVL_OK : LVL_ERROR_CANCELLED;
}
