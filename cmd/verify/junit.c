#include "verify/reports.h"

#include <inttypes.h>

static const escape in_content[] = {
    {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'\n', "\n"}, {0}};

/* A parser would turn a raw line end or tab in an attribute into a space. */
static const escape in_attributes[] = {
    {'&', "&amp;"},  {'<', "&lt;"},   {'>', "&gt;"},  {'"', "&quot;"},
    {'\n', "&#10;"}, {'\r', "&#13;"}, {'\t', "&#9;"}, {0}};

static bool write_attribute(FILE *out, const char *name, const char *value) {
    fprintf(out, " %s=\"", name);
    const bool written = write_escaped(out, value, in_attributes);
    fputc('"', out);
    return written;
}

static bool write_diagnostics(FILE *out, const lvl_diagnostics *problems) {
    lvl_text text;
    const bool written = lvl_diagnostics_write_with_flags(&text, problems, false) == LVL_OK &&
                         write_escaped(out, text.data, in_content);
    lvl_text_free(&text);
    return written;
}

static const char *first_error(const lvl_diagnostics *problems) {
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++)
        if (lvl_diagnostics_get(problems, i)->severity == LVL_SEVERITY_ERROR)
            return lvl_diagnostics_get(problems, i)->message;
    return "the level failed";
}

static bool write_details(FILE *out, const lvl_result *result) {
    const bool failed = result->status != LVL_OK;
    const char *element = failed ? "failure" : "system-out";
    fprintf(out, "      <%s", element);
    if (failed && (!write_attribute(out, "type", lvl_verdict_name(result->verdict)) ||
                   !write_attribute(out, "message", first_error(result->diagnostics))))
        return false;
    fputc('>', out);
    const bool written = write_diagnostics(out, result->diagnostics);
    fprintf(out, "</%s>\n", element);
    return written;
}

bool junit_write_case(FILE *out, const lvl_result *result) {
    const lvl_level *level = result->level;
    fputs("    <testcase", out);
    if (!write_attribute(out, "name", lvl_level_id(level)) ||
        !write_attribute(out, "classname", lvl_level_file(level)) ||
        !write_attribute(out, "file", lvl_level_file(level)))
        return false;
    fprintf(out, " line=\"%" PRIu32 "\"", lvl_level_line(level));
    if (result->status == LVL_OK && lvl_diagnostics_size(result->diagnostics) == 0) {
        fputs("/>\n", out);
        return true;
    }
    fputs(">\n", out);
    const bool written = write_details(out, result);
    fputs("    </testcase>\n", out);
    return written;
}

void junit_write_document(FILE *out, junit_totals totals, const char *cases) {
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", out);
    fprintf(out, "<testsuites tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n", totals.tests,
            totals.failures);
    fprintf(out, "  <testsuite name=\"lvl-verify\" tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n",
            totals.tests, totals.failures);
    fputs(cases, out);
    fputs("  </testsuite>\n</testsuites>\n", out);
}
