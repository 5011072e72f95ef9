#include "run/file_names.h"

#include "base/hash.h"
#include "base/table.h"
#include "base/utf8.h"
#include "os/os.h"
#include "pack/shelf.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_STEM_BYTES = 200,
};

/* The levels so far whose names are one stem, as Windows or macOS compares them. */
typedef struct stem_use {
    const char *stem;
    size_t count;
} stem_use;

typedef struct naming {
    file_names *names;
    const char *folder;
    const char *ending;
    table stems;
    buffer stem;
    buffer path;
} naming;

static bool is_safe(uint32_t character, bool is_first) {
    if (character > '~')
        return !utf8_is_control(character) && character != UTF8_REPLACEMENT;
    const char letter = to_lower((char)character);
    if (is_digit(letter) || (letter >= 'a' && letter <= 'z'))
        return true;
    /* At the start, these would hide the file or pass for a flag. */
    return !is_first && (letter == '.' || letter == '-');
}

/* Windows keeps these names for devices, whatever follows a dot. */
static bool names_device(span id) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    const char *dot = memchr(id.data, '.', id.size);
    const span word = span_slice(id, 0, dot ? (size_t)(dot - id.data) : id.size);
    const span number = span_slice(word, strlen("com"), word.size);
    const bool has_number = (number.size == 1 && is_digit(number.data[0])) ||
                            span_is_word(number, "¹") || span_is_word(number, "²") ||
                            span_is_word(number, "³");
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        if (span_is_word(span_slice(word, 0, strlen("com")), devices[i]))
            return i < COUNT_OF(devices) - 2 ? number.size == 0 : has_number;
    return false;
}

static void make_stem(const char *id, buffer *stem) {
    buffer_clear(stem);
    span rest = span_of(id);
    if (names_device(rest))
        buffer_char(stem, '_');
    while (rest.size > 0 && stem->size < LONGEST_STEM_BYTES) {
        uint32_t character;
        utf8_next(&rest, &character);
        buffer_character(stem, is_safe(character, stem->size == 0) ? character : '_');
    }
    if (stem->size == 0)
        buffer_char(stem, '_');
}

static lvl_status count_use(naming *state, span stem, size_t *count) {
    const uint64_t hash = hash_bytes(0, stem.data, stem.size);
    size_t cursor = 0;
    for (stem_use *const *known; (known = table_next(&state->stems, hash, &cursor));)
        if (span_equals(stem, span_of((*known)->stem))) {
            *count = ++(*known)->count;
            return LVL_OK;
        }

    /* The table holds its items as constant, so it gets a pointer to what changes. */
    arena *memory = &state->names->memory;
    stem_use *use = ARENA_NEW(memory, stem_use);
    stem_use **item = arena_copy(memory, &use, 1, sizeof use);
    const char *copy = arena_string(memory, stem.data, stem.size);
    if (!use || !item || !copy)
        return LVL_ERROR_MEMORY;
    *use = (stem_use){copy, 1};
    *count = 1;
    return table_add(&state->stems, hash, item);
}

/* No stem holds a '~', so a number after one can clash with no other name. */
static lvl_status name_level(naming *state, size_t index) {
    size_t count;
    char *folded = utf8_fold(buffer_view(&state->stem));
    const lvl_status counted =
        folded ? count_use(state, span_of(folded), &count) : LVL_ERROR_MEMORY;
    free(folded);
    TRY(counted);
    buffer *path = &state->path;
    buffer_clear(path);
    buffer_text(path, state->folder);
    if (path->size > 0 && path->data[path->size - 1] != '/')
        buffer_char(path, '/');
    buffer_span(path, buffer_view(&state->stem));
    if (count > 1)
        buffer_format(path, "~%zu", count);
    buffer_text(path, state->ending);
    TRY(buffer_status(path));
    state->names->paths[index] = arena_string(&state->names->memory, path->data, path->size);
    return state->names->paths[index] ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status name_levels(naming *state, const lvl_pack *pack, bool with_safe_ids) {
    for (size_t i = 0; i < pack->size; i++) {
        level_loan loan;
        TRY(pack_lend(pack, i, &loan));
        make_stem(loan.level->id, &state->stem);
        const bool is_safe = span_equals(buffer_view(&state->stem), span_of(loan.level->id));
        loan_end(&loan);
        TRY(buffer_status(&state->stem));
        if (is_safe == with_safe_ids)
            TRY(name_level(state, i));
    }
    return LVL_OK;
}

lvl_status file_names_init(file_names *names, const lvl_pack *pack, const char *folder,
                           const char *ending) {
    *names = (file_names){0};
    names->paths = ARENA_ARRAY(&names->memory, const char *, pack->size);
    if (!names->paths)
        return LVL_ERROR_MEMORY;
    naming state = {.names = names, .folder = folder, .ending = ending};
    /* An id that is a good name as it stands has the first claim to it. */
    lvl_status status = name_levels(&state, pack, true);
    if (status == LVL_OK)
        status = name_levels(&state, pack, false);
    table_free(&state.stems);
    buffer_free(&state.stem);
    buffer_free(&state.path);
    return status;
}

void file_names_free(file_names *names) {
    arena_free(&names->memory);
}

lvl_status file_names_page(file_names *names, const char *folder, size_t number,
                           const char **path) {
    buffer text = {0};
    buffer_text(&text, folder);
    if (text.size > 0 && text.data[text.size - 1] != '/')
        buffer_char(&text, '/');
    buffer_format(&text, "page-%04zu.svg", number);
    *path = text.failed ? NULL : arena_string(&names->memory, text.data, text.size);
    buffer_free(&text);
    return *path ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status file_names_check(const char *path, position at, lvl_diagnostics *problems) {
    if (!file_is_link(path))
        return LVL_OK;
    return report_failure(LVL_ERROR_FILE, problems, at, "unsafe-path",
                          "%s is a symbolic link, so it was not written; remove it", path);
}
