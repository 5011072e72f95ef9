#include "play/reread.h"

#include <string.h>
#include <sys/stat.h>

bool level_is_on_disk(const lvl_level *level) {
    const char *name = lvl_level_file(level);
    struct stat facts;
    return name && strcmp(name, "stdin") != 0 && strcmp(name, "code") != 0 &&
           stat(name, &facts) == 0 && S_ISREG(facts.st_mode);
}

lvl_read_options reread_options(const lvl_read_options *original) {
    lvl_read_options options = original ? *original : (lvl_read_options){0};
    options.select = NULL;
    options.large_from = 0;
    return options;
}

size_t pack_index_of(const lvl_pack *pack, size_t first, const char *id) {
    while (first < pack->size && strcmp(pack->levels[first]->id, id) != 0)
        first++;
    return first;
}

lvl_status reread_level(const lvl_level *level, const lvl_read_options *original, lvl_pack *pack,
                        const lvl_level **fresh, lvl_diagnostics *problems) {
    const lvl_read_options options = reread_options(original);
    const source *text = &level->file->text;
    const size_t first = pack->size;
    /* With no file of its own, a level may still take its rules from one that the options name. */
    TRY(level_is_on_disk(level) ? lvl_pack_add_file(pack, text->name, &options, problems)
                                : lvl_pack_add_bytes(pack, text->name, text->text.data,
                                                     text->text.size, &options, problems));
    const lvl_level *found = lvl_pack_level(pack, pack_index_of(pack, first, level->id));
    if (found && found->puzzle && found->family == level->family) {
        *fresh = found;
        return LVL_OK;
    }
    /* A malformed file is one level, under the file's own name. */
    if (found || pack->size == first + 1)
        lvl_level_diagnostics(found ? found : pack->levels[first], problems);
    return report_error(problems, NOWHERE, "no-such-level", "%s no longer holds the level",
                        text->name);
}

bool level_has_same_puzzle(const lvl_level *a, const lvl_level *b) {
    if (!a->puzzle || !b->puzzle || a->family != b->family)
        return false;
    buffer first = {0};
    buffer second = {0};
    level_write_puzzle(a, &first);
    level_write_puzzle(b, &second);
    const bool same =
        !first.failed && !second.failed && span_equals(buffer_view(&first), buffer_view(&second));
    buffer_free(&first);
    buffer_free(&second);
    return same;
}
