/* Starting a player, and moving between its levels. */
#include "play/player.h"

#include "families/families.h"
#include "pack/shelf.h"

#include <stdlib.h>

lvl_status player_open_stage(lvl_player *player, size_t index) {
    TRY(player_start_game(player, player->stages[index].current, GAME_PLAYING));
    const bool was_editing = player->mode == GAME_EDITING;
    editing_free(player);
    player->mode = GAME_PLAYING;
    player->stage_index = index;
    player->view = (viewport){0};
    return was_editing ? editing_enter(player) : LVL_OK;
}

static bool has_free_play(const family *owner) {
    return owner && owner->game->free_play;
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
    if (player->options.edit)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "nothing-to-play",
                              "editing needs a level to start from");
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
        if (level->puzzle)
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
    TRY(pack ? add_stages(player, pack, problems) : add_free_stage(player, problems));
    TRY(player_open_stage(player, 0));
    return player->options.edit ? editing_enter(player) : LVL_OK;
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
    lvl_pack_free(player->kept);
    free(player->stages);
    free(player);
}

lvl_player_state lvl_player_state_of(const lvl_player *player) {
    if (player->finished)
        return LVL_PLAYER_FINISHED;
    const bool is_moving = lvl_game_status_of(player_game(player)) == LVL_GAME_MOVING;
    return is_moving && !player->shows_help ? LVL_PLAYER_MOVING : LVL_PLAYER_WAITING;
}
