/* A pack in figures: its efforts, its levels by family and size, and a histogram of their grades.
 */
#include "curate/stats.h"
#include "base/numbers.h"
#include "pack/seen.h"
#include "pack/shelf.h"
#include "run/grade.h"
#include "run/run.h"

#include <lvlkit/edit.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    GRADES_PER_BAR = 10,
    BAR_COUNT = HIGHEST_GRADE / GRADES_PER_BAR,
    LONGEST_BAR = 50,
    SIZE_TEXT_SIZE = 24,
};

static const sort_order table_order = {
    .keys = {{SORT_BY_FAMILY, false}, {SORT_BY_SIZE, false}, {SORT_BY_DIFFICULTY, false}},
    .count = 3,
};

typedef struct census {
    const lvl_pack *pack;
    lvl_survey_options options;
    table puzzles;
    sort_item *items; /* of the valid levels */
    size_t count;
    size_t with_solution;
    size_t graded_now;
    size_t duplicates;
    size_t bars[BAR_COUNT];
    playtest tested;
} census;

typedef struct measurement {
    sort_item item;
    uint64_t signature;
} measurement;

static lvl_status measure_level(job *task, void *context) {
    const census *all = context;
    const lvl_level *level = task->level;
    if (!level->puzzle)
        return LVL_OK;
    measurement *found = ARENA_NEW(&task->memory, measurement);
    if (!found)
        return LVL_ERROR_MEMORY;
    task->notes = found;
    found->item = sort_item_of(&table_order, all->pack->levels[task->index], task->index);
    if (!all->options.without_search)
        TRY(job_find_grading(task, all->options.budget, true, &found->item.graded));
    return level->family->signature(level->puzzle, &found->signature);
}

static void report_json(job *task, const sort_item *item, const lvl_level *same_as,
                        const level_record *played) {
    doc_writer writer;
    report_begin_json(&writer, &task->report, task->level);
    doc_put_unsigned(&writer, "width", item->width);
    doc_put_unsigned(&writer, "height", item->height);
    if (item->graded.grade > 0)
        doc_put_unsigned(&writer, "difficulty", item->graded.grade);
    if (item->graded.effort > 0)
        doc_put_unsigned(&writer, "effort", item->graded.effort);
    level_put_campaign_keys(task->level, &writer);
    if (same_as)
        doc_put_text(&writer, "duplicate_of", span_of(same_as->id));
    if (played)
        playtest_put_record(played, &writer);
    report_end_json(&writer, &task->problems);
}

static lvl_status count_level(job *task, void *context) {
    census *all = context;
    const measurement *found = task->notes;
    const bool wants_json = task->options->report == LVL_REPORT_JSON;
    if (!found) {
        if (wants_json)
            job_report_bare_json(task);
        return LVL_OK;
    }
    const lvl_level *same_as;
    TRY(duplicates_find_or_add(&all->puzzles, task->level, found->signature, &same_as));
    all->items[all->count++] = found->item;
    all->duplicates += same_as != NULL;
    all->with_solution += task->level->answer != NULL;
    all->graded_now += found->item.graded.grade != task->level->difficulty;
    if (found->item.graded.grade > 0)
        all->bars[(found->item.graded.grade - 1) / GRADES_PER_BAR]++;
    level_record *played = playtest_find(&all->tested, task->index);
    if (played)
        played->graded = found->item.graded;
    if (wants_json)
        report_json(task, &found->item, same_as, played);
    return LVL_OK;
}

static void append_count(buffer *out, const char *label, size_t count) {
    buffer_format(out, "%-18s%7zu\n", label, count);
}

static void append_totals(const census *all, buffer *out) {
    append_count(out, "levels", all->pack->size);
    if (all->count < all->pack->size)
        append_count(out, "invalid", all->pack->size - all->count);
    append_count(out, "with a solution", all->with_solution);
    append_count(out, "duplicates", all->duplicates);
    if (all->graded_now > 0)
        append_count(out, "graded just now", all->graded_now);
}

/* `group` is in the order of its grades, and those without one come last. */
static void append_row(const sort_item *group, size_t count, buffer *out) {
    char size[SIZE_TEXT_SIZE] = "";
    if (group->width > 0)
        snprintf(size, sizeof size, "%" PRIu32 "x%" PRIu32, group->width, group->height);
    buffer_format(out, "%-8s%-10s%7zu", group->level->family->name, size, count);
    while (count > 0 && group[count - 1].graded.grade == 0)
        count--;
    if (count > 0)
        buffer_format(out, "%9u%8u%9u", group[0].graded.grade, group[(count - 1) / 2].graded.grade,
                      group[count - 1].graded.grade);
    buffer_char(out, '\n');
}

static bool are_of_one_group(const sort_item *a, const sort_item *b) {
    return a->level->family == b->level->family && a->width == b->width && a->height == b->height;
}

static void append_table(census *all, buffer *out) {
    sort_items(all->items, all->count);
    buffer_text(out, "\nfamily  size       levels  easiest  median  hardest\n");
    for (size_t start = 0, end = 0; start < all->count; start = end) {
        while (end < all->count && are_of_one_group(&all->items[start], &all->items[end]))
            end++;
        append_row(&all->items[start], end - start, out);
    }
}

static void append_bar(buffer *out, size_t count, size_t most) {
    buffer_format(out, "%15zu%s", count, count > 0 ? "  " : "");
    buffer_repeat(out, '#', (count * LONGEST_BAR + most - 1) / most);
    buffer_char(out, '\n');
}

static void append_histogram(const census *all, buffer *out) {
    size_t ungraded = all->count;
    size_t most = LONGEST_BAR;
    for (size_t i = 0; i < BAR_COUNT; i++) {
        ungraded -= all->bars[i];
        most = MAX(most, all->bars[i]);
    }
    most = MAX(most, ungraded);
    buffer_text(out, "\ndifficulty         levels\n");
    for (size_t i = 0; i < BAR_COUNT; i++) {
        buffer_format(out, "%2zu-%-7zu", i * GRADES_PER_BAR + 1, (i + 1) * GRADES_PER_BAR);
        append_bar(out, all->bars[i], most);
    }
    if (ungraded > 0) {
        buffer_text(out, "none      ");
        append_bar(out, ungraded, most);
    }
}

static lvl_status summarise(census *all, buffer *out) {
    if (all->options.format == LVL_SUMMARY_SVG)
        return curve_draw(all->items, all->count, all->pack->title, out);
    append_totals(all, out);
    if (all->count > 0) {
        if (!all->options.without_search)
            TRY(curve_describe(all->items, all->count, out));
        append_table(all, out);
        append_histogram(all, out);
    }
    return all->tested.log_count > 0 ? playtest_describe(&all->tested, out) : LVL_OK;
}

lvl_status lvl_pack_play_stats(lvl_text *summary, const lvl_pack *pack,
                               const char *const *log_paths, size_t log_count,
                               const lvl_survey_options *options, const lvl_run_options *run,
                               lvl_diagnostics *problems) {
    census all = {.pack = pack, .items = calloc(pack->size + 1, sizeof *all.items)};
    if (options)
        all.options = *options;
    lvl_status status = all.items ? pack_unshelve(pack) : LVL_ERROR_MEMORY;
    if (all.options.format != LVL_SUMMARY_TEXT && all.options.format != LVL_SUMMARY_SVG)
        status = LVL_ERROR_USAGE;
    if (status == LVL_OK && log_count > 0)
        status = playtest_read(&all.tested, pack, log_paths, log_count, problems);
    if (status == LVL_OK)
        status = run_levels(pack, run, measure_level, count_level, &all);
    buffer text = {0};
    if (status == LVL_OK)
        status = summarise(&all, &text);
    free(all.items);
    table_free(&all.puzzles);
    arena_free(&all.tested.memory);
    return buffer_finish(&text, status, summary);
}

lvl_status lvl_pack_stats(lvl_text *summary, const lvl_pack *pack,
                          const lvl_survey_options *options, const lvl_run_options *run) {
    return lvl_pack_play_stats(summary, pack, NULL, 0, options, run, NULL);
}
