/* Which edge a search chooses next: the one most involved in recent contradictions, or failing
 * that, the first on the board. */
#ifndef PIPES_SOLVER_AGENDA_H
#define PIPES_SOLVER_AGENDA_H

#include "base/arena.h"
#include "base/status.h"

typedef struct pipes_agenda {
    uint64_t *urgency; /* by edge */
    int32_t *slots;    /* by edge: its index in the heap, which counts from 1, or 0 */
    int32_t *heap;
    int32_t size;
    int32_t edge_count;
    uint64_t increment;
} pipes_agenda;

/* Starts empty. */
lvl_status pipes_agenda_init(pipes_agenda *agenda, int32_t edge_count, arena *memory);

/* Does nothing if the edge is there already. */
void pipes_agenda_add(pipes_agenda *agenda, int32_t edge);
/* The agenda is not empty. */
int32_t pipes_agenda_take(pipes_agenda *agenda);

void pipes_agenda_promote(pipes_agenda *agenda, int32_t edge);
/* Makes later promotions count for more than earlier ones. Returns the steps that took. */
uint64_t pipes_agenda_age(pipes_agenda *agenda);

#endif
