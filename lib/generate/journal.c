#include "generate/journal.h"

#include "base/hash.h"
#include "os/os.h"

#include <string.h>

/* A shorter run leaves no journal, and a kill costs about this much work. */
enum {
    MILLISECONDS_BETWEEN_SAVES = 500,
    LARGE_JOURNAL_SIZE = 2 << 20,
};

/* The first key of the first line. A file without it is the user's, and is never replaced. */
static const char journal_mark[] = "lvlkit-journal";

/* A hash of all that decides a section's levels, but for the sections before it. */
static lvl_status fingerprint(const production *run, size_t section_index, uint64_t *hash) {
    const batch *levels = &run->batches[section_index];
    const uint64_t facts[] = {levels->seed,   levels->budget_units,     levels->version,
                              levels->graded, run->options.shard_index, run->options.shard_count};
    buffer text = {0};
    doc_writer writer;
    doc_writer_start(&writer, &text, DOC_JSON_LINE);
    section_write(levels->part, &writer);
    *hash = hash_bytes(0, text.data, text.size);
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        *hash = hash_combine(*hash, facts[i]);
    if (run->old.signature != 0)
        *hash = hash_combine(*hash, run->old.signature);
    const lvl_status status = buffer_status(&text);
    buffer_free(&text);
    return status;
}

/* Writing */

static lvl_status write_heading(const production *run, buffer *out) {
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    doc_put_unsigned(&writer, journal_mark, PACK_FORMAT_VERSION);
    doc_put_unsigned(&writer, "seed", run->seed);
    doc_write_key(&writer, "sections");
    doc_begin_list(&writer, DOC_INLINE);
    for (size_t i = 0; i < run->recipe->section_count; i++) {
        uint64_t hash;
        TRY(fingerprint(run, i, &hash));
        doc_write_unsigned(&writer, hash);
    }
    doc_end(&writer);
    doc_end(&writer);
    return LVL_OK;
}

static lvl_status write_news(const journal *log, const production *run, buffer *out) {
    if (!log->exists)
        TRY(write_heading(run, out));
    for (size_t i = log->saved; i < log->settled; i++) {
        doc_writer writer;
        doc_writer_start(&writer, out, DOC_JSON_LINE);
        level_loan loan;
        TRY(entry_lend(run, i, &loan));
        level_write(loan.level, &writer);
        loan_end(&loan);
    }
    return buffer_status(out);
}

static bool store(const journal *log, const buffer *text) {
    return log->exists ? file_append(log->path, buffer_view(text))
                       : file_write(log->path, buffer_view(text), NULL, NULL) == LVL_OK;
}

lvl_status journal_flush(journal *log, const production *run) {
    if (!log->path || log->saved == log->settled)
        return LVL_OK;
    buffer text = {0};
    const lvl_status status = write_news(log, run, &text);
    if (status == LVL_OK && !store(log, &text)) {
        production_note(run, "cannot write %s, so this run could not go on after an interruption",
                        log->path);
        log->path = NULL;
    }
    buffer_free(&text);
    log->exists = true;
    log->saved = log->settled;
    log->next_save_milliseconds = clock_milliseconds() + MILLISECONDS_BETWEEN_SAVES;
    return status;
}

lvl_status journal_keep(journal *log, const production *run, size_t count) {
    log->settled = count;
    const bool is_due = log->path && count < run->entry_count &&
                        clock_milliseconds() >= log->next_save_milliseconds;
    return is_due ? journal_flush(log, run) : LVL_OK;
}

/* Reading */

/* The whole lines of a journal as a pack, whose meta is the heading. */
static void wrap_as_pack(span lines, buffer *out) {
    buffer_format(out, "{\"lvlkit\": %d, \"meta\": ", PACK_FORMAT_VERSION);
    const char *end;
    for (size_t i = 0; lines.size > 0 && (end = memchr(lines.data, '\n', lines.size)); i++) {
        const size_t size = (size_t)(end - lines.data) + 1;
        if (i > 1)
            buffer_char(out, ',');
        buffer_span(out, span_slice(lines, 0, size));
        if (i == 0)
            buffer_text(out, ", \"levels\": [");
        lines = span_slice(lines, size, lines.size);
    }
    buffer_text(out, "]}");
}

static bool is_journal(span lines) {
    return span_starts_with(span_slice(lines, strlen("{\""), lines.size), journal_mark);
}

static lvl_status read_as_pack(const char *path, lvl_pack *saved, lvl_diagnostics *problems) {
    buffer lines = {0};
    buffer text = {0};
    lvl_status status = file_read(path, &lines, problems);
    if (status == LVL_OK && !is_journal(buffer_view(&lines)))
        status =
            report_failure(LVL_ERROR_FILE, problems, NOWHERE, "not-a-journal",
                           "%s is no journal; move it, or name another" FLAGS("--journal"), path);
    if (status == LVL_OK) {
        wrap_as_pack(buffer_view(&lines), &text);
        status = buffer_status(&text);
    }
    buffer_free(&lines);
    const lvl_read_options options = {.large_from = LARGE_JOURNAL_SIZE};
    if (status == LVL_OK)
        status = lvl_pack_add_bytes(saved, path, text.data, text.size, &options, NULL);
    buffer_free(&text);
    return status;
}

static lvl_status count_unchanged_sections(const production *run, const doc_node *heading,
                                           size_t *count) {
    const doc_node *hashes = doc_find(heading, "sections");
    const size_t known = hashes && hashes->kind == DOC_LIST ? hashes->size : 0;
    for (*count = 0; *count < known && *count < run->recipe->section_count; ++*count) {
        uint64_t ours;
        uint64_t theirs;
        TRY(fingerprint(run, *count, &ours));
        if (doc_read_unsigned(&hashes->items[*count], "", &theirs, NULL) != LVL_OK ||
            theirs != ours)
            break;
    }
    return LVL_OK;
}

static lvl_status take_levels(production *run, lvl_pack *saved, size_t section_count,
                              size_t *taken) {
    for (*taken = 0; *taken < saved->size && *taken < run->entry_count; ++*taken) {
        entry *place = &run->entries[*taken];
        if (!lvl_pack_level(saved, *taken))
            return LVL_ERROR_MEMORY;
        lvl_level *level = saved->levels[*taken];
        origin made;
        if (place->section_index >= section_count || !level->puzzle || !level->answer ||
            origin_read(level, &made, NULL) != LVL_OK || made.number != place->number ||
            made.seed != run->batches[place->section_index].seed)
            break;
        production_give(run, *taken, level, made.attempt);
        saved->levels[*taken] = NULL;
        TRY(entry_shelve_if_crowded(run, place));
    }
    return LVL_OK;
}

static lvl_status resume(production *run, const char *path, lvl_pack *saved) {
    TRY(read_as_pack(path, saved, run->problems));
    const uint64_t own_seed = run->seed;
    uint64_t seed = own_seed;
    if (!run->recipe->has_seed && !run->options.overrides_seed &&
        doc_read_unsigned(doc_find(saved->meta, "seed"), "", &seed, NULL) == LVL_OK)
        production_set_seed(run, seed);

    batch *first = &run->batches[0];
    const lvl_level *sample = lvl_pack_level(saved, 0);
    if (first->part->version_is_open && sample)
        first->version = CLAMP(lvl_level_generator(sample), 1, first->part->version);

    size_t section_count;
    TRY(count_unchanged_sections(run, saved->meta, &section_count));
    size_t taken;
    TRY(take_levels(run, saved, section_count, &taken));
    if (taken > 0) {
        production_note(run, "going on from %s, which has %zu of the %zu levels", path, taken,
                        run->entry_count);
    } else {
        production_note(run, "starting afresh, since %s is damaged or from another run", path);
        production_set_seed(run, own_seed);
        first->version = first->part->version;
    }
    return LVL_OK;
}

lvl_status journal_open(journal *log, production *run) {
    log->path = run->entry_count > 0 ? run->options.journal : NULL;
    if (!log->path)
        return LVL_OK;
    log->next_save_milliseconds = clock_milliseconds() + MILLISECONDS_BETWEEN_SAVES;
    if (file_kind_of(log->path) == FILE_ABSENT)
        return LVL_OK;
    lvl_pack *saved = lvl_pack_new();
    const lvl_status status = saved ? resume(run, log->path, saved) : LVL_ERROR_MEMORY;
    lvl_pack_free(saved);
    return status;
}
