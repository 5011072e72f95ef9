/* Patterns for ids, in which {n} stands for a level's number. */
#ifndef GENERATE_ID_PATTERN_H
#define GENERATE_ID_PATTERN_H

#include "base/buffer.h"
#include "base/diagnostics.h"

/* Refuses a pattern that has another placeholder, or would give `count` levels one id. */
lvl_status id_pattern_check(const char *text, uint32_t count, position at,
                            lvl_diagnostics *problems);

void id_pattern_expand(buffer *out, const char *text, uint64_t number);

/* What {n} stands for: three digits or more. */
void id_append_number(buffer *out, uint64_t number);

#endif
