#include "play/draft.h"

#include "families/families.h"

enum {
    DRAWING_BUDGET = 30000000, /* for the solution that a level is drawn in */
    GROUND_BITS_DROPPED = 11,  /* so that a number in JavaScript holds the rest */
};

static bool same_text(buffer *a, buffer *b) {
    const bool same = !a->failed && !b->failed && span_equals(buffer_view(a), buffer_view(b));
    buffer_free(a);
    buffer_free(b);
    return same;
}

bool draft_has_same_puzzle(const lvl_level *a, const lvl_level *b) {
    const lvl_level first = draft_as_level(a);
    const lvl_level second = draft_as_level(b);
    if (!first.puzzle || !second.puzzle || a->family != b->family)
        return false;
    buffer texts[2] = {0};
    level_write_puzzle(&first, &texts[0]);
    level_write_puzzle(&second, &texts[1]);
    return same_text(&texts[0], &texts[1]);
}

lvl_status draft_require_editor(const lvl_level *level, lvl_diagnostics *problems) {
    if (!draft_puzzle(level))
        return level_require_valid(level, problems);
    if (!family_editor(level->family))
        return report_missing_part(level->family, "editor", level->at, problems);
    return LVL_OK;
}

/* Making drafts */

void draft_write(const lvl_level *level, buffer *out) {
    const lvl_level whole = draft_as_level(level);
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON_LINE);
    level_write(&whole, &writer);
}

static lvl_status take_only_level(lvl_pack *pack, span text, lvl_level **draft,
                                  lvl_diagnostics *problems) {
    TRY(lvl_pack_add_bytes(pack, "level", text.data, text.size, NULL, problems));
    if (pack->size != 1)
        return report_bad_edit(problems, "this takes one level, not %zu", pack->size);
    lvl_level *level = pack->levels[0];
    TRY(draft_require_editor(level, problems));
    /* A draft keeps the reasons why it is invalid. */
    const lvl_diagnostics found = level->problems;
    level->problems = (lvl_diagnostics){0};
    const lvl_status status = level_detach(level);
    level->problems = found;
    TRY(status);
    *draft = level;
    pack->size = 0;
    return LVL_OK;
}

lvl_status draft_read(span text, lvl_level **draft, lvl_diagnostics *problems) {
    *draft = NULL;
    lvl_pack *pack = lvl_pack_new();
    const lvl_status status =
        pack ? take_only_level(pack, text, draft, problems) : LVL_ERROR_MEMORY;
    lvl_pack_free(pack);
    return status;
}

/* Takes over `text`. */
static lvl_status read_written(buffer *text, lvl_level **draft, lvl_diagnostics *problems) {
    *draft = NULL;
    const lvl_status status =
        text->failed ? LVL_ERROR_MEMORY : draft_read(buffer_view(text), draft, problems);
    buffer_free(text);
    return status;
}

lvl_status draft_new(const family *owner, lvl_level **draft, lvl_diagnostics *problems) {
    if (!family_editor(owner))
        return report_missing_part(owner, "editor", NOWHERE, problems);
    buffer text = {0};
    buffer_format(&text, "id: %s\nfamily: %s\n%s", owner->name, owner->name,
                  family_editor(owner)->blank);
    return read_written(&text, draft, problems);
}

/* The free-form keys go round the text, since JSON lacks some of YAML's types. */
lvl_status draft_copy(const lvl_level *model, lvl_level **draft, lvl_diagnostics *problems) {
    lvl_level bare = *model;
    bare.meta = bare.origin = NULL;
    buffer text = {0};
    draft_write(&bare, &text);
    TRY(read_written(&text, draft, problems));
    lvl_level *made = *draft;
    made->meta = model->meta ? doc_copy(&made->memory, model->meta) : NULL;
    made->origin = model->origin ? doc_copy(&made->memory, model->origin) : NULL;
    if (!made->meta == !model->meta && !made->origin == !model->origin)
        return LVL_OK;
    level_free(made);
    *draft = NULL;
    return LVL_ERROR_MEMORY;
}

/* A draft holds its drawing as its solution, winning or not. A level from a file is drawn in the
 * one that wins. */
static lvl_status find_design(const lvl_level *level, arena *memory, design *found) {
    *found = (design){draft_puzzle(level), level->answer};
    if (!family_editor(level->family)->stand_solved || !level->puzzle ||
        (level->answer && !level->file))
        return LVL_OK;
    budget work = budget_of(DRAWING_BUDGET);
    const solution *winner;
    TRY(only_memory_fails(level_find_answer(level, &work, memory, &winner, NULL)));
    if (winner)
        found->answer = winner;
    return LVL_OK;
}

static lvl_status change_setting(const editor_rules *rules, edit_job *job) {
    const edit_command *edit = job->edit;
    const char *key = edit->key ? edit->key : "";
    for (const level_setting *setting = rules->settings; setting->set; setting++) {
        if (!span_is_word(span_of(key), setting->row.info.name))
            continue;
        option_value value = {0};
        if (!edit->value)
            return report_bad_edit(job->problems, "%s needs a value", setting->row.info.name);
        if (setting->row.kind != OPTION_DOCUMENT)
            TRY(option_parse(&setting->row, edit->value, job->memory, &value, job->problems));
        return setting->set(job, &value);
    }
    return report_bad_edit(job->problems, "the level has no setting '" SPAN_FORMAT "'",
                           SPAN_QUOTED(span_of(key)));
}

static lvl_status make_edit(const editor_rules *rules, edit_job *job) {
    const edit_command *edit = job->edit;
    if (strcmp(edit->kind, "set") == 0)
        return change_setting(rules, job);
    for (size_t i = 0; i < COUNT_OF(rules->kinds) && rules->kinds[i]; i++) {
        for (const edit_kind *kind = rules->kinds[i]; kind->name; kind++) {
            if (strcmp(kind->name, edit->kind) != 0)
                continue;
            if (edit->cell_count < kind->least_cells)
                return report_bad_edit(job->problems, "the edit '%s' needs %s", kind->name,
                                       kind->least_cells == 1 ? "a cell" : "two cells");
            return kind->make(job);
        }
    }
    return report_bad_edit(job->problems, "the level takes no edit '" SPAN_FORMAT "'",
                           SPAN_QUOTED(span_of(edit->kind)));
}

static bool same_answer(const solution *a, const solution *b) {
    if (!a || !b)
        return a == b;
    return span_equals((span){(const char *)a->bytes, a->size},
                       (span){(const char *)b->bytes, b->size});
}

static lvl_status apply_job(const lvl_level *level, edit_job *job, lvl_level **edited) {
    const editor_rules *rules = family_editor(level->family);
    TRY(find_design(level, job->memory, &job->level));
    const solution *old_answer = job->level.answer;
    TRY(rules->begin(job));
    TRY(make_edit(rules, job));
    TRY(rules->finish(job));

    lvl_level model = *level;
    model.puzzle = job->level.puzzle;
    model.answer = job->level.answer;
    if (!draft_has_same_puzzle(&model, level)) {
        model.difficulty = 0;
        model.origin = NULL; /* it would make the level as it was */
    } else if (same_answer(model.answer, old_answer)) {
        return LVL_OK;
    }
    return draft_copy(&model, edited, job->problems);
}

lvl_status draft_apply(const lvl_level *level, const edit_command *edit, lvl_level **edited,
                       lvl_diagnostics *problems) {
    *edited = NULL;
    TRY(draft_require_editor(level, problems));
    arena memory = {0};
    edit_job job = {.edit = edit, .memory = &memory, .problems = problems};
    const lvl_status status = apply_job(level, &job, edited);
    arena_free(&memory);
    return status == LVL_ERROR_INVALID ? LVL_ERROR_USAGE : status;
}

/* With no solution to store, a scrambled level would lose its drawing. */
static lvl_status keep_as_drawn(const lvl_level *draft, arena *memory, lvl_level *finished) {
    const editor_rules *rules = family_editor(draft->family);
    design drawn = {finished->puzzle, draft->answer};
    if (rules->stand_solved)
        TRY(rules->stand_solved(&drawn, memory));
    finished->puzzle = drawn.puzzle;
    finished->answer = NULL;
    return LVL_OK;
}

lvl_status draft_finish(const lvl_level *draft, const lvl_level *stored, uint64_t budget_units,
                        arena *memory, lvl_level *finished) {
    *finished = draft_as_level(draft);
    /* A legend spells the cells that have not changed as the file does. */
    if (stored) {
        finished->file = stored->file;
        finished->at = stored->at;
    }
    if (stored && draft_has_same_puzzle(draft, stored)) {
        finished->answer = stored->answer;
        finished->difficulty = stored->difficulty;
        finished->origin = stored->origin;
        return LVL_OK;
    }
    budget work = budget_of(budget_units > 0 ? budget_units : DRAFT_BUDGET);
    const solution *answer = NULL;
    const lvl_status found =
        draft->puzzle ? level_find_answer(draft, &work, memory, &answer, NULL) : LVL_ERROR_INVALID;
    if (found == LVL_ERROR_INVALID)
        return keep_as_drawn(draft, memory, finished);
    TRY(only_memory_fails(found));
    finished->answer = !stored || stored->answer ? answer : NULL;
    if (stored && stored->difficulty == 0)
        finished->difficulty = 0;
    if (!answer || finished->difficulty > 0 || (stored && stored->difficulty == 0))
        return LVL_OK;
    unsigned grade = 0;
    const lvl_status graded = level_grade(draft, *answer, &work, &grade);
    finished->difficulty = graded == LVL_OK ? grade : 0;
    return only_memory_fails(graded);
}

/* Looking at drafts */

lvl_status draft_show(const lvl_level *level, const solution *answer, bool pours, arena *memory,
                      design *shown, void **game) {
    const editor_rules *rules = family_editor(level->family);
    *shown = (design){draft_puzzle(level), answer};
    if (rules->stand_solved && !answer)
        TRY(find_design(level, memory, shown));
    if (rules->stand_solved)
        TRY(rules->stand_solved(shown, memory));
    return rules->show(*shown, pours, game);
}

static const char *field_type(const option *row) {
    switch (row->kind) {
    case OPTION_SWITCH:
        return "switch";
    case OPTION_INTEGER:
    case OPTION_SEED:
        return "integer";
    case OPTION_SIZE:
        return "size";
    case OPTION_POINT:
        return "point";
    default:
        return row->choices ? "choice" : "text";
    }
}

void draft_write_field(const option *row, const char *text, doc_writer *writer) {
    doc_begin_map(writer, DOC_INLINE);
    doc_put_word(writer, "name", row->info.name);
    doc_put_word(writer, "help", row->info.help);
    doc_put_word(writer, "type", field_type(row));
    if (row->low < row->high) {
        doc_put_integer(writer, "low", row->low);
        doc_put_integer(writer, "high", row->high);
    }
    if (row->choices) {
        doc_write_key(writer, "choices");
        doc_begin_list(writer, DOC_INLINE);
        for (const char *const *choice = row->choices; *choice; choice++)
            doc_write_word(writer, *choice);
        doc_end(writer);
    }
    doc_write_key(writer, "value");
    int64_t number;
    if (row->kind == OPTION_SWITCH)
        doc_write_bool(writer, text && strcmp(text, "true") == 0);
    else if (!text || (row->choices && !text[0]))
        doc_write_null(writer);
    else if (row->kind <= OPTION_SEED && span_to_integer(span_of(text), &number))
        doc_write_integer(writer, number);
    else
        doc_write_word(writer, text);
    doc_end(writer);
}

static lvl_status put_settings(const editor_rules *rules, const void *puzzle, doc_writer *view) {
    buffer text = {0};
    doc_write_key(view, "settings");
    doc_begin_list(view, DOC_INLINE);
    for (const level_setting *setting = rules->settings; setting->set; setting++) {
        buffer_clear(&text);
        setting->spell(puzzle, &text);
        draft_write_field(&setting->row, buffer_string(&text), view);
    }
    doc_end(view);
    const lvl_status status = buffer_status(&text);
    buffer_free(&text);
    return status;
}

static lvl_status put_shown(const lvl_level *level, design shown, const void *game,
                            uint64_t known_ground, doc_writer *view) {
    static const solution nothing;
    const family *owner = level->family;
    const lvl_level whole = draft_as_level(level);
    const solution *answer = shown.answer ? shown.answer : &nothing;
    const editor_rules *rules = family_editor(owner);
    const uint64_t ground =
        rules->hash_ground ? rules->hash_ground(shown.puzzle) >> GROUND_BITS_DROPPED | 1 : 0;
    const bool is_known = ground != 0 && ground == known_ground;
    doc_put_unsigned(view, "ground", ground);
    doc_write_key(view, "data");
    doc_begin_map(view, DOC_INLINE);
    doc_put_word(view, "id", level->id);
    doc_put_word(view, "family", owner->name);
    (is_known ? rules->write_groundless_data : owner->game->write_data)(
        shown.puzzle, level_has_goal(&whole) ? answer : NULL, view);
    doc_end(view);

    doc_write_key(view, "state");
    doc_begin_map(view, DOC_INLINE);
    doc_put_word(view, "status", "waiting");
    doc_put_bool(view, "can_undo", false);
    TRY(owner->game->describe(game, view));
    doc_end(view);

    if (rules->describe)
        rules->describe(shown.puzzle, view);
    return put_settings(rules, shown.puzzle, view);
}

lvl_status draft_put_view(const lvl_level *level, const solution *answer, bool pours,
                          uint64_t known_ground, doc_writer *view) {
    arena memory = {0};
    design shown;
    void *game = NULL;
    lvl_status status = draft_show(level, answer, pours, &memory, &shown, &game);
    if (status == LVL_OK) {
        status = put_shown(level, shown, game, known_ground, view);
        level->family->game->destroy(game);
    }
    arena_free(&memory);
    return status;
}
