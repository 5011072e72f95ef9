/* Suido codes in a spreadsheet: a row of headings that names `code`, perhaps `id` and `title` too,
 * and a level in each row below it. */
#ifndef PIPES_FORMATS_SPREADSHEET_H
#define PIPES_FORMATS_SPREADSHEET_H

#include "family/format.h"

/* LIKENESS_NONE if the text has no such headings. */
unsigned pipes_spreadsheet_likeness(const source *text);

lvl_status pipes_read_spreadsheet(const source *text, level_sink *sink);

#endif
