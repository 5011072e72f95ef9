#include "verify/reports.h"

#include <inttypes.h>

static const escape in_content[] = {
    {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'\n', "\n"}, {0}};

/* A parser would turn a raw line end or tab in an attribute into a space. The last two keep a
 * name as it is, which would else be spelled so as to be no command in a log. */
static const escape in_attributes[] = {
    {'&', "&amp;"},  {'<', "&lt;"},  {'>', "&gt;"}, {'"', "&quot;"}, {'\n', "&#10;"},
    {'\r', "&#13;"}, {'\t', "&#9;"}, {':', ":"},    {'[', "&#91;"},  {0}};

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

static bool write_details(FILE *out, const report_entry *entry) {
    const char *element = entry->failed ? "failure" : "system-out";
    fprintf(out, "      <%s", element);
    if (entry->failed && (!write_attribute(out, "type", entry->outcome) ||
                          !write_attribute(out, "message", entry->cause->message)))
        return false;
    fputc('>', out);
    const bool written = entry->diagnostics ? write_diagnostics(out, entry->diagnostics)
                                            : write_escaped(out, entry->cause->message, in_content);
    fprintf(out, "</%s>\n", element);
    return written;
}

bool junit_add(cli_spool *cases, const report_entry *entry) {
    FILE *out = cli_spool_stream(cases);
    if (!out)
        return false;
    fputs("    <testcase", out);
    if (!write_attribute(out, "name", entry->name) ||
        !write_attribute(out, "classname", entry->file ? entry->file : entry->name) ||
        (entry->file && !write_attribute(out, "file", entry->file)))
        return false;
    if (entry->line > 0)
        fprintf(out, " line=\"%" PRIu32 "\"", entry->line);
    if (!entry->cause && !entry->format) {
        fputs("/>\n", out);
        return true;
    }
    fputs(">\n", out);
    if (entry->format)
        fprintf(out, "      <properties><property name=\"format\" value=\"%s\"/></properties>\n",
                entry->format);
    const bool written = !entry->cause || write_details(out, entry);
    fputs("    </testcase>\n", out);
    return written;
}

void junit_write(cli *run, cli_spool *cases, report_totals totals) {
    fprintf(cli_output(run),
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<testsuites tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n"
            "  <testsuite name=\"lvl-verify\" tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n",
            totals.entries, totals.failures, totals.entries, totals.failures);
    cli_write_spool(run, cases);
    fputs("  </testsuite>\n</testsuites>\n", cli_output(run));
}
