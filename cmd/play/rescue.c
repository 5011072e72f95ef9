/* endwin is not safe inside a signal handler, so what it would do is made ready beforehand. */
#include "play/rescue.h"

#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    FAREWELL_CAPACITY = 256,
};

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

void rescue_arm(void) {
    if (tcgetattr(STDOUT_FILENO, &original_modes) == 0)
        swap_handlers(SIG_DFL, restore_and_die);
}

void rescue_add_sequence(const char *sequence) {
    /* "$<" starts a delay, which only curses knows not to send. */
    for (; sequence && *sequence && strncmp(sequence, "$<", 2) != 0; sequence++)
        if (farewell_size < FAREWELL_CAPACITY)
            farewell[farewell_size++] = *sequence;
}

void rescue_disarm(void) {
    swap_handlers(restore_and_die, SIG_DFL);
}
