/* Repairing a pack in place, and the reports of it. */
#include "families/families.h"
#include "pack/shelf.h"
#include "repair/repair.h"
#include "run/grade.h"
#include "run/run.h"

#include <lvlkit/repair.h>

typedef struct pack_repair {
    lvl_pack *pack;
    uint64_t budget_units;
    repair_settings settings;
} pack_repair;

static lvl_status check_kind(span name, lvl_diagnostics *problems) {
    if (span_is_word(name, REPAIR_SOLUTION_WORD))
        return LVL_OK;
    for (size_t i = 0; family_at(i); i++)
        if (repair_kind_named(family_at(i), name) >= 0)
            return LVL_OK;
    buffer known = {0};
    for (size_t i = 0; family_at(i); i++) {
        if (!family_at(i)->repair)
            continue;
        const char *const *kinds = family_at(i)->repair->kinds;
        buffer_format(&known, "%s%s has ", known.size > 0 ? "; " : "", family_at(i)->name);
        for (size_t kind = 0; kinds[kind]; kind++)
            buffer_format(&known, "%s%s", kind > 0 ? ", " : "", kinds[kind]);
    }
    report(problems, LVL_SEVERITY_ERROR, NOWHERE, "bad-value",
           "'" SPAN_FORMAT "' is no kind of edit: %s" FLAGS("--allow"), SPAN_QUOTED(name),
           buffer_string(&known));
    buffer_free(&known);
    return LVL_ERROR_USAGE;
}

static bool parse_point(span text, point *cell) {
    int64_t values[2];
    span word;
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (!span_next_word(&text, ",()", &word) || !span_to_integer(word, &values[i]) ||
            values[i] < INT32_MIN || values[i] > INT32_MAX)
            return false;
    *cell = (point){(int32_t)values[0], (int32_t)values[1]};
    return !span_next_word(&text, ",()", &word);
}

/* "3,8 -> 5,9", or one cell. */
static bool parse_area(span text, protected_area *area) {
    span first = text;
    span second = text;
    for (size_t i = 0; i < text.size; i++) {
        const span rest = span_slice(text, i, text.size);
        const char *arrow = span_starts_with(rest, "->") ? "->" : "\u2192";
        if (span_starts_with(rest, arrow)) {
            first = span_slice(text, 0, i);
            second = span_slice(rest, strlen(arrow), rest.size);
        }
    }
    point a;
    point b;
    if (!parse_point(first, &a) || !parse_point(second, &b))
        return false;
    *area = (protected_area){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}};
    return true;
}

static lvl_status read_areas(const char *text, arena *memory, repair_settings *settings,
                             lvl_diagnostics *problems) {
    protected_area *areas = ARENA_ARRAY(memory, protected_area, strlen(text) / 2 + 1);
    if (!areas)
        return LVL_ERROR_MEMORY;
    settings->areas = areas;
    while (*text) {
        const span part = {text, strcspn(text, ";")};
        if (!parse_area(part, &areas[settings->area_count++]))
            return report_failure(
                LVL_ERROR_USAGE, problems, NOWHERE, "bad-value",
                "'" SPAN_FORMAT
                "' is no area; give a cell such as 3,8 or two corners such as 3,8 -> 5,9" FLAGS(
                    "--protect"),
                SPAN_QUOTED(part));
        text += part.size + (text[part.size] == ';');
    }
    return LVL_OK;
}

static lvl_status read_settings(const lvl_repair_options *options, arena *memory,
                                repair_settings *settings, lvl_diagnostics *problems) {
    *settings = (repair_settings){.allow = options->allow,
                                  .has_most_fixes = options->has_max_edits,
                                  .most_fixes = options->max_edits,
                                  .seed = options->seed};
    for (span rest = span_of(options->allow ? options->allow : ""), name;
         span_next_word(&rest, ",", &name);)
        TRY(check_kind(name, problems));
    return options->protect ? read_areas(options->protect, memory, settings, problems) : LVL_OK;
}

/* The levels of a pack differ in size, so an area need lie on only one of their boards. */
static lvl_status check_area(const lvl_pack *pack, protected_area area, lvl_diagnostics *problems) {
    const lvl_level *missed = NULL;
    protected_area board = {0};
    for (size_t i = 0; i < pack->size; i++) {
        const lvl_level *level = pack->levels[i];
        if (!level->puzzle || !level->family->repair)
            continue;
        const fix_request request = {.context = level->family->repair->context,
                                     .puzzle = level->puzzle,
                                     .areas = &area,
                                     .area_count = 1};
        board = level->family->repair->board_area(&request);
        if (fix_is_protected(&request, board.first, board.last))
            return LVL_OK;
        missed = level;
    }
    if (!missed)
        return LVL_OK;
    return report_failure(
        LVL_ERROR_USAGE, problems, NOWHERE, "bad-value",
        "the area %d,%d -> %d,%d is on no level's board; that of '%s' is %d,%d -> "
        "%d,%d" FLAGS("--protect"),
        area.first.x, area.first.y, area.last.x, area.last.y, missed->id, board.first.x,
        board.first.y, board.last.x, board.last.y);
}

static lvl_status store(job *task, lvl_level *level, const repair_result *result,
                        uint64_t budget_units) {
    if (result->puzzle != level->puzzle)
        level->origin = NULL; /* it would make the level as it was */
    level->puzzle = result->puzzle;
    level->answer = result->answer;
    return job_grade(task, *level->answer, budget_units, &level->difficulty);
}

void repair_put_fixes(const family *owner, const repair_result *result, doc_writer *writer) {
    const fix_rules *rules = owner->repair;
    doc_write_key(writer, "edits");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < result->fix_count; i++) {
        const told_fix *told = &result->fixes[i];
        doc_begin_map(writer, DOC_INLINE);
        doc_put_word(writer, "edit", rules->kinds[told->made.kind]);
        rules->write_place(told->puzzle, told->made, writer);
        doc_put_text(writer, "words", span_of(told->words));
        doc_end(writer);
    }
    doc_end(writer);
    doc_put_bool(writer, "minimal", result->is_minimal);
}

static void report_json(job *task, const repair_result *result) {
    doc_writer writer;
    report_begin_json(&writer, &task->report, task->level);
    doc_put_word(&writer, "verdict", lvl_verdict_name(task->verdict));
    repair_put_fixes(task->level->family, result, &writer);
    doc_put_bool(&writer, "scrambled", result->is_scrambled);
    doc_write_key(&writer, "level");
    level_write(task->level, &writer);
    report_end_json(&writer, &task->problems);
}

static void report_text(job *task, const repair_result *result) {
    buffer *out = &task->report;
    if (!result->answer)
        return;
    buffer_printable(out, span_of(task->level->id));
    if (result->fix_count == 0)
        buffer_text(out, result->is_scrambled ? ": scrambled\n" : ": renewed its solution\n");
    else
        buffer_format(out, ": %zu edit%s, %s%s\n", result->fix_count,
                      result->fix_count == 1 ? "" : "s",
                      result->is_minimal ? "the fewest possible" : "the fewest found",
                      result->is_scrambled ? "; scrambled" : "");
    for (size_t i = 0; i < result->fix_count; i++)
        buffer_format(out, "  %s\n", result->fixes[i].words);
}

static lvl_status work(job *task, void *context) {
    const pack_repair *shared = context;
    lvl_level *level = shared->pack->levels[task->index];
    if (!level->puzzle) {
        if (task->options->report == LVL_REPORT_JSON)
            job_report_bare_json(task);
        return LVL_OK;
    }
    budget units = job_budget(task, shared->budget_units);
    repair_result result;
    TRY(job_fail(task, repair_level(level, &shared->settings, &units, &level->memory, &result,
                                    &task->problems)));
    task->verdict = result.verdict;
    if (result.answer)
        TRY(store(task, level, &result, shared->budget_units));
    if (task->options->report == LVL_REPORT_JSON)
        report_json(task, &result);
    if (task->options->report == LVL_REPORT_TEXT)
        report_text(task, &result);
    return LVL_OK;
}

static lvl_status repair_levels(pack_repair *shared, const lvl_run_options *run,
                                lvl_diagnostics *problems) {
    TRY(pack_unshelve(shared->pack));
    pack_forget_unreadable_solutions(shared->pack);
    for (size_t i = 0; i < shared->settings.area_count; i++)
        TRY(check_area(shared->pack, shared->settings.areas[i], problems));
    return run_levels(shared->pack, run, work, NULL, shared);
}

lvl_status lvl_repair_pack(lvl_pack *pack, const lvl_repair_options *options,
                           const lvl_run_options *run, lvl_diagnostics *problems) {
    lvl_repair_options given = options ? *options : (lvl_repair_options){0};
    pack_repair shared = {.pack = pack, .budget_units = given.budget};
    arena memory = {0};
    lvl_status status = read_settings(&given, &memory, &shared.settings, problems);
    if (status == LVL_OK)
        status = repair_levels(&shared, run, problems);
    arena_free(&memory);
    return status;
}
