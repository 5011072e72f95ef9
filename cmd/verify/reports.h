/* The reports that CI systems read. A function that returns false does so if memory ran out. */
#ifndef VERIFY_REPORTS_H
#define VERIFY_REPORTS_H

#include "cli/cli.h"

/* A level, or an input that could not be read. */
typedef struct report_entry {
    const char *file; /* NULL if no one file is to blame */
    uint32_t line;    /* or 0 */
    const char *name;
    const char *format;  /* NULL for a pack, or if it is not known */
    const char *outcome; /* a verdict, or "unread" */
    bool failed;
    const lvl_diagnostics *diagnostics;
    const lvl_diagnostic *cause; /* the one that says most, or NULL; perhaps not in the list */
} report_entry;

typedef struct report_totals {
    size_t entries;
    size_t failures;
} report_totals;

bool junit_add(cli_spool *cases, const report_entry *entry);
void junit_write(cli *run, cli_spool *cases, report_totals totals);

/* From worst to best. */
typedef enum github_rank {
    RANK_UNREAD,
    RANK_INVALID,
    RANK_UNSOLVABLE,
    RANK_MULTIPLE,
    RANK_OTHER_ERROR,
    RANK_UNKNOWN,
    RANK_FAILED_FOR_WARNING,
    RANK_WARNING,
    RANK_CLEAN,
    RANK_COUNT,
} github_rank;

/* Starts as {0}. */
typedef struct github_report {
    cli_spool annotations[RANK_COUNT];
    cli_spool rows[RANK_COUNT];
} github_report;

bool github_add(github_report *report, const report_entry *entry);

/* The annotations, and the table into the file that GITHUB_STEP_SUMMARY names. */
void github_write(cli *run, github_report *report, const char *summary);
void github_free(github_report *report);

/* A character, and how a format spells it. A table ends with '\0'. */
typedef struct escape {
    char character;
    const char *spelling;
} escape;

/* Users' text with the table's characters replaced, and other control characters spelled out. */
bool write_escaped(FILE *out, const char *text, const escape *table);

#endif
