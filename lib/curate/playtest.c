#include "curate/playtest.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "base/table.h"
#include "base/utf8.h"
#include "pack/read/values.h"

#include <inttypes.h>
#include <stdio.h>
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

static lvl_status play_log_read(const source *text, arena *memory, const play **plays,
                                size_t *count, lvl_diagnostics *problems) {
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

enum {
    NEIGHBOURS_ON_A_SIDE = 3,
    /* Below this, a gap is a slip of the finger and not a harder level. */
    FEWEST_SECONDS_APART = 10,
    WIDEST_ID_COLUMN = 40,
};

#define SURPRISING_RATIO 2.5

static const char *const surprise_names[] = {"as placed", "harder", "easier"};

/* Matching plays to levels */

typedef struct matched_play {
    size_t index; /* of its level */
    const play *item;
} matched_play;

typedef struct gathering {
    const lvl_pack *pack;
    table indexes; /* by the hash of an id */
    table logs;    /* by the hash of their text */
    matched_play *plays;
    size_t count;
    size_t capacity;
    arena memory;
} gathering;

static lvl_status index_levels(gathering *all) {
    size_t *indexes = ARENA_ARRAY(&all->memory, size_t, lvl_pack_size(all->pack));
    if (!indexes)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < lvl_pack_size(all->pack); i++) {
        const char *id = lvl_pack_level(all->pack, i)->id;
        indexes[i] = i;
        TRY(table_add(&all->indexes, hash_bytes(0, id, strlen(id)), &indexes[i]));
    }
    return LVL_OK;
}

static lvl_status keep_play(gathering *all, size_t index, const play *item) {
    matched_play *plays = array_grow(all->plays, &all->capacity, all->count + 1, sizeof *plays);
    if (!plays)
        return LVL_ERROR_MEMORY;
    all->plays = plays;
    plays[all->count++] = (matched_play){index, item};
    return LVL_OK;
}

static lvl_status match_play(gathering *all, const play *item, lvl_diagnostics *problems) {
    const uint64_t hash = hash_bytes(0, item->id, strlen(item->id));
    const char *fault = "is not in the pack";
    size_t cursor = 0;
    for (const size_t *index; (index = table_next(&all->indexes, hash, &cursor));) {
        const lvl_level *level = lvl_pack_level(all->pack, *index);
        if (!level->puzzle || strcmp(level->id, item->id) != 0)
            continue;
        uint64_t fingerprint;
        char digits[sizeof "0123456789abcdef"];
        TRY(level_fingerprint(level, &fingerprint));
        snprintf(digits, sizeof digits, "%016" PRIx64, fingerprint);
        if (strcmp(digits, item->fingerprint) == 0)
            return keep_play(all, *index, item);
        fault = "has changed since";
    }
    report_warning(problems, item->at, "stale-play",
                   "the play of '" SPAN_FORMAT "' is left out, since that level %s",
                   SPAN_QUOTED(span_of(item->id)), fault);
    return LVL_OK;
}

static lvl_status match_log(gathering *all, const source *text, lvl_diagnostics *problems) {
    const play *plays = NULL;
    size_t count = 0;
    TRY(play_log_read(text, &all->memory, &plays, &count, problems));
    const uint64_t hash = hash_bytes(0, text->text.data, text->text.size);
    size_t cursor = 0;
    if (table_next(&all->logs, hash, &cursor)) {
        report_warning(problems, NOWHERE, "stale-play",
                       "the log is left out, since it is a copy of an earlier one");
        return LVL_OK;
    }
    for (size_t i = 0; i < count; i++)
        TRY(match_play(all, &plays[i], problems));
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

/* Summing up. Only medians and counts are taken, so the order of equal items does not matter. */

static int compare_indexes(const void *first, const void *second) {
    const size_t a = ((const matched_play *)first)->index;
    const size_t b = ((const matched_play *)second)->index;
    return (a > b) - (a < b);
}

static int compare_numbers(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

static double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_numbers);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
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

/* The median time of the nearest levels on one side that somebody won. False if there are none. */
static bool time_beside(const playtest *test, size_t place, bool is_after, double *seconds) {
    double times[NEIGHBOURS_ON_A_SIDE];
    size_t count = 0;
    const size_t reach = is_after ? test->count - place - 1 : place;
    for (size_t step = 1; step <= reach && count < NEIGHBOURS_ON_A_SIDE; step++) {
        const level_record *other = &test->records[is_after ? place + step : place - step];
        if (other->wins > 0)
            times[count++] = other->medians[PLAY_SECONDS];
    }
    if (count > 0)
        *seconds = median(times, count);
    return count > 0;
}

static bool is_far_above(double longer, double shorter) {
    return longer >= SURPRISING_RATIO * shorter && longer >= shorter + FEWEST_SECONDS_APART;
}

/* A level must stand out on both sides, or every step from one world to the next would. */
static surprise judge_place(const playtest *test, size_t place) {
    const level_record *record = &test->records[place];
    if (record->gave_up > record->wins)
        return SURPRISE_HARDER;
    double before = 0;
    double after = 0;
    const bool has_before = time_beside(test, place, false, &before);
    const bool has_after = time_beside(test, place, true, &after);
    if (record->wins == 0 || (!has_before && !has_after))
        return SURPRISE_NONE;
    before = has_before ? before : after;
    after = has_after ? after : before;
    const double own = record->medians[PLAY_SECONDS];
    if (is_far_above(own, MAX(before, after)))
        return SURPRISE_HARDER;
    const bool had_help = record->gave_up > 0 || record->medians[PLAY_HINTS] > 0;
    return !had_help && is_far_above(MIN(before, after), own) ? SURPRISE_EASIER : SURPRISE_NONE;
}

static lvl_status make_records(playtest *test, gathering *all) {
    test->records = ARENA_ARRAY(&test->memory, level_record, all->count);
    double *values = ARENA_ARRAY(&all->memory, double, all->count);
    if (!test->records || !values)
        return LVL_ERROR_MEMORY;
    if (all->count > 0)
        qsort(all->plays, all->count, sizeof *all->plays, compare_indexes);
    for (size_t start = 0, end = 0; start < all->count; start = end) {
        while (end < all->count && all->plays[end].index == all->plays[start].index)
            end++;
        level_record *record = &test->records[test->count++];
        sum_up(record, &all->plays[start], end - start, values);
        const char *id = all->plays[start].item->id;
        record->id = arena_string(&test->memory, id, strlen(id));
        if (!record->id)
            return LVL_ERROR_MEMORY;
    }
    for (size_t i = 0; i < test->count; i++)
        test->records[i].finding = judge_place(test, i);
    return LVL_OK;
}

lvl_status playtest_read(playtest *test, const lvl_pack *pack, const char *const *paths,
                         size_t count, lvl_diagnostics *problems) {
    gathering all = {.pack = pack};
    lvl_status status = gather(&all, paths, count, problems);
    test->log_count = all.logs.size;
    if (status == LVL_OK)
        status = make_records(test, &all);
    table_free(&all.indexes);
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

static size_t columns_of(span text) {
    return (size_t)utf8_width(text, utf8_columns);
}

static void append_row(const level_record *record, size_t id_width, buffer *out) {
    const size_t start = out->size;
    buffer_printable(out, span_of(record->id));
    const size_t width = columns_of(span_slice(buffer_view(out), start, out->size));
    buffer_repeat(out, ' ', id_width - MIN(width, id_width));
    buffer_format(out, "%7u%7zu%5zu%9zu", record->grade, record->plays, record->wins,
                  record->gave_up);
    for (size_t i = 0; i < PLAY_FIGURES; i++)
        buffer_format(out, "%9.0f", record->medians[i]);
    if (record->finding != SURPRISE_NONE)
        buffer_format(out, "  %s", surprise_names[record->finding]);
    buffer_char(out, '\n');
}

static void name_surprises(const playtest *test, surprise kind, buffer *out) {
    size_t named = 0;
    buffer_format(out, "much %s than their place: ", surprise_names[kind]);
    for (size_t i = 0; i < test->count; i++) {
        if (test->records[i].finding != kind)
            continue;
        buffer_text(out, named++ > 0 ? ", " : "");
        buffer_printable(out, span_of(test->records[i].id));
    }
    buffer_text(out, named > 0 ? "\n" : "none\n");
}

void playtest_describe(const playtest *test, buffer *out) {
    buffer_format(out, "\n%zu level%s played, in %zu log%s; times and counts are medians\n",
                  test->count, test->count == 1 ? "" : "s", test->log_count,
                  test->log_count == 1 ? "" : "s");
    if (test->count == 0)
        return;
    size_t id_width = strlen("level");
    for (size_t i = 0; i < test->count; i++)
        id_width = CLAMP(columns_of(span_of(test->records[i].id)), id_width, WIDEST_ID_COLUMN);
    buffer_format(out, "%-*s  grade  plays  won  gave up  seconds    moves    undos    hints\n",
                  (int)id_width, "level");
    for (size_t i = 0; i < test->count; i++)
        append_row(&test->records[i], id_width, out);
    buffer_char(out, '\n');
    name_surprises(test, SURPRISE_HARDER, out);
    name_surprises(test, SURPRISE_EASIER, out);
}
