/* Edit mode: the draft, its verdict, and taking it up to be played or saved. */
#include "play/player.h"
#include "play/save.h"
#include "repair/repair.h"
#include "run/search.h"

enum {
    VERDICT_BUDGET = 30000000,
    REPAIR_BUDGET = 500000000,
    SAVING_BUDGET = 300000000,
};

static void drop_draft(draft_review *draft) {
    level_free(draft->level);
    buffer_free(&draft->words);
    *draft = (draft_review){0};
}

void editing_free(lvl_player *player) {
    lvl_game_free(player->editing);
    player->editing = NULL;
    drop_draft(&player->draft);
}

/* The stored level with the game's puzzle, and without what described the old one. */
static lvl_status read_draft(const lvl_player *player, lvl_level *level) {
    *level = *player_stage(player)->stored;
    level->answer = NULL;
    level->difficulty = 0;
    level->problems = (lvl_diagnostics){0};
    level->memory = (arena){0};
    option_value *no_overrides;
    TRY(option_defaults(&level->family->read_options, &level->memory, &no_overrides));
    level_draft draft = {
        .memory = &level->memory, .problems = &level->problems, .overrides = no_overrides};
    const lvl_status status = player->editing->rules->edited(player->editing->state, &draft);
    const bool is_valid = diagnostics_count(&level->problems, LVL_SEVERITY_ERROR) == 0;
    level->puzzle = status == LVL_OK && is_valid ? draft.puzzle : NULL;
    return status == LVL_ERROR_INVALID ? LVL_OK : status;
}

static void describe_verdict(const lvl_level *level, const finding *result, buffer *words) {
    buffer_format(words, "Verdict: %s", lvl_verdict_name(result->verdict));
    const char *error = diagnostics_first_error(&level->problems);
    if (result->verdict == LVL_VERDICT_INVALID && error)
        buffer_format(words, ": %s", error);
    if (result->verdict == LVL_VERDICT_UNKNOWN)
        buffer_text(words, ": a quick search did not settle it");
    if (result->found.solution_count >= 2) {
        buffer_text(words, ": two solutions differ ");
        level->family->describe_difference(level->puzzle, result->found.solutions[0],
                                           result->found.solutions[1], words);
    }
}

static lvl_status decide_draft(const lvl_player *player, draft_review *draft) {
    lvl_level *level = draft->level;
    budget work = player_budget(player, VERDICT_BUDGET);
    const search_request request = {
        .wanted = 2, .listed = 2, .work = &work, .jobs = 1, .memory = &level->memory};
    finding result;
    const lvl_status searched = level_search(level, &request, &result, &level->problems);
    if (searched == LVL_ERROR_INVALID)
        result.verdict = LVL_VERDICT_INVALID;
    else
        TRY(searched);
    draft->verdict = result.verdict;

    buffer words = {0};
    describe_verdict(level, &result, &words);
    buffer_printable(&draft->words, buffer_view(&words));
    const lvl_status status = words.failed ? LVL_ERROR_MEMORY : buffer_status(&draft->words);
    buffer_free(&words);
    return status;
}

lvl_status editing_review(lvl_player *player) {
    drop_draft(&player->draft);
    player->draft.level = level_new();
    if (!player->draft.level)
        return LVL_ERROR_MEMORY;
    TRY(read_draft(player, player->draft.level));
    return decide_draft(player, &player->draft);
}

static void tell_of_repair(lvl_player *player, const repair_result *result) {
    if (result->edit_count == 0)
        player_say(player, INK_GAIN, "Scrambled; u takes that back.");
    else
        player_say(player, INK_GAIN, "Repaired by %zu edit%s; u takes that back. %s%s",
                   result->edit_count, result->edit_count == 1 ? "" : "s",
                   result->edit_count == 1 ? "" : "The first: ", result->edits[0].words);
}

static lvl_status repair_draft(lvl_player *player, lvl_level *level, lvl_diagnostics *problems) {
    TRY(read_draft(player, level));
    TRY(level_require_valid(level, problems));
    /* If the stored solution still wins, it is the one to keep. */
    level->answer = player_stage(player)->stored->answer;
    budget work = player_budget(player, REPAIR_BUDGET);
    const repair_settings settings = {.seed = player->options.seed};
    repair_result result;
    TRY(repair_level(level, &settings, &work, &level->memory, &result, problems));
    if (result.puzzle == level->puzzle) {
        player_say(player, INK_MUTED, "The level needs no repair.");
        return LVL_OK;
    }
    level->puzzle = result.puzzle;
    TRY(game_restart(player->editing, level));
    tell_of_repair(player, &result);
    return editing_review(player);
}

lvl_status editing_repair(lvl_player *player) {
    if (!player_stage(player)->current->family->repair) {
        player_say(player, INK_MUTED, "Levels of this family cannot be repaired.");
        return LVL_OK;
    }
    lvl_level *level = level_new();
    if (!level)
        return LVL_ERROR_MEMORY;
    TRY(pack_append(player->kept, level));
    lvl_diagnostics problems = {0};
    const lvl_status status = repair_draft(player, level, &problems);
    if (status != LVL_OK)
        player_say_failure(player, "Not repaired", status, &problems);
    lvl_diagnostics_clear(&problems);
    return status;
}

lvl_status editing_enter(lvl_player *player) {
    const lvl_level *level = player_stage(player)->current;
    if (!level->puzzle) {
        player_say(player, INK_MUTED, "Editing needs a level to start from.");
        return LVL_OK;
    }
    if (!player->editing)
        TRY(player_start_game(player, level, GAME_EDITING));
    player->mode = GAME_EDITING;
    return editing_review(player);
}

lvl_status editing_take_up(lvl_player *player) {
    lvl_level *level = level_new();
    if (!level)
        return LVL_ERROR_MEMORY;
    stage *place = player_stage(player);
    lvl_status status = read_draft(player, level);
    if (status == LVL_OK && !level->puzzle) {
        player_say(player, INK_LOSS, "The level is invalid; mend it, or undo with u.");
        status = LVL_ERROR_INVALID;
    }
    if (status != LVL_OK || level_has_same_puzzle(level, place->current)) {
        level_free(level);
        return status;
    }
    TRY(pack_append(player->kept, level));
    TRY(player_start_game(player, level, GAME_PLAYING));
    place->current = level_has_same_puzzle(level, place->stored) ? place->stored : level;
    place->won = false;
    return LVL_OK;
}

lvl_status editing_leave(lvl_player *player) {
    TRY(editing_take_up(player));
    player->mode = GAME_PLAYING;
    return LVL_OK;
}

bool editing_is_unsaved(const lvl_player *player, size_t stage_index) {
    const stage *place = &player->stages[stage_index];
    if (stage_index == player->stage_index && player->mode == GAME_EDITING)
        return !player->draft.level || !level_has_same_puzzle(player->draft.level, place->stored);
    return place->current != place->stored;
}

/* A solution and a grade are stored again only where the old level had them. */
static lvl_status renew_facts(const lvl_player *player, lvl_level *level, arena *memory) {
    const lvl_level *stored = player_stage(player)->stored;
    budget work = player_budget(player, SAVING_BUDGET);
    const solution *answer = NULL;
    lvl_status status = LVL_OK;
    if (stored->answer || stored->difficulty > 0)
        status = level_find_answer(level, &work, memory, &answer, NULL);
    unsigned grade = 0;
    if (answer && stored->difficulty > 0 && level->family->grade)
        status = level_grade(level, *answer, &work, &grade);
    level->answer = stored->answer ? answer : NULL;
    level->difficulty = status == LVL_OK ? grade : 0;
    return only_memory_fails(status);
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
    if (player->mode == GAME_EDITING)
        TRY(editing_take_up(player));
    stage *place = player_stage(player);
    if (place->current == place->stored) {
        player_say(player, INK_MUTED, "There are no edits to save.");
        return LVL_OK;
    }
    lvl_level edited = *place->current;
    arena memory = {0};
    lvl_diagnostics problems = {0};
    save_result result;
    lvl_status status = renew_facts(player, &edited, &memory);
    if (status == LVL_OK)
        status = save_level(place->stored, &edited, player->options.reading, player->kept, &result,
                            &problems);
    if (status == LVL_OK) {
        tell_of_saving(player, place->stored, &result);
        place->stored = place->current = result.level;
    } else {
        player_say_failure(player, "Not saved", status, &problems);
    }
    lvl_diagnostics_clear(&problems);
    arena_free(&memory);
    return status;
}
