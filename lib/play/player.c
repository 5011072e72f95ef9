/* What playing and editing share: the line of news, budgets, and starting a game. */
#include "play/player.h"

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

budget player_budget(const lvl_player *player, uint64_t units) {
    return budget_of(player->options.budget > 0 ? player->options.budget : units);
}

lvl_status player_start_game(lvl_player *player, const lvl_level *level, game_mode mode) {
    const game_rules *rules = level->family->game;
    const bool has_goal = level->puzzle && level_has_goal(level);
    if (mode == GAME_PLAYING && !has_goal && rules->free_play)
        rules = rules->free_play;
    const lvl_game_options options = {.budget = player->options.budget,
                                      .seed = player->options.seed};
    lvl_game *fresh;
    TRY(game_new(&fresh, level, rules, mode, &options));
    lvl_game **game = mode == GAME_EDITING ? &player->editing : &player->playing;
    lvl_game_free(*game);
    *game = fresh;
    return LVL_OK;
}
