/* Making levels unique by the fewest edits. */
#ifndef LVLKIT_REPAIR_H
#define LVLKIT_REPAIR_H

#include <lvlkit/verify.h>

typedef struct lvl_repair_options {
    uint64_t budget; /* for each level; 0 is LVL_DEFAULT_BUDGET */
    uint64_t seed;   /* for scrambling a board that stands solved */
    /* Kinds of edit, such as "lock,wall". They replace the default of each family that has one.
     * With the word "solution", or the kind "piece", a stored or drawn solution may give way if no
     * repair is found that keeps it. */
    const char *allow;
    /* Areas in which nothing is edited, such as "0,0 -> 4,2; 7,7". Each must lie on the board of
     * some level. */
    const char *protect;
    uint32_t max_edits;
    bool has_max_edits;
} lvl_repair_options;

/* Changes each level that needs it, so that it is unique and not solved as it stands, and renews
 * its solution and grade. A level that cannot be repaired stays as it was, and its result has the
 * status LVL_ERROR_INVALID, or LVL_ERROR_BUDGET if its verdict is unknown. The reports list the
 * edits. */
LVL_API lvl_status lvl_repair_pack(lvl_pack *pack, const lvl_repair_options *options,
                                   const lvl_run_options *run, lvl_diagnostics *problems);

#endif
