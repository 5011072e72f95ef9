/* A run from start to end: its checks, its journal, and what it reports. */
#include "base/file.h"
#include "families/families.h"
#include "family/format.h"
#include "generate/journal.h"
#include "generate/shard.h"
#include "pack/legend.h"
#include "run/run.h"
#include "run/write.h"

#include <inttypes.h>

/* Tells from each section's first levels, long before the end, that a run's text cannot be written:
 * its format cannot hold their rules, or it would be too large to read. Starts as {0}. */
typedef struct forecast {
    uint64_t earlier_sections; /* their bytes, at least */
    uint64_t levels;           /* of this section */
    uint64_t shortest;         /* of its levels so far, in bytes */
    size_t samples;
} forecast;

enum {
    /* A section's levels are taken to be no shorter on average than the shortest of these, or half
     * the shortest of fewer. */
    SAMPLES = 16,
};

static lvl_status measure(const production *run, const lvl_pack *pack, uint64_t *size) {
    buffer text = {0};
    lvl_diagnostics found = {0};
    const lvl_status status = pack_write(pack, run->options.format, &text, &found);
    if (status != LVL_OK)
        diagnostics_append(run->problems, &found);
    *size = text.size;
    lvl_diagnostics_clear(&found);
    buffer_free(&text);
    return status;
}

static void start_section(forecast *outlook, const production *run, size_t index) {
    size_t end = index;
    while (end < run->entry_count &&
           run->entries[end].section_index == run->entries[index].section_index)
        end++;
    const uint64_t last = outlook->levels * outlook->shortest;
    *outlook = (forecast){.earlier_sections = outlook->earlier_sections +
                                              (outlook->samples < SAMPLES ? last / 2 : last),
                          .levels = end - index,
                          .shortest = UINT32_MAX};
}

/* For each level that the run makes, in order, while it is in memory. */
static lvl_status forecast_add(forecast *outlook, production *run, size_t index) {
    entry *place = &run->entries[index];
    if (outlook->levels == 0 || place[-1].section_index != place->section_index)
        start_section(outlook, run, index);
    const bool may_be_large =
        outlook->earlier_sections + outlook->levels * outlook->shortest > FILE_SIZE_LIMIT;
    if (run->entry_count == 1 || outlook->samples == SAMPLES || !may_be_large)
        return LVL_OK;

    uint64_t alone;
    uint64_t empty;
    TRY(measure(run, &(lvl_pack){.levels = &place->level, .size = 1, .legend = run->pack->legend},
                &alone));
    TRY(measure(run, &(lvl_pack){0}, &empty));
    outlook->shortest = MIN(outlook->shortest, alone - MIN(alone, empty));
    outlook->samples++;
    const uint64_t likely = outlook->earlier_sections + outlook->levels * outlook->shortest;
    const uint64_t doubt = outlook->samples < SAMPLES ? outlook->levels * outlook->shortest / 2 : 0;
    if (!run->is_limited || likely - doubt <= FILE_SIZE_LIMIT)
        return LVL_OK;
    return report_error(run->problems, NOWHERE, "limit",
                        "these levels would take %" PRIu64 " MiB or so, which is past the limit on "
                        "a file's size, 1 GiB; make them as several packs",
                        likely >> 20);
}

enum {
    /* Finished levels beyond these many bytes are shelved. The second is for formats that are so
     * much shorter than a pack that shelving would take a large share of the time. */
    MOST_RESIDENT_FOR_A_PACK = 16 << 20,
    MOST_RESIDENT_OTHERWISE = 256 << 20,
};

typedef struct watch {
    journal log;
    forecast outlook;
} watch;

static lvl_status check_format(const production *run) {
    TRY(format_check_writable(run->options.format, run->problems));
    const family *owner;
    const level_format *format = format_named(run->options.format, &owner);
    if (!format)
        return LVL_OK;
    TRY(legend_require(format, run->pack->legend, run->problems));
    if (run->options.shard_count > 1)
        production_note(run, "only shards in yaml or json can be merged into the whole run");
    for (size_t i = 0; i < run->recipe->section_count; i++) {
        const section *part = &run->recipe->sections[i];
        if (part->family != owner)
            return report_failure(LVL_ERROR_USAGE, run->problems, part->at, "wrong-format",
                                  "the %s format holds %s levels, not %s levels", format->name,
                                  owner->name, part->family->name);
    }
    if (format_holds_one_level(format, run->pack->legend) && run->entry_count > 1 &&
        !run->options.file_for_each_level)
        return report_failure(
            LVL_ERROR_USAGE, run->problems, NOWHERE, "wrong-format",
            "the %s format holds one level, not %zu; write a file for each" FLAGS("-o DIR/"),
            format->name, run->entry_count);
    return LVL_OK;
}

static lvl_status on_settled(production *run, size_t index, void *context) {
    watch *state = context;
    TRY(forecast_add(&state->outlook, run, index));
    return journal_keep(&state->log, run, index + 1);
}

static void warn_of_missing_grades(const production *run) {
    for (size_t i = 0; i < run->entry_count && run->for_own_format; i++) {
        lvl_level *level = run->entries[i].level;
        if (level && level->difficulty == 0 && level->family->grade)
            report_warning(
                run->how.on_result ? &level->problems : run->problems, NOWHERE, "out-of-budget",
                "the budget ran out while grading %s, so its grade is left out", level->id);
    }
}

static void warn_of_concessions(const production *run) {
    for (size_t i = 0; i < run->concessions.size; i++)
        report_warning(run->problems, NOWHERE, "less-fair",
                       "these options leave too little room for %" PRIu64
                       " of the %zu levels to be as fair as usual: %s",
                       run->concessions.rows[i].count, run->entry_count,
                       run->concessions.rows[i].reason);
}

static lvl_status hand_over(const production *run, const lvl_level *level, buffer *line) {
    const lvl_run_options *how = &run->how;
    const bool is_proved = level->expect == LVL_EXPECT_UNIQUE && level->answer &&
                           existing_find_kept(&run->old, level->id) == run->old.kept_count;
    const lvl_verdict verdict = is_proved ? LVL_VERDICT_UNIQUE : LVL_VERDICT_UNKNOWN;
    buffer_clear(line);
    if (how->report == LVL_REPORT_JSON) {
        doc_writer writer;
        report_begin_json(&writer, line, level);
        if (verdict == LVL_VERDICT_UNIQUE)
            doc_put_word(&writer, "verdict", lvl_verdict_name(verdict));
        if (level->difficulty > 0)
            doc_put_unsigned(&writer, "difficulty", level->difficulty);
        doc_write_key(&writer, "level");
        level_write(level, &writer);
        report_end_json(&writer, &level->problems);
    }
    const lvl_result result = {.level = level,
                               .verdict = verdict,
                               .diagnostics = &level->problems,
                               .report = buffer_string(line),
                               .report_size = line->size};
    TRY(buffer_status(line));
    TRY(diagnostics_status(&level->problems));
    return how->on_result(&result, how->context) ? LVL_OK : LVL_ERROR_CANCELLED;
}

static lvl_status hand_over_levels(const production *run) {
    buffer line = {0};
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < run->pack->size && run->how.on_result && status == LVL_OK; i++) {
        level_loan loan;
        status = pack_lend(run->pack, i, &loan);
        if (status == LVL_OK)
            status = hand_over(run, loan.level, &line);
        loan_end(&loan);
    }
    buffer_free(&line);
    return status;
}

static void summarise(const production *run) {
    size_t made = 0;
    for (size_t i = 0; i < run->entry_count; i++)
        made += !run->entries[i].is_given;
    const uint64_t candidates = made + tally_total(&run->rejections);
    production_note(run, "made %zu level%s from %" PRIu64 " candidate%s", made,
                    made == 1 ? "" : "s", candidates, candidates == 1 ? "" : "s");
    if (run->options.keep)
        production_note(run, "  and kept %zu", run->old.kept_count);
    for (size_t i = 0; i < run->rejections.size; i++)
        production_note(run, "  %" PRIu64 " rejected: %s", run->rejections.rows[i].count,
                        run->rejections.rows[i].reason);
}

static lvl_status produce(production *run) {
    watch state = {0};
    if (run->recipe->legend)
        TRY(legend_from_node(run->recipe->legend->tree, "", &run->pack->memory, &run->pack->legend,
                             NULL));
    TRY(check_format(run));
    TRY(journal_open(&state.log, run));
    TRY(production_plan(run));
    TRY(production_review_kept(run));
    if (!run->recipe->has_seed && !run->options.overrides_seed)
        production_note(run, "seed %" PRIu64, run->seed);

    const lvl_status filled = production_fill(run, on_settled, &state);
    if (filled == LVL_ERROR_CANCELLED || (filled == LVL_ERROR_INFEASIBLE && state.log.exists))
        TRY(journal_flush(&state.log, run));
    TRY(filled);
    warn_of_missing_grades(run);
    TRY(production_finish(run));
    if (run->options.shard_count > 0)
        TRY(shard_describe(run));
    warn_of_concessions(run);
    TRY(hand_over_levels(run));
    if (run->options.summarise)
        summarise(run);
    return LVL_OK;
}

/* With `out`, the pack is written before the run ends, and may lean on the run's shelf. */
static lvl_status make_pack(lvl_pack *pack, const lvl_recipe *recipe,
                            const lvl_generate_options *options, const lvl_run_options *how,
                            buffer *out, uint64_t most_resident, lvl_diagnostics *problems) {
    const size_t first = lvl_diagnostics_size(problems);
    production run;
    lvl_status status = production_start(&run, pack, recipe, options, how, problems);
    text_sink sink = {0};
    if (status == LVL_OK) {
        sink = sink_for(&run.how, run.options.format, out);
        run.is_limited = out && sink.is_limited;
        run.most_resident = most_resident;
        status = produce(&run);
    }
    recipe_annotate(recipe, problems, first);
    if (status == LVL_OK && out) {
        pack->is_known_valid = true;
        status = pack_write_to(pack, run.options.format, run.how.jobs, &sink, problems);
    }
    production_free(&run);
    return status;
}

lvl_status lvl_generate(lvl_pack **pack, const lvl_recipe *recipe,
                        const lvl_generate_options *options, const lvl_run_options *run,
                        lvl_diagnostics *problems) {
    *pack = lvl_pack_new();
    const lvl_status status =
        *pack ? make_pack(*pack, recipe, options, run, NULL, UINT64_MAX, problems)
              : LVL_ERROR_MEMORY;
    if (status != LVL_OK) {
        lvl_pack_free(*pack);
        *pack = NULL;
    }
    return status;
}

lvl_status generate_text(lvl_text *out, const lvl_recipe *recipe,
                         const lvl_generate_options *options, const lvl_run_options *run,
                         uint64_t most_resident, lvl_diagnostics *problems) {
    lvl_pack *pack = lvl_pack_new();
    buffer text = {0};
    const lvl_status status =
        pack ? make_pack(pack, recipe, options, run, &text, most_resident, problems)
             : LVL_ERROR_MEMORY;
    lvl_pack_free(pack);
    return buffer_finish(&text, status, out);
}

lvl_status lvl_generate_text(lvl_text *out, const lvl_recipe *recipe,
                             const lvl_generate_options *options, const lvl_run_options *run,
                             lvl_diagnostics *problems) {
    lvl_generate_options what = options ? *options : (lvl_generate_options){0};
    doc_syntax syntax;
    const bool is_pack = !what.format || format_is_pack(what.format, &syntax);
    return generate_text(out, recipe, options, run,
                         is_pack ? MOST_RESIDENT_FOR_A_PACK : MOST_RESIDENT_OTHERWISE, problems);
}
