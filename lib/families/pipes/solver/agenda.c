#include "families/pipes/solver/search.h"

enum {
    FIRST_INCREMENT = 1 << 10,
    AGEING_DIVISOR = 16,
    LARGEST_INCREMENT_BITS = 56,
    RESCALING_BITS = 46,
};

lvl_status pipes_agenda_init(pipes_agenda *agenda, int32_t edge_count, arena *memory) {
    *agenda = (pipes_agenda){.edge_count = edge_count, .increment = FIRST_INCREMENT};
    agenda->urgency = ARENA_ARRAY(memory, uint64_t, (size_t)edge_count);
    agenda->places = ARENA_ARRAY(memory, int32_t, (size_t)edge_count);
    agenda->heap = ARENA_ARRAY(memory, int32_t, (size_t)edge_count + 1);
    return agenda->urgency && agenda->places && agenda->heap ? LVL_OK : LVL_ERROR_MEMORY;
}

static bool precedes(const pipes_agenda *agenda, int32_t a, int32_t b) {
    return agenda->urgency[a] != agenda->urgency[b] ? agenda->urgency[a] > agenda->urgency[b]
                                                    : a < b;
}

static void put(pipes_agenda *agenda, int32_t place, int32_t edge) {
    agenda->heap[place] = edge;
    agenda->places[edge] = place;
}

static void rise(pipes_agenda *agenda, int32_t place, int32_t edge) {
    for (; place > 1 && precedes(agenda, edge, agenda->heap[place / 2]); place /= 2)
        put(agenda, place, agenda->heap[place / 2]);
    put(agenda, place, edge);
}

static void sink(pipes_agenda *agenda, int32_t place, int32_t edge) {
    for (int32_t child = 2 * place; child <= agenda->size; child = 2 * place) {
        if (child < agenda->size && precedes(agenda, agenda->heap[child + 1], agenda->heap[child]))
            child++;
        if (!precedes(agenda, agenda->heap[child], edge))
            break;
        put(agenda, place, agenda->heap[child]);
        place = child;
    }
    put(agenda, place, edge);
}

void pipes_agenda_add(pipes_agenda *agenda, int32_t edge) {
    if (agenda->places[edge] == 0)
        rise(agenda, ++agenda->size, edge);
}

int32_t pipes_agenda_take(pipes_agenda *agenda) {
    const int32_t first = agenda->heap[1];
    const int32_t last = agenda->heap[agenda->size--];
    sink(agenda, 1, last);
    agenda->places[first] = 0;
    return first;
}

void pipes_agenda_promote(pipes_agenda *agenda, int32_t edge) {
    agenda->urgency[edge] += agenda->increment;
    if (agenda->places[edge] != 0)
        rise(agenda, agenda->places[edge], edge);
}

uint64_t pipes_agenda_age(pipes_agenda *agenda) {
    agenda->increment += agenda->increment / AGEING_DIVISOR;
    if (agenda->increment >> LARGEST_INCREMENT_BITS == 0)
        return 0;
    agenda->increment >>= RESCALING_BITS;
    for (int32_t edge = 0; edge < agenda->edge_count; edge++)
        agenda->urgency[edge] >>= RESCALING_BITS;
    /* Rounding has made new ties. */
    for (int32_t place = agenda->size / 2; place >= 1; place--)
        sink(agenda, place, agenda->heap[place]);
    return (uint64_t)agenda->edge_count / 2;
}
