#include "cli/cli.h"
#include "play/window.h"

#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct request {
    bool edit;
    uint64_t deal;
    bool deal_given;
    uint64_t budget;
} request;

static int64_t milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Signals wait while a file is written, so that no temporary file stays behind. */
static void press(lvl_player *player, uint32_t key) {
    sigset_t held;
    sigset_t before;
    if (key == LVL_KEY_SAVE)
        sigfillset(&held);
    else
        sigemptyset(&held);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    lvl_player_press(player, key);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* Ticks if one is due. Returns the milliseconds until the next, or -1 if nothing moves. */
static int keep_time(lvl_player *player, int64_t *next_tick) {
    const int64_t now = milliseconds_on(CLOCK_MONOTONIC);
    if (now >= *next_tick) {
        lvl_player_tick(player);
        *next_tick = now + LVL_TICK_MILLISECONDS;
    }
    return lvl_player_state_of(player) == LVL_PLAYER_MOVING ? (int)(*next_tick - now) : -1;
}

static lvl_status play_until_finished(lvl_player *player) {
    int64_t next_tick = 0;
    while (lvl_player_state_of(player) != LVL_PLAYER_FINISHED) {
        const int patience = keep_time(player, &next_tick);
        const lvl_status status = window_draw(player);
        if (status != LVL_OK)
            return status;
        uint32_t key;
        const window_event event = window_wait(patience, &key);
        if (event == WINDOW_GONE)
            return LVL_ERROR_CANCELLED;
        if (event == WINDOW_KEY)
            press(player, key);
    }
    return LVL_OK;
}

/* An invalid level is left out of the walk, and fails the run. */
static void report_invalid_levels(cli *run, const lvl_pack *pack) {
    for (size_t i = 0; i < lvl_pack_size(pack); i++) {
        if (!lvl_level_is_valid(lvl_pack_level(pack, i))) {
            lvl_level_diagnostics(lvl_pack_level(pack, i), run->problems);
            cli_check(run, LVL_ERROR_INVALID);
        }
    }
}

static void play(cli *run, const request *asked, const lvl_pack *pack, const char *family) {
    const lvl_read_options reading = cli_read_options(run);
    lvl_play_options options = {0};
    options.family = family;
    options.seed = asked->deal_given ? asked->deal : (uint64_t)milliseconds_on(CLOCK_REALTIME);
    options.budget = asked->budget;
    options.edit = asked->edit;
    options.reading = &reading;

    report_invalid_levels(run, pack);
    lvl_player *player;
    if (cli_check(run, lvl_player_new(&player, pack, &options, run->problems)) &&
        window_open(run)) {
        const lvl_status status = play_until_finished(player);
        window_close();
        cli_check(run, status);
    }
    lvl_player_free(player);
}

static bool names_family(const char *word) {
    for (size_t i = 0; lvl_family_name(i); i++)
        if (strcmp(word, lvl_family_name(i)) == 0)
            return access(word, F_OK) != 0;
    return false;
}

static void read_and_play(cli *run, const request *asked) {
    const size_t inputs = run->operands.count + run->codes.count;
    const bool is_free_play = inputs == 0 || (inputs == 1 && run->codes.count == 0 &&
                                              names_family(run->operands.items[0]));
    if (is_free_play && (run->setting_count > 0 || run->select || run->from)) {
        cli_usage_error(run, "options for reading levels need a level to read");
    } else if (is_free_play) {
        play(run, asked, NULL, cli_take_operand(run));
    } else {
        lvl_pack *pack = cli_read_inputs(run);
        if (pack)
            play(run, asked, pack, NULL);
        lvl_pack_free(pack);
    }
}

int main(int argc, char **argv) {
    request asked = {0};
    const cli_flag flags[] = {
        {"edit", 'e', NULL, "start in edit mode", .on = &asked.edit},
        {"deal", 0, "N", "the seed of a game of chance (default: a new one each time)",
         .number = &asked.deal, .high = UINT64_MAX, .given = &asked.deal_given},
        {"budget", 0, "N", "units of work for a hint or a verdict (default: a few seconds at most)",
         .number = &asked.budget, .low = 1, .high = UINT64_MAX},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-play",
        .summary = "play or edit levels in the terminal",
        .usage = "[OPTION]... INPUT...\n"
                 "[OPTION]... [FAMILY]",
        .details = "Walks through the levels of the inputs. With none it starts the endless game, "
                   "and with a family's name, that family's free play, or with --edit a new level. "
                   "The bottom lines list the "
                   "keys, and ? explains them.",
        .examples = "lvl-play pack.yaml\n"
                    "lvl-play pack.yaml --select basics-003 --edit\n"
                    "lvl-play --edit cave\n"
                    "lvl-gen pipes --size 9x9 | lvl-play -\n"
                    "lvl-play",
        .features = CLI_READS,
        .flags = flags,
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv))
        read_and_play(&run, &asked);
    return cli_finish(&run);
}
