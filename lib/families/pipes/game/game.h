/* Playing a pipes level. */
#ifndef PIPES_GAME_GAME_H
#define PIPES_GAME_GAME_H

#include "families/pipes/rules/judge.h"
#include "family/game.h"

typedef struct pipes_play {
    arena memory;
    const pipes_board *level;
    pipes_board *board; /* as it faces now */
    uint8_t *is_marked; /* by cell: the player holds it to be settled */
    /* By cell, the sides that the player holds to be joined, and apart. They are only notes. */
    uint8_t *held_joined;
    uint8_t *held_apart;
    pipes_flow flow;
    int32_t cursor;
    int32_t turns;
} pipes_play;

extern const game_rules pipes_game;

lvl_status pipes_game_hint(void *game, const hint_request *request, step_list *advice,
                           lvl_move *move);
lvl_move pipes_move_for_key(const void *game, uint32_t key);
lvl_status pipes_game_press(void *game, uint32_t key, game_effect *effect,
                            lvl_diagnostics *problems);
void pipes_game_draw(const void *game, picture *drawing);

/* Turns a piece, or its square, by `steps` clockwise, whatever locks it has. */
static inline void pipes_turn_by(const pipes_board *board, int32_t cell, int32_t steps,
                                 uint8_t *pieces) {
    const int32_t sides = (int32_t)pipes_side_count(board, cell);
    for (int32_t i = (steps % sides + sides) % sides; i > 0; i--)
        pipes_turn_cell(board, cell, pieces);
}

#endif
