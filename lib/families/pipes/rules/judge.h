/* Where the water goes, and whether that wins. */
#ifndef PIPES_RULES_JUDGE_H
#define PIPES_RULES_JUDGE_H

#include "families/pipes/rules/lattice.h"
#include "family/family.h"

enum {
    PIPES_WET = 0x100,
    PIPES_LEAKS = 0xFF,
    /* The first byte of a stored solution that is the code of some other board. Its text follows,
     * so that rewriting the pack keeps it. No square piece has this value. */
    PIPES_OTHER_BOARD = 0xFF,
};

typedef struct pipes_flow {
    pipes_lattice lattice;
    uint16_t *water;    /* by cell: 0, or PIPES_WET with the sides on which it leaks */
    uint8_t *wet_arms;  /* by cell: the arms of the channels that hold water */
    int32_t *wet_cells; /* those nearest to a pump first */
    int32_t wet_count;
    int32_t leak_count;
    pipes_side *inlets; /* scratch, with channels: the arm by which water entered each */
} pipes_flow;

/* Room for the flow of any facing of `board`. */
lvl_status pipes_flow_start(pipes_flow *flow, const pipes_board *board, arena *memory);

/* Runs the water through `pieces`. On a board of loops, every piece holds water of its own. */
void pipes_flood(const pipes_board *board, const uint8_t *pieces, pipes_flow *flow);

/* Both of the above. */
lvl_status pipes_find_flow(const pipes_board *board, const uint8_t *pieces, arena *memory,
                           pipes_flow *flow);

/* In these two, `fault` may be NULL; it gets the reason for a no. */

/* Whether turning the board's pieces can give `answer`. */
bool pipes_can_reach(const pipes_board *board, solution answer, buffer *fault);

bool pipes_flow_wins(const pipes_board *board, const uint8_t *pieces, const pipes_flow *flow,
                     buffer *fault);

/* As the `judge` of family.h. */
lvl_status pipes_judge(const pipes_board *board, const solution *answer, budget *work, bool *wins,
                       buffer *fault);

/* By cell, the arms of a winning board that matter: those that hold water, or on a board that
 * leaks, the joints of one route. */
lvl_status pipes_find_route(const pipes_board *board, const uint8_t *pieces, arena *memory,
                            uint8_t **joints);

/* The fewest clockwise turns after which the piece of `from` serves as that of `to` does with the
 * arms `joints`, as pipes_find_route gives them; or -1. */
int pipes_turns_to_serve(const pipes_board *board, int32_t cell, const uint8_t *from,
                         const uint8_t *to, uint8_t joints);

/* The channels of a piece that have any of these arms. On a board that leaks, just those arms. */
pipes_piece pipes_wet_part(const pipes_board *board, pipes_piece piece, uint8_t joints);

/* The fewest clockwise turns after which a piece of that cell has `wet` as such a part; or -1. */
int pipes_turns_to_hold(const pipes_board *board, int32_t cell, pipes_piece piece, pipes_piece wet);

/* The clockwise turns to the nearest such facing, which must exist, whichever way round it lies. */
unsigned pipes_nearest_turns_to_hold(const pipes_board *board, int32_t cell, pipes_piece piece,
                                     pipes_piece wet);

/* By cell, whether two solutions differ there: in the channels that are wet, or with leaks, in
 * the joints that lead to a drain. */
lvl_status pipes_find_differences(const pipes_board *board, solution a, solution b, arena *memory,
                                  bool **differs);

/* As the `describe_difference` of family.h. */
void pipes_describe_difference(const pipes_board *board, solution a, solution b, buffer *words);

#endif
