/* What every tool's line of JSON has, whatever else it adds. */
#ifndef RUN_REPORT_H
#define RUN_REPORT_H

#include "pack/level.h"

/* Starts the writer, opens the line's map, and writes file, line, id, family and format. */
void report_begin_json(doc_writer *writer, buffer *out, const lvl_level *level);

/* The format for a text report to name, since it may be a surprise. NULL for a pack's. */
const char *report_foreign_format(const lvl_level *level);

/* Writes the diagnostics and ends the line. */
void report_end_json(doc_writer *writer, const lvl_diagnostics *problems);

#endif
