/* The reports that CI systems read. Each function returns false if memory ran out. */
#ifndef VERIFY_REPORTS_H
#define VERIFY_REPORTS_H

#include <lvlkit/verify.h>

#include <stdio.h>

/* A workflow command for each of the level's diagnostics. */
bool github_write_annotations(FILE *out, const lvl_result *result);

typedef struct junit_totals {
    size_t tests;
    size_t failures;
} junit_totals;

bool junit_write_case(FILE *out, const lvl_result *result);

/* The whole document around the test cases, which have to be counted first. */
void junit_write_document(FILE *out, junit_totals totals, const char *cases);

/* A character, and how a format spells it. A table ends with '\0'. */
typedef struct escape {
    char character;
    const char *spelling;
} escape;

/* Users' text with the table's characters replaced, and other control characters spelled out. */
bool write_escaped(FILE *out, const char *text, const escape *table);

#endif
