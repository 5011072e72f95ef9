/* Working through a pack on many threads, with results handed over in order. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "family/view.h"
#include "pack/shelf.h"

#include <lvlkit/verify.h>

/* The work on one level. */
typedef struct job {
    const lvl_level *level;
    level_loan loan; /* of that level */
    size_t index;
    const lvl_run_options *options;
    canceller *cancel;
    unsigned threads; /* that this level may use by itself */

    lvl_status status;        /* as in lvl_result; see job_fail */
    lvl_verdict verdict;      /* starts as invalid or unknown */
    lvl_diagnostics problems; /* starts with what reading found */
    buffer report;
    bool skipped; /* it gets no result */

    /* What `work` leaves for `finish`. */
    arena memory;
    void *notes;
    level_loan companion; /* another level, whose loan ends with the job */
} job;

/* A step that fails ends the whole run. A level's own failure goes through job_fail. */
typedef lvl_status job_step(job *task, void *context);

/* `work` runs for many levels at once. `finish`, if given, then runs for each in order. */
lvl_status run_levels(const lvl_pack *pack, const lvl_run_options *options, job_step *work,
                      job_step *finish, void *context);

/* The same for steps that keep no level past its job, so that shelved levels can stay so. */
lvl_status run_borrowed_levels(const lvl_pack *pack, const lvl_run_options *options, job_step *work,
                               job_step *finish, void *context);

/* A budget for a part of the job, which the run's caller can cancel. 0 is the default. */
static inline budget job_budget(const job *task, uint64_t units) {
    return budget_cancellable(units, task->cancel);
}

/* Records the level's failure, unless a weightier one is there, and returns LVL_OK. Returns
 * LVL_ERROR_MEMORY and LVL_ERROR_CANCELLED as they are, since those end the run. */
lvl_status job_fail(job *task, lvl_status status);

/* Starts a text report's facts, as YAML, and leaves their map open after the level's id. */
void job_begin_text(const job *task, doc_writer *writer, buffer *out);

lvl_status job_append_picture(const job *task, const picture *drawing, buffer *out);

/* A view of the level as text. */
lvl_status job_draw(const job *task, const view_request *view, buffer *out);

/* The line of JSON for a job that has nothing to add to the common keys but, if it could not be
 * done, the verdict that says why. */
void job_report_bare_json(job *task);

/* Replaces the job's report, which `value` may be, by a line of JSON if one is wanted. */
void job_report_text_as(job *task, const char *key, span value);

/* What every tool's line of JSON has, whatever else it adds. */

/* Starts the writer, opens the line's map, and writes file, line, id, family and format. */
void report_begin_json(doc_writer *writer, buffer *out, const lvl_level *level);

/* The format for a text report to name, since it may be a surprise. NULL for a pack's. */
const char *report_foreign_format(const lvl_level *level);

/* Writes the diagnostics and ends the line. */
void report_end_json(doc_writer *writer, const lvl_diagnostics *problems);

#endif
