/* Refreshing the previews in a Markdown file. Everything is drawn before anything is written, so a
 * bad marker leaves every file as it was. */
#include "base/file.h"
#include "base/utf16.h"
#include "base/utf8.h"
#include "preview/links.h"
#include "preview/markdown.h"
#include "preview/marker_picture.h"
#include "preview/preview.h"

typedef struct update {
    const char *path;
    span original;        /* as UTF-8 */
    const char *encoding; /* if it was saved as UTF-16 */
    lvl_render_options defaults;
    bool checks_only;
    marker_grammar grammar;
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
    uint32_t line_number; /* 0 if no region is open */
    span opening;
    span ending; /* of that line */
    const char *end;
} region;

static lvl_status note_failure(update *state, lvl_status status) {
    state->outcome = preview_weightier(state->outcome, status);
    return only_memory_fails(status);
}

/* What belongs between the markers, as UTF-8. */
static lvl_status write_preview(update *state, const marker *found, span prefix, buffer *out,
                                bool *svg_is_stale) {
    if (found->svg)
        TRY(marker_check_svg_path(found, state->path, state->problems));
    lvl_text content = {0};
    buffer description = {0};
    lvl_status status =
        marker_draw(&state->packs, state->path, found, &content, &description, state->problems);
    if (status == LVL_OK && found->svg) {
        markdown_write_image(buffer_view(&description), span_of(found->svg), prefix, out);
        status =
            links_add(&state->links, state->path, found, &content, svg_is_stale, state->problems);
    } else if (status == LVL_OK) {
        markdown_write_fenced((span){content.data, content.size}, prefix, out);
    }
    out->failed |= description.failed;
    buffer_free(&description);
    lvl_text_free(&content);
    return status == LVL_OK ? buffer_status(out) : status;
}

/* Returns whether the bytes between the markers change. */
static bool replace_region(update *state, region place, span preview) {
    const size_t first = (size_t)(place.ending.data - state->original.data) + place.ending.size;
    buffer_span(&state->updated, span_slice(state->original, state->copied, first));
    const size_t start = state->updated.size;
    buffer_lines(&state->updated, preview, place.ending);
    state->copied = (size_t)(place.end - state->original.data);
    return !span_equals(span_slice(buffer_view(&state->updated), start, SIZE_MAX),
                        span_slice(state->original, first, state->copied));
}

static lvl_status refresh_marker(update *state, region place, span line, buffer *preview) {
    const span prefix = markdown_prefix(line);
    marker found = {.at = position_after((position){place.line_number, 1}, prefix),
                    .options = state->defaults};
    TRY(marker_read(&state->grammar, line, &state->memory, &found, state->problems));
    bool is_stale = false;
    TRY(write_preview(state, &found, prefix, preview, &is_stale));
    is_stale |= replace_region(state, place, buffer_view(preview));
    TRY(buffer_status(&state->updated));
    if (!is_stale || !state->checks_only)
        return LVL_OK;
    return report_error(state->problems, found.at, "stale-preview",
                        "the preview of %s%s%s is out of date; lvl-render --update redraws it",
                        found.id ? found.id : found.levels, found.svg ? " in " : "",
                        found.svg ? found.svg : "");
}

static lvl_status refresh_region(update *state, region place) {
    buffer preview = {0};
    const lvl_status status = refresh_marker(state, place, place.opening, &preview);
    buffer_free(&preview);
    return note_failure(state, status);
}

static lvl_status report_unpaired(update *state, uint32_t line_number, const char *message) {
    return note_failure(state, report_error(state->problems, ((position){line_number, 1}),
                                            "bad-marker", "%s", message));
}

static lvl_status abandon_region(update *state, region *open) {
    const uint32_t line_number = open->line_number;
    open->line_number = 0;
    return line_number == 0
               ? LVL_OK
               : report_unpaired(state, line_number, "the marker has no <!-- /lvlkit --> after it");
}

/* A preview never holds a marker, even in its fence. One there means that the region's own end is
 * missing, and to go on would replace the author's text. */
static lvl_status take_marker(update *state, marker_kind kind, bool is_code, region here,
                              region *open) {
    if (is_code || kind == MARKER_OPENING) {
        TRY(abandon_region(state, open));
        if (!is_code)
            *open = here;
        return LVL_OK;
    }
    if (open->line_number == 0)
        return report_unpaired(state, here.line_number,
                               "no <!-- lvlkit: FILE --> comes before this");
    open->end = here.opening.data;
    const region whole = *open;
    open->line_number = 0;
    return refresh_region(state, whole);
}

static lvl_status scan_lines(update *state) {
    markdown_scan scan = {0};
    region open = {0};
    region here = {0};
    span rest = state->original;
    if (span_starts_with(rest, UTF8_BYTE_ORDER_MARK))
        rest = span_slice(rest, strlen(UTF8_BYTE_ORDER_MARK), rest.size);
    while (rest.size > 0) {
        here.line_number++;
        here.opening = span_next_line(&rest, &here.ending);
        const bool is_code = markdown_is_code(&scan, here.opening);
        marker_kind kind;
        TRY(marker_kind_of(&state->grammar, here.opening, &kind));
        if (kind != MARKER_NONE)
            TRY(take_marker(state, kind, is_code, here, &open));
    }
    return abandon_region(state, &open);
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
    TRY(marker_grammar_init(&state->grammar));
    const lvl_status status = scan_lines(state);
    return status == LVL_OK ? state->outcome : status;
}

lvl_status lvl_update_previews(const char *path, lvl_write_fn *write, void *context,
                               const lvl_render_options *options, lvl_diagnostics *problems) {
    lvl_render_options given;
    TRY(preview_adopt_options(&given, options, problems));
    update state = {
        .path = path,
        .defaults = {.size = sizeof given,
                     .budget = given.budget,
                     .theme = given.theme,
                     .cell = given.cell},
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
    marker_grammar_free(&state.grammar);
    buffer_free(&state.updated);
    buffer_free(&bytes);
    return status;
}
