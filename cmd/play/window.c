#include "play/window.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    FAREWELL_CAPACITY = 256,
    BASIC_COLOURS = 8,
    ALL_COLOURS = 16,
    ESCAPE_MILLISECONDS = 50,
    CONTROL_L = 0x0C,
};

/* A signal may end the program in the middle of a search, and the terminal must be given back.
 * endwin is not safe inside a signal handler, so what it would do is made ready beforehand. */
static struct termios original_modes;
static char farewell[FAREWELL_CAPACITY];
static volatile sig_atomic_t farewell_size;

static void restore_and_die(int number) {
    /* If the terminal has gone there is nothing to restore. */
    if (write(STDOUT_FILENO, farewell, (size_t)farewell_size) >= 0)
        tcsetattr(STDOUT_FILENO, TCSANOW, &original_modes);
    signal(number, SIG_DFL);
    raise(number);
}

/* A signal that is ignored, or that a debugging tool has claimed, is left alone. */
static void swap_handlers(void (*from)(int), void (*to)(int)) {
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGSEGV, SIGBUS,
                                SIGFPE, SIGILL, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};
    for (size_t i = 0; i < sizeof fatal / sizeof fatal[0]; i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) != 0 || action.sa_handler != from)
            continue;
        action = (struct sigaction){.sa_handler = to};
        sigemptyset(&action.sa_mask);
        sigaction(fatal[i], &action, NULL);
    }
}

/* Call before curses starts, while the terminal has the modes to go back to. */
static void rescue_arm(void) {
    if (tcgetattr(STDOUT_FILENO, &original_modes) == 0)
        swap_handlers(SIG_DFL, restore_and_die);
}

static void rescue_add_sequence(const char *sequence) {
    /* "$<" starts a delay, which only curses knows not to send. */
    for (; sequence && *sequence && strncmp(sequence, "$<", 2) != 0; sequence++)
        if (farewell_size < FAREWELL_CAPACITY)
            farewell[farewell_size++] = *sequence;
}

static void rescue_disarm(void) {
    swap_handlers(restore_and_die, SIG_DFL);
}

/* There is one terminal, and curses keeps its own state for it in the same way. */
static struct {
    SCREEN *screen;
    FILE *keyboard;
    bool unicode;
    bool colour;
} terminal;

static bool locale_speaks_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* The user's locale may be a UTF-8 one that is not installed here. */
static bool choose_locale(const cli *run) {
    setlocale(LC_CTYPE, "");
    if (!locale_speaks_utf8() && cli_shows_unicode(run))
        setlocale(LC_CTYPE, "C.UTF-8");
    return locale_speaks_utf8();
}

/* Pair N is colour N on the terminal's own background. */
static bool start_colours(const cli *run) {
    if (!cli_shows_colour(run) || !has_colors() || start_color() != OK ||
        use_default_colors() != OK)
        return false;
    for (int colour = 1; colour < ALL_COLOURS; colour++) {
        const int basic = colour == BASIC_COLOURS ? -1 : colour % BASIC_COLOURS;
        init_pair((short)colour, (short)(COLORS >= ALL_COLOURS ? colour : basic), -1);
    }
    return true;
}

void window_close(void) {
    if (terminal.screen) {
        endwin();
        delscreen(terminal.screen);
    }
    rescue_disarm();
    if (terminal.keyboard && terminal.keyboard != stdin)
        fclose(terminal.keyboard);
}

bool window_open(cli *run) {
    /* The levels may have come through standard input. */
    if (isatty(STDOUT_FILENO))
        terminal.keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!terminal.keyboard) {
        cli_fail(run, CLI_EXIT_TROUBLE, "playing needs a terminal; lvl-sim --play needs none");
        return false;
    }
    terminal.unicode = choose_locale(run);
    rescue_arm();
    terminal.screen = newterm(NULL, stdout, terminal.keyboard);
    if (!terminal.screen || !tigetstr("cup")) {
        window_close();
        cli_fail(run, CLI_EXIT_TROUBLE, "this terminal cannot move its cursor; check TERM");
        return false;
    }
    static const char *const farewells[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    for (size_t i = 0; i < sizeof farewells / sizeof farewells[0]; i++)
        rescue_add_sequence(tigetstr(farewells[i]));
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    curs_set(0);
    terminal.colour = start_colours(run);
    return true;
}

static void draw_cell(int row, int column, lvl_screen_cell cell) {
    if (cell.character == 0)
        return;
    const wchar_t text[] = {(wchar_t)cell.character, L'\0'};
    attr_set(cell.reversed ? A_REVERSE : A_NORMAL, terminal.colour ? cell.colour : 0, NULL);
    mvaddwstr(row, column, text);
}

lvl_status window_draw(lvl_player *player) {
    const uint16_t columns = (uint16_t)getmaxx(stdscr);
    const uint16_t rows = (uint16_t)getmaxy(stdscr);
    lvl_screen_cell *cells = calloc((size_t)columns * rows + 1, sizeof *cells);
    if (!cells)
        return LVL_ERROR_MEMORY;
    const lvl_status status = lvl_player_draw(player, cells, columns, rows, terminal.unicode);
    erase();
    const lvl_screen_cell *next = cells;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            draw_cell(row, column, *next++);
    refresh();
    free(cells);
    return status;
}

/* 0 for a key that the player has no name for. */
static uint32_t function_key(wint_t code) {
    static const struct {
        wint_t code;
        uint32_t key;
    } keys[] = {
        {KEY_LEFT, LVL_KEY_LEFT},     {KEY_RIGHT, LVL_KEY_RIGHT},     {KEY_UP, LVL_KEY_UP},
        {KEY_DOWN, LVL_KEY_DOWN},     {KEY_HOME, LVL_KEY_HOME},       {KEY_END, LVL_KEY_END},
        {KEY_PPAGE, LVL_KEY_PAGE_UP}, {KEY_NPAGE, LVL_KEY_PAGE_DOWN}, {KEY_ENTER, LVL_KEY_ENTER},
        {KEY_BACKSPACE, '\b'},
    };
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        if (keys[i].code == code)
            return keys[i].key;
    return 0;
}

window_event window_wait(int milliseconds, uint32_t *key) {
    timeout(milliseconds);
    wint_t code;
    const int kind = get_wch(&code);
    if (kind == ERR)
        return isatty(STDOUT_FILENO) ? WINDOW_NOTHING : WINDOW_GONE;
    *key = kind == KEY_CODE_YES ? function_key(code) : code;
    if (*key == CONTROL_L)
        clearok(curscr, TRUE);
    return *key == 0 || *key == CONTROL_L ? WINDOW_NOTHING : WINDOW_KEY;
}
