/* Where each drop's three balls can come to rest, before anything clears.
 *
 * A ball that joins a pile at rest never frees another, so only the new balls roll, and they do not
 * care about colours. One table therefore serves every triple on every pile of the same outline. */
#ifndef HEX_SOLVER_LANDINGS_H
#define HEX_SOLVER_LANDINGS_H

#include "base/arena.h"
#include "base/status.h"
#include "families/hex/solver/settle.h"

enum {
    HEX_MAX_DROPS = HEX_MAX_INPUTS / HEX_TRIPLE_SIZE,
};

/* A column with the triple pointing up or down: three inputs. */
typedef struct hex_drop_ends {
    const hex_spots *ends; /* the first is where every coin falls left */
    uint16_t end_count;
    hex_move move; /* of turn 0 or 1 */
} hex_drop_ends;

/* A drop that snaps to the same place as the one before it is left out. */
typedef struct hex_landings {
    size_t bytes;
    unsigned count;
    hex_drop_ends drops[];
} hex_landings;

lvl_status hex_find_landings(const hex_level *level, const hex_pile *pile, arena *memory,
                             const hex_landings **landings);

#endif
