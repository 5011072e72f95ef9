/* Each step of the history is a whole list of levels. An edit copies the list and replaces one
 * version in it, so undoing is only a matter of which step is the present one. */
#include "play/editor.h"

#include "families/families.h"
#include "play/revise.h"

#include <stdlib.h>

enum {
    MOST_STEPS = 1000,
};

/* A level at one moment, shared by the steps that have it. */
typedef struct level_version {
    const lvl_level *level;
    lvl_level *draft; /* the same, unless it is as it was opened */
    size_t opened_at; /* its index in the opened file, or NO_SOURCE */
    uint32_t key;
    uint32_t revision;
    bool has_other_puzzle; /* than in the opened file */
    size_t users;
} level_version;

typedef struct editor_step {
    level_version **levels;
    size_t count;
    char *title; /* or NULL */
    uint32_t serial;
    size_t level_before; /* the one to show after undoing this step */
    size_t level_after;
} editor_step;

struct pack_editor {
    lvl_pack *pack; /* as opened */
    buffer name;
    buffer bytes;
    lvl_read_options reading;

    editor_step steps[MOST_STEPS];
    size_t step_count;
    size_t now;
    bool is_step_open; /* an edit may still join the present step */
    uint32_t saved_serial;
    uint32_t latest_number; /* keys, revisions and serials never repeat */
};

/* The words of a level that edits of the same names change. */
static const struct {
    const char *name;
    size_t offset;
} level_words[] = {
    {"id", offsetof(lvl_level, id)},           {"title", offsetof(lvl_level, title)},
    {"world", offsetof(lvl_level, world)},     {"intro", offsetof(lvl_level, intro)},
    {"teaches", offsetof(lvl_level, teaches)},
};

static const char *word_of(const lvl_level *level, size_t index) {
    const char *word;
    memcpy(&word, (const char *)level + level_words[index].offset, sizeof word);
    return word;
}

/* Steps */

static const editor_step *present(const pack_editor *editor) {
    return &editor->steps[editor->now];
}

size_t editor_size(const pack_editor *editor) {
    return present(editor)->count;
}

const lvl_level *editor_level(const pack_editor *editor, size_t index) {
    return index < editor_size(editor) ? present(editor)->levels[index]->level : NULL;
}

static void release(level_version *version) {
    if (--version->users > 0)
        return;
    level_free(version->draft);
    free(version);
}

static void step_free(editor_step *step) {
    for (size_t i = 0; i < step->count; i++)
        release(step->levels[i]);
    free(step->levels);
    free(step->title);
    *step = (editor_step){0};
}

static lvl_status set_title(editor_step *step, const char *title) {
    free(step->title);
    const size_t size = title && title[0] ? strlen(title) + 1 : 0;
    step->title = size > 0 ? malloc(size) : NULL;
    if (step->title)
        memcpy(step->title, title, size);
    return step->title || size == 0 ? LVL_OK : LVL_ERROR_MEMORY;
}

/* With no level yet. Call step_free in every case. */
static lvl_status step_start(editor_step *step, const char *title, size_t room) {
    *step = (editor_step){.levels = calloc(room + 1, sizeof(level_version *))};
    return step->levels ? set_title(step, title) : LVL_ERROR_MEMORY;
}

static void step_insert(editor_step *step, size_t index, level_version *version) {
    memmove(step->levels + index + 1, step->levels + index,
            (step->count++ - index) * sizeof(level_version *));
    step->levels[index] = version;
    version->users++;
}

static void step_remove(editor_step *step, size_t index) {
    release(step->levels[index]);
    memmove(step->levels + index, step->levels + index + 1,
            (--step->count - index) * sizeof(level_version *));
}

/* Takes over the model's draft, whatever the result. */
static lvl_status step_add(editor_step *step, size_t index, level_version model) {
    level_version *version = malloc(sizeof *version);
    if (!version) {
        level_free(model.draft);
        return LVL_ERROR_MEMORY;
    }
    *version = model;
    version->users = 0;
    step_insert(step, index, version);
    return LVL_OK;
}

/* Takes over `next`. */
static void commit(pack_editor *editor, editor_step *next, bool joins) {
    while (editor->step_count > editor->now + 1)
        step_free(&editor->steps[--editor->step_count]);
    if (joins && editor->is_step_open) {
        next->level_before = present(editor)->level_before;
        step_free(&editor->steps[--editor->step_count]);
    } else if (editor->step_count == MOST_STEPS) {
        step_free(&editor->steps[0]);
        memmove(editor->steps, editor->steps + 1, --editor->step_count * sizeof *editor->steps);
    }
    next->serial = ++editor->latest_number;
    editor->now = editor->step_count++;
    editor->steps[editor->now] = *next;
    editor->is_step_open = true;
    *next = (editor_step){0};
}

edit_outcome editor_undo(pack_editor *editor) {
    editor->is_step_open = false;
    if (editor->now == 0)
        return (edit_outcome){.level = editor_size(editor)};
    const size_t level = editor->steps[editor->now--].level_before;
    return (edit_outcome){true, MIN(level, MAX(editor_size(editor), 1) - 1)};
}

edit_outcome editor_redo(pack_editor *editor) {
    editor->is_step_open = false;
    if (editor->now + 1 == editor->step_count)
        return (edit_outcome){.level = editor_size(editor)};
    return (edit_outcome){true, editor->steps[++editor->now].level_after};
}

/* Opening */

static lvl_status add_opened(pack_editor *editor, const lvl_level *level, size_t opened_at) {
    editor_step *first = &editor->steps[0];
    const uint32_t number = ++editor->latest_number;
    return step_add(
        first, first->count,
        (level_version){.level = level, .opened_at = opened_at, .key = number, .revision = number});
}

static lvl_status read_file(pack_editor *editor, const char *name, span bytes,
                            lvl_diagnostics *problems) {
    editor->step_count = 1;
    editor->pack = lvl_pack_new();
    buffer_text(&editor->name, name);
    buffer_span(&editor->bytes, bytes);
    if (!editor->pack || !buffer_string(&editor->name)[0] || editor->bytes.failed)
        return LVL_ERROR_MEMORY;
    TRY(lvl_pack_add_bytes(editor->pack, name, bytes.data, bytes.size, &editor->reading, problems));
    pack_forget_unreadable_solutions(editor->pack);
    TRY(step_start(&editor->steps[0], editor->pack->title, editor->pack->size + 1));
    for (size_t i = 0; i < editor->pack->size; i++)
        TRY(add_opened(editor, editor->pack->levels[i], i));
    return LVL_OK;
}

static lvl_status check_some_level_opens(const lvl_pack *pack, lvl_diagnostics *problems) {
    for (size_t i = 0; i < pack->size; i++)
        if (draft_require_editor(pack->levels[i], NULL) == LVL_OK)
            return LVL_OK;
    return pack->size > 0 ? draft_require_editor(pack->levels[0], problems) : LVL_OK;
}

static lvl_status hand_over(pack_editor **editor, lvl_status status) {
    if (status != LVL_OK) {
        editor_free(*editor);
        *editor = NULL;
    }
    return status;
}

lvl_status editor_open(pack_editor **editor, const char *name, span bytes,
                       const lvl_read_options *reading, lvl_diagnostics *problems) {
    *editor = calloc(1, sizeof **editor);
    if (!*editor)
        return LVL_ERROR_MEMORY;
    (*editor)->reading = revision_reading(reading);
    lvl_status status = read_file(*editor, name[0] ? name : "levels", bytes, problems);
    if (status == LVL_OK)
        status = check_some_level_opens((*editor)->pack, problems);
    return hand_over(editor, status);
}

lvl_status editor_new(pack_editor **editor, const char *name, const lvl_level *level) {
    TRY(editor_open(editor, name, span_of("lvlkit: 1\nlevels: []\n"), NULL, NULL));
    return hand_over(editor, level ? add_opened(*editor, level, NO_SOURCE) : LVL_OK);
}

void editor_free(pack_editor *editor) {
    if (!editor)
        return;
    for (size_t i = 0; i < editor->step_count; i++)
        step_free(&editor->steps[i]);
    lvl_pack_free(editor->pack);
    buffer_free(&editor->name);
    buffer_free(&editor->bytes);
    free(editor);
}

/* Edits */

typedef struct pack_job {
    pack_editor *editor;
    const edit_command *edit;
    editor_step next;
    bool changed;
    lvl_diagnostics *problems;
} pack_job;

static const lvl_level *source_of(const pack_editor *editor, size_t opened_at) {
    return opened_at == NO_SOURCE ? NULL : editor->pack->levels[opened_at];
}

/* A version of a draft, as the successor of `old`, which is NULL for a new level. */
static level_version succeed(pack_editor *editor, const level_version *old, lvl_level *draft) {
    const uint32_t number = ++editor->latest_number;
    level_version made = {.level = draft,
                          .draft = draft,
                          .opened_at = old ? old->opened_at : NO_SOURCE,
                          .key = old ? old->key : number,
                          .revision = number};
    const lvl_level *stored = source_of(editor, made.opened_at);
    made.has_other_puzzle = stored && !draft_has_same_puzzle(draft, stored);
    return made;
}

/* Takes over `draft`, which is NULL if nothing has changed. */
static lvl_status put_draft(pack_job *job, lvl_level *draft) {
    const size_t index = job->edit->level;
    job->changed = draft != NULL;
    if (!draft)
        return LVL_OK;
    const level_version made = succeed(job->editor, job->next.levels[index], draft);
    step_remove(&job->next, index);
    return step_add(&job->next, index, made);
}

static bool is_id_taken(const editor_step *step, const char *id) {
    for (size_t i = 0; i < step->count; i++)
        if (strcmp(step->levels[i]->level->id, id) == 0)
            return true;
    return false;
}

/* A copy of `model`, whose id gets a number if it is taken or `must_number`. */
static lvl_status add_level(pack_job *job, size_t index, lvl_level model, bool must_number) {
    buffer id = {0};
    buffer_text(&id, model.id);
    for (size_t number = must_number ? job->next.count + 1 : 2;
         !id.failed && (must_number || is_id_taken(&job->next, buffer_string(&id))); number++) {
        buffer_clear(&id);
        buffer_format(&id, "%s-%zu", model.id, number);
        must_number = false;
    }
    model.id = buffer_string(&id);
    lvl_level *draft;
    const lvl_status status =
        id.failed ? LVL_ERROR_MEMORY : draft_copy(&model, &draft, job->problems);
    buffer_free(&id);
    TRY(status);
    job->next.level_after = index;
    return step_add(&job->next, index, succeed(job->editor, NULL, draft));
}

static lvl_status new_level(pack_job *job) {
    const char *name = job->edit->value;
    const doc_node node = {.kind = DOC_QUOTED, .size = (uint32_t)strlen(name), .text = name};
    const family *owner;
    lvl_level *blank;
    TRY(family_read(&node, &owner, job->problems));
    TRY(draft_new(owner, &blank, job->problems));
    lvl_level model = *blank;
    if (job->next.count > 0)
        model.world = job->next.levels[MAX(job->edit->level, 1) - 1]->level->world;
    const lvl_status status = add_level(job, job->edit->level, model, true);
    level_free(blank);
    return status;
}

static lvl_status add_text(pack_job *job) {
    lvl_level *other;
    TRY(draft_read(span_of(job->edit->value), &other, job->problems));
    const lvl_status status = add_level(job, job->edit->level, *other, false);
    level_free(other);
    return status;
}

static const lvl_level *edited_level(const pack_job *job) {
    return job->next.levels[job->edit->level]->level;
}

static lvl_status duplicate_level(pack_job *job) {
    TRY(draft_require_editor(edited_level(job), job->problems));
    return add_level(job, job->edit->level + 1, *edited_level(job), false);
}

static lvl_status replace_by(pack_job *job, const lvl_level *other) {
    lvl_level model = *edited_level(job);
    model.family = other->family;
    model.puzzle = draft_puzzle(other);
    model.answer = other->answer;
    model.difficulty = other->difficulty;
    model.origin = other->origin;
    lvl_level *draft;
    TRY(draft_copy(&model, &draft, job->problems));
    return put_draft(job, draft);
}

static lvl_status replace_by_text(pack_job *job) {
    lvl_level *other;
    TRY(draft_read(span_of(job->edit->value), &other, job->problems));
    const lvl_status status = replace_by(job, other);
    level_free(other);
    return status;
}

static lvl_status delete_level(pack_job *job) {
    step_remove(&job->next, job->edit->level);
    job->next.level_after = MIN(job->edit->level, MAX(job->next.count, 1) - 1);
    return LVL_OK;
}

static lvl_status move_level(pack_job *job) {
    const edit_command *edit = job->edit;
    if (edit->number < 0 || (uint64_t)edit->number >= job->next.count)
        return report_bad_edit(job->problems, "a level cannot move past the end of its pack");
    step_remove(&job->next, edit->level);
    job->next.level_after = (size_t)edit->number;
    step_insert(&job->next, job->next.level_after, present(job->editor)->levels[edit->level]);
    job->changed = job->next.level_after != edit->level;
    return LVL_OK;
}

static lvl_status retitle_pack(pack_job *job) {
    job->changed = strcmp(job->next.title ? job->next.title : "", job->edit->value) != 0;
    return set_title(&job->next, job->edit->value);
}

/* The board stays the one that it was, and so keeps its revision. */
static lvl_status reword_level(pack_job *job, size_t word) {
    const char *value = job->edit->value && job->edit->value[0] ? job->edit->value : NULL;
    const char *old = word_of(edited_level(job), word);
    TRY(draft_require_editor(edited_level(job), job->problems));
    if (strcmp(old ? old : "", value ? value : "") == 0)
        return put_draft(job, NULL);
    if (level_words[word].offset == offsetof(lvl_level, id) &&
        (!value || is_id_taken(&job->next, value)))
        return report_bad_edit(job->problems, "%s",
                               value ? "another level has that id" : "a level needs an id");
    const uint32_t board = job->next.levels[job->edit->level]->revision;
    lvl_level model = *edited_level(job);
    memcpy((char *)&model + level_words[word].offset, &value, sizeof value);
    lvl_level *draft;
    TRY(draft_copy(&model, &draft, job->problems));
    TRY(put_draft(job, draft));
    job->next.levels[job->edit->level]->revision = board;
    return LVL_OK;
}

static const struct {
    const char *name;
    lvl_status (*make)(pack_job *job);
    bool needs_value;
    bool needs_level; /* if not, its index may be the one past the end */
} pack_edits[] = {
    {"new", new_level, true, false},           {"add", add_text, true, false},
    {"replace", replace_by_text, true, true},  {"duplicate", duplicate_level, false, true},
    {"delete", delete_level, false, true},     {"move", move_level, false, true},
    {"pack-title", retitle_pack, true, false},
};

static lvl_status make_edit(pack_job *job) {
    const edit_command *edit = job->edit;
    size_t kind = 0;
    while (kind < COUNT_OF(pack_edits) && strcmp(pack_edits[kind].name, edit->kind) != 0)
        kind++;
    const bool is_of_pack = kind < COUNT_OF(pack_edits);
    if (edit->level >= job->next.count + (is_of_pack && !pack_edits[kind].needs_level))
        return report_bad_edit(job->problems, "there is no level %zu; the pack has %zu",
                               edit->level, job->next.count);
    if (is_of_pack && pack_edits[kind].needs_value && !edit->value)
        return report_bad_edit(job->problems, "the edit '%s' needs a value", edit->kind);
    if (is_of_pack)
        return pack_edits[kind].make(job);
    for (size_t word = 0; word < COUNT_OF(level_words); word++)
        if (strcmp(level_words[word].name, edit->kind) == 0)
            return reword_level(job, word);
    lvl_level *draft;
    TRY(draft_apply(edited_level(job), edit, &draft, job->problems));
    return put_draft(job, draft);
}

/* The job's next step starts as a copy of the present one. */
static lvl_status begin_job(pack_job *job) {
    const editor_step *step = present(job->editor);
    TRY(step_start(&job->next, step->title, step->count + 1));
    for (size_t i = 0; i < step->count; i++)
        step_insert(&job->next, i, step->levels[i]);
    job->next.level_before = job->next.level_after = job->edit->level;
    job->changed = true;
    return LVL_OK;
}

static lvl_status end_job(pack_job *job, lvl_status status, bool joins) {
    job->editor->is_step_open &= joins;
    job->changed &= status == LVL_OK;
    if (job->changed)
        commit(job->editor, &job->next, joins);
    step_free(&job->next);
    return status == LVL_ERROR_INVALID ? LVL_ERROR_USAGE : status;
}

lvl_status editor_apply(pack_editor *editor, const edit_command *edit, bool joins,
                        edit_outcome *outcome, lvl_diagnostics *problems) {
    pack_job job = {.editor = editor, .edit = edit, .problems = problems};
    lvl_status status = begin_job(&job);
    if (status == LVL_OK)
        status = make_edit(&job);
    status = end_job(&job, status, joins);
    *outcome =
        (edit_outcome){job.changed, job.changed ? present(editor)->level_after : edit->level};
    return status;
}

lvl_status editor_replace(pack_editor *editor, size_t index, const lvl_level *other,
                          lvl_diagnostics *problems) {
    const edit_command edit = {.level = index};
    pack_job job = {.editor = editor, .edit = &edit, .problems = problems};
    const lvl_status status = begin_job(&job);
    return end_job(&job, status == LVL_OK ? replace_by(&job, other) : status, false);
}

/* Describing */

/* A player's saves go by a level's id and fingerprint. */
static bool spoils_saves(const pack_editor *editor, size_t index) {
    const level_version *version = present(editor)->levels[index];
    const lvl_level *stored = source_of(editor, version->opened_at);
    if (!stored || !stored->puzzle)
        return false;
    if (version->has_other_puzzle || strcmp(version->level->id, stored->id) != 0)
        return true;
    const bool keeps_default_id =
        index == version->opened_at && (editor_size(editor) > 1) == (editor->pack->size > 1);
    return !keeps_default_id && !level_has_own_id(editor->pack, version->opened_at);
}

static void write_entry(const pack_editor *editor, size_t index, doc_writer *writer) {
    const level_version *version = present(editor)->levels[index];
    const lvl_level *level = version->level;
    uint32_t width = 0;
    uint32_t height = 0;
    if (draft_puzzle(level) && level->family->measure)
        level->family->measure(draft_puzzle(level), &width, &height);
    doc_begin_map(writer, DOC_INLINE);
    doc_put_unsigned(writer, "key", version->key);
    doc_put_unsigned(writer, "revision", version->revision);
    for (size_t word = 0; word < COUNT_OF(level_words); word++)
        doc_put_text_or_null(writer, level_words[word].name, word_of(level, word));
    doc_put_text_or_null(writer, "family", lvl_level_family(level));
    doc_put_optional(writer, "difficulty", level->difficulty > 0, level->difficulty);
    doc_put_unsigned(writer, "width", width);
    doc_put_unsigned(writer, "height", height);
    doc_put_bool(writer, "spoilsSaves", spoils_saves(editor, index));
    doc_put_text_or_null(writer, "unreadable",
                         draft_puzzle(level) ? NULL : diagnostics_first_error(&level->problems));
    doc_end(writer);
}

static void put_standing(const pack_editor *editor, doc_writer *writer) {
    doc_put_bool(writer, "canUndo", editor->now > 0);
    doc_put_bool(writer, "canRedo", editor->now + 1 < editor->step_count);
    doc_put_bool(writer, "isUnsaved", present(editor)->serial != editor->saved_serial);
}

void editor_put_outline(const pack_editor *editor, doc_writer *writer) {
    put_standing(editor, writer);
    doc_put_text(writer, "name", buffer_view(&editor->name));
    doc_put_word(writer, "format", editor->pack->files[0]->format_name);
    doc_put_text_or_null(writer, "title", present(editor)->title);
    doc_write_key(writer, "levels");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < editor_size(editor); i++)
        write_entry(editor, i, writer);
    doc_end(writer);
}

void editor_put_outcome(const pack_editor *editor, edit_outcome outcome, doc_writer *writer) {
    const bool has_level = outcome.level < editor_size(editor);
    put_standing(editor, writer);
    doc_put_bool(writer, "changed", outcome.changed);
    doc_put_optional(writer, "level", has_level, outcome.level);
    doc_write_key(writer, "entry");
    if (has_level)
        write_entry(editor, outcome.level, writer);
    else
        doc_write_null(writer);
}

/* Keeping */

static lvl_status plan_revision(const pack_editor *editor, arena *memory, revision *plan) {
    const editor_step *step = present(editor);
    planned_level *levels = ARENA_ARRAY(memory, planned_level, step->count);
    if (!levels)
        return LVL_ERROR_MEMORY;
    *plan = (revision){buffer_view(&editor->bytes),
                       editor->pack,
                       &editor->reading,
                       step->title,
                       levels,
                       step->count};
    for (size_t i = 0; i < step->count; i++) {
        const level_version *version = step->levels[i];
        levels[i] = (planned_level){draft_as_level(version->level), version->opened_at};
        if (version->draft)
            TRY(draft_finish(version->draft, source_of(editor, version->opened_at), 0, memory,
                             &levels[i].level));
    }
    return LVL_OK;
}

/* The reason why the file's own format will not do becomes a warning. */
static lvl_status write_new_file(const revision *plan, buffer *bytes, editor_saving *result,
                                 lvl_diagnostics *problems) {
    lvl_diagnostics reasons = {0};
    const lvl_status status = revise_afresh(plan, bytes, &reasons);
    if (diagnostics_first_error(&reasons))
        report_warning(problems, NOWHERE, "wrong-format", "%s", diagnostics_first_error(&reasons));
    lvl_diagnostics_clear(&reasons);
    result->keeps_format = status == LVL_OK;
    if (status == LVL_OK || status == LVL_ERROR_MEMORY)
        return status;
    return revision_write(plan, "yaml", bytes, problems);
}

lvl_status editor_save(const pack_editor *editor, buffer *bytes, editor_saving *result,
                       lvl_diagnostics *problems) {
    *result = (editor_saving){.keeps_format = true};
    if (editor_size(editor) == 0)
        return report_bad_edit(problems, "there is no level to save");
    arena memory = {0};
    revision plan;
    lvl_status status = plan_revision(editor, &memory, &plan);
    if (status == LVL_OK)
        status = revise_file(&plan, bytes, &result->why_elsewhere);
    if (status == LVL_ERROR_INVALID)
        status = write_new_file(&plan, bytes, result, problems);
    arena_free(&memory);
    return status;
}

void editor_mark_saved(pack_editor *editor) {
    editor->saved_serial = present(editor)->serial;
    editor->is_step_open = false;
}

lvl_status editor_write_pack(const pack_editor *editor, buffer *out, lvl_diagnostics *problems) {
    arena memory = {0};
    revision plan;
    lvl_status status = plan_revision(editor, &memory, &plan);
    if (status == LVL_OK)
        status = revision_write(&plan, "json", out, problems);
    arena_free(&memory);
    return status;
}

/* A level is its index in the opened file, or if it has changed, a list of that or null, and its
 * text. */
void editor_write_changes(const pack_editor *editor, doc_writer *writer) {
    const editor_step *step = present(editor);
    buffer text = {0};
    doc_put_text_or_null(writer, "title", step->title);
    doc_write_key(writer, "levels");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < step->count; i++) {
        const level_version *version = step->levels[i];
        if (version->draft)
            doc_begin_list(writer, DOC_INLINE);
        if (version->opened_at == NO_SOURCE)
            doc_write_null(writer);
        else
            doc_write_unsigned(writer, version->opened_at);
        if (!version->draft)
            continue;
        buffer_clear(&text);
        draft_write(version->draft, &text);
        doc_write_text(writer, buffer_view(&text));
        doc_end(writer);
    }
    doc_end(writer);
    writer->out->failed |= text.failed;
    buffer_free(&text);
}

static lvl_status restore_level(pack_editor *editor, const doc_node *node, editor_step *next,
                                lvl_diagnostics *problems) {
    const bool has_text = node->kind == DOC_LIST && node->size == 2;
    const doc_node *index = has_text ? &node->items[0] : node;
    level_version *opened = NULL;
    if (!has_text || !doc_is_null(index)) {
        int64_t opened_at = 0;
        TRY(doc_read_integer(index, "a level of the file", 0, (int64_t)editor_size(editor) - 1,
                             &opened_at, problems));
        opened = present(editor)->levels[opened_at];
    }
    if (!has_text) {
        step_insert(next, next->count, opened);
        return LVL_OK;
    }
    span text;
    lvl_level *draft;
    TRY(doc_read_text(&node->items[1], "a level", &text, problems));
    TRY(draft_read(text, &draft, problems));
    if (opened)
        draft->meta = opened->level->meta; /* with the types that JSON lacks */
    return step_add(next, next->count, succeed(editor, opened, draft));
}

lvl_status editor_restore(pack_editor *editor, const doc_node *changes, lvl_diagnostics *problems) {
    const doc_node *list;
    span title = span_of("");
    TRY(doc_require(changes, "levels", "the changes", &list, problems));
    TRY(doc_read_list(list, "levels", UINT32_MAX, problems));
    TRY(doc_read_text(doc_find(changes, "title"), "title", &title, problems));
    editor_step next;
    lvl_status status = step_start(&next, title.data, list->size);
    for (size_t i = 0; i < list->size && status == LVL_OK; i++)
        status = restore_level(editor, &list->items[i], &next, problems);
    if (status == LVL_OK)
        commit(editor, &next, false);
    editor->is_step_open = false;
    step_free(&next);
    return status;
}
