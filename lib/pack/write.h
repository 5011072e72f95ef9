/* Writing the pack format. */
#ifndef PACK_WRITE_H
#define PACK_WRITE_H

#include "base/sink.h"
#include "pack/level_table.h"

/* All levels must be valid. `jobs` is 0 for all cores. */
lvl_status pack_write_document(const lvl_pack *pack, doc_syntax syntax, unsigned jobs,
                               text_sink *out, lvl_diagnostics *problems);

/* The same in steps, for a caller who has the levels at hand and leaves some out. */
typedef struct pack_writer {
    const lvl_pack *pack;
    text_sink *out;
    lvl_diagnostics *problems;
    doc_writer document; /* at the start of the list */
    level_table ids;
    bool has_levels;
} pack_writer;

/* Call pack_writer_finish in every case. It returns `status`, or a failure of its own. */
lvl_status pack_writer_start(pack_writer *writer, const lvl_pack *pack, doc_syntax syntax,
                             text_sink *out, lvl_diagnostics *problems);
lvl_status pack_writer_finish(pack_writer *writer, lvl_status status);

/* Appends a level's text to `text`. Many threads may do this at once. */
void pack_writer_spell(const pack_writer *writer, const lvl_level *level, buffer *text);

/* In the pack's order: refuses a level whose id is taken, and takes the text of one or more. */
lvl_status pack_writer_claim_id(pack_writer *writer, size_t index, uint32_t hash);
lvl_status pack_writer_add(pack_writer *writer, span text);

/* That check by itself. `ids` is a table over the pack. */
lvl_status pack_claim_id(const lvl_pack *pack, level_table *ids, size_t index, uint32_t hash,
                         lvl_diagnostics *problems);

/* Of the pack's own meta. pack_writer_start does so too. */
void pack_warn_of_lost_types(const lvl_pack *pack, doc_syntax syntax, lvl_diagnostics *problems);

#endif
