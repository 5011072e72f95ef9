/* Running a level's physics. */
#include "run/run.h"
#include "run/search.h"
#include "scene/picture.h"

static lvl_status choose_moves(job *task, const char *play, const solution **moves) {
    const lvl_level *level = task->level;
    *moves = NULL;
    if (!play)
        return LVL_OK;
    if (span_is_word(span_trim(span_of(play)), "solution")) {
        *moves = level->answer;
        return level->answer
                   ? LVL_OK
                   : report_failure(LVL_ERROR_USAGE, &task->problems, level->at, "no-solution",
                                    "the level stores no solution to play; refreshing the pack "
                                    "writes one" FLAGS("lvl-pack refresh"));
    }
    solution *typed = ARENA_NEW(&task->memory, solution);
    if (!typed)
        return LVL_ERROR_MEMORY;
    *moves = typed;
    return level->family->view->read_moves(level->puzzle, span_of(play), &task->memory, typed,
                                           &task->problems);
}

static lvl_status simulate(job *task, const lvl_simulate_options *options, doc_writer *facts,
                           picture *drawing) {
    const lvl_level *level = task->level;
    if (!level->family->view || !level->family->view->simulate)
        return report_missing_part(level->family, "simulation", level->at, &task->problems);
    budget work = job_budget(task, options->budget);
    simulation_request request = {
        .with_values = options->values, .work = &work, .jobs = task->threads};
    TRY(choose_moves(task, options->play, &request.moves));
    const lvl_status status =
        level->family->view->simulate(level->puzzle, &request, facts, drawing, &task->problems);
    return status == LVL_ERROR_BUDGET ? report_spent_budget(level, "simulating", &task->problems)
                                      : status;
}

static lvl_status report_json(job *task, const lvl_simulate_options *options) {
    doc_writer writer;
    report_begin_json(&writer, &task->report, task->level);
    if (task->status == LVL_OK)
        TRY(job_fail(task, simulate(task, options, &writer, NULL)));
    if (task->status == LVL_OK)
        report_end_json(&writer, &task->problems);
    else
        job_report_bare_json(task);
    return LVL_OK;
}

/* The facts come last, where they stay in view below a tall picture. */
static lvl_status report_text(job *task, const lvl_simulate_options *options) {
    if (task->status != LVL_OK)
        return LVL_OK;
    picture *drawing = options->picture ? picture_new(MEDIUM_GLYPHS) : NULL;
    if (options->picture && !drawing)
        return LVL_ERROR_MEMORY;
    buffer facts = {0};
    doc_writer writer;
    job_begin_text(task, &writer, &facts);
    lvl_status status = simulate(task, options, &writer, drawing);
    if (status == LVL_OK) {
        doc_end(&writer);
        status = buffer_status(&facts);
    }
    if (status == LVL_OK && drawing)
        status = job_append_picture(task, drawing, &task->report);
    if (status == LVL_OK) {
        buffer_span(&task->report, buffer_view(&facts));
        buffer_char(&task->report, '\n');
    }
    picture_free(drawing);
    buffer_free(&facts);
    return job_fail(task, status);
}

static lvl_status work(job *task, void *context) {
    const lvl_status status = task->options->report == LVL_REPORT_JSON ? report_json(task, context)
                                                                       : report_text(task, context);
    if (task->options->report == LVL_REPORT_NONE)
        buffer_clear(&task->report);
    return status;
}

lvl_status lvl_simulate_pack(const lvl_pack *pack, const lvl_simulate_options *options,
                             const lvl_run_options *run) {
    lvl_simulate_options settings = options ? *options : (lvl_simulate_options){0};
    return run_borrowed_levels(pack, run, work, NULL, &settings);
}
