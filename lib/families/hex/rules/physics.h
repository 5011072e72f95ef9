/* The rules of a move, cell by cell and one event at a time. They are written to be read: the
 * solver has its own fast physics, which the tests hold against these. */
#ifndef HEX_RULES_PHYSICS_H
#define HEX_RULES_PHYSICS_H

#include "families/hex/puzzle.h"

typedef enum hex_side {
    HEX_LEFT,
    HEX_RIGHT,
} hex_side;

/* The cells of a triple's balls, in the triple's order. */
typedef struct hex_footprint {
    hex_cell cells[HEX_TRIPLE_SIZE];
} hex_footprint;

/* The balls that go in one link of a chain. */
typedef struct hex_clearing {
    hex_cell_set cells;
    unsigned colours;
    unsigned shapes;
} hex_clearing;

typedef enum hex_event_kind {
    HEX_EVENT_ROLL, /* `ball` rolls down to `side` */
    HEX_EVENT_TIE,  /* `ball` could roll either way */
    HEX_EVENT_CLEAR,
    HEX_EVENT_REST, /* the move is over */
} hex_event_kind;

typedef struct hex_event {
    hex_event_kind kind;
    hex_cell ball;
    hex_side side;
    hex_clearing clearing;
} hex_event;

/* A move under way. Only bytes, like a board. */
typedef struct hex_cascade {
    hex_board board;
    uint8_t links;
    uint8_t shapes; /* formed so far */
} hex_cascade;

/* Where a triple is while its lowest balls are in `row`. The cells need not exist. */
hex_footprint hex_footprint_at(hex_move move, int row);

/* Where a triple joins the pile, after its drop and snap. */
hex_footprint hex_landing(const hex_board *board, hex_move move);

/* Starts a move: the triple has landed, and nothing has rolled yet. */
hex_cascade hex_drop(const hex_board *board, hex_triple triple, hex_move move);

/* The first ball that can roll, as a roll or a tie. False if the pile is at rest. */
bool hex_find_roll(const hex_board *board, hex_event *event);

/* False if nothing would clear. */
bool hex_find_clearing(const hex_board *board, hex_rules rules, hex_clearing *clearing);

/* The touching balls of one colour that include `start`. Adds them to `seen`. */
unsigned hex_find_group(const hex_board *board, hex_cell start, hex_cell_set *seen,
                        hex_cell group[HEX_MAX_CELLS]);

/* A tie comes with the side that a written solution takes. */
hex_event hex_next_event(const hex_level *level, const hex_board *board);

hex_cell hex_roll_target(const hex_event *event);
void hex_apply(hex_cascade *cascade, const hex_event *event);

/* These two let every coin fall left. The first rolls balls until the pile is at rest, and returns
 * what comes next: a clearing, or the end of the move. The second runs the move to its end. */
hex_event hex_settle(const hex_level *level, hex_cascade *cascade);
void hex_finish(const hex_level *level, hex_cascade *cascade);

hex_status hex_judge_move(const hex_level *level, const hex_cascade *finished);

#endif
