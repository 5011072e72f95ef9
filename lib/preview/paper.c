#include "preview/paper.h"

/* In millimetres. */
enum {
    SHORTEST_SIDE = 100,
    LONGEST_SIDE = 2000,
};

static const struct {
    const char *name;
    paper_size size;
} named_sizes[] = {
    {"a3", {2970, 4200}},     {"a4", {2100, 2970}},    {"a5", {1480, 2100}},
    {"letter", {2159, 2794}}, {"legal", {2159, 3556}},
};

static bool take_side(span *rest, int *tenths) {
    span word;
    int64_t side;
    if (!span_next_word(rest, "xX", &word) || !span_to_integer(word, &side) ||
        side < SHORTEST_SIDE || side > LONGEST_SIDE)
        return false;
    *tenths = (int)side * 10;
    return true;
}

lvl_status paper_parse(const char *text, paper_size *paper, lvl_diagnostics *problems) {
    span rest = span_trim(span_of(text));
    for (size_t i = 0; i < COUNT_OF(named_sizes); i++) {
        if (span_is_word(rest, named_sizes[i].name)) {
            *paper = named_sizes[i].size;
            return LVL_OK;
        }
    }
    if (take_side(&rest, &paper->width) && take_side(&rest, &paper->height) && rest.size == 0)
        return LVL_OK;
    return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                          "'" SPAN_FORMAT
                          "' is no size of paper; use a3, a4, a5, letter, legal, or "
                          "millimetres from %d to %d, as in 297x210",
                          SPAN_QUOTED(span_of(text)), SHORTEST_SIDE, LONGEST_SIDE);
}
