/* Generates a level of any family, plays it by hints, and wins. */
#include <lvlkit/game.h>
#include <lvlkit/generate.h>

#include <stdio.h>

static lvl_status generate(lvl_pack **pack, const char *family, lvl_diagnostics *problems) {
    lvl_request request = LVL_OPTIONS_INIT(lvl_request);
    request.family = family;
    lvl_generate_options options = LVL_OPTIONS_INIT(lvl_generate_options);
    options.seed = 7;
    lvl_recipe *recipe = NULL;
    lvl_status status = lvl_recipe_new(&recipe, &request, problems);
    if (status == LVL_OK)
        status = lvl_generate(pack, recipe, &options, NULL, problems);
    lvl_recipe_free(recipe);
    return status;
}

static lvl_status follow_hint(lvl_game *game, lvl_diagnostics *problems) {
    lvl_data *step;
    lvl_move move;
    lvl_status status = lvl_game_hint(&step, &move, game);
    if (status != LVL_OK)
        return status;
    printf("%s %d: %s\n", lvl_move_name(move.kind), move.place,
           lvl_data_text(lvl_data_get(step, "text")));
    lvl_data_free(step);

    status = lvl_game_move(game, &move, problems);
    /* A real game would draw lvl_game_state after each tick. */
    while (status == LVL_OK && lvl_game_status_of(game) == LVL_GAME_MOVING)
        status = lvl_game_tick(game, 1);
    return status;
}

int main(int argc, char **argv) {
    lvl_diagnostics *problems = lvl_diagnostics_new();
    lvl_pack *pack = NULL;
    lvl_game *game = NULL;
    lvl_status status = generate(&pack, argc > 1 ? argv[1] : "pipes", problems);
    if (status == LVL_OK)
        status = lvl_game_new(&game, lvl_pack_level(pack, 0), NULL, problems);
    while (status == LVL_OK && lvl_game_status_of(game) != LVL_GAME_WON)
        status = follow_hint(game, problems);
    puts(status == LVL_OK ? "won" : lvl_status_message(status));

    lvl_text text;
    if (lvl_diagnostics_write(&text, problems, false) == LVL_OK)
        fputs(text.data, stderr);
    lvl_text_free(&text);
    lvl_game_free(game);
    lvl_pack_free(pack);
    lvl_diagnostics_free(problems);
    return status == LVL_OK ? 0 : 1;
}
