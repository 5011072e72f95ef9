/* Guessing where the wrong pieces of an unsolvable board are. Boards with spares give no hint. */
#ifndef PIPES_GENERATOR_SLIPS_H
#define PIPES_GENERATOR_SLIPS_H

#include "family/repair.h"

/* Cells at which no facing fits what the rim and the other pieces force. */
typedef struct pipes_slips {
    size_t count;
    int32_t first;
} pipes_slips;

lvl_status pipes_find_slips(const edit_request *request, pipes_slips *slips);

/* For a board that was drawn solved but for a few slips: pieces near to the drawn ones whose arms
 * all meet, and that the water reaches if it can. NULL for any other board. */
lvl_status pipes_mend_drawing(const edit_request *request, const uint8_t **mended);

#endif
