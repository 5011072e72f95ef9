/* Markdown: previews are redrawn or refused with a reason, and once redrawn they stay fresh. */
#include "fuzz/folder.h"
#include "fuzz/target.h"

#include <lvlkit/render.h>
#include <string.h>

static const char PACK[] = "lvlkit: 1\n"
                           "levels:\n"
                           "  - {id: a, family: pipes, code: '3x2:h51000', title: '``` ] *x*'}\n"
                           "  - {id: b c, family: pipes, code: '2x2:h11h'}\n";

typedef struct rewriting {
    scratch_file document;
    size_t times;
} rewriting;

/* Pictures are dropped, so that one input leaves nothing behind for the next. */
static bool keep_document(const char *path, const lvl_text *content, void *context) {
    rewriting *state = context;
    if (strcmp(path, state->document.path) == 0) {
        folder_put("page.md", (span){content->data, content->size});
        state->times++;
    }
    return true;
}

void fuzz_markdown(span input) {
    if (!folder_confines(input))
        return;
    folder_put("pack.yaml", span_of(PACK));
    rewriting state = {.document = folder_put("page.md", input)};
    const char *path = state.document.path;
    const lvl_render_options options = {.budget = FUZZ_BUDGET};
    lvl_diagnostics *problems = lvl_diagnostics_new();

    lvl_status status = lvl_update_previews(path, keep_document, &state, &options, problems);
    fuzz_check_diagnostics(problems, status != LVL_OK);
    fuzz_require(status == LVL_OK || state.times == 0, "a failure writes nothing", NULL);
    if (status == LVL_OK) {
        state.times = 0;
        status = lvl_update_previews(path, keep_document, &state, &options, problems);
        fuzz_require_because(status == LVL_OK && state.times == 0,
                             "a second update changes nothing", problems);
    }
    lvl_diagnostics_free(problems);
}
