/* Giving the terminal back when a signal ends the program, even in the middle of a search. */
#ifndef PLAY_RESCUE_H
#define PLAY_RESCUE_H

/* Call before curses starts, while the terminal has the modes to go back to. */
void rescue_arm(void);

/* Adds a control sequence to send on the way out. NULL is none. */
void rescue_add_sequence(const char *sequence);

void rescue_disarm(void);

#endif
