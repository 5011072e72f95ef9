/* Writing levels in any format, solving them first where the format stores solutions. */
#ifndef RUN_WRITE_H
#define RUN_WRITE_H

#include "pack/level.h"

/* An unknown format, or one that is only read, is LVL_ERROR_USAGE with a diagnostic. */
lvl_status format_check_writable(const char *format_name, lvl_diagnostics *problems);

/* lvl_pack_write, into a buffer. Only the pack's levels and top keys are read, so a caller may
 * pass a shallow copy with other levels. */
lvl_status pack_write(const lvl_pack *pack, const char *format_name, buffer *out,
                      lvl_diagnostics *problems);

/* The same bytes, sooner. `jobs` is 0 for all cores. */
lvl_status pack_write_on_threads(const lvl_pack *pack, const char *format_name, unsigned jobs,
                                 buffer *out, lvl_diagnostics *problems);

#endif
