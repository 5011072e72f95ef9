/* Values that packs and recipes both have. As in doc/read.h, a NULL node is no error. */
#ifndef PACK_READ_VALUES_H
#define PACK_READ_VALUES_H

#include "doc/read.h"

/* Text that holds no NUL, and lives as long as the node. */
lvl_status read_c_string(const doc_node *node, const char *what, const char **text,
                         lvl_diagnostics *problems);

/* Refuses a version above `newest`. `kind` is "pack" or "recipe". */
lvl_status check_format_version(const doc_node *node, const char *kind, int newest,
                                lvl_diagnostics *problems);

#endif
