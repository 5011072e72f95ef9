#include "pack/shelf.h"
#include "base/hash.h"

#include <stdlib.h>

/* A pack is read by many threads at once, and lvl_pack_level may be one of them. */
static lvl_level *resident_level(const lvl_pack *pack, size_t index) {
    return __atomic_load_n(&pack->levels[index], __ATOMIC_ACQUIRE);
}

static const shelf *shelf_of(const lvl_pack *pack, size_t index) {
    const shelf *home = pack->last_shelf;
    while (home->first > index)
        home = home->previous;
    return home;
}

lvl_status pack_lend(const void *context, size_t index, level_loan *loan) {
    const lvl_pack *pack = context;
    *loan = (level_loan){.level = resident_level(pack, index)};
    if (loan->level)
        return LVL_OK;
    const shelf *home = shelf_of(pack, index);
    return home->lend(home->context, index - home->first, loan);
}

void loan_end(level_loan *loan) {
    if (loan->is_owned)
        level_free(loan->level);
    *loan = (level_loan){0};
}

const lvl_level *lvl_pack_level(const lvl_pack *pack, size_t index) {
    level_loan loan;
    if (!pack || index >= pack->size || pack_lend(pack, index, &loan) != LVL_OK)
        return NULL;
    lvl_level *sooner = NULL;
    if (!loan.is_owned || __atomic_compare_exchange_n(&pack->levels[index], &sooner, loan.level,
                                                      false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
        return loan.level;
    loan_end(&loan);
    return sooner;
}

lvl_status pack_unshelve(const lvl_pack *pack) {
    for (size_t i = 0; pack && pack->last_shelf && i < pack->size; i++)
        if (!lvl_pack_level(pack, i))
            return LVL_ERROR_MEMORY;
    return LVL_OK;
}

uint32_t id_hash(const char *id) {
    return (uint32_t)hash_bytes(0, id, strlen(id)) | 1;
}

lvl_status pack_hash_id(const lvl_pack *pack, size_t index, uint32_t *hash) {
    const shelf *home = resident_level(pack, index) ? NULL : shelf_of(pack, index);
    if (home && home->items) {
        *hash = home->items[index - home->first].mark;
        return LVL_OK;
    }
    level_loan loan;
    TRY(pack_lend(pack, index, &loan));
    *hash = id_hash(loan.level->id);
    loan_end(&loan);
    return LVL_OK;
}

size_t pack_levels_in(const lvl_pack *pack, size_t bytes, size_t most) {
    if (pack->shelved_bytes == 0)
        return most;
    const uint64_t count = (uint64_t)bytes * pack->size / pack->shelved_bytes;
    return (size_t)CLAMP(count, 1, most);
}

static lvl_status lend_on(const void *context, size_t index, level_loan *loan) {
    const pack_view *view = context;
    return pack_lend(view->whole, view->indexes[index], loan);
}

lvl_status pack_view_init(pack_view *view, const lvl_pack *whole) {
    *view = (pack_view){
        .pack = {.levels = calloc(whole->size + 1, sizeof(lvl_level *)),
                 .last_shelf = &view->lender},
        .lender = {.lend = lend_on, .context = view},
        .whole = whole,
        .indexes = calloc(whole->size + 1, sizeof *view->indexes),
    };
    return view->pack.levels && view->indexes ? LVL_OK : LVL_ERROR_MEMORY;
}

void pack_view_add(pack_view *view, size_t index) {
    view->indexes[view->pack.size++] = (uint32_t)index;
    view->pack.shelved_bytes += view->whole->shelved_bytes / view->whole->size;
}

void pack_view_free(pack_view *view) {
    free(view->pack.levels);
    free(view->indexes);
}
