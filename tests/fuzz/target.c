#include "fuzz/target.h"

#include "base/diagnostics.h"
#include "base/status.h"

#include "families/families.h"

#include <lvlkit/family.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void fuzz_detection(span input) {
    fuzz_levels(NULL, input);
}

static const struct {
    const char *name;
    void (*run)(span input);
} other_targets[] = {
    {"detect", fuzz_detection},
    {"recipe", fuzz_recipe},
    {"markdown", fuzz_markdown},
    {"plays", fuzz_plays},
};

const char *fuzz_target_name(size_t index) {
    if (index < COUNT_OF(other_targets))
        return other_targets[index].name;
    index -= COUNT_OF(other_targets);
    for (size_t i = 0; lvl_format_name(i); i++)
        if (!format_is_data(lvl_format_name(i)) && index-- == 0)
            return lvl_format_name(i);
    return NULL;
}

void fuzz_target_run(const char *name, span input) {
    for (size_t i = 0; i < COUNT_OF(other_targets); i++) {
        if (strcmp(name, other_targets[i].name) == 0) {
            other_targets[i].run(input);
            return;
        }
    }
    if (strcmp(name, "legend") == 0)
        fuzz_legend(input);
    else
        fuzz_levels(name, input);
}

void fuzz_require(bool holds, const char *promise, const char *evidence) {
    if (holds)
        return;
    fprintf(stderr, "broken promise: %s\n%s\n", promise, evidence ? evidence : "");
    abort();
}

void fuzz_require_because(bool holds, const char *promise, const lvl_diagnostics *problems) {
    lvl_text evidence = {0};
    if (!holds && lvl_diagnostics_write(&evidence, problems, false) != LVL_OK)
        evidence = (lvl_text){0};
    fuzz_require(holds, promise, evidence.data);
}

void fuzz_check_diagnostics(const lvl_diagnostics *problems, bool has_failed) {
    fuzz_require_because(has_failed == (diagnostics_count(problems, LVL_SEVERITY_ERROR) > 0),
                         "there is an error exactly when the work failed", problems);
    lvl_text text = {0};
    fuzz_require(lvl_diagnostics_write(&text, problems, false) == LVL_OK, "diagnostics print",
                 NULL);
    for (size_t i = 0; i < text.size; i++)
        fuzz_require((uint8_t)text.data[i] >= ' ' || text.data[i] == '\n' || text.data[i] == '\t',
                     "diagnostics hold no control character", NULL);
    lvl_text_free(&text);
}
