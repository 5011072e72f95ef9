/* A file is a head, then its levels with a gap before each but the first, then a tail. A gap is a
 * separator, such as blank lines or a comma, and perhaps comments. The comments travel with the
 * level that follows them, and outlast it if it is deleted. */
#include "play/revise.h"

#include "families/families.h"
#include "pack/read/reading.h"
#include "play/draft.h"
#include "play/splice.h"
#include "run/write.h"

typedef enum file_layout {
    LAYOUT_TEXT,     /* a family's own format, with whole lines for each level */
    LAYOUT_BLOCK,    /* YAML with a dash for each level, or with the keys of one at the top */
    LAYOUT_BRACKETS, /* JSON, or YAML that is written like it */
} file_layout;

/* Ways to revise, from the gentlest down. */
typedef enum method {
    REPLACE_CHANGES,
    REPLACE_ALL, /* of a changed level's lines or its family's keys, which may be in another form */
    PART_BY_BLANK_LINES,
    WRITE_AFRESH,
    METHOD_COUNT,
} method;

typedef struct level_extent {
    size_t start;
    size_t end;
    position at; /* of its first line, or its dash */
    bool is_kept;
} level_extent;

typedef struct reviser {
    const revision *plan;
    const pack_file *file;
    bool is_pack;
    file_bytes bytes;
    file_layout layout;
    level_extent *extents; /* by level of the file */
    bool *is_changed;      /* by planned level */
    method way;
    buffer *out;
    arena memory;
} reviser;

lvl_read_options revision_reading(const lvl_read_options *original) {
    lvl_read_options options = original ? *original : (lvl_read_options){0};
    options.select = NULL;
    options.large_from = 0;
    return options;
}

bool level_has_own_id(const lvl_pack *pack, size_t index) {
    const lvl_level *level = pack->levels[index];
    if (level->node)
        return doc_find_text(level->node, "id") != NULL;
    buffer usual = {0};
    append_default_id(&usual, level->file, index, pack->size);
    const bool is_own = strcmp(buffer_string(&usual), level->id) != 0;
    buffer_free(&usual);
    return is_own;
}

static bool same_word(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static const lvl_level *source_of(const reviser *job, const planned_level *planned) {
    return planned->opened_at == NO_SOURCE ? NULL : job->plan->pack->levels[planned->opened_at];
}

/* Writing afresh */

static lvl_status write_levels(const revision *plan, const planned_level *levels, size_t count,
                               const char *format_name, buffer *out, lvl_diagnostics *problems) {
    arena memory = {0};
    lvl_pack pack = *plan->pack;
    lvl_level *copies = ARENA_ARRAY(&memory, lvl_level, count);
    pack.levels = ARENA_ARRAY(&memory, lvl_level *, count);
    pack.size = 0;
    pack.title = plan->title;
    pack.legend = plan->reading ? plan->reading->legend : NULL;
    pack.shard = pack.file_count > 0 ? pack.files[0]->shard : NULL;
    for (size_t i = 0; i < count && copies && pack.levels; i++) {
        copies[i] = levels[i].level;
        if (copies[i].puzzle)
            pack.levels[pack.size++] = &copies[i];
    }
    buffer_clear(out);
    const lvl_status status =
        copies && pack.levels ? pack_write(&pack, format_name, out, problems) : LVL_ERROR_MEMORY;
    arena_free(&memory);
    return status == LVL_OK ? buffer_status(out) : status;
}

lvl_status revision_write(const revision *plan, const char *format_name, buffer *out,
                          lvl_diagnostics *problems) {
    return write_levels(plan, plan->levels, plan->count, format_name, out, problems);
}

static lvl_status write_one(const reviser *job, const lvl_level *level, buffer *out) {
    const planned_level alone = {draft_as_level(level), NO_SOURCE};
    return write_levels(job->plan, &alone, 1, job->file->format_name, out, NULL);
}

/* Takes over `text`. */
static lvl_status check_keys_are_written(reviser *job, buffer *text) {
    const doc_node *root = job->file->tree.root;
    const doc_node *written;
    TRY(doc_parse_written(text, &job->memory, &written, NULL));
    for (size_t i = 0; i < root->size; i++)
        if (!doc_find(written, doc_key(root, i)->text))
            return LVL_ERROR_INVALID;
    return LVL_OK;
}

/* A pack is nothing but its levels and top keys. Other formats may hold more than is read. */
static lvl_status check_nothing_is_lost(reviser *job) {
    const lvl_pack *pack = job->plan->pack;
    const doc_node *root = job->file->tree.root;
    if (job->file->tree.has_comments || job->plan->reading->setting_count > 0)
        return LVL_ERROR_INVALID;
    if (job->is_pack)
        return LVL_OK;
    buffer text = {0};
    lvl_status status = pack_write(pack, job->file->format_name, &text, NULL);
    if (status == LVL_OK && root && root->kind == DOC_MAP)
        return check_keys_are_written(job, &text);
    if (status == LVL_OK && !span_equals(buffer_view(&text), buffer_view(&job->file->text.text)))
        status = LVL_ERROR_INVALID;
    buffer_free(&text);
    return status;
}

/* Where the levels stand */

static lvl_status find_extent(reviser *job, size_t index, level_extent *extent) {
    const lvl_pack *pack = job->plan->pack;
    const source *text = &job->file->text;
    extent->at = pack->levels[index]->at;
    if (extent->at.line == 0)
        return LVL_ERROR_INVALID;
    if (job->layout == LAYOUT_BRACKETS) {
        extent->start = file_offset(&job->bytes, extent->at);
        extent->end = bracketed_end(job->bytes.all, extent->start);
        return LVL_OK;
    }
    uint32_t end = index + 1 < pack->size ? pack->levels[index + 1]->at.line : UINT32_MAX;
    if (job->layout == LAYOUT_BLOCK && job->file->list) {
        extent->at = item_dash(text, extent->at);
        end = item_end(text, extent->at);
    } else if (job->layout == LAYOUT_TEXT) {
        end = content_end(text, extent->at.line, end);
    }
    extent->start = file_offset(&job->bytes, (position){extent->at.line, 1});
    extent->end = file_offset(&job->bytes, (position){end, 1});
    return LVL_OK;
}

static lvl_status find_extents(reviser *job) {
    const revision *plan = job->plan;
    const doc_node *root = job->file->tree.root;
    const doc_node *outer = job->file->list ? job->file->list : root;
    if (plan->pack->size == 0 || (root && !job->is_pack && root->kind != DOC_LIST))
        return LVL_ERROR_INVALID;
    const span opening =
        span_slice(job->bytes.all, root ? file_offset(&job->bytes, outer->at) : 0, SIZE_MAX);
    const bool has_brackets = span_starts_with(opening, "[") || span_starts_with(opening, "{");
    job->layout = !root ? LAYOUT_TEXT : has_brackets ? LAYOUT_BRACKETS : LAYOUT_BLOCK;
    level_extent *extents = ARENA_ARRAY(&job->memory, level_extent, plan->pack->size);
    if (!extents)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < plan->pack->size; i++) {
        TRY(find_extent(job, i, &extents[i]));
        if (extents[i].end <= extents[i].start || (i > 0 && extents[i].start < extents[i - 1].end))
            return LVL_ERROR_INVALID;
    }
    for (size_t i = 0; i < plan->count; i++)
        if (plan->levels[i].opened_at != NO_SOURCE)
            extents[plan->levels[i].opened_at].is_kept = true;
    job->extents = extents;
    return LVL_OK;
}

/* One level */

static splice splice_at(const reviser *job, const level_extent *extent) {
    return splice_begin(&job->bytes, span_slice(job->bytes.all, extent->start, extent->end),
                        extent->at.line, job->out);
}

/* As one item of the file's list. */
static lvl_status spell_level(const reviser *job, const lvl_level *level, bool on_one_line,
                              buffer *text) {
    if (!job->is_pack)
        return write_one(job, level, text);
    const bool is_block = job->layout == LAYOUT_BLOCK;
    doc_writer writer;
    doc_writer_start(&writer, text, is_block ? DOC_YAML : on_one_line ? DOC_JSON_LINE : DOC_JSON);
    if (is_block)
        doc_begin_list(&writer, DOC_STACKED);
    level_write(level, &writer);
    if (is_block)
        doc_end(&writer);
    return buffer_status(text);
}

/* `old` is where the level stood, or for a new one, where another does. */
static lvl_status emit_spelled(reviser *job, const level_extent *old, bool is_new, span text) {
    splice lines = splice_at(job, old);
    if (job->layout == LAYOUT_BRACKETS) {
        const span item = span_slice(job->bytes.all, old->start, old->end);
        if (!is_new && job->file->tree.has_comments && bracketed_has_comment(item))
            return LVL_ERROR_INVALID;
        /* A family's own writer has put the level in a list. */
        text = span_trim(text);
        splice_insert_item(&lines,
                           job->is_pack ? text : span_trim(span_slice(text, 1, text.size - 1)));
    } else if (is_new) {
        splice_insert(&lines, text, job->layout == LAYOUT_BLOCK ? old->at.column - 1 : 0);
    } else {
        splice_replace_item(&lines, old->at, text);
    }
    return LVL_OK;
}

/* A level that could not be read is its lines, and nothing else. */
static lvl_status emit_text(reviser *job, const level_extent *old, const lvl_level *stored,
                            span text) {
    const size_t start = job->out->size;
    splice lines = splice_at(job, old);
    if (!draft_puzzle(stored))
        return splice_replace_lines(&lines, lines.rest, text);
    buffer spelled = {0};
    lvl_status status = write_one(job, stored, &spelled);
    const bool is_spelled = status == LVL_OK;
    if (is_spelled && job->way != REPLACE_ALL)
        status = splice_replace_within_lines(&lines, buffer_view(&spelled), text);
    if (is_spelled && (job->way == REPLACE_ALL || status != LVL_OK)) {
        job->out->size = start;
        lines = splice_at(job, old);
        status = splice_replace_lines(&lines, buffer_view(&spelled), text);
    }
    buffer_free(&spelled);
    return status;
}

static lvl_status emit_level(reviser *job, size_t index) {
    const planned_level *planned = &job->plan->levels[index];
    const lvl_level *stored = source_of(job, planned);
    const level_extent *old = &job->extents[stored ? planned->opened_at : 0];
    const span as_it_was = span_slice(job->bytes.all, old->start, old->end);
    if (!job->is_changed[index]) {
        buffer_span(job->out, as_it_was);
        return LVL_OK;
    }
    const size_t start = job->out->size;
    if (job->layout == LAYOUT_BLOCK && stored && draft_puzzle(stored)) {
        const lvl_level whole = draft_as_level(stored);
        splice lines = splice_at(job, old);
        const lvl_status status =
            splice_level(&lines, &whole, &planned->level, job->way == REPLACE_ALL);
        if (status != LVL_ERROR_INVALID)
            return status;
        job->out->size = start;
    }
    buffer text = {0};
    const bool on_one_line = !memchr(as_it_was.data, '\n', as_it_was.size);
    lvl_status status = spell_level(job, &planned->level, on_one_line, &text);
    if (status == LVL_OK && stored && job->layout == LAYOUT_TEXT)
        status = emit_text(job, old, stored, buffer_view(&text));
    else if (status == LVL_OK)
        status = emit_spelled(job, old, !stored, buffer_view(&text));
    buffer_free(&text);
    return status;
}

/* The file */

/* Gives the separator of the gap before a level of the file, and its comments. */
static span split_gap(const reviser *job, size_t index, span *comments) {
    const span gap = index == 0 ? span_of("")
                                : span_slice(job->bytes.all, job->extents[index - 1].end,
                                             job->extents[index].start);
    size_t size = 0;
    for (size_t i = 0; i < gap.size && strchr(" \t\r\n,", gap.data[i]); i++)
        if (job->layout == LAYOUT_BRACKETS || gap.data[i] == '\n' || gap.data[i] == '\r')
            size = i + 1;
    *comments = span_slice(gap, size, gap.size);
    return span_slice(gap, 0, size);
}

/* Those of the levels before `end` that are gone, back to one that is kept. */
static void emit_comments_of_deleted(reviser *job, size_t end) {
    size_t first = end;
    while (first > 0 && !job->extents[first - 1].is_kept)
        first--;
    for (span comments; first < end; first++) {
        split_gap(job, first, &comments);
        buffer_span(job->out, comments);
    }
}

static void end_line(reviser *job) {
    const span text = buffer_view(job->out);
    if (job->layout != LAYOUT_BRACKETS && text.size > 0 &&
        !strchr("\r\n", text.data[text.size - 1]))
        buffer_span(job->out, job->bytes.ending);
}

static void emit_separator(reviser *job, size_t opened_at) {
    span comments;
    end_line(job);
    if (job->plan->pack->size > 1) {
        buffer_span(job->out,
                    split_gap(job, opened_at == NO_SOURCE ? 1 : MAX(opened_at, 1), &comments));
    } else if (job->layout == LAYOUT_BRACKETS) {
        splice lines = splice_at(job, &job->extents[0]);
        splice_insert_item(&lines, span_of(",\n"));
    }
    if (job->way == PART_BY_BLANK_LINES && (opened_at == NO_SOURCE || opened_at == 0))
        buffer_span(job->out, job->bytes.ending);
}

static lvl_status emit_levels(reviser *job) {
    const revision *plan = job->plan;
    const size_t old_count = plan->pack->size;
    buffer_span(job->out, span_slice(job->bytes.all, 0, job->extents[0].start));
    for (size_t i = 0; i < plan->count; i++) {
        const size_t opened_at = plan->levels[i].opened_at;
        if (i > 0)
            emit_separator(job, opened_at);
        if (opened_at != NO_SOURCE) {
            span comments;
            emit_comments_of_deleted(job, opened_at);
            split_gap(job, opened_at, &comments);
            buffer_span(job->out, comments);
        }
        TRY(emit_level(job, i));
    }
    const span tail = span_slice(job->bytes.all, job->extents[old_count - 1].end, SIZE_MAX);
    if (tail.size > 0 || !job->extents[old_count - 1].is_kept)
        end_line(job);
    emit_comments_of_deleted(job, old_count);
    buffer_span(job->out, tail);
    return buffer_status(job->out);
}

/* Reading back */

/* All that a level holds, as far as its file does. An id that goes by its place is left out. */
static lvl_status print_level(const reviser *job, const lvl_level *level, bool with_id,
                              bool as_its_format, buffer *out) {
    lvl_level whole = draft_as_level(level);
    if (!with_id)
        whole.id = "-";
    buffer_clear(out);
    if (!whole.puzzle) {
        const char *error = diagnostics_first_error(&level->problems);
        buffer_text(out, error ? error : "");
        return buffer_status(out);
    }
    if (as_its_format) {
        TRY(write_one(job, &whole, out));
        const char *const words[] = {whole.id, whole.title, whole.world, whole.intro,
                                     whole.teaches};
        for (size_t i = 0; i < COUNT_OF(words); i++)
            buffer_format(out, "%s\n", words[i] ? words[i] : "");
    } else {
        draft_write(&whole, out);
    }
    return buffer_status(out);
}

static lvl_status is_same_level(const reviser *job, const lvl_level *a, const lvl_level *b,
                                bool with_id, bool as_its_format, bool *same) {
    buffer texts[2] = {0};
    lvl_status status = print_level(job, a, with_id, as_its_format, &texts[0]);
    if (status == LVL_OK)
        status = print_level(job, b, with_id, as_its_format, &texts[1]);
    *same = span_equals(buffer_view(&texts[0]), buffer_view(&texts[1])) &&
            (as_its_format || doc_equals(a->meta, b->meta));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return status;
}

static lvl_status find_changes(reviser *job) {
    const revision *plan = job->plan;
    job->is_changed = ARENA_ARRAY(&job->memory, bool, plan->count);
    if (!job->is_changed)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < plan->count; i++) {
        const lvl_level *stored = source_of(job, &plan->levels[i]);
        bool same = false;
        if (stored)
            TRY(is_same_level(job, stored, &plan->levels[i].level, true, false, &same));
        job->is_changed[i] = !same;
    }
    return LVL_OK;
}

static lvl_status compare_with_plan(const reviser *job, const lvl_pack *after) {
    const revision *plan = job->plan;
    if (after->size != plan->count || !same_word(after->title, plan->title) ||
        !doc_equals(after->meta, plan->pack->meta))
        return LVL_ERROR_INVALID;
    for (size_t i = 0; i < plan->count; i++) {
        const planned_level *meant = &plan->levels[i];
        const lvl_level *stored = source_of(job, meant);
        const bool with_id = stored ? level_has_own_id(plan->pack, meant->opened_at) ||
                                          strcmp(stored->id, meant->level.id) != 0
                                    : job->is_pack;
        bool same;
        TRY(is_same_level(job, &meant->level, after->levels[i], with_id,
                          !job->is_pack && job->is_changed[i], &same));
        if (!same)
            return LVL_ERROR_INVALID;
    }
    return LVL_OK;
}

static lvl_status read_back(const reviser *job) {
    lvl_pack *after = lvl_pack_new();
    if (!after)
        return LVL_ERROR_MEMORY;
    lvl_status status = lvl_pack_add_bytes(after, job->file->text.name, job->out->data,
                                           job->out->size, job->plan->reading, NULL);
    if (status == LVL_OK) {
        pack_forget_unreadable_solutions(after);
        status = compare_with_plan(job, after);
    }
    lvl_pack_free(after);
    return status;
}

static lvl_status write_afresh(const reviser *job, lvl_diagnostics *problems) {
    TRY(revision_write(job->plan, job->file->format_name, job->out, problems));
    return read_back(job);
}

static lvl_status try_method(reviser *job) {
    const revision *plan = job->plan;
    buffer_clear(job->out);
    if (job->way == WRITE_AFRESH) {
        TRY(check_nothing_is_lost(job));
        return write_afresh(job, NULL);
    }
    if (!job->extents || (job->way == REPLACE_ALL && job->layout == LAYOUT_BRACKETS) ||
        (job->way == PART_BY_BLANK_LINES && job->layout != LAYOUT_TEXT))
        return LVL_ERROR_INVALID;
    TRY(emit_levels(job));
    if (job->is_pack && job->file->list && !same_word(plan->title, plan->pack->title))
        TRY(splice_pack_title(job->out, plan->title));
    return read_back(job);
}

static bool changes_nothing(const reviser *job) {
    const revision *plan = job->plan;
    for (size_t i = 0; i < plan->count; i++)
        if (job->is_changed[i] || plan->levels[i].opened_at != i)
            return false;
    return plan->count == plan->pack->size && same_word(plan->title, plan->pack->title);
}

static lvl_status try_methods(reviser *job) {
    TRY(find_changes(job));
    buffer_clear(job->out);
    if (changes_nothing(job)) {
        buffer_span(job->out, job->plan->bytes);
        return buffer_status(job->out);
    }
    TRY(file_bytes_init(&job->bytes, job->plan->bytes, &job->file->text, &job->memory));
    TRY(only_memory_fails(find_extents(job)));
    for (job->way = 0; job->way < METHOD_COUNT; job->way++) {
        const lvl_status status = try_method(job);
        if (status == LVL_OK || status == LVL_ERROR_MEMORY)
            return status;
    }
    return LVL_ERROR_INVALID;
}

static reviser start_revising(const revision *plan, buffer *out) {
    doc_syntax syntax;
    const pack_file *file = plan->pack->files[0];
    return (reviser){.plan = plan,
                     .file = file,
                     .is_pack = format_is_pack(file->format_name, &syntax),
                     .out = out};
}

lvl_status revise_file(const revision *plan, buffer *out, const char **why_not) {
    reviser job = start_revising(plan, out);
    const lvl_status status = try_methods(&job);
    arena_free(&job.memory);
    *why_not = NULL;
    if (status == LVL_ERROR_INVALID)
        *why_not = job.is_pack ? "the file is laid out in a way that would lose comments or anchors"
                               : "the file cannot take the changes and keep all else that it holds";
    return status;
}

lvl_status revise_afresh(const revision *plan, buffer *out, lvl_diagnostics *problems) {
    reviser job = start_revising(plan, out);
    lvl_status status = find_changes(&job);
    if (status == LVL_OK)
        status = write_afresh(&job, problems);
    arena_free(&job.memory);
    return status;
}
