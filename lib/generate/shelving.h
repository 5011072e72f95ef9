/* A long run keeps its finished levels as short texts. See pack/shelf.h. */
#ifndef GENERATE_SHELVING_H
#define GENERATE_SHELVING_H

#include "generate/production.h"

/* For a level that is final. It goes on the shelf once the run's others fill `most_resident`. */
lvl_status slot_shelve_if_crowded(production *run, slot *place);

/* Lends the level of a filled slot, with its id and origin. Its context is the run. */
level_lender slot_lend;

/* Adds a slot's shelved level to the run's pack, which then needs the run. */
lvl_status slot_append_shelved(production *run, const slot *place);

#endif
