/* From the bytes of a file, however it was saved, to plain UTF-8. */
#include "base/file.h"
#include "base/utf8.h"
#include "doc/source.h"
#include "doc/surrogates.h"

#include <stdlib.h>
#include <string.h>

#define UTF8_MARK "\xEF\xBB\xBF"

/* A byte that is never UTF-8. It stands for a broken character until check_text finds its place. */
#define BROKEN_CHARACTER '\xFF'

static uint32_t utf16_unit(span bytes, size_t offset, bool big_endian) {
    const uint32_t first = (unsigned char)bytes.data[offset];
    const uint32_t second = (unsigned char)bytes.data[offset + 1];
    return big_endian ? first << 8 | second : second << 8 | first;
}

static void convert_utf16(span bytes, bool big_endian, buffer *out) {
    for (size_t i = 0; i + 1 < bytes.size; i += 2) {
        uint32_t character = utf16_unit(bytes, i, big_endian);
        const uint32_t next = i + 3 < bytes.size ? utf16_unit(bytes, i + 2, big_endian) : 0;
        if (surrogates_join(&character, next))
            i += 2;
        if (is_surrogate(character))
            buffer_char(out, BROKEN_CHARACTER);
        else
            buffer_character(out, character);
    }
    if (bytes.size % 2 != 0)
        buffer_char(out, BROKEN_CHARACTER);
}

static void convert_to_utf8(buffer *text) {
    const span bytes = buffer_view(text);
    const bool big_endian = span_starts_with(bytes, "\xFE\xFF");
    if (!big_endian && !span_starts_with(bytes, "\xFF\xFE"))
        return;
    buffer converted = {0};
    convert_utf16(bytes, big_endian, &converted);
    buffer_free(text);
    *text = converted;
}

/* Files that were joined with cat have a mark at the start of a later line too. */
static void unify_line_ends_and_drop_marks(buffer *text) {
    const span whole = {text->data, text->size};
    if (!whole.data ||
        (!memchr(whole.data, '\r', whole.size) && !memchr(whole.data, UTF8_MARK[0], whole.size)))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < whole.size; i++) {
        const bool starts_line = kept == 0 || text->data[kept - 1] == '\n';
        if (starts_line && span_starts_with(span_slice(whole, i, whole.size), UTF8_MARK))
            i += strlen(UTF8_MARK) - 1;
        else if (whole.data[i] != '\r')
            text->data[kept++] = whole.data[i];
        else if (i + 1 == whole.size || whole.data[i + 1] != '\n')
            text->data[kept++] = '\n';
    }
    text->size = kept;
}

static lvl_status index_lines(source *decoded) {
    const span text = buffer_view(&decoded->text);
    size_t capacity = 0;
    for (const char *start = text.data; start;) {
        uint32_t *starts =
            array_grow(decoded->line_starts, &capacity, decoded->line_count + 1, sizeof *starts);
        if (!starts)
            return LVL_ERROR_MEMORY;
        const size_t offset = (size_t)(start - text.data);
        starts[decoded->line_count++] = (uint32_t)offset;
        decoded->line_starts = starts;
        const char *end = memchr(start, '\n', text.size - offset);
        start = end ? end + 1 : NULL;
    }
    return LVL_OK;
}

static size_t count_leading_ascii(span text) {
    size_t count = 0;
    for (uint64_t eight; count + sizeof eight <= text.size; count += sizeof eight) {
        memcpy(&eight, text.data + count, sizeof eight);
        if (eight & UINT64_C(0x8080808080808080))
            break;
    }
    while (count < text.size && utf8_is_ascii(text.data[count]))
        count++;
    return count;
}

static lvl_status check_text(source *decoded, lvl_diagnostics *problems) {
    const span text = buffer_view(&decoded->text);
    const size_t first_nul = strlen(text.data);
    if (first_nul < text.size)
        return report_error(problems, source_position(decoded, first_nul), "bad-encoding",
                            "the file holds a NUL byte; if it is text, save it as UTF-8, or as "
                            "UTF-16 with a byte order mark");
    span rest = span_slice(text, count_leading_ascii(text), text.size);
    decoded->is_ascii = rest.size == 0;
    while (rest.size > 0) {
        const size_t offset = text.size - rest.size;
        uint32_t character;
        if (!utf8_next(&rest, &character))
            return report_error(problems, source_position(decoded, offset), "bad-encoding",
                                "this is not a valid character; save the file as UTF-8");
        rest = span_slice(rest, count_leading_ascii(rest), rest.size);
    }
    return LVL_OK;
}

lvl_status source_decode(source *decoded, const char *name, buffer *bytes,
                         lvl_diagnostics *problems) {
    *decoded = (source){.text = *bytes};
    *bytes = (buffer){0};
    const size_t name_size = strlen(name) + 1;
    decoded->name = malloc(name_size);
    if (!decoded->name)
        return LVL_ERROR_MEMORY;
    memcpy(decoded->name, name, name_size);

    convert_to_utf8(&decoded->text);
    unify_line_ends_and_drop_marks(&decoded->text);
    buffer_extend(&decoded->text, 0);
    buffer_string(&decoded->text);
    TRY(buffer_status(&decoded->text));
    TRY(index_lines(decoded));

    const size_t first = lvl_diagnostics_size(problems);
    const lvl_status status = check_text(decoded, problems);
    diagnostics_set_file(problems, first, name);
    return status;
}

lvl_status source_load(source *decoded, const char *path, lvl_diagnostics *problems) {
    *decoded = (source){0};
    buffer bytes = {0};
    const size_t first = lvl_diagnostics_size(problems);
    lvl_status status = file_read(path, &bytes, problems);
    diagnostics_set_file(problems, first, path);
    if (status == LVL_OK)
        status = source_decode(decoded, path, &bytes, problems);
    buffer_free(&bytes);
    return status;
}

void source_free(source *decoded) {
    free(decoded->name);
    buffer_free(&decoded->text);
    free(decoded->line_starts);
    *decoded = (source){0};
}
