/* Comparing two packs, level by level. */
#include "curate/diff.h"

#include "base/hash.h"
#include "family/view.h"
#include "pack/level_table.h"
#include "run/run.h"
#include "run/search.h"
#include "scene/ascii.h"

#include <lvlkit/edit.h>

#include <stdlib.h>
#include <string.h>

static const char *const fate_names[FATE_COUNT] = {"changed", "added", "removed", "same"};

typedef struct comparison {
    const lvl_pack *before;
    const lvl_pack *after;
    lvl_survey_options options;
    level_table old_ids;
    size_t *namesakes; /* by level of `after`, its index in `before`, or SIZE_MAX */
    bool *is_matched;  /* by level of `before` */
    pack_view removed;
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

static lvl_status hash_picture(const lvl_level *level, budget *work, uint64_t *hash) {
    picture *drawing = picture_new(MEDIUM_GLYPHS);
    TRY(picture_status(drawing));
    picture_set_detail(drawing, (picture_detail){.rulers = true});
    const view_request view = {.kind = VIEW_START, .work = work};
    lvl_status status = level_draw(level, &view, drawing, NULL);
    if (status == LVL_OK)
        status = picture_status(drawing);
    buffer text = {0};
    if (status == LVL_OK)
        ascii_write(drawing, (ascii_style){.unicode = true}, &text);
    *hash = hash_bytes(0, text.data, text.size);
    if (status == LVL_OK)
        status = buffer_status(&text);
    buffer_free(&text);
    picture_free(drawing);
    return status;
}

/* One puzzle can be spelled in many ways, as with a cave's rocks in another order. It plays the
 * same if it has the same rules, as a duplicate does, and also looks the same. */
static lvl_status find_effect(budget *work, difference *found) {
    const lvl_level *before = found->before.level;
    const lvl_level *after = found->after.level;
    found->has_new_fingerprint = found->plays_differently = true;
    if (!before->puzzle || !after->puzzle || before->family != after->family)
        return LVL_OK;
    uint64_t hashes[2];
    TRY(level_fingerprint(before, &hashes[0]));
    TRY(level_fingerprint(after, &hashes[1]));
    found->has_new_fingerprint = hashes[0] != hashes[1];
    bool is_duplicate = false;
    if (found->has_new_fingerprint && after->family->view)
        TRY(after->family->is_duplicate(before->puzzle, after->puzzle, &is_duplicate));
    lvl_status status = is_duplicate ? hash_picture(before, work, &hashes[0]) : LVL_OK;
    if (is_duplicate && status == LVL_OK)
        status = hash_picture(after, work, &hashes[1]);
    found->plays_differently = status != LVL_OK || hashes[0] != hashes[1];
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
    return find_effect(&work, found);
}

static lvl_status guard_published(job *task, const difference *found) {
    if (found->kind != FATE_REMOVED && !found->has_new_fingerprint)
        return LVL_OK;
    const char *fault = found->kind == FATE_REMOVED ? "is gone"
                        : found->plays_differently  ? "plays differently"
                                                    : "is written so that its fingerprint changes";
    return job_fail(
        task,
        report_error(&task->problems, task->level->at, "published-level",
                     "the published level '" SPAN_FORMAT "' %s, which would spoil players' saves; "
                     "restore it, and give any new board a new id" FLAGS("lvl-gen --keep"),
                     SPAN_QUOTED(span_of(task->level->id)), fault));
}

/* Either level may be NULL. */
static lvl_status compare(job *task, const comparison *shared, const lvl_level *before,
                          const lvl_level *after) {
    difference *found = ARENA_NEW(&task->memory, difference);
    if (!found)
        return LVL_ERROR_MEMORY;
    task->notes = found;
    found->before.level = before;
    found->after.level = after;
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

static lvl_status compare_new_level(job *task, void *context) {
    const comparison *shared = context;
    size_t *namesake = &shared->namesakes[task->index];
    *namesake = SIZE_MAX;
    TRY(level_table_find_id(&shared->old_ids, task->level->id, namesake, &task->companion));
    if (task->companion.level)
        shared->is_matched[*namesake] = true;
    return compare(task, shared, task->companion.level, task->level);
}

static lvl_status compare_removed_level(job *task, void *context) {
    return compare(task, context, task->level, NULL);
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

static lvl_status report_repeated_id(const lvl_pack *pack, size_t index,
                                     lvl_diagnostics *problems) {
    const lvl_level *level = lvl_pack_level(pack, index);
    if (!level)
        return LVL_ERROR_MEMORY;
    const size_t first = lvl_diagnostics_size(problems);
    report(problems, LVL_SEVERITY_ERROR, level->at, "repeated-id",
           "two levels have the id '" SPAN_FORMAT "', so they cannot be compared by id",
           SPAN_QUOTED(span_of(level->id)));
    level_annotate(level, problems, first);
    return LVL_ERROR_INVALID;
}

static lvl_status index_ids(const lvl_pack *pack, level_table *ids, lvl_diagnostics *problems) {
    TRY(level_table_init(ids, pack_lend, pack, pack->size));
    for (size_t i = 0; i < pack->size; i++) {
        uint32_t hash;
        level_loan earlier;
        TRY(pack_hash_id(pack, i, &hash));
        TRY(level_table_add_id(ids, i, hash, &earlier));
        const bool is_repeated = earlier.level != NULL;
        loan_end(&earlier);
        if (is_repeated)
            return report_repeated_id(pack, i, problems);
    }
    return LVL_OK;
}

static lvl_status compare_levels(comparison *shared, const lvl_run_options *run,
                                 lvl_diagnostics *problems) {
    const lvl_pack *before = shared->before;
    const lvl_pack *after = shared->after;
    TRY(index_ids(before, &shared->old_ids, problems));
    level_table new_ids;
    const lvl_status indexed = index_ids(after, &new_ids, problems);
    level_table_free(&new_ids);
    TRY(indexed);
    shared->namesakes = calloc(after->size + 1, sizeof *shared->namesakes);
    shared->is_matched = calloc(before->size + 1, sizeof *shared->is_matched);
    if (!shared->namesakes || !shared->is_matched)
        return LVL_ERROR_MEMORY;
    if (wants_review(shared))
        TRY(diff_page_start(&shared->page, after, &shared->options));
    TRY(run_borrowed_levels(after, run, compare_new_level, report_level, shared));

    TRY(pack_view_init(&shared->removed, before));
    for (size_t i = 0; i < before->size; i++)
        if (!shared->is_matched[i])
            pack_view_add(&shared->removed, i);
    return run_borrowed_levels(&shared->removed.pack, run, compare_removed_level, report_level,
                               shared);
}

/* The first level of `after` that stands elsewhere among those that both packs have, or the number
 * of its levels. */
static size_t first_moved(const comparison *shared) {
    size_t next_old = 0;
    for (size_t i = 0; i < shared->after->size; i++) {
        if (shared->namesakes[i] == SIZE_MAX)
            continue;
        while (!shared->is_matched[next_old])
            next_old++;
        if (next_old++ != shared->namesakes[i])
            return i;
    }
    return shared->after->size;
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
    const size_t index = first_moved(shared);
    const lvl_level *moved = lvl_pack_level(shared->after, index);
    out->failed |= !moved && index < shared->after->size;
    if (moved) {
        buffer_text(out, "the order changed, first at ");
        buffer_printable(out, span_of(moved->id));
        buffer_char(out, '\n');
    }
    const size_t *counts = shared->counts;
    if (out->size > 0 || counts[FATE_CHANGED] + counts[FATE_ADDED] + counts[FATE_REMOVED] > 0)
        buffer_format(out, "%zu changed, %zu added, %zu removed, %zu the same\n",
                      counts[FATE_CHANGED], counts[FATE_ADDED], counts[FATE_REMOVED],
                      counts[FATE_SAME]);
}

lvl_status lvl_pack_diff(lvl_text *summary, const lvl_pack *before, const lvl_pack *after,
                         const lvl_survey_options *options, const lvl_run_options *run,
                         lvl_diagnostics *problems) {
    comparison shared = {.before = before, .after = after};
    if (options)
        shared.options = *options;
    const lvl_status status = shared.options.format <= LVL_SUMMARY_MARKDOWN
                                  ? compare_levels(&shared, run, problems)
                                  : LVL_ERROR_USAGE;
    buffer text = {0};
    if (status == LVL_OK)
        summarise(&shared, &text);
    if (status == LVL_OK && wants_review(&shared) && text.size > 0)
        diff_page_finish(&shared.page, &text);
    diff_page_free(&shared.page);
    level_table_free(&shared.old_ids);
    free(shared.namesakes);
    free(shared.is_matched);
    pack_view_free(&shared.removed);
    return buffer_finish(&text, status, summary);
}
