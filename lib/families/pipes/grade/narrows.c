/* What a glance over a board that leaks shows: the pockets that hold no drain, and the joints
 * without which some drain cannot be reached. It is Tarjan's search for blocks, over the joints
 * that may still be made, with all the pumps as its root. */
#include "base/numbers.h"
#include "families/pipes/grade/notes.h"

#include <string.h>

enum {
    UNREACHED = 0,
    ROOT_ORDER = 1,
};

static unsigned ways_on(const pipes_notes *notes, int32_t cell) {
    return pipes_note_may_open(&notes->cells[cell]);
}

/* All that lies beyond the side has been searched. */
static void come_back(const pipes_notes *notes, pipes_narrow *cells, pipes_side from) {
    pipes_narrow *own = &cells[from.cell];
    const pipes_narrow *beyond = &cells[pipes_step(&notes->lattice, from.cell, from.direction)];
    own->lowest = MIN(own->lowest, beyond->lowest);
    own->has_drain |= beyond->has_drain;
    if (beyond->has_drain && beyond->lowest > own->order)
        own->needed |= (uint8_t)(1U << from.direction);
    if (beyond->has_drain || beyond->lowest < own->order)
        return;
    for (unsigned sides = ways_on(notes, from.cell); sides != 0; sides &= sides - 1)
        if (cells[pipes_step(&notes->lattice, from.cell, lowest_bit(sides))].order >= beyond->order)
            own->useless |= (uint8_t)(sides & -sides);
}

static void search_from(const pipes_notes *notes, pipes_narrow *cells, int32_t pump,
                        int32_t *reached) {
    for (int32_t cell = pump; cell != pump || cells[pump].untried != 0;) {
        pipes_narrow *own = &cells[cell];
        if (own->untried == 0) {
            const pipes_side back = pipes_across(&notes->lattice, cell, own->entry);
            come_back(notes, cells, back);
            cell = back.cell;
            continue;
        }
        const unsigned side = lowest_bit(own->untried);
        const pipes_side next = pipes_across(&notes->lattice, cell, side);
        own->untried &= (uint8_t)(own->untried - 1);
        if (cells[next.cell].order != UNREACHED) {
            const pipes_narrow *met = &cells[next.cell];
            own->lowest = MIN(own->lowest, met->order);
            /* A pocket that an earlier pump has searched is of no more use to this one. */
            if (cell == pump && met->order != ROOT_ORDER && !cells[met->first].has_drain)
                own->useless |= (uint8_t)(1U << side);
            continue;
        }
        const int32_t first = cell == pump ? next.cell : own->first;
        cell = next.cell;
        ++*reached;
        cells[cell] = (pipes_narrow){*reached,
                                     *reached,
                                     next.direction,
                                     (uint8_t)(ways_on(notes, cell) & ~(1U << next.direction)),
                                     .has_drain = notes->board->marks[cell] & PIPES_DRAIN,
                                     .first = first};
    }
}

void pipes_find_narrows(pipes_notes *notes, pipes_narrow *cells) {
    const int32_t count = notes->lattice.cell_count;
    const uint8_t *marks = notes->board->marks;
    memset(cells, 0, (size_t)count * sizeof *cells);
    for (int32_t cell = 0; cell < count; cell++)
        if (marks[cell] & PIPES_PUMP)
            cells[cell] =
                (pipes_narrow){ROOT_ORDER, ROOT_ORDER, .untried = (uint8_t)ways_on(notes, cell)};
    int32_t reached = ROOT_ORDER;
    for (int32_t cell = 0; cell < count; cell++)
        if (marks[cell] & PIPES_PUMP)
            search_from(notes, cells, cell, &reached);
    for (int32_t cell = 0; cell < count && notes->flaw.kind == PIPES_NO_FLAW; cell++)
        if (marks[cell] & PIPES_DRAIN && cells[cell].order == UNREACHED)
            notes->flaw = (pipes_flaw){PIPES_FLAW_SEALED_PUMPS, cell};
}
