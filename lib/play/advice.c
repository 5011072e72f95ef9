/* The solver at a designer's elbow: verdicts with their places, repairs, and filling in. */
#include "families/families.h"
#include "family/generator.h"
#include "generate/recipe.h"
#include "pack/legend.h"
#include "play/draft.h"
#include "run/grade.h"

enum {
    FILLS_TRIED = 24, /* before one is repaired */
};

static uint64_t units_or_usual(uint64_t units) {
    return units > 0 ? units : DRAFT_BUDGET;
}

/* Verdicts */

static lvl_status stored_answer_wins(const lvl_level *level, uint64_t units, bool *wins) {
    budget work = budget_of(units);
    *wins = false;
    if (!level->puzzle || !level->answer || !level_has_goal(level))
        return LVL_OK;
    return only_memory_fails(level->family->judge(level->puzzle, level->answer, &work, wins, NULL));
}

/* Two solutions are the same to the solver if no place tells them apart. */
static lvl_status differs_anywhere(const lvl_level *level, solution a, solution b, arena *memory,
                                   bool *differs) {
    buffer texts[2] = {0};
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < COUNT_OF(texts) && status == LVL_OK; i++) {
        doc_writer writer;
        doc_writer_start(&writer, &texts[i], DOC_JSON_LINE);
        doc_begin_map(&writer, DOC_INLINE);
        status = family_editor(level->family)
                     ->place_difference(level->puzzle, a, i == 0 ? a : b, memory, &writer);
        status = status == LVL_OK ? buffer_status(&texts[i]) : status;
    }
    *differs = !span_equals(buffer_view(&texts[0]), buffer_view(&texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return status;
}

lvl_status draft_decide(const lvl_level *level, uint64_t budget_units, arena *memory,
                        finding *result, lvl_diagnostics *problems) {
    budget work = budget_of(units_or_usual(budget_units));
    const search_request request = {
        .wanted = 2, .listed = 2, .work = &work, .jobs = 1, .memory = memory};
    TRY(level_search(level, &request, result, problems));
    search_result *found = &result->found;
    bool wins = false;
    if (family_editor(level->family)->stand_solved && found->solution_count > 1)
        TRY(stored_answer_wins(level, units_or_usual(budget_units), &wins));
    if (!wins)
        return LVL_OK;
    bool differs;
    TRY(differs_anywhere(level, *level->answer, found->solutions[0], memory, &differs));
    const solution pair[] = {*level->answer, found->solutions[differs ? 0 : 1]};
    found->solutions = arena_copy(memory, pair, COUNT_OF(pair), sizeof *pair);
    return found->solutions ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status put_solutions(const lvl_level *level, const search_result *found, arena *memory,
                                doc_writer *writer) {
    const solution *both = found->solutions;
    doc_write_key(writer, "solutions");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < found->solution_count; i++)
        level->family->write_solution(level->puzzle, both[i], writer);
    doc_end(writer);
    doc_write_key(writer, "difference");
    if (found->solution_count < 2) {
        doc_write_null(writer);
        return LVL_OK;
    }
    doc_begin_map(writer, DOC_INLINE);
    TRY(family_editor(level->family)
            ->place_difference(level->puzzle, both[0], both[1], memory, writer));
    buffer words = {0};
    level->family->describe_difference(level->puzzle, both[0], both[1], &words);
    doc_put_text(writer, "words", buffer_view(&words));
    doc_end(writer);
    const lvl_status status = buffer_status(&words);
    buffer_free(&words);
    return status;
}

/* Only a unique level gets its par, since another may have too many solutions to compare. */
static lvl_status put_grade(const lvl_level *level, const finding *result, uint64_t units,
                            doc_writer *writer) {
    const grade_rules *rules = level->family->grade;
    const solution *answer = result->found.solutions;
    budget work = budget_of(units);
    grading found = {0};
    uint64_t par = NO_PAR;
    TRY(level_assess(level, *answer, &work, &found));
    if (result->verdict == LVL_VERDICT_UNIQUE)
        TRY(level_find_par(level, answer, &work, &par));
    if (found.grade > 0)
        doc_put_unsigned(writer, "difficulty", found.grade);
    if (found.effort > 0)
        doc_put_unsigned(writer, "effort", found.effort);
    if (par != NO_PAR)
        doc_put_unsigned(writer, "par", par);
    work = budget_of(units);
    return rules && rules->describe ? rules->describe(level->puzzle, *answer, &work, writer)
                                    : LVL_OK;
}

/* What lvl-verify would say of the level once it is saved. */
static lvl_status find_notes(const lvl_level *level, lvl_verdict verdict,
                             const analysis_request *request, lvl_diagnostics *notes) {
    const lvl_verify_options options = {.budget = units_or_usual(request->budget_units),
                                        .lint =
                                            request->lints || verdict == LVL_VERDICT_UNSOLVABLE};
    if (verdict == LVL_VERDICT_UNKNOWN)
        return LVL_OK;
    lvl_level saved = *level;
    bool wins;
    TRY(stored_answer_wins(level, options.budget, &wins));
    saved.difficulty = 0;
    if (!wins)
        saved.answer = NULL;
    if (!wins && level->answer && family_editor(level->family)->stand_solved &&
        (verdict == LVL_VERDICT_UNIQUE || verdict == LVL_VERDICT_MULTIPLE))
        report_warning(notes, NOWHERE, "bad-solution",
                       "the level does not win as it is drawn, but only with some pieces turned");
    lvl_verdict again;
    TRY(only_memory_fails(lvl_verify_level(&again, &saved, &options, NULL, notes)));
    return diagnostics_status(notes);
}

static lvl_status put_notes(const lvl_level *level, const lvl_diagnostics *notes, uint64_t units,
                            doc_writer *writer) {
    doc_write_key(writer, "notes");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < notes->size; i++) {
        const lvl_diagnostic *note = &notes->items[i];
        /* The verdict says as much. */
        if (strcmp(note->code, "unsolvable") == 0 || strcmp(note->code, "multiple-solutions") == 0)
            continue;
        budget work = budget_of(units);
        doc_begin_map(writer, DOC_INLINE);
        doc_put_word(writer, "severity", severity_name(note->severity));
        doc_put_word(writer, "code", note->code);
        doc_put_word(writer, "message", note->message);
        TRY(family_editor(level->family)->place_note(draft_puzzle(level), note, &work, writer));
        doc_end(writer);
    }
    doc_end(writer);
    return LVL_OK;
}

static lvl_status analyse(const lvl_level *level, const analysis_request *request, arena *memory,
                          lvl_diagnostics *notes, doc_writer *writer, lvl_diagnostics *problems) {
    const uint64_t units = units_or_usual(request->budget_units);
    finding result;
    TRY(draft_decide(level, units, memory, &result, problems));
    doc_put_word(writer, "verdict", lvl_verdict_name(result.verdict));
    TRY(put_solutions(level, &result.found, memory, writer));
    if (request->grades && result.found.solution_count > 0)
        TRY(only_memory_fails(put_grade(level, &result, units, writer)));
    TRY(find_notes(level, result.verdict, request, notes));
    return put_notes(level, notes, units, writer);
}

lvl_status draft_put_analysis(const lvl_level *level, const analysis_request *request,
                              doc_writer *writer, lvl_diagnostics *problems) {
    arena memory = {0};
    lvl_diagnostics notes = {0};
    const lvl_status status = analyse(level, request, &memory, &notes, writer, problems);
    lvl_diagnostics_clear(&notes);
    arena_free(&memory);
    return status;
}

/* Repairs */

static lvl_status repair_with(const lvl_level *level, const advice_request *request, arena *memory,
                              repair_result *result, lvl_diagnostics *problems) {
    const repair_settings settings = {
        .allow = request->allow, .seed = request->seed, .legend = request->legend};
    budget work = budget_of(units_or_usual(request->budget_units));
    return repair_level(level, &settings, &work, memory, result, problems);
}

static lvl_status repair_by_any_edit(const lvl_level *level, advice_request request, arena *memory,
                                     repair_result *result, lvl_diagnostics *problems) {
    buffer all = {0};
    for (const char *const *kind = level->family->repair->kinds; *kind; kind++)
        buffer_format(&all, "%s,", *kind);
    request.allow = buffer_string(&all);
    const lvl_status status =
        all.failed ? LVL_ERROR_MEMORY : repair_with(level, &request, memory, result, problems);
    buffer_free(&all);
    return status;
}

/* A repair needs a solution to keep, and doing nothing is none. */
static lvl_status check_a_move_is_meant(const lvl_level *level, uint64_t units,
                                        lvl_diagnostics *problems) {
    const char *advice = family_editor(level->family)->if_won_unplayed;
    budget work = budget_of(units);
    bool is_won = false;
    bool has_winner;
    TRY(stored_answer_wins(level, units, &has_winner));
    if (advice && level_has_goal(level) && !(has_winner && level->answer->size > 0))
        TRY(only_memory_fails(level->family->judge(level->puzzle, NULL, &work, &is_won, NULL)));
    return is_won ? report_error(problems, NOWHERE, "already-solved", "%s", advice) : LVL_OK;
}

lvl_status draft_repair(const lvl_level *level, const advice_request *request, arena *memory,
                        repair_result *result, lvl_level **repaired, lvl_diagnostics *problems) {
    *repaired = NULL;
    TRY(level_require_valid(level, problems));
    if (!level->family->repair)
        return report_missing_part(level->family, "repairs", NOWHERE, problems);
    TRY(check_a_move_is_meant(level, units_or_usual(request->budget_units), problems));
    lvl_status status =
        repair_with(level, request, memory, result, request->allow ? problems : NULL);
    if (!request->allow && status != LVL_OK && status != LVL_ERROR_MEMORY)
        status = repair_by_any_edit(level, *request, memory, result, problems);
    if (status != LVL_OK || result->puzzle == level->puzzle)
        return status;
    lvl_level model = *level;
    model.puzzle = result->puzzle;
    model.answer = result->answer;
    model.difficulty = 0;
    model.origin = NULL;
    return draft_copy(&model, repaired, problems);
}

/* Generating */

typedef struct likeness_request {
    bool as_base;
    const lvl_setting *more; /* or NULL */
    advice_request asked;
} likeness_request;

static void write_recipe(const lvl_level *level, const likeness_request *like, buffer *text) {
    const family *owner = level->family;
    const doc_node *options = like->as_base ? NULL : doc_find(level->origin, "options");
    doc_writer writer;
    doc_writer_start(&writer, text, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    doc_put_unsigned(&writer, "lvlkit-recipe", RECIPE_FORMATS);
    doc_write_key(&writer, "generators");
    doc_begin_map(&writer, DOC_INLINE);
    doc_put_unsigned(&writer, owner->name, owner->generator->version);
    doc_end(&writer);
    doc_write_key(&writer, "sections");
    doc_begin_list(&writer, DOC_INLINE);
    doc_begin_map(&writer, DOC_INLINE);
    doc_put_word(&writer, "family", owner->name);
    if (like->asked.legend && like->asked.legend->owner == owner &&
        !doc_find(options, LEGEND_NAME)) {
        doc_write_key(&writer, LEGEND_NAME);
        doc_write_node(&writer, like->asked.legend->tree, DOC_INLINE);
    }
    if (!options || options->kind != DOC_MAP)
        family_editor(owner)->write_options(draft_puzzle(level), like->as_base, &writer);
    if (like->more)
        doc_put_word(&writer, like->more->name, like->more->value);
    for (size_t i = 0; options && options->kind == DOC_MAP && i < options->size; i++) {
        doc_write_key(&writer, doc_key(options, i)->text);
        doc_write_node(&writer, doc_value(options, i), DOC_INLINE);
    }
    doc_end(&writer);
    doc_end(&writer);
    doc_end(&writer);
}

static lvl_status generate_like(const lvl_level *level, const likeness_request *like,
                                lvl_level **made, lvl_diagnostics *problems) {
    if (!level->family->generator)
        return report_missing_part(level->family, "generator", NOWHERE, problems);
    const lvl_generate_options options = {.seed = like->asked.seed,
                                          .budget = units_or_usual(like->asked.budget_units)};
    arena memory = {0};
    buffer text = {0};
    const doc_node *root;
    lvl_recipe *recipe = NULL;
    lvl_pack *pack = NULL;
    write_recipe(level, like, &text);
    lvl_status status = doc_parse_written(&text, &memory, &root, problems);
    if (status == LVL_OK)
        status = recipe_from_tree(&recipe, root, problems);
    if (status == LVL_OK)
        status = lvl_generate(&pack, recipe, &options, &(lvl_run_options){.jobs = 1}, problems);
    if (status == LVL_OK) {
        const lvl_level *first = lvl_pack_level(pack, 0);
        status = first ? draft_copy(first, made, problems) : LVL_ERROR_MEMORY;
    }
    lvl_pack_free(pack);
    lvl_recipe_free(recipe);
    arena_free(&memory);
    return status;
}

lvl_status draft_draw_again(const lvl_level *level, const advice_request *request,
                            lvl_level **drawn, lvl_diagnostics *problems) {
    *drawn = NULL;
    return generate_like(level, &(likeness_request){.asked = *request}, drawn, problems);
}

/* If no way works, the reason is that of the first. */
static lvl_status build_on(const lvl_level *level, const advice_request *request,
                           lvl_level **filled, lvl_diagnostics *problems) {
    lvl_diagnostics first = {0};
    likeness_request like = {.as_base = true, .asked = *request};
    lvl_status status = generate_like(level, &like, filled, &first);
    like.more = family_editor(level->family)->simpler_fills;
    for (; status == LVL_ERROR_INFEASIBLE && like.more && like.more->name; like.more++) {
        const lvl_status simpler = generate_like(level, &like, filled, NULL);
        status = simpler == LVL_OK || simpler == LVL_ERROR_MEMORY ? simpler : status;
    }
    if (status != LVL_OK)
        diagnostics_append(problems, &first);
    lvl_diagnostics_clear(&first);
    return status;
}

/* Leaves the first unique try in `filled`, or else the last one. */
static lvl_status try_fills(const lvl_level *level, const advice_request *request,
                            edit_command fill, arena *memory, lvl_level **filled,
                            lvl_diagnostics *problems) {
    const uint64_t units = units_or_usual(request->budget_units) / FILLS_TRIED + 1;
    rng random = {request->seed};
    finding result = {0};
    for (unsigned i = 0; i < FILLS_TRIED && result.verdict != LVL_VERDICT_UNIQUE; i++) {
        level_free(*filled);
        fill.number = rng_below(&random, INT32_MAX);
        TRY(draft_apply(level, &fill, filled, problems));
        if (!*filled)
            return report_bad_edit(problems, "there is no blank cell to fill");
        TRY(draft_decide(*filled, units, memory, &result, NULL));
    }
    return LVL_OK;
}

lvl_status draft_fill(const lvl_level *level, const advice_request *request, edit_command fill,
                      lvl_level **filled, lvl_diagnostics *problems) {
    *filled = NULL;
    fill.kind = family_editor(level->family)->fill_edit;
    if (!fill.kind)
        return build_on(level, request, filled, problems);
    if (request->legend && request->legend->owner == level->family)
        fill.legend = request->legend;
    arena memory = {0};
    lvl_level *rough = NULL;
    repair_result result;
    lvl_status status = try_fills(level, request, fill, &memory, &rough, problems);
    if (status == LVL_OK)
        status = draft_repair(rough, request, &memory, &result, filled, problems);
    if (status == LVL_OK && !*filled)
        *filled = rough;
    else
        level_free(rough);
    arena_free(&memory);
    return status;
}
