#include "curate/play_log.h"

#include "pack/read/values.h"

enum {
    PLAY_LOG_VERSION = 1,
    MOST_PLAYS = 10000000,
};

/* Far beyond any real play, and small enough to add up and print. */
#define LARGEST_FIGURE 1e9

const char *const play_figure_names[PLAY_FIGURES] = {"seconds", "moves", "undos", "hints"};

static lvl_status read_figure(const doc_node *map, const char *key, double *value,
                              lvl_diagnostics *problems) {
    const doc_node *node;
    TRY(doc_require(map, key, "a level's play", &node, problems));
    TRY(doc_read_real(node, key, value, problems));
    if (*value >= 0 && *value <= LARGEST_FIGURE)
        return LVL_OK;
    return doc_report_unexpected(node, key, "from 0 to a billion", problems);
}

/* Other keys are let through, so that a log from a later release's page still counts. */
static lvl_status read_play(const doc_node *map, play *item, lvl_diagnostics *problems) {
    static const char *const outcomes[] = {
        [PLAY_WON] = "won", [PLAY_GAVE_UP] = "gave-up", [PLAY_UNFINISHED] = "unfinished", NULL};
    if (map->kind != DOC_MAP)
        return doc_report_unexpected(map, "a level's play", "a mapping", problems);
    item->at = map->at;
    const doc_node *node;
    TRY(doc_require(map, "id", "a level's play", &node, problems));
    TRY(read_c_string(node, "id", &item->id, problems));
    TRY(doc_require(map, "fingerprint", "a level's play", &node, problems));
    TRY(read_c_string(node, "fingerprint", &item->fingerprint, problems));
    TRY(doc_require(map, "outcome", "a level's play", &node, problems));
    size_t outcome = 0;
    TRY(doc_read_choice(node, "outcome", outcomes, &outcome, problems));
    item->outcome = (play_outcome)outcome;
    for (size_t i = 0; i < PLAY_FIGURES; i++)
        TRY(read_figure(map, play_figure_names[i], &item->figures[i], problems));
    return LVL_OK;
}

lvl_status play_log_read(const source *text, arena *memory, const play **plays, size_t *count,
                         lvl_diagnostics *problems) {
    document tree;
    TRY(doc_parse(text, memory, &tree, problems));
    const doc_node *version = doc_find(tree.root, "lvlkit-plays");
    if (!version)
        return report_error(problems, tree.root->at, "missing-key",
                            "this is no play log: one has the key 'lvlkit-plays', and comes from "
                            "the page that plays a pack");
    TRY(check_format_version(version, "play log", PLAY_LOG_VERSION, problems));
    const doc_node *list;
    TRY(doc_require(tree.root, "levels", "a play log", &list, problems));
    TRY(doc_read_list(list, "levels", MOST_PLAYS, problems));
    play *items = ARENA_ARRAY(memory, play, list->size);
    if (!items)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < list->size; i++)
        TRY(read_play(&list->items[i], &items[i], problems));
    *plays = items;
    *count = list->size;
    return LVL_OK;
}
