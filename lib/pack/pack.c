/* A pack as a list of levels that owns them and their files. */
#include "os/os.h"
#include "pack/shelf.h"

#include <stdlib.h>

lvl_pack *lvl_pack_new(void) {
    return calloc(1, sizeof(lvl_pack));
}

void lvl_pack_free(lvl_pack *pack) {
    if (!pack)
        return;
    for (size_t i = 0; i < pack->size; i++)
        level_free(pack->levels[i]);
    for (size_t i = 0; i < pack->file_count; i++) {
        source_free(&pack->files[i]->text);
        deferred_list_free(&pack->files[i]->deferred);
        arena_free(&pack->files[i]->memory);
    }
    free(pack->levels);
    free(pack->files);
    arena_free(&pack->memory);
    free(pack);
}

lvl_status pack_append(lvl_pack *pack, lvl_level *level) {
    lvl_level **levels = array_grow(pack->levels, &pack->capacity, pack->size + 1, sizeof *levels);
    if (!levels) {
        level_free(level);
        return LVL_ERROR_MEMORY;
    }
    pack->levels = levels;
    levels[pack->size++] = level;
    return LVL_OK;
}

size_t lvl_pack_size(const lvl_pack *pack) {
    return pack ? pack->size : 0;
}

bool lvl_pack_has_comments_in(const lvl_pack *pack, const char *path) {
    for (size_t i = 0; i < pack->file_count; i++)
        if (pack->files[i]->tree.has_comments && file_is_same(pack->files[i]->text.name, path))
            return true;
    return false;
}

lvl_status pack_check_valid(const lvl_pack *pack, lvl_diagnostics *problems) {
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < pack->size && !pack->is_known_valid; i++) {
        level_loan loan;
        TRY(pack_lend(pack, i, &loan));
        if (level_require_valid(loan.level, problems) != LVL_OK)
            status = LVL_ERROR_INVALID;
        loan_end(&loan);
    }
    return status;
}

void pack_forget_unreadable_solutions(lvl_pack *pack) {
    for (size_t i = 0; i < pack->size; i++) {
        lvl_level *level = pack->levels[i];
        if (!level->puzzle_with_bad_answer)
            continue;
        level->puzzle = level->puzzle_with_bad_answer;
        level->puzzle_with_bad_answer = NULL;
        level->answer = NULL;
        lvl_diagnostics_clear(&level->problems);
    }
}
