/* Refreshing the previews in a Markdown file. Everything is drawn before anything is written, so a
 * bad marker leaves every file as it was. */
#include "base/hash.h"
#include "base/table.h"
#include "base/utf8.h"
#include "doc/utf16.h"
#include "os/os.h"
#include "preview/markdown.h"
#include "preview/marker.h"
#include "preview/preview.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The SVG files that a document's markers link to, held until all of them have been drawn. */

typedef struct linked_svg linked_svg;

/* Starts as {0}. */
typedef struct svg_links {
    linked_svg *latest;
    table by_path;
    arena memory;
} svg_links;

struct linked_svg {
    linked_svg *next;
    const char *path;
    lvl_text content;
    uint32_t line;
    bool is_stale;
};

static span span_of_text(const lvl_text *text) {
    return (span){text->data, text->size};
}

static lvl_status check_no_clash(const svg_links *links, const linked_svg *svg, uint64_t hash,
                                 position at, lvl_diagnostics *problems) {
    size_t cursor = 0;
    for (const linked_svg *other; (other = table_next(&links->by_path, hash, &cursor));)
        if (strcmp(other->path, svg->path) == 0 &&
            !span_equals(span_of_text(&other->content), span_of_text(&svg->content)))
            return report_error(problems, at, "bad-marker",
                                "the marker on line %" PRIu32 " puts another picture in %s",
                                other->line, svg->path);
    return LVL_OK;
}

/* Takes over `content`, and tells whether the file on disk differs from it. Two pictures for one
 * file are an error. */
static lvl_status links_add(svg_links *links, const char *document_path, const marker *found,
                            lvl_text *content, bool *is_stale, lvl_diagnostics *problems) {
    const char *name = found->svg;
    while (strncmp(name, "./", 2) == 0)
        name += 1 + strspn(name + 1, "/");
    buffer path = {0};
    path_beside(&path, document_path, span_of(name));
    linked_svg *svg = ARENA_NEW(&links->memory, linked_svg);
    const char *copy = path.failed ? NULL : arena_string(&links->memory, path.data, path.size);
    buffer_free(&path);
    if (!svg || !copy)
        return LVL_ERROR_MEMORY;
    *svg = (linked_svg){links->latest, copy, *content, found->at.line, false};
    *content = (lvl_text){0};
    links->latest = svg;

    const uint64_t hash = hash_bytes(0, copy, strlen(copy));
    TRY(check_no_clash(links, svg, hash, found->at, problems));
    TRY(table_add(&links->by_path, hash, svg));
    svg->is_stale = !file_holds_lines(copy, span_of_text(&svg->content));
    *is_stale = svg->is_stale;
    return LVL_OK;
}

static lvl_status links_write_stale(const svg_links *links, lvl_write_fn *write, void *context) {
    for (const linked_svg *svg = links->latest; svg; svg = svg->next)
        if (svg->is_stale && !write(svg->path, &svg->content, context))
            return LVL_ERROR_CANCELLED;
    return LVL_OK;
}

static void links_free(svg_links *links) {
    for (linked_svg *svg = links->latest; svg; svg = svg->next)
        lvl_text_free(&svg->content);
    table_free(&links->by_path);
    arena_free(&links->memory);
}

typedef struct update {
    const char *path;
    span original;        /* as UTF-8 */
    const char *encoding; /* if it was saved as UTF-16 */
    lvl_render_options defaults;
    bool checks_only;
    lvl_diagnostics *problems;
    lvl_status outcome; /* the weightiest failure of a marker so far */

    buffer updated;
    size_t copied; /* bytes of the original that `updated` accounts for */
    svg_links links;
    pack_cache packs;
    arena memory;
} update;

/* From an opening marker to its closing one. */
typedef struct region {
    const marker_line *opening;
    const marker_line *closing;
} region;

static position position_of(const marker_line *line) {
    return position_after((position){line->number, 1}, line->before);
}

static lvl_status note_failure(update *state, lvl_status status) {
    state->outcome = preview_weightier(state->outcome, status);
    return only_memory_fails(status);
}

/* What belongs between the markers, as UTF-8. */
static lvl_status write_preview(update *state, const marker *found, const marker_line *opening,
                                buffer *out, bool *svg_is_stale) {
    if (found->svg)
        TRY(marker_check_svg_path(found, state->path, state->problems));
    lvl_text content = {0};
    buffer description = {0};
    lvl_status status =
        marker_draw(&state->packs, state->path, found, &content, &description, state->problems);
    if (status == LVL_OK && found->svg) {
        markdown_write_image(buffer_view(&description), span_of(found->svg), opening, out);
        status =
            links_add(&state->links, state->path, found, &content, svg_is_stale, state->problems);
    } else if (status == LVL_OK) {
        markdown_write_text((span){content.data, content.size}, opening, out);
    }
    out->failed |= description.failed;
    buffer_free(&description);
    lvl_text_free(&content);
    return status == LVL_OK ? buffer_status(out) : status;
}

/* Returns whether the bytes between the markers change. */
static bool replace_region(update *state, region place, span preview) {
    const span ending = place.opening->ending;
    const size_t first = (size_t)(ending.data - state->original.data) + ending.size;
    buffer_span(&state->updated, span_slice(state->original, state->copied, first));
    const size_t start = state->updated.size;
    buffer_lines(&state->updated, preview, ending);
    state->copied = (size_t)(place.closing->before.data - state->original.data);
    return !span_equals(span_slice(buffer_view(&state->updated), start, SIZE_MAX),
                        span_slice(state->original, first, state->copied));
}

static lvl_status refresh_marker(update *state, region place, buffer *preview) {
    marker found = {.at = position_of(place.opening), .options = state->defaults};
    TRY(marker_read(place.opening, &state->memory, &found, state->problems));
    bool is_stale = false;
    TRY(write_preview(state, &found, place.opening, preview, &is_stale));
    is_stale |= replace_region(state, place, buffer_view(preview));
    TRY(buffer_status(&state->updated));
    if (!is_stale || !state->checks_only)
        return LVL_OK;
    return report_error(
        state->problems, found.at, "stale-preview",
        "the preview of %s%s%s is out of date; an update redraws it" FLAGS("lvl-render --update"),
        found.id ? found.id : found.levels, found.svg ? " in " : "", found.svg ? found.svg : "");
}

static lvl_status refresh_region(update *state, region place) {
    buffer preview = {0};
    const lvl_status status = refresh_marker(state, place, &preview);
    buffer_free(&preview);
    return note_failure(state, status);
}

static lvl_status report_unpaired(update *state, const marker_line *line) {
    static const char *const messages[2][2] = {
        {"the marker has no <!-- /lvlkit --> after it",
         "the marker has no {/* /lvlkit */} after it"},
        {"no <!-- lvlkit: FILE --> comes before this", "no {/* lvlkit: FILE */} comes before this"},
    };
    return note_failure(state,
                        report_error(state->problems, ((position){line->number, 1}), "bad-marker",
                                     "%s", messages[line->closes][line->is_jsx]));
}

static void warn_if_ignored(const update *state, const marker_line *line) {
    if (line->closes || (line->place != PLACE_INDENTED && line->place != PLACE_AFTER_TEXT))
        return;
    report_warning(
        state->problems, position_of(line), "ignored-marker", "%s",
        line->place == PLACE_INDENTED
            ? "the marker is indented as code, and is left alone; indent it less, or "
              "fence it if it is an example"
            : "the marker follows other text, and is left alone; give it a line of its own");
}

static lvl_status pair_markers(update *state, const marker_lines *found) {
    const marker_line *open = NULL;
    for (size_t i = 0; i < found->count; i++) {
        const marker_line *line = &found->items[i];
        warn_if_ignored(state, line);
        if (!line->starts_line)
            continue;
        /* A preview never holds a marker, even in its fence. One there means that the region's own
         * end is missing, and to go on would replace the author's text. */
        const bool counts = line->place >= PLACE_ALONE;
        if (counts && line->closes)
            TRY(open ? refresh_region(state, (region){open, line}) : report_unpaired(state, line));
        else if (open)
            TRY(report_unpaired(state, open));
        open = counts && !line->closes ? line : NULL;
    }
    return open ? report_unpaired(state, open) : LVL_OK;
}

static lvl_status refresh_markers(update *state) {
    span text = state->original;
    if (span_starts_with(text, UTF8_BYTE_ORDER_MARK))
        text = span_slice(text, strlen(UTF8_BYTE_ORDER_MARK), text.size);
    const char *ending = strrchr(state->path, '.');
    marker_lines found = {0};
    lvl_status status =
        markdown_scan(text, ending && span_is_word(span_of(ending), ".mdx"), &found);
    if (status == LVL_OK)
        status = pair_markers(state, &found);
    free(found.items);
    return status;
}

/* The pictures go first, so that the document never links to one that is missing. */
static lvl_status write_stale_files(update *state, lvl_write_fn *write, void *context) {
    buffer_span(&state->updated, span_slice(state->original, state->copied, SIZE_MAX));
    TRY(buffer_status(&state->updated));
    TRY(links_write_stale(&state->links, write, context));
    if (span_equals(buffer_view(&state->updated), state->original))
        return LVL_OK;
    TRY(utf16_encode(&state->updated, state->encoding));
    buffer_string(&state->updated);
    const lvl_text document_text = {state->updated.data, state->updated.size};
    return write(state->path, &document_text, context) ? LVL_OK : LVL_ERROR_CANCELLED;
}

static lvl_status refresh_document(update *state, buffer *bytes) {
    TRY(file_read(state->path, bytes, state->problems));
    state->encoding = utf16_encoding_of(buffer_view(bytes));
    if (utf16_decode(bytes, state->encoding) == LVL_ERROR_INVALID)
        return report_error(state->problems, NOWHERE, "bad-encoding",
                            "the file holds a broken character; save it as UTF-8");
    TRY(buffer_status(bytes));
    state->original = buffer_view(bytes);
    const lvl_status status = refresh_markers(state);
    return status == LVL_OK ? state->outcome : status;
}

lvl_status lvl_update_previews(const char *path, lvl_write_fn *write, void *context,
                               const lvl_render_options *options, lvl_diagnostics *problems) {
    lvl_render_options given;
    TRY(preview_adopt_options(&given, options, problems));
    update state = {
        .path = path,
        .defaults = {.budget = given.budget,
                     .theme = given.theme,
                     .cell = given.cell,
                     .palette = given.palette,
                     .rulers = given.rulers,
                     .bare = given.bare},
        .checks_only = !write,
        .problems = problems,
    };
    const size_t first = lvl_diagnostics_size(problems);
    buffer bytes = {0};
    lvl_status status = refresh_document(&state, &bytes);
    diagnostics_set_file(problems, first, path);
    if (status == LVL_OK && write)
        status = write_stale_files(&state, write, context);

    arena_free(&state.memory);
    links_free(&state.links);
    pack_cache_free(&state.packs);
    buffer_free(&state.updated);
    buffer_free(&bytes);
    return status;
}
