#include "curate/renumber.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <inttypes.h>

typedef struct series {
    span stem;
    uint64_t highest;
} series;

/* A longer run of digits is a name, which keeps the numbers far from overflow. */
enum {
    MOST_DIGITS = 15,
};

typedef struct numbered_id {
    span stem;
    uint64_t number;
    size_t digits; /* 0 if the id ends in no number */
} numbered_id;

static numbered_id split_id(const char *id) {
    const span whole = span_of(id);
    size_t start = whole.size;
    while (start > 0 && is_digit(id[start - 1]))
        start--;
    numbered_id parts = {.stem = span_slice(whole, 0, start), .digits = whole.size - start};
    const span number = span_slice(whole, start, whole.size);
    if (parts.digits > MOST_DIGITS || !span_to_unsigned(number, &parts.number))
        return (numbered_id){.stem = whole};
    return parts;
}

/* A new series starts at 1, which the level that kept its id stands for. NULL if memory ran out. */
static series *find_series(renumbering *numbers, span stem) {
    const uint64_t hash = hash_bytes(0, stem.data, stem.size);
    size_t cursor = 0;
    for (series *const *entry; (entry = table_next(&numbers->stems, hash, &cursor));)
        if (span_equals((*entry)->stem, stem))
            return *entry;
    series *added = ARENA_NEW(&numbers->memory, series);
    series *const *entry = arena_copy(&numbers->memory, &added, 1, sizeof(series *));
    const char *text = arena_string(&numbers->memory, stem.data, stem.size);
    if (!added || !entry || !text || table_add(&numbers->stems, hash, entry) != LVL_OK)
        return NULL;
    *added = (series){{text, stem.size}, 1};
    return added;
}

lvl_status renumbering_start(renumbering *numbers, const lvl_pack *pack) {
    for (size_t i = 0; i < pack->size; i++) {
        const numbered_id id = split_id(pack->levels[i]->id);
        if (id.digits == 0)
            continue;
        series *known = find_series(numbers, id.stem);
        if (!known)
            return LVL_ERROR_MEMORY;
        known->highest = MAX(known->highest, id.number);
    }
    return LVL_OK;
}

void renumbering_free(renumbering *numbers) {
    table_free(&numbers->stems);
    arena_free(&numbers->memory);
}

static lvl_status spell_next_id(renumbering *numbers, const char *taken, buffer *out) {
    const numbered_id id = split_id(taken);
    buffer_span(out, id.stem);
    if (id.digits == 0)
        buffer_char(out, '-');
    TRY(buffer_status(out));
    series *known = find_series(numbers, buffer_view(out));
    if (!known)
        return LVL_ERROR_MEMORY;
    buffer_format(out, "%0*" PRIu64, (int)id.digits, ++known->highest);
    return buffer_status(out);
}

lvl_status renumber_level(renumbering *numbers, lvl_level *level) {
    buffer text = {0};
    const lvl_status status = spell_next_id(numbers, level->id, &text);
    const char *id = status == LVL_OK ? arena_string(&level->memory, text.data, text.size) : NULL;
    buffer_free(&text);
    if (!id)
        return LVL_ERROR_MEMORY;
    level->id = id;
    return LVL_OK;
}
