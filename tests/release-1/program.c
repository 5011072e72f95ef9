/* A program that follows the manual of release 1. It must compile and run the same with today's
 * headers and library, and never be changed to suit them. */
#include <lvlkit/edit.h>
#include <lvlkit/family.h>
#include <lvlkit/generate.h>
#include <lvlkit/play.h>
#include <lvlkit/render.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition, __LINE__)

#define DEFAULTS(type) (&(type)LVL_OPTIONS_INIT(type))

static void expect(bool holds, const char *condition, int line) {
    if (holds)
        return;
    fprintf(stderr, "line %d: %s\n", line, condition);
    exit(EXIT_FAILURE);
}

static bool print_result(const lvl_result *result, void *context) {
    printf("%s %s %d %s %zu\n", (const char *)context, lvl_level_id(result->level),
           (int)result->status, lvl_verdict_name(result->verdict),
           lvl_diagnostics_size(result->diagnostics));
    return true;
}

static lvl_run_options printing(const char *label) {
    static char copy[16];
    snprintf(copy, sizeof copy, "%s", label);
    lvl_run_options run = LVL_OPTIONS_INIT(lvl_run_options);
    run.on_result = print_result;
    run.context = copy;
    return run;
}

static lvl_pack *read_codes(void) {
    static const char codes[] = "2x2:h301\n2x2:h11h\n2x2:h!\n";
    lvl_pack *pack = lvl_pack_new();
    EXPECT(pack != NULL);
    const lvl_read_options *options = DEFAULTS(lvl_read_options);
    EXPECT(lvl_pack_add_bytes(pack, "codes", codes, strlen(codes), options, NULL) == LVL_OK);
    return pack;
}

static void verify_and_solve(const lvl_pack *pack) {
    lvl_diagnostics *problems = lvl_diagnostics_new();
    for (size_t i = 0; i < lvl_pack_size(pack); i++)
        puts(lvl_verdict_name(lvl_verify(lvl_pack_level(pack, i), NULL, problems)));
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++) {
        const lvl_diagnostic *item = lvl_diagnostics_get(problems, i);
        printf("%s:%u %d %s\n", item->file, (unsigned)item->line, (int)item->severity, item->code);
    }
    lvl_diagnostics_free(problems);

    lvl_run_options run = printing("verify");
    EXPECT(lvl_verify_pack(pack, DEFAULTS(lvl_verify_options), &run) == LVL_OK);
    run = printing("solve");
    EXPECT(lvl_solve_pack(pack, DEFAULTS(lvl_solve_options), &run) == LVL_OK);
    run = printing("simulate");
    EXPECT(lvl_simulate_pack(pack, DEFAULTS(lvl_simulate_options), &run) == LVL_OK);
}

static lvl_pack *generate(void) {
    const lvl_setting settings[] = {{"size", "4x3"}, {"wrap", "true"}};
    lvl_request *request = DEFAULTS(lvl_request);
    request->family = "pipes";
    request->settings = settings;
    request->setting_count = 2;
    request->count = 2;
    lvl_recipe *recipe;
    EXPECT(lvl_recipe_new(&recipe, request, NULL) == LVL_OK);

    lvl_generate_options *options = DEFAULTS(lvl_generate_options);
    options->seed = 7;
    lvl_pack *pack;
    EXPECT(lvl_generate(&pack, recipe, options, NULL, NULL) == LVL_OK);
    lvl_recipe_free(recipe);

    lvl_text text;
    EXPECT(lvl_pack_write(&text, pack, "code", NULL) == LVL_OK);
    fputs(text.data, stdout);
    lvl_text_free(&text);
    return pack;
}

static void draw_and_survey(lvl_pack *pack) {
    const lvl_level *level = lvl_pack_level(pack, 0);
    lvl_text plain;
    lvl_text text;
    EXPECT(lvl_render(&plain, level, NULL, NULL) == LVL_OK);
    EXPECT(lvl_render(&text, level, DEFAULTS(lvl_render_options), NULL) == LVL_OK);
    EXPECT(plain.size > 0 && strcmp(plain.data, text.data) == 0);
    lvl_text_free(&plain);
    lvl_text_free(&text);

    const lvl_survey_options *survey = DEFAULTS(lvl_survey_options);
    EXPECT(lvl_pack_diff(&text, pack, pack, survey, NULL, NULL) == LVL_OK && text.size == 0);
    lvl_text_free(&text);
    EXPECT(lvl_pack_stats(&text, pack, survey, NULL) == LVL_OK && strstr(text.data, "pipes"));
    lvl_text_free(&text);

    lvl_edit_options *edit = DEFAULTS(lvl_edit_options);
    edit->action = LVL_EDIT_SORT;
    edit->sort_keys = "-id";
    EXPECT(lvl_pack_edit(pack, edit, NULL, NULL) == LVL_OK);
    puts(lvl_level_id(lvl_pack_level(pack, 0)));
}

static void play(const lvl_pack *pack) {
    enum {
        COLUMNS = 80,
        ROWS = 24
    };
    static lvl_screen_cell before[COLUMNS * ROWS];
    static lvl_screen_cell after[COLUMNS * ROWS];
    const lvl_play_options options = LVL_OPTIONS_INIT(lvl_play_options);
    lvl_player *player;
    EXPECT(lvl_player_new(&player, pack, &options, NULL) == LVL_OK);
    EXPECT(lvl_player_draw(player, before, COLUMNS, ROWS, false) == LVL_OK);
    lvl_player_press(player, LVL_KEY_RIGHT);
    EXPECT(lvl_player_draw(player, after, COLUMNS, ROWS, false) == LVL_OK);
    bool has_moved = false;
    for (size_t i = 0; i < COLUMNS * ROWS; i++)
        has_moved |= before[i].reversed != after[i].reversed;
    EXPECT(has_moved && lvl_player_state_of(player) == LVL_PLAYER_WAITING);
    lvl_player_press(player, 'q');
    EXPECT(lvl_player_state_of(player) == LVL_PLAYER_FINISHED);
    lvl_player_free(player);
}

int main(void) {
    puts(lvl_family_option(lvl_family_name(0), LVL_OPTIONS_FOR_GENERATING, 0)->name);
    lvl_pack *pack = read_codes();
    verify_and_solve(pack);
    lvl_pack_free(pack);

    pack = generate();
    draw_and_survey(pack);
    play(pack);
    lvl_pack_free(pack);
    return EXIT_SUCCESS;
}
