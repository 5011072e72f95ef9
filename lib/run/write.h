/* Writing levels in any format, solving them first where the format stores solutions. */
#ifndef RUN_WRITE_H
#define RUN_WRITE_H

#include "base/sink.h"
#include "pack/level.h"

#include <lvlkit/verify.h>

/* An unknown format, or one that is only read, is LVL_ERROR_USAGE with a diagnostic. */
lvl_status format_check_writable(const char *format_name, lvl_diagnostics *problems);

/* lvl_pack_write, into a buffer. Only the pack's levels and top keys are read, so a caller may
 * pass a shallow copy with other levels. */
lvl_status pack_write(const lvl_pack *pack, const char *format_name, buffer *out,
                      lvl_diagnostics *problems);

/* The same bytes, sooner and perhaps in pieces. `jobs` is 0 for all cores. */
lvl_status pack_write_to(const lvl_pack *pack, const char *format_name, unsigned jobs,
                         text_sink *out, lvl_diagnostics *problems);

/* A sink as a run's options ask for, through `text`. */
text_sink sink_for(const lvl_run_options *run, const char *format_name, buffer *text);

#endif
