/* GitHub shows ten errors and ten warnings of a step. So a level gets one annotation, the worst
 * come first, and the job's summary has the whole table. */
#include "verify/reports.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* GitHub drops a step's summary of over 1 MiB. */
    LARGEST_SUMMARY = 1000000,
};

static const escape in_messages[] = {{'%', "%25"}, {'\r', "%0D"}, {'\n', "%0A"}, {0}};
static const escape in_properties[] = {{'%', "%25"}, {'\r', "%0D"}, {'\n', "%0A"},
                                       {':', "%3A"}, {',', "%2C"},  {0}};

static const escape in_cells[] = {{'&', "&amp;"}, {'<', "&lt;"}, {'|', "\\|"}, {'\\', "\\\\"},
                                  {'`', "\\`"},   {'*', "\\*"},  {'_', "\\_"}, {'~', "\\~"},
                                  {'[', "\\["},   {'$', "\\$"},  {'\n', " "},  {0}};

/* GitHub matches paths as the repository has them, without "./". */
static const char *without_leading_dot(const char *path) {
    while (path[0] == '.' && path[1] == '/')
        path += 2;
    return path;
}

static github_rank rank_of(const report_entry *entry) {
    static const char *const outcomes[RANK_COUNT] = {
        [RANK_UNREAD] = "unread",     [RANK_INVALID] = "invalid", [RANK_UNSOLVABLE] = "unsolvable",
        [RANK_MULTIPLE] = "multiple", [RANK_UNKNOWN] = "unknown",
    };
    if (!entry->failed)
        return entry->cause ? RANK_WARNING : RANK_CLEAN;
    if (entry->cause->severity == LVL_SEVERITY_WARNING)
        return RANK_FAILED_FOR_WARNING;
    for (github_rank rank = 0; rank < RANK_COUNT; rank++)
        if (outcomes[rank] && strcmp(entry->outcome, outcomes[rank]) == 0)
            return rank;
    return RANK_OTHER_ERROR;
}

static bool write_message(FILE *out, const lvl_diagnostic *item, const escape *table) {
    const bool written = write_escaped(out, item->message, table);
    if (item->flags)
        fprintf(out, " (%s)", item->flags);
    fprintf(out, " [%s]", item->code);
    return written;
}

/* The cause comes first. That --strict fails the level goes without saying. */
static bool write_messages(FILE *out, const report_entry *entry, const char *separator,
                           const escape *table) {
    bool written = !entry->cause || write_message(out, entry->cause, table);
    for (size_t i = 0; written && i < lvl_diagnostics_size(entry->diagnostics); i++) {
        const lvl_diagnostic *item = lvl_diagnostics_get(entry->diagnostics, i);
        if (item == entry->cause || strcmp(item->code, "strict") == 0)
            continue;
        fputs(separator, out);
        written = write_message(out, item, table);
    }
    return written;
}

static bool write_annotation(FILE *out, const report_entry *entry) {
    const lvl_diagnostic *cause = entry->cause;
    const char *file = cause->file ? cause->file : entry->file;
    const uint32_t line = cause->line > 0 ? cause->line : entry->line;
    fprintf(out, "::%s %s", entry->failed ? "error" : "warning", file ? "file=" : "");
    bool written = !file || write_escaped(out, without_leading_dot(file), in_properties);
    if (line > 0)
        fprintf(out, ",line=%" PRIu32, line);
    if (cause->column > 0)
        fprintf(out, ",col=%" PRIu32, cause->column);
    fputs(file ? ",title=" : "title=", out);
    written = written && write_escaped(out, entry->name, in_properties);
    fputs("::", out);
    written = written && write_messages(out, entry, "%0A", in_messages);
    fputc('\n', out);
    return written;
}

static bool write_row(FILE *out, const report_entry *entry) {
    fprintf(out, "| %s | %s | ", entry->failed ? "**FAIL**" : "pass", entry->outcome);
    bool written = write_escaped(out, entry->name, in_cells);
    fputs(" | ", out);
    if (entry->file)
        written = written && write_escaped(out, without_leading_dot(entry->file), in_cells);
    if (entry->line > 0)
        fprintf(out, ":%" PRIu32, entry->line);
    if (entry->format)
        fprintf(out, " (read as %s)", entry->format);
    fputs(" | ", out);
    written = written && write_messages(out, entry, "<br>", in_cells);
    fputs(" |\n", out);
    return written;
}

bool github_add(github_report *report, const report_entry *entry) {
    const github_rank rank = rank_of(entry);
    FILE *rows = cli_spool_stream(&report->rows[rank]);
    FILE *annotations = cli_spool_stream(&report->annotations[rank]);
    return rows && annotations && write_row(rows, entry) &&
           (!entry->cause || write_annotation(annotations, entry));
}

static bool write_table(FILE *out, github_report *report, const char *summary) {
    fprintf(out,
            "\n### lvl-verify\n\n%s\n\n"
            "| result | verdict | level | place | diagnostics |\n| --- | --- | --- | --- | --- |\n",
            summary);
    long size = ftell(out);
    size_t left_out = 0;
    char *row = NULL;
    size_t capacity = 0;
    bool is_whole = true;
    for (github_rank rank = 0; rank < RANK_COUNT && is_whole; rank++) {
        FILE *rows = cli_spool_rewind(&report->rows[rank]);
        is_whole = rows != NULL;
        for (ssize_t got; rows && (got = getline(&row, &capacity, rows)) > 0;) {
            size += got;
            if (size <= LARGEST_SUMMARY)
                fputs(row, out);
            else
                left_out++;
        }
    }
    free(row);
    if (left_out > 0)
        fprintf(out, "\nThere is no room for the last %zu levels.\n", left_out);
    return is_whole && !ferror(out);
}

void github_write(cli *run, github_report *report, const char *summary) {
    for (github_rank rank = 0; rank < RANK_COUNT; rank++)
        cli_write_spool(run, &report->annotations[rank]);
    const char *path = getenv("GITHUB_STEP_SUMMARY");
    if (!path || !path[0])
        return;
    FILE *out = fopen(path, "a");
    const bool written = out && write_table(out, report, summary);
    if (!out || fclose(out) != 0 || !written)
        cli_note(run, "cannot write the job's summary to %s: %s", path, strerror(errno));
}

void github_free(github_report *report) {
    for (github_rank rank = 0; rank < RANK_COUNT; rank++) {
        cli_spool_free(&report->annotations[rank]);
        cli_spool_free(&report->rows[rank]);
    }
}
