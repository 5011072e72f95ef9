/* The search for the fewest fixes: sets of changes, each followed by the best narrowings. */
#ifndef REPAIR_SEARCH_H
#define REPAIR_SEARCH_H

#include "repair/narrow.h"

typedef struct found_repair {
    bool is_found;
    /* No fewer fixes would do; or if none were found, that none within the limit would. */
    bool is_proved;
    bool may_be_another; /* than the intended solution, since no repair was found that keeps it */
    fix_list changes;
    narrowing narrowed; /* of the puzzle with the changes */
    solution answer;    /* likewise */
} found_repair;

/* For a puzzle that needs at least one fix. A spent budget is no failure: it gives the best repair
 * so far, if any. The result is in the request's scratch memory. The intended solution is
 * kept, unless `may_give_way` and no repair is found that keeps it. */
lvl_status search_repair(const family *rules, const fix_request *request, size_t most_fixes,
                         bool may_give_way, found_repair *best);

#endif
