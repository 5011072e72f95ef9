/* The two parsers behind doc_parse. Each reports at most one error. */
#ifndef DOC_PARSE_PARSERS_H
#define DOC_PARSE_PARSERS_H

#include "doc/node.h"

/* Sets `has_comments` even if it fails. */
lvl_status parse_json(const source *text, arena *memory, document *parsed,
                      lvl_diagnostics *problems);
lvl_status parse_yaml(const source *text, arena *memory, document *parsed,
                      lvl_diagnostics *problems);

#endif
