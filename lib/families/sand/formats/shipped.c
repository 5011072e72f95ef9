/* The files of levels/rules, built in. Levels refer to them by name, so they never change. */
#include "families/sand/rules/automaton/rule_set.h"

static const char heap[] = {
#include "rules/heap.inc"
};
static const char fall[] = {
#include "rules/fall.inc"
};
static const char scatter[] = {
#include "rules/scatter.inc"
};
static const char water[] = {
#include "rules/water.inc"
};
static const char mud[] = {
#include "rules/mud.inc"
};
static const char liquid[] = {
#include "rules/liquid.inc"
};

const char *const sand_shipped_names[] = {"heap", "fall",   "scatter", "water",
                                          "mud",  "liquid", NULL};

static const span shipped_texts[] = {
    {heap, sizeof heap},   {fall, sizeof fall}, {scatter, sizeof scatter},
    {water, sizeof water}, {mud, sizeof mud},   {liquid, sizeof liquid},
};

_Static_assert(COUNT_OF(sand_shipped_names) == COUNT_OF(shipped_texts) + 1, "a text for each name");

static lvl_status read_text(const source *text, arena *scratch, arena *memory, sand_rules *rules) {
    document parsed;
    sand_rules in_file;
    TRY(doc_parse(text, scratch, &parsed, NULL));
    TRY(sand_rules_read(parsed.root, scratch, &in_file, NULL));
    return sand_rules_copy(&in_file, memory, rules);
}

lvl_status sand_rules_shipped(size_t index, arena *memory, sand_rules *rules) {
    buffer bytes = {0};
    buffer_span(&bytes, shipped_texts[index]);
    TRY(buffer_status(&bytes));
    source text;
    arena scratch = {0};
    lvl_status status = source_decode(&text, sand_shipped_names[index], &bytes, NULL);
    if (status == LVL_OK)
        status = read_text(&text, &scratch, memory, rules);
    rules->name = sand_shipped_names[index];
    arena_free(&scratch);
    source_free(&text);
    return status;
}
