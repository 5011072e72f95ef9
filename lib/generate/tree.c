#include "generate/tree.h"

lvl_status tree_from_text(buffer *text, arena *memory, const doc_node **root,
                          lvl_diagnostics *problems) {
    if (text->failed) {
        buffer_free(text);
        return LVL_ERROR_MEMORY;
    }
    source decoded;
    document tree = {0};
    lvl_status status = source_decode(&decoded, "", text, problems);
    if (status == LVL_OK)
        status = doc_parse(&decoded, memory, &tree, problems);
    source_free(&decoded);
    *root = tree.root;
    return status;
}
