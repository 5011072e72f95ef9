#include "base/hash.h"
#include "base/numbers.h"
#include "base/table.h"
#include "curate/stats.h"
#include "families/families.h"
#include "pack/read/values.h"
#include "pack/seen.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Reading the logs that the page of lvl-web keeps */

typedef enum play_outcome {
    PLAY_WON,
    PLAY_GAVE_UP,
    PLAY_UNFINISHED,
} play_outcome;

/* One tester's go at one level. */
typedef struct play {
    const char *id;
    const char *fingerprint;
    position at;
    play_outcome outcome;
    double figures[PLAY_FIGURES];
} play;

enum {
    PLAY_LOG_VERSION = 1,
    MOST_PLAYS = 10000000,
};

/* Far beyond any real play, and small enough to add up and print. */
#define LARGEST_FIGURE 1e9

static const char *const play_figure_names[PLAY_FIGURES] = {"seconds", "moves", "undos", "hints"};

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

typedef struct play_log {
    uint64_t tester; /* a hash of the log's word for its tester, or else of its whole text */
    const play *plays;
    size_t count;
} play_log;

static lvl_status read_log(const source *text, arena *memory, play_log *log,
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
    const doc_node *tester = doc_find(tree.root, "tester");
    const span name = tester && doc_is_scalar(tester) ? doc_span(tester) : buffer_view(&text->text);
    *log = (play_log){hash_bytes(0, name.data, name.size), items, list->size};
    return LVL_OK;
}

enum {
    /* Below this, a gap is a slip of the finger and not a harder level. */
    FEWEST_SECONDS_APART = 10,
};

#define SURPRISING_RATIO 2.5

static const char *const surprise_names[] = {"as placed", "harder", "easier"};

/* Matching plays to levels */

typedef struct matched_play {
    size_t index; /* of its level */
    uint64_t tester;
    const play *item;
} matched_play;

typedef struct gathering {
    const lvl_pack *pack;
    table boards;  /* of the pack's levels, by fingerprint */
    table ids;     /* of the same */
    table logs;    /* by the hash of their text */
    table testers; /* by their hash */
    matched_play *plays;
    size_t count;
    size_t capacity;
    arena memory;
} gathering;

static lvl_status index_levels(gathering *all) {
    for (size_t i = 0; i < all->pack->size; i++) {
        const lvl_level *level = all->pack->levels[i];
        if (!level->puzzle)
            continue;
        uint64_t fingerprint;
        const lvl_level *namesake;
        TRY(level_fingerprint(level, &fingerprint));
        TRY(table_add(&all->boards, fingerprint, &all->pack->levels[i]));
        TRY(ids_find_or_add(&all->ids, level, &namesake));
    }
    return LVL_OK;
}

/* The fingerprint decides, since lvl-web renumbers ids that are taken. The id only chooses among
 * copies of a board. NULL if the pack has no such board. */
static lvl_level *const *find_played(const gathering *all, const play *item) {
    const uint64_t fingerprint = strtoull(item->fingerprint, NULL, 16);
    lvl_level *const *first = NULL;
    size_t cursor = 0;
    for (lvl_level *const *place; (place = table_next(&all->boards, fingerprint, &cursor));) {
        if (strcmp((*place)->id, item->id) == 0)
            return place;
        first = first && first < place ? first : place;
    }
    return first;
}

static lvl_status match_play(gathering *all, const play *item, uint64_t tester,
                             lvl_diagnostics *problems) {
    lvl_level *const *place = find_played(all, item);
    if (!place) {
        report_warning(problems, item->at, "stale-play",
                       "the play of '" SPAN_FORMAT "' is left out, since that level %s",
                       SPAN_QUOTED(span_of(item->id)),
                       ids_find(&all->ids, item->id) ? "has changed since" : "is not in the pack");
        return LVL_OK;
    }
    matched_play *plays = array_grow(all->plays, &all->capacity, all->count + 1, sizeof *plays);
    if (!plays)
        return LVL_ERROR_MEMORY;
    all->plays = plays;
    plays[all->count++] = (matched_play){(size_t)(place - all->pack->levels), tester, item};
    return LVL_OK;
}

static bool has_hash(const table *hashes, uint64_t hash) {
    size_t cursor = 0;
    return table_next(hashes, hash, &cursor) != NULL;
}

static lvl_status match_log(gathering *all, const source *text, lvl_diagnostics *problems) {
    play_log log = {0};
    TRY(read_log(text, &all->memory, &log, problems));
    const uint64_t hash = hash_bytes(0, text->text.data, text->text.size);
    if (has_hash(&all->logs, hash)) {
        report_warning(problems, NOWHERE, "stale-play",
                       "the log is left out, since it is a copy of an earlier one");
        return LVL_OK;
    }
    for (size_t i = 0; i < log.count; i++)
        TRY(match_play(all, &log.plays[i], log.tester, problems));
    if (!has_hash(&all->testers, log.tester))
        TRY(table_add(&all->testers, log.tester, all));
    return table_add(&all->logs, hash, all);
}

static lvl_status gather(gathering *all, const char *const *paths, size_t count,
                         lvl_diagnostics *problems) {
    TRY(index_levels(all));
    for (size_t i = 0; i < count; i++) {
        const size_t first = lvl_diagnostics_size(problems);
        source text;
        lvl_status status = source_load(&text, paths[i], problems);
        if (status == LVL_OK)
            status = match_log(all, &text, problems);
        source_annotate(&text, problems, first);
        source_free(&text);
        TRY(status);
    }
    return LVL_OK;
}

/* Summing up */

/* By level and tester, and then from a tester's latest save: its figures only ever grow. */
static int compare_plays(const void *first, const void *second) {
    const matched_play *a = first;
    const matched_play *b = second;
    if (a->index != b->index)
        return a->index < b->index ? -1 : 1;
    if (a->tester != b->tester)
        return a->tester < b->tester ? -1 : 1;
    for (size_t i = 0; i < PLAY_FIGURES; i++)
        if (a->item->figures[i] != b->item->figures[i])
            return a->item->figures[i] > b->item->figures[i] ? -1 : 1;
    return (int)a->item->outcome - (int)b->item->outcome;
}

static void keep_latest_saves(gathering *all) {
    if (all->count == 0)
        return;
    qsort(all->plays, all->count, sizeof *all->plays, compare_plays);
    size_t kept = 1;
    for (size_t i = 1; i < all->count; i++)
        if (all->plays[i].index != all->plays[kept - 1].index ||
            all->plays[i].tester != all->plays[kept - 1].tester)
            all->plays[kept++] = all->plays[i];
    all->count = kept;
}

static bool has_ended(const level_record *record) {
    return record->wins + record->gave_up > 0;
}

/* `values` has room for `count`. */
static void sum_up(level_record *record, const matched_play *plays, size_t count, double *values) {
    record->index = plays->index;
    record->plays = count;
    for (size_t i = 0; i < count; i++) {
        record->wins += plays[i].item->outcome == PLAY_WON;
        record->gave_up += plays[i].item->outcome == PLAY_GAVE_UP;
    }
    for (size_t figure = 0; figure < PLAY_FIGURES; figure++) {
        size_t counted = 0;
        for (size_t i = 0; i < count; i++)
            if (plays[i].item->outcome != PLAY_UNFINISHED || !has_ended(record))
                values[counted++] = plays[i].item->figures[figure];
        record->medians[figure] = median(values, counted);
    }
}

static bool is_far_above(double longer, double shorter) {
    return longer >= SURPRISING_RATIO * shorter && longer >= shorter + FEWEST_SECONDS_APART;
}

static bool had_help(const level_record *record) {
    return record->gave_up > 0 || record->medians[PLAY_HINTS] > 0;
}

/* Beside the least and the most seconds that would be no surprise. */
static surprise judge_time(const level_record *record, double lower, double higher) {
    const double own = record->medians[PLAY_SECONDS];
    if (is_far_above(own, higher))
        return SURPRISE_HARDER;
    return !had_help(record) && is_far_above(lower, own) ? SURPRISE_EASIER : SURPRISE_NONE;
}

/* `times` is scratch. */
static void judge_places(playtest *test, double *times) {
    for (size_t i = 0; i < test->count; i++)
        times[i] = test->records[i].wins > 0 ? test->records[i].medians[PLAY_SECONDS] : 0;
    for (size_t i = 0; i < test->count; i++) {
        level_record *record = &test->records[i];
        double lower;
        double higher;
        if (record->gave_up > record->wins)
            record->finding = SURPRISE_HARDER;
        else if (record->wins > 0 && find_surroundings(times, test->count, i, &lower, &higher))
            record->finding = judge_time(record, lower, higher);
    }
}

static lvl_status make_records(playtest *test, gathering *all) {
    keep_latest_saves(all);
    test->records = ARENA_ARRAY(&test->memory, level_record, all->count);
    double *values = ARENA_ARRAY(&all->memory, double, all->count);
    if (!test->records || !values)
        return LVL_ERROR_MEMORY;
    for (size_t start = 0, end = 0; start < all->count; start = end) {
        while (end < all->count && all->plays[end].index == all->plays[start].index)
            end++;
        level_record *record = &test->records[test->count++];
        sum_up(record, &all->plays[start], end - start, values);
        record->level = all->pack->levels[record->index];
    }
    judge_places(test, values);
    return LVL_OK;
}

lvl_status playtest_read(playtest *test, const lvl_pack *pack, const char *const *paths,
                         size_t count, lvl_diagnostics *problems) {
    gathering all = {.pack = pack};
    lvl_status status = gather(&all, paths, count, problems);
    test->log_count = all.logs.size;
    test->tester_count = all.testers.size;
    if (status == LVL_OK)
        status = make_records(test, &all);
    table_free(&all.boards);
    table_free(&all.ids);
    table_free(&all.testers);
    table_free(&all.logs);
    free(all.plays);
    arena_free(&all.memory);
    return status;
}

/* Reporting */

static int compare_with_record(const void *index, const void *record) {
    const size_t a = *(const size_t *)index;
    const size_t b = ((const level_record *)record)->index;
    return (a > b) - (a < b);
}

level_record *playtest_find(const playtest *test, size_t index) {
    return test->count > 0 ? bsearch(&index, test->records, test->count, sizeof *test->records,
                                     compare_with_record)
                           : NULL;
}

void playtest_put_record(const level_record *record, doc_writer *writer) {
    doc_write_key(writer, "plays");
    doc_begin_map(writer, DOC_INLINE);
    doc_put_unsigned(writer, "count", record->plays);
    doc_put_unsigned(writer, "won", record->wins);
    doc_put_unsigned(writer, "gave_up", record->gave_up);
    for (size_t i = 0; i < PLAY_FIGURES; i++) {
        doc_write_key(writer, play_figure_names[i]);
        doc_write_real(writer, record->medians[i]);
    }
    if (record->finding != SURPRISE_NONE)
        doc_put_word(writer, "played", surprise_names[record->finding]);
    doc_end(writer);
}

static bool has_pace(const level_record *record) {
    return record->wins > 0 && record->graded.effort > 0;
}

/* The median seconds for a unit of effort, over the won levels of a family; 0 if there are none. */
static double find_pace(const playtest *test, const family *owner, double *scratch) {
    size_t count = 0;
    for (const level_record *record = test->records; record < test->records + test->count; record++)
        if (record->level->family == owner && has_pace(record))
            scratch[count++] = record->medians[PLAY_SECONDS] / (double)record->graded.effort;
    return count > 0 ? median(scratch, count) : 0;
}

/* Says each family's pace, and gives each of its records the seconds that its effort comes to. */
static void expect_times(const playtest *test, double *expected, double *scratch, buffer *out) {
    for (size_t i = 0; family_at(i); i++) {
        const double pace = find_pace(test, family_at(i), scratch);
        if (pace == 0)
            continue;
        buffer_format(out, "%s took them %.0f seconds for each 100 of effort\n", family_at(i)->name,
                      100 * pace);
        for (size_t j = 0; j < test->count; j++)
            if (test->records[j].level->family == family_at(i))
                expected[j] = pace * (double)test->records[j].graded.effort;
    }
}

static void append_row(const level_record *record, double expected, size_t id_width, buffer *out) {
    append_cell(out, record->level->id, id_width);
    buffer_format(out, "%7u%8" PRIu64 "%7zu%5zu%9zu%10.0f", record->graded.grade,
                  record->graded.effort, record->plays, record->wins, record->gave_up, expected);
    for (size_t i = 0; i < PLAY_FIGURES; i++)
        buffer_format(out, "%9.0f", record->medians[i]);
    if (record->finding != SURPRISE_NONE)
        buffer_format(out, "  %s", surprise_names[record->finding]);
    buffer_char(out, '\n');
}

/* Beside their expected times, or without those, beside their neighbours. */
static void name_surprises(const playtest *test, surprise kind, const double *expected,
                           buffer *out) {
    size_t named = 0;
    buffer_format(out, "much %s than their %s: ", surprise_names[kind],
                  expected ? "effort" : "place");
    for (size_t i = 0; i < test->count; i++) {
        const level_record *record = &test->records[i];
        if (expected ? !has_pace(record) || judge_time(record, expected[i], expected[i]) != kind
                     : record->finding != kind)
            continue;
        buffer_text(out, named++ > 0 ? ", " : "");
        buffer_printable(out, span_of(record->level->id));
    }
    buffer_text(out, named > 0 ? "\n" : "none\n");
}

lvl_status playtest_describe(const playtest *test, buffer *out) {
    buffer_format(out,
                  "\n%zu level%s played, in %zu log%s of %zu tester%s; times and counts are "
                  "medians\n",
                  test->count, test->count == 1 ? "" : "s", test->log_count,
                  test->log_count == 1 ? "" : "s", test->tester_count,
                  test->tester_count == 1 ? "" : "s");
    if (test->count == 0)
        return LVL_OK;
    double *expected = calloc(2 * test->count, sizeof *expected);
    if (!expected)
        return LVL_ERROR_MEMORY;
    expect_times(test, expected, expected + test->count, out);
    size_t id_width = strlen("level");
    for (size_t i = 0; i < test->count; i++)
        id_width = widen_column(id_width, test->records[i].level->id);
    buffer_format(out,
                  "%-*s  grade  effort  plays  won  gave up  expected  seconds    moves    undos"
                  "    hints\n",
                  (int)id_width, "level");
    for (size_t i = 0; i < test->count; i++)
        append_row(&test->records[i], expected[i], id_width, out);
    buffer_char(out, '\n');
    name_surprises(test, SURPRISE_HARDER, NULL, out);
    name_surprises(test, SURPRISE_EASIER, NULL, out);
    name_surprises(test, SURPRISE_HARDER, expected, out);
    name_surprises(test, SURPRISE_EASIER, expected, out);
    free(expected);
    return LVL_OK;
}
