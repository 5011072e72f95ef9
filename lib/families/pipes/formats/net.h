/* Game IDs of Net, in Simon Tatham's puzzles: "3x2w:19c4v2a", alone, in a link or in a saved game.
 */
#ifndef PIPES_FORMATS_NET_H
#define PIPES_FORMATS_NET_H

#include "base/pattern.h"
#include "families/pipes/puzzle.h"
#include "family/family.h"

/* The pattern that pipes_read_net needs. */
lvl_status pipes_net_heading(pattern **heading);

/* What follows the '#' of a link. Any other line stays as it is. */
text_line pipes_unlink(text_line line);

/* Reads a valid board. With `force_wrap` it wraps whatever its ID says. */
lvl_status pipes_read_net(pattern *heading, text_line line, bool force_wrap, arena *memory,
                          pipes_board **board, lvl_diagnostics *problems);

/* Whether a saved game starts with this line. */
bool pipes_is_saved_net(text_line line);

/* Reads the lines that follow that one, up to any next game. */
lvl_status pipes_read_saved_net(pattern *heading, const source *text, size_t *cursor, position at,
                                level_draft *draft, pipes_board **board);

/* Fails, and writes nothing, if Net lacks one of the board's rules. */
lvl_status pipes_write_net(const pipes_board *board, position at, buffer *out,
                           lvl_diagnostics *problems);

#endif
