/* Writing the pack format. */
#ifndef PACK_WRITE_H
#define PACK_WRITE_H

#include "pack/level.h"

/* All levels must be valid. `jobs` is 0 for all cores. */
lvl_status pack_write_document(const lvl_pack *pack, doc_syntax syntax, unsigned jobs, buffer *out,
                               lvl_diagnostics *problems);

/* Of the pack's own meta. pack_write_document does so too. */
void pack_warn_of_lost_types(const lvl_pack *pack, doc_syntax syntax, lvl_diagnostics *problems);

#endif
