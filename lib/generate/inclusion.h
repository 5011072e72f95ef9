/* Sections of a recipe that bring in levels made by hand. */
#ifndef GENERATE_INCLUSION_H
#define GENERATE_INCLUSION_H

#include "generate/label.h"

#include <lvlkit/verify.h>

typedef struct inclusion {
    labels names;          /* without a pattern for ids, the levels keep theirs */
    lvl_pack *pack;        /* owned; all its levels are valid */
    size_t before_section; /* the index of the next section that generates */
    position at;
} inclusion;

/* Its file is relative to `path`. The caller frees `part->pack`, whatever the result. */
lvl_status inclusion_read(inclusion *part, const doc_node *map, const char *path,
                          const lvl_legend *legend, lvl_diagnostics *problems);

/* With the levels in place of their file. */
void inclusion_write(const inclusion *part, doc_writer *writer);

/* Refuses the section unless each of its levels passes as it would in lvl-verify. */
lvl_status inclusion_verify(const inclusion *part, uint64_t budget_units,
                            const lvl_run_options *how, lvl_diagnostics *problems);

/* Gives a copy of its level `number` (from 1) its labels, and a solution and grade if it has none.
 */
lvl_status inclusion_finish_level(const inclusion *part, uint32_t number, lvl_level *level,
                                  const budget *each_step);

#endif
