/* Game IDs of Net, in Simon Tatham's puzzles: "3x2w:19c4v2a". */
#ifndef PIPES_FORMATS_NET_H
#define PIPES_FORMATS_NET_H

#include "base/pattern.h"
#include "families/pipes/puzzle.h"
#include "family.h"

/* The pattern that pipes_read_net needs. */
lvl_status pipes_net_heading(pattern **heading);

/* Reads a valid board. With `force_wrap` it wraps whatever its ID says. */
lvl_status pipes_read_net(pattern *heading, text_line id, bool force_wrap, arena *memory,
                          pipes_board **board, lvl_diagnostics *problems);

/* Fails, and writes nothing, if Net lacks one of the board's rules. */
lvl_status pipes_write_net(const pipes_board *board, position at, buffer *out,
                           lvl_diagnostics *problems);

/* From 0 to 15, or -1. */
int pipes_net_digit(char c);

#endif
