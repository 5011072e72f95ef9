#include "verify/reports.h"

#include <inttypes.h>

static const escape in_messages[] = {{'%', "%25"}, {'\r', "%0D"}, {'\n', "%0A"}, {0}};
static const escape in_properties[] = {{'%', "%25"}, {'\r', "%0D"}, {'\n', "%0A"},
                                       {':', "%3A"}, {',', "%2C"},  {0}};

/* GitHub matches paths as the repository has them, without "./". */
static const char *without_leading_dot(const char *path) {
    while (path[0] == '.' && path[1] == '/')
        path += 2;
    return path;
}

static bool write_annotation(FILE *out, const lvl_level *level, const lvl_diagnostic *item) {
    const char *file = item->file ? item->file : lvl_level_file(level);
    fprintf(out, "::%s file=", item->severity == LVL_SEVERITY_ERROR ? "error" : "warning");
    bool written = write_escaped(out, without_leading_dot(file), in_properties);
    fprintf(out, ",line=%" PRIu32, item->line > 0 ? item->line : lvl_level_line(level));
    if (item->column > 0)
        fprintf(out, ",col=%" PRIu32, item->column);
    fputs(",title=", out);
    written = written && write_escaped(out, lvl_level_id(level), in_properties);
    fputs("::", out);
    written = written && write_escaped(out, item->message, in_messages);
    fprintf(out, " [%s]\n", item->code);
    return written;
}

bool github_write_annotations(FILE *out, const lvl_result *result) {
    for (size_t i = 0; i < lvl_diagnostics_size(result->diagnostics); i++)
        if (!write_annotation(out, result->level, lvl_diagnostics_get(result->diagnostics, i)))
            return false;
    return true;
}
