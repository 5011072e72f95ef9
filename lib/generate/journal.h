/* The file from which an interrupted run goes on.
 *
 * Its first line says which run it is, and each further line is a finished level, all as JSON.
 * Lines are only ever added, so a kill can spoil none but the last. A journal that is damaged or
 * cannot be written earns a note and never fails a run. The clock decides when levels are saved,
 * and nothing about them. */
#ifndef GENERATE_JOURNAL_H
#define GENERATE_JOURNAL_H

#include "generate/production.h"

/* Starts as {0}. */
typedef struct journal {
    const char *path; /* NULL if there is none, or if writing it failed */
    bool exists;      /* as this run wrote it */
    size_t settled;   /* entries */
    size_t saved;
    int64_t next_save_milliseconds;
} journal;

/* Gives the run the levels that the journal has for it: those of the leading sections that have not
 * changed. A run that was given no seed takes the journal's, and likewise a generator version. */
lvl_status journal_open(journal *log, production *run);

/* Saves the first `count` entries, if it is time to. */
lvl_status journal_keep(journal *log, const production *run, size_t count);

/* Saves those that journal_keep has not yet. */
lvl_status journal_flush(journal *log, const production *run);

#endif
