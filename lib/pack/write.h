/* The parts of the pack format. run/write.c puts them together. */
#ifndef PACK_WRITE_H
#define PACK_WRITE_H

#include "pack/level_table.h"

/* The keys at the top. It leaves their map open, and in it the list of levels. */
void pack_write_top(const lvl_pack *pack, doc_writer *top);

/* Refuses a level whose id an earlier one has. `ids` is a table over the pack. */
lvl_status pack_claim_id(const lvl_pack *pack, level_table *ids, size_t index, uint32_t hash,
                         lvl_diagnostics *problems);

/* Of the pack's own meta. */
void pack_warn_of_lost_types(const lvl_pack *pack, doc_syntax syntax, lvl_diagnostics *problems);

#endif
