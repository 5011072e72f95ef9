/* What a board alone does not show: its rules, its steps, and how much its silos hold. */
#ifndef SAND_DRAW_CAPTIONS_H
#define SAND_DRAW_CAPTIONS_H

#include "families/sand/puzzle.h"

/* For a picture of the level at `step`. */
lvl_status sand_caption_run(const sand_puzzle *puzzle, uint32_t step, picture *drawing);

#endif
