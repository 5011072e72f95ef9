/* The terminal's edit mode: keys become edits, and the draft is taken up to be played or saved. */
#include "families/families.h"
#include "play/player.h"
#include "play/save.h"

enum {
    VERDICT_BUDGET = 30000000,
    KEY_COMMAND = ':',
    KEY_DELETE = 0x7F,
};

static const lvl_level *draft_of(const lvl_player *player) {
    return editor_level(player->editor, 0);
}

/* The verdict and the picture */

static void drop_review(draft_review *review) {
    if (review->shown)
        review->owner->game->destroy(review->shown);
    buffer_free(&review->words);
    arena_free(&review->memory);
    *review = (draft_review){0};
}

void editing_free(lvl_player *player) {
    drop_review(&player->draft);
    editor_free(player->editor);
    player->editor = NULL;
    player->cursor = (edit_cursor){0};
    player->is_editing = false;
}

static lvl_status describe_verdict(const lvl_level *level, draft_review *review) {
    const finding *result = &review->result;
    buffer words = {0};
    buffer_format(&words, "Verdict: %s", lvl_verdict_name(result->verdict));
    const char *error = diagnostics_first_error(&level->problems);
    if (result->verdict == LVL_VERDICT_INVALID && error)
        buffer_format(&words, ": %s", error);
    if (result->verdict == LVL_VERDICT_UNKNOWN)
        buffer_text(&words, ": a quick search did not settle it");
    if (result->found.solution_count >= 2) {
        buffer_text(&words, ": two solutions differ ");
        level->family->describe_difference(level->puzzle, result->found.solutions[0],
                                           result->found.solutions[1], &words);
    }
    buffer_printable(&review->words, buffer_view(&words));
    const lvl_status status = words.failed ? LVL_ERROR_MEMORY : buffer_status(&review->words);
    buffer_free(&words);
    return status;
}

/* A pour is shown with the planks of the first solution. */
static lvl_status review_draft(lvl_player *player) {
    const lvl_level *level = draft_of(player);
    draft_review *review = &player->draft;
    drop_review(review);
    review->owner = level->family;
    const uint64_t units = player->options.budget > 0 ? player->options.budget : VERDICT_BUDGET;
    TRY(draft_decide(level, units, &review->memory, &review->result, NULL));
    TRY(describe_verdict(level, review));

    const search_result *found = &review->result.found;
    const bool pours = player->cursor.pours;
    design shown;
    void *game;
    TRY(draft_show(level, pours && found->solution_count > 0 ? found->solutions : NULL, pours,
                   &review->memory, &shown, &game));
    review->shown = game;
    family_editor(level->family)->press(game, &player->cursor, 0, &(typed_edit){0});
    player->cursor.is_placed = true;
    return LVL_OK;
}

/* Entering and leaving */

lvl_status editing_enter(lvl_player *player) {
    const lvl_level *level = player_stage(player)->current;
    if (!draft_puzzle(level))
        return player_add_level(player, level->family, NULL);
    lvl_diagnostics problems = {0};
    const lvl_status status = draft_require_editor(level, &problems);
    if (status != LVL_OK)
        return player_excuse_refusal(player, status, &problems);
    if (!player->editor)
        TRY(editor_new(&player->editor, "", level));
    player->is_editing = true;
    return review_draft(player);
}

static lvl_status refuse_invalid(lvl_player *player) {
    player_say(player, INK_LOSS, "The level is invalid; mend it, or undo with u.");
    return LVL_ERROR_INVALID;
}

lvl_status editing_take_up(lvl_player *player) {
    stage *place = player_stage(player);
    const lvl_level *draft = draft_of(player);
    if (draft_has_same_puzzle(draft, place->current))
        return LVL_OK;
    if (!draft->puzzle)
        return refuse_invalid(player);
    lvl_level *level;
    TRY(draft_copy(draft, &level, NULL));
    TRY(pack_append(player->kept, level));
    TRY(player_start_game(player, level));
    place->current = draft_has_same_puzzle(level, place->stored) ? place->stored : level;
    place->won = false;
    return LVL_OK;
}

static lvl_status leave(lvl_player *player) {
    TRY(editing_take_up(player));
    if (!player->playing)
        return refuse_invalid(player);
    player->is_editing = false;
    return LVL_OK;
}

/* Keys */

static lvl_status apply(lvl_player *player, const edit_command *edit) {
    lvl_diagnostics problems = {0};
    edit_outcome outcome;
    const lvl_status status = editor_apply(player->editor, edit, false, &outcome, &problems);
    TRY(player_excuse_refusal(player, status, &problems));
    return outcome.changed ? review_draft(player) : LVL_OK;
}

static lvl_status pass_to_family(lvl_player *player, uint32_t key) {
    if (!player->draft.shown)
        TRY(review_draft(player));
    const bool poured = player->cursor.pours;
    typed_edit typed = {0};
    family_editor(player->draft.owner)->press(player->draft.shown, &player->cursor, key, &typed);
    if (typed.edit.kind)
        return apply(player, &typed.edit);
    return player->cursor.pours != poured ? review_draft(player) : LVL_OK;
}

static void tell_of_repair(lvl_player *player, const repair_result *result) {
    if (result->fix_count == 0)
        player_say(player, INK_GAIN, "Scrambled; u takes that back.");
    else
        player_say(player, INK_GAIN, "Repaired by %zu edit%s; u takes that back. %s%s",
                   result->fix_count, result->fix_count == 1 ? "" : "s",
                   result->fix_count == 1 ? "" : "The first: ", result->fixes[0].words);
}

static lvl_status repair(lvl_player *player) {
    arena memory = {0};
    lvl_diagnostics problems = {0};
    repair_result result;
    lvl_level *repaired;
    const lvl_play_options *options = &player->options;
    const advice_request request = {.legend = options->reading ? options->reading->legend : NULL,
                                    .budget_units = options->budget,
                                    .seed = options->seed};
    lvl_status status =
        draft_repair(draft_of(player), &request, &memory, &result, &repaired, &problems);
    if (repaired)
        status = editor_replace(player->editor, 0, repaired, &problems);
    if (status != LVL_OK)
        player_say_failure(player, "Not repaired", status, &problems);
    else if (repaired)
        tell_of_repair(player, &result);
    else
        player_say(player, INK_MUTED, "The level needs no repair.");
    level_free(repaired);
    lvl_diagnostics_clear(&problems);
    arena_free(&memory);
    return status == LVL_OK ? review_draft(player) : status;
}

static lvl_status add_level(lvl_player *player, const char *name) {
    const doc_node node = {.kind = DOC_QUOTED, .size = (uint32_t)strlen(name), .text = name};
    const family *owner = draft_of(player)->family;
    lvl_diagnostics problems = {0};
    TRY(editing_take_up(player));
    lvl_status status = name[0] ? family_read(&node, &owner, &problems) : LVL_OK;
    if (status == LVL_OK)
        status = player_add_level(player, owner, &problems);
    return player_excuse_refusal(player, status, &problems);
}

/* "size 9x9", or "new cave". */
static lvl_status run_command(lvl_player *player, char *command) {
    char *value = command + strcspn(command, " ");
    while (*value == ' ')
        *value++ = '\0';
    if (strcmp(command, "new") == 0)
        return add_level(player, value);
    return apply(player, &(edit_command){.kind = "set", .key = command, .value = value});
}

static lvl_status prompt(lvl_player *player) {
    buffer names = {0};
    for (const level_setting *each = family_editor(draft_of(player)->family)->settings; each->set;
         each++)
        buffer_format(&names, "%s, ", each->row.info.name);
    player_say(player, INK_HIGHLIGHT, ":%s_   (%snew)", buffer_string(&player->command),
               buffer_string(&names));
    buffer_free(&names);
    return buffer_status(&player->command);
}

static lvl_status type_command(lvl_player *player, uint32_t key) {
    buffer *command = &player->command;
    player->is_typing = key != LVL_KEY_ENTER && key != LVL_KEY_ESCAPE;
    if ((key == '\b' || key == KEY_DELETE) && command->size > 0)
        command->size--;
    else if (key >= ' ' && key < KEY_DELETE)
        buffer_char(command, (char)key);
    if (player->is_typing)
        return prompt(player);
    const bool runs = key == LVL_KEY_ENTER && buffer_string(command)[0];
    const lvl_status status = runs ? run_command(player, command->data) : LVL_OK;
    buffer_free(command);
    return status;
}

lvl_status editing_press(lvl_player *player, uint32_t key) {
    if (player->is_typing)
        return type_command(player, key);
    switch (key) {
    case 'u':
    case 'R':
        if ((key == 'u' ? editor_undo : editor_redo)(player->editor).changed)
            return review_draft(player);
        player_say(player, INK_MUTED, "There is nothing to %s.", key == 'u' ? "undo" : "redo");
        return LVL_OK;
    case 'U':
        TRY(editor_replace(player->editor, 0, player_stage(player)->stored, NULL));
        player_say(player, INK_MUTED, "Restarted; u takes that back.");
        return review_draft(player);
    case 'h':
        player_say(player, INK_MUTED, "Hints are for playing; e plays the level.");
        return LVL_OK;
    case 'e':
    case LVL_KEY_ESCAPE:
        return leave(player);
    case '!':
        return repair(player);
    case KEY_COMMAND:
        player->is_typing = true;
        return prompt(player);
    default:
        return pass_to_family(player, key);
    }
}

/* Saving */

bool editing_is_unsaved(const lvl_player *player, size_t stage_index) {
    const stage *place = &player->stages[stage_index];
    if (stage_index == player->stage_index && player->is_editing)
        return !draft_has_same_puzzle(draft_of(player), place->stored);
    return place->current != place->stored;
}

static void tell_of_saving(lvl_player *player, const lvl_level *old, const save_result *result) {
    const char *path = lvl_level_file(result->level);
    const char *note =
        old->answer && !result->level->answer ? " No solution was found, so none is stored." : "";
    if (result->why_elsewhere)
        player_say(player, INK_HIGHLIGHT, "Saved to the new file %s, since %s.%s", path,
                   result->why_elsewhere, note);
    else
        player_say(player, INK_GAIN, "Saved to %s.%s", path, note);
}

lvl_status editing_save(lvl_player *player) {
    if (player->is_editing)
        TRY(editing_take_up(player));
    stage *place = player_stage(player);
    if (place->current == place->stored) {
        player_say(player, INK_MUTED, "There are no edits to save.");
        return LVL_OK;
    }
    const save_request request = {.edited = place->current,
                                  .stored = place->is_new ? place->beside : place->stored,
                                  .is_new = place->is_new,
                                  .reading = player->options.reading,
                                  .budget_units = player->options.budget};
    lvl_diagnostics problems = {0};
    save_result result;
    const lvl_status status = save_level(&request, player->kept, &result, &problems);
    if (status == LVL_OK) {
        tell_of_saving(player, place->stored, &result);
        *place = (stage){.stored = result.level, .current = result.level, .won = place->won};
    } else {
        player_say_failure(player, "Not saved", status, &problems);
    }
    lvl_diagnostics_clear(&problems);
    return status;
}
