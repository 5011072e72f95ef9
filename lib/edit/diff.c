/* Comparing two packs, level by level. */
#include "base/options.h"
#include "edit/diff_page.h"
#include "pack/ids.h"
#include "run/report.h"
#include "run/run.h"
#include "run/search.h"

#include <lvlkit/edit.h>

#include <stdlib.h>
#include <string.h>

static const char *const fate_names[FATE_COUNT] = {"changed", "added", "removed", "same"};

typedef struct comparison {
    const lvl_pack *before;
    const lvl_pack *after;
    lvl_survey_options options;
    table old_ids;
    table new_ids;
    lvl_pack both; /* borrows the levels of `after`, and then those that only `before` has */
    size_t counts[FATE_COUNT];
    diff_page page;
} comparison;

static bool wants_review(const comparison *shared) {
    return shared->options.format == LVL_SUMMARY_MARKDOWN;
}

/* A reviewer gets a fresh grade, since an edit by hand leaves the stored one behind. */
static lvl_status decide(job *task, const comparison *shared, standing *side) {
    if (!side->level)
        return LVL_OK;
    budget work = job_budget(task, shared->options.budget);
    const search_request request = {
        .wanted = 2, .listed = 2, .work = &work, .jobs = task->threads, .memory = &task->memory};
    finding result;
    TRY(job_fail(task, level_search(side->level, &request, &result, &task->problems)));
    side->is_decided = true;
    side->verdict = result.verdict;
    if (!wants_review(shared) || result.found.solution_count == 0)
        return LVL_OK;
    work = job_budget(task, shared->options.budget);
    const lvl_status status =
        level_grade(side->level, result.found.solutions[0], &work, &side->grade);
    if (status != LVL_OK)
        side->grade = 0;
    return only_memory_fails(status);
}

static lvl_status find_fate(job *task, const comparison *shared, difference *found) {
    const lvl_level *old = found->before.level;
    if (!old || !found->after.level) {
        found->kind = old ? FATE_REMOVED : FATE_ADDED;
        return LVL_OK;
    }
    TRY(changes_find(old, task->level, &task->memory, &found->changes));
    if (wants_review(shared))
        changes_drop(&found->changes, "origin");
    found->kind = found->changes.count > 0 ? FATE_CHANGED : FATE_SAME;
    if (found->kind == FATE_SAME)
        return LVL_OK;
    budget work = job_budget(task, shared->options.budget);
    return changes_affect_play(old, task->level, &work, &found->plays_differently);
}

static lvl_status guard_published(job *task, const difference *found) {
    if (found->kind != FATE_REMOVED && !found->plays_differently)
        return LVL_OK;
    return job_fail(
        task,
        report_error(&task->problems, task->level->at, "published-level",
                     "the published level '" SPAN_FORMAT "' %s, which would spoil players' saves; "
                     "restore it, and give any new board a new id" FLAGS("lvl-gen --keep"),
                     SPAN_QUOTED(span_of(task->level->id)),
                     found->kind == FATE_REMOVED ? "is gone" : "plays differently"));
}

static lvl_status compare_level(job *task, void *context) {
    const comparison *shared = context;
    difference *found = ARENA_NEW(&task->memory, difference);
    if (!found)
        return LVL_ERROR_MEMORY;
    task->notes = found;
    found->before.level = ids_find(&shared->old_ids, task->level->id);
    found->after.level = task->index < shared->after->size ? task->level : NULL;
    TRY(find_fate(task, shared, found));
    if (shared->options.additions_only)
        TRY(guard_published(task, found));
    if (found->kind == FATE_SAME || found->kind == FATE_REMOVED || shared->options.without_search)
        return LVL_OK;
    TRY(decide(task, shared, &found->before));
    TRY(decide(task, shared, &found->after));
    task->verdict = found->after.verdict;
    return LVL_OK;
}

static void report_json(job *task, const difference *found) {
    doc_writer writer;
    report_begin_json(&writer, &task->report, task->level);
    doc_put_word(&writer, "change", fate_names[found->kind]);
    if (found->kind == FATE_CHANGED) {
        doc_write_key(&writer, "keys");
        doc_begin_list(&writer, DOC_INLINE);
        for (size_t i = 0; i < found->changes.count; i++)
            doc_write_text(&writer, span_of(found->changes.items[i].key));
        doc_end(&writer);
        doc_put_bool(&writer, "plays_differently", found->plays_differently);
    }
    if (found->before.is_decided)
        doc_put_word(&writer, "old_verdict", lvl_verdict_name(found->before.verdict));
    if (found->after.is_decided || !task->level->puzzle)
        doc_put_word(&writer, "verdict", lvl_verdict_name(task->verdict));
    report_end_json(&writer, &task->problems);
}

static void report_text(job *task, const difference *found) {
    buffer *out = &task->report;
    buffer_format(out, "%s ", fate_names[found->kind]);
    buffer_printable(out, span_of(task->level->id));
    const char *verdict = lvl_verdict_name(task->verdict);
    if (found->before.is_decided && found->before.verdict == task->verdict)
        buffer_format(out, " (still %s)", verdict);
    else if (found->before.is_decided)
        buffer_format(out, " (was %s, now %s)", lvl_verdict_name(found->before.verdict), verdict);
    else if (found->after.is_decided)
        buffer_format(out, " (%s)", verdict);
    buffer_char(out, '\n');
    for (size_t i = 0; i < found->changes.count; i++)
        change_describe(&found->changes.items[i], out);
}

static lvl_status report_level(job *task, void *context) {
    comparison *shared = context;
    const difference *found = task->notes;
    shared->counts[found->kind]++;
    if (task->options->report == LVL_REPORT_JSON)
        report_json(task, found);
    else if (task->options->report == LVL_REPORT_TEXT && found->kind != FATE_SAME)
        report_text(task, found);
    return wants_review(shared) && found->kind != FATE_SAME
               ? diff_page_add(&shared->page, task, found)
               : LVL_OK;
}

static lvl_status index_ids(const lvl_pack *pack, table *ids, lvl_diagnostics *problems) {
    for (size_t i = 0; i < pack->size; i++) {
        const lvl_level *level = pack->levels[i];
        const lvl_level *earlier;
        TRY(ids_find_or_add(ids, level, &earlier));
        if (!earlier)
            continue;
        const size_t first = lvl_diagnostics_size(problems);
        report(problems, LVL_SEVERITY_ERROR, level->at, "repeated-id",
               "two levels have the id '" SPAN_FORMAT "', so they cannot be compared by id",
               SPAN_QUOTED(span_of(level->id)));
        level_annotate(level, problems, first);
        return LVL_ERROR_INVALID;
    }
    return LVL_OK;
}

static lvl_status line_up(comparison *shared, lvl_diagnostics *problems) {
    const lvl_pack *before = shared->before;
    const lvl_pack *after = shared->after;
    TRY(index_ids(before, &shared->old_ids, problems));
    TRY(index_ids(after, &shared->new_ids, problems));
    lvl_pack *both = &shared->both;
    both->levels = calloc(before->size + after->size + 1, sizeof(lvl_level *));
    if (!both->levels)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < after->size; i++)
        both->levels[both->size++] = after->levels[i];
    for (size_t i = 0; i < before->size; i++)
        if (!ids_find(&shared->new_ids, before->levels[i]->id))
            both->levels[both->size++] = before->levels[i];
    return LVL_OK;
}

/* The first level that stands elsewhere among those that both packs have, or NULL. */
static const lvl_level *first_moved(const comparison *shared) {
    lvl_level *const *next_old = shared->before->levels;
    for (size_t i = 0; i < shared->after->size; i++) {
        const lvl_level *level = shared->after->levels[i];
        const lvl_level *old = ids_find(&shared->old_ids, level->id);
        if (!old)
            continue;
        while (!ids_find(&shared->new_ids, (*next_old)->id))
            next_old++;
        if (*next_old++ != old)
            return level;
    }
    return NULL;
}

static const doc_node *title_node(const lvl_pack *pack, doc_node *node) {
    if (!pack->title)
        return NULL;
    *node =
        (doc_node){.kind = DOC_QUOTED, .size = (uint32_t)strlen(pack->title), .text = pack->title};
    return node;
}

static void describe_top_keys(const comparison *shared, buffer *out) {
    doc_node titles[2];
    const key_change changes[] = {
        {"title", title_node(shared->before, &titles[0]), title_node(shared->after, &titles[1])},
        {"meta", shared->before->meta, shared->after->meta},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (doc_equals(changes[i].before, changes[i].after))
            continue;
        buffer_format(out, "the pack's %s changed\n", changes[i].key);
        change_describe(&changes[i], out);
    }
}

static void summarise(const comparison *shared, buffer *out) {
    describe_top_keys(shared, out);
    const lvl_level *moved = first_moved(shared);
    if (moved) {
        buffer_text(out, "the order changed, first at ");
        buffer_printable(out, span_of(moved->id));
        buffer_char(out, '\n');
    }
    const size_t *counts = shared->counts;
    if (out->size > 0 || counts[FATE_SAME] < shared->both.size)
        buffer_format(out, "%zu changed, %zu added, %zu removed, %zu the same\n",
                      counts[FATE_CHANGED], counts[FATE_ADDED], counts[FATE_REMOVED],
                      counts[FATE_SAME]);
}

lvl_status lvl_pack_diff(lvl_text *summary, const lvl_pack *before, const lvl_pack *after,
                         const lvl_survey_options *options, const lvl_run_options *run,
                         lvl_diagnostics *problems) {
    comparison shared = {.before = before, .after = after};
    OPTIONS_ADOPT(&shared.options, options);
    lvl_status status = shared.options.format <= LVL_SUMMARY_MARKDOWN ? line_up(&shared, problems)
                                                                      : LVL_ERROR_USAGE;
    if (status == LVL_OK && wants_review(&shared))
        status = diff_page_start(&shared.page, &shared.both, &shared.options);
    if (status == LVL_OK)
        status = run_levels(&shared.both, run, compare_level, report_level, &shared);
    buffer text = {0};
    if (status == LVL_OK)
        summarise(&shared, &text);
    if (status == LVL_OK && wants_review(&shared) && text.size > 0)
        diff_page_finish(&shared.page, &text);
    diff_page_free(&shared.page);
    free(shared.both.levels);
    table_free(&shared.old_ids);
    table_free(&shared.new_ids);
    return buffer_finish(&text, status, summary);
}
