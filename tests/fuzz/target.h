/* What must hold whatever bytes a reader is given. A target aborts, with the reason, if it does
 * not. Each has a folder of its name in tests/fuzz/inputs. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include "base/span.h"

#include <lvlkit/diagnostics.h>

/* About two milliseconds, so that a hard level does not hold the fuzzer up. */
enum {
    FUZZ_BUDGET = 200000
};

/* The other readers, then the formats. NULL past the last. */
const char *fuzz_target_name(size_t index);

void fuzz_target_run(const char *name, span input);

/* A NULL format is told from the content. */
void fuzz_levels(const char *format, span input);
/* A legend, FUZZ_END_OF_LEGEND, and a text to read by it. */
#define FUZZ_END_OF_LEGEND '\f'
void fuzz_legend(span input);
void fuzz_recipe(span input);
void fuzz_markdown(span input);
void fuzz_plays(span input);

/* `evidence` may be NULL. */
void fuzz_require(bool holds, const char *promise, const char *evidence);

/* The same, with the diagnostics as evidence. */
void fuzz_require_because(bool holds, const char *promise, const lvl_diagnostics *problems);

/* A failure comes with an error, and every diagnostic can be printed safely. */
void fuzz_check_diagnostics(const lvl_diagnostics *problems, bool has_failed);

#endif
