#include "pack/read/values.h"

#include <inttypes.h>
#include <string.h>

lvl_status read_c_string(const doc_node *node, const char *what, const char **text,
                         lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    span typed;
    TRY(doc_read_text(node, what, &typed, problems));
    if (memchr(node->text, '\0', node->size))
        return report_error(problems, node->at, "bad-value", "%s holds a NUL character", what);
    *text = node->text;
    return LVL_OK;
}

lvl_status check_format_version(const doc_node *node, const char *kind, int newest,
                                lvl_diagnostics *problems) {
    int64_t version = newest;
    TRY(doc_read_integer(node, "the format version", 1, INT64_MAX, &version, problems));
    if (version > newest)
        return report_error(problems, node->at, "newer-version",
                            "the %s has format version %" PRId64 ", which is newer than this "
                            "lvlkit reads (%d); upgrade lvlkit",
                            kind, version, newest);
    return LVL_OK;
}
