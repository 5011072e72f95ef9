/* The terminal's player: its levels, and what each key does. Keys that are not the player's own go
 * to the family's game. */
#include "play/player.h"
#include "base/numbers.h"
#include "families/families.h"
#include "pack/shelf.h"
#include "play/save.h"

#include <stdlib.h>

void player_say(lvl_player *player, ink colour, const char *format, ...) {
    buffer raw = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&raw, format, arguments);
    va_end(arguments);
    buffer_free(&player->message);
    buffer_printable(&player->message, buffer_view(&raw));
    player->message_ink = colour;
    buffer_free(&raw);
}

void player_say_failure(lvl_player *player, const char *lead, lvl_status status,
                        const lvl_diagnostics *problems) {
    const char *error = diagnostics_first_error(problems);
    player_say(player, INK_LOSS, "%s: %s.", lead, error ? error : lvl_status_message(status));
}

lvl_status player_start_game(lvl_player *player, const lvl_level *level) {
    const game_rules *rules = level->family->game;
    const bool has_goal = level->puzzle && level_has_goal(level);
    if (!has_goal && rules->free_play)
        rules = rules->free_play;
    const lvl_game_options options = {.budget = player->options.budget,
                                      .seed = player->options.seed};
    lvl_game *fresh = NULL;
    if (!level->flawed_puzzle)
        TRY(game_new(&fresh, level, rules, &options));
    lvl_game_free(player->playing);
    player->playing = fresh;
    return LVL_OK;
}

/* A level that cannot be played yet is edited. */
static lvl_status open_stage(lvl_player *player, size_t index, bool edits) {
    TRY(player_start_game(player, player->stages[index].current));
    editing_free(player);
    player->stage_index = index;
    player->view = (viewport){0};
    return edits || !player->playing ? editing_enter(player) : LVL_OK;
}

lvl_status player_add_level(lvl_player *player, const family *owner, lvl_diagnostics *problems) {
    stage *stages = realloc(player->stages, (player->stage_count + 1) * sizeof *stages);
    if (!stages)
        return LVL_ERROR_MEMORY;
    player->stages = stages;
    lvl_level *blank;
    TRY(draft_new(owner, &blank, problems));
    TRY(pack_append(player->kept, blank));
    const stage *present = player->stage_count > 0 ? player_stage(player) : NULL;
    const lvl_level *beside = !present ? NULL : present->is_new ? present->beside : present->stored;
    stages[player->stage_count++] =
        (stage){.stored = blank, .current = blank, .beside = beside, .is_new = true};
    return open_stage(player, player->stage_count - 1, true);
}

static lvl_status start_from_nothing(lvl_player *player, lvl_diagnostics *problems) {
    const char *name = player->options.family ? player->options.family : family_at(0)->name;
    const family *owner = family_named(span_of(name));
    if (!owner)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "nothing-to-play",
                              "there is no family '" SPAN_FORMAT "'", SPAN_QUOTED(span_of(name)));
    return player_add_level(player, owner, problems);
}

static bool has_free_play(const family *owner) {
    return owner && owner->game && owner->game->free_play;
}

static lvl_status find_free_play(const char *name, const family **owner,
                                 lvl_diagnostics *problems) {
    size_t index = 0;
    while (family_at(index) && !has_free_play(family_at(index)))
        index++;
    *owner = name ? family_named(span_of(name)) : family_at(index);
    if (has_free_play(*owner))
        return LVL_OK;
    return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "nothing-to-play",
                          "%s cannot be played without a level; generate some" FLAGS("lvl-gen"),
                          name ? name : "a game");
}

static lvl_status add_free_stage(lvl_player *player, lvl_diagnostics *problems) {
    const family *owner;
    TRY(find_free_play(player->options.family, &owner, problems));
    lvl_level *level = level_new();
    if (!level)
        return LVL_ERROR_MEMORY;
    level->family = owner;
    level->id = owner->name;
    level->title = "free play";
    TRY(pack_append(player->kept, level));
    player->stages[player->stage_count++] = (stage){.stored = level, .current = level};
    return LVL_OK;
}

static lvl_status add_stages(lvl_player *player, const lvl_pack *pack, lvl_diagnostics *problems) {
    TRY(pack_unshelve(pack));
    for (size_t i = 0; i < pack->size; i++) {
        const lvl_level *level = pack->levels[i];
        if (!level->puzzle)
            continue;
        TRY(level_require_game(level, problems));
        player->stages[player->stage_count++] = (stage){.stored = level, .current = level};
    }
    if (!player->stages[0].current)
        return report_error(problems, NOWHERE, "nothing-to-play", "no level is valid");
    return LVL_OK;
}

static lvl_status set_up(lvl_player *player, const lvl_pack *pack, lvl_diagnostics *problems) {
    player->kept = lvl_pack_new();
    player->stages = calloc(lvl_pack_size(pack) + 1, sizeof *player->stages);
    if (!player->kept || !player->stages)
        return LVL_ERROR_MEMORY;
    if (!pack && player->options.edit)
        return start_from_nothing(player, problems);
    TRY(pack ? add_stages(player, pack, problems) : add_free_stage(player, problems));
    return open_stage(player, 0, player->options.edit);
}

lvl_status lvl_player_new(lvl_player **player, const lvl_pack *pack,
                          const lvl_play_options *options, lvl_diagnostics *problems) {
    *player = calloc(1, sizeof **player);
    if (!*player)
        return LVL_ERROR_MEMORY;
    if (options)
        (*player)->options = *options;
    const lvl_status status = set_up(*player, pack, problems);
    if (status != LVL_OK) {
        lvl_player_free(*player);
        *player = NULL;
    }
    return status;
}

void lvl_player_free(lvl_player *player) {
    if (!player)
        return;
    editing_free(player);
    lvl_game_free(player->playing);
    buffer_free(&player->message);
    buffer_free(&player->command);
    lvl_pack_free(player->kept);
    free(player->stages);
    free(player);
}

lvl_player_state lvl_player_state_of(const lvl_player *player) {
    if (player->finished)
        return LVL_PLAYER_FINISHED;
    const bool is_moving = !player->is_editing && player->playing &&
                           lvl_game_status_of(player->playing) == LVL_GAME_MOVING;
    return is_moving && !player->shows_help ? LVL_PLAYER_MOVING : LVL_PLAYER_WAITING;
}

_Static_assert((int)LVL_KEY_LEFT == GAME_KEY_LEFT && (int)LVL_KEY_RIGHT == GAME_KEY_RIGHT &&
                   (int)LVL_KEY_UP == GAME_KEY_UP && (int)LVL_KEY_DOWN == GAME_KEY_DOWN,
               "arrow keys reach the game unchanged");

lvl_status player_excuse_refusal(lvl_player *player, lvl_status status, lvl_diagnostics *problems) {
    const char *reason = diagnostics_first_error(problems);
    if (reason)
        player_say(player, INK_MUTED, "Refused: %s.", reason);
    lvl_diagnostics_clear(problems);
    return reason ? LVL_OK : status;
}

static lvl_status make_move(lvl_player *player, lvl_move move) {
    lvl_diagnostics problems = {0};
    const lvl_status status = lvl_game_move(player->playing, &move, &problems);
    return player_excuse_refusal(player, status, &problems);
}

/* The moves that every game has. */
static const struct {
    uint32_t key;
    lvl_move_kind kind;
    const char *news;
} shared_moves[] = {
    {'u', LVL_MOVE_UNDO, NULL},
    {'U', LVL_MOVE_RESTART, "Restarted; u takes that back."},
    {'v', LVL_MOVE_CHECKPOINT, "Checkpoint set; V returns to it."},
    {'V', LVL_MOVE_RETURN, "Back at the checkpoint; u takes that back."},
};

static lvl_status hint(lvl_player *player) {
    lvl_data *step;
    lvl_move move;
    TRY(lvl_game_hint(&step, &move, player->playing));
    player_say(player, INK_HIGHLIGHT, "Hint: %s", lvl_data_text(lvl_data_get(step, "text")));
    lvl_data_free(step);
    return LVL_OK;
}

static lvl_status step_through_pack(lvl_player *player, bool forward) {
    const size_t index = player->stage_index;
    if (forward ? index + 1 == player->stage_count : index == 0) {
        player_say(player, INK_MUTED, "This is the %s level.", forward ? "last" : "first");
        return LVL_OK;
    }
    if (player->is_editing)
        TRY(editing_take_up(player));
    return open_stage(player, forward ? index + 1 : index - 1, player->is_editing);
}

static void quit(lvl_player *player, bool confirmed) {
    for (size_t i = 0; i < player->stage_count && !confirmed; i++) {
        if (editing_is_unsaved(player, i)) {
            player_say(player, INK_LOSS, "'%s' has unsaved edits. %s; q again drops them.",
                       player->stages[i].stored->id,
                       i == player->stage_index ? "w saves" : "Go there and save with w");
            player->asked_to_quit = true;
            return;
        }
    }
    player->finished = true;
}

static lvl_status use_fresh_reading(lvl_player *player, lvl_diagnostics *problems) {
    stage *place = player_stage(player);
    lvl_game *game = player->playing;
    const lvl_level *fresh;
    TRY(reread_level(place->stored, player->options.reading, player->kept, &fresh, problems));
    if (game->rules->reload && !level_has_goal(fresh))
        TRY(game->rules->reload(&game->state, fresh->puzzle));
    else
        TRY(player_start_game(player, fresh));
    if (place->current == place->stored)
        place->current = fresh;
    place->stored = fresh;
    return LVL_OK;
}

static void reload(lvl_player *player) {
    if (!player_stage(player)->stored->file) {
        player_say(player, INK_MUTED, "There is no file to reload.");
        return;
    }
    lvl_diagnostics problems = {0};
    const lvl_status status = use_fresh_reading(player, &problems);
    if (status == LVL_OK)
        player_say(player, INK_GAIN, "Reloaded.");
    else
        player_say_failure(player, "Not reloaded", status, &problems);
    lvl_diagnostics_clear(&problems);
}

static lvl_status pass_to_game(lvl_player *player, uint32_t key) {
    lvl_game *game = player->playing;
    if (game->rules->move_for_key) {
        const lvl_move move = game->rules->move_for_key(game->state, key);
        if (move.kind != LVL_MOVE_NONE)
            return make_move(player, move);
    }
    game_effect effect = GAME_IGNORED;
    lvl_diagnostics problems = {0};
    TRY(player_excuse_refusal(player, game_press(game, key, &effect, &problems), &problems));
    if (effect == GAME_WANTS_RELOAD)
        reload(player);
    return LVL_OK;
}

/* False if the key is not one that scrolls. Drawing keeps the view on the board. */
static bool scroll(viewport *view, uint32_t key) {
    const point step = {MAX(view->size.x / 2, 1), MAX(view->size.y / 2, 1)};
    view->corner.x += key == LVL_KEY_END ? step.x : key == LVL_KEY_HOME ? -step.x : 0;
    view->corner.y += key == LVL_KEY_PAGE_DOWN ? step.y : key == LVL_KEY_PAGE_UP ? -step.y : 0;
    view->scrolled_by_hand = key >= LVL_KEY_PAGE_UP && key <= LVL_KEY_END;
    return view->scrolled_by_hand;
}

static lvl_status obey(lvl_player *player, uint32_t key) {
    if (key == 'n' || key == 'N')
        return step_through_pack(player, key == 'n');
    if (key == LVL_KEY_SAVE)
        return editing_save(player);
    if (player->is_editing)
        return editing_press(player, key);
    if (key == 'e' || !player->playing)
        return editing_enter(player);
    for (size_t i = 0; i < COUNT_OF(shared_moves); i++) {
        if (key != shared_moves[i].key)
            continue;
        TRY(make_move(player, (lvl_move){.kind = shared_moves[i].kind}));
        const bool was_refused = player->message.size > 0;
        if (shared_moves[i].news && !was_refused)
            player_say(player, INK_MUTED, "%s", shared_moves[i].news);
        return LVL_OK;
    }
    return key == 'h' ? hint(player) : pass_to_game(player, key);
}

static void conclude(lvl_player *player, lvl_status status) {
    if (status != LVL_OK && player->message.size == 0)
        player_say_failure(player, "Not done", status, NULL);
    if (player->playing && lvl_game_status_of(player->playing) == LVL_GAME_WON)
        player_stage(player)->won = true;
}

void lvl_player_press(lvl_player *player, uint32_t key) {
    const bool was_asked_to_quit = player->asked_to_quit;
    player->asked_to_quit = false;
    buffer_free(&player->message);
    if (player->is_typing)
        conclude(player, editing_press(player, key));
    else if (player->shows_help || key == '?')
        player->shows_help = !player->shows_help;
    else if (key == 'q')
        quit(player, was_asked_to_quit);
    else if (!scroll(&player->view, key))
        conclude(player, obey(player, key));
}

void lvl_player_tick(lvl_player *player) {
    if (lvl_player_state_of(player) == LVL_PLAYER_MOVING)
        conclude(player, lvl_game_tick(player->playing, 1));
}
