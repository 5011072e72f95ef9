/* Refreshing the previews in a Markdown file. Everything is drawn before anything is written, so a
 * bad marker leaves every file as it was. */
#include "base/file.h"
#include "base/hash.h"
#include "pack/ids.h"
#include "pack/render/markdown.h"
#include "pack/render/marker.h"
#include "pack/render/preview.h"
#include "pack/saved_text.h"

#include <inttypes.h>
#include <string.h>

typedef struct linked_svg linked_svg;
struct linked_svg {
    linked_svg *next;
    const char *path;
    lvl_text content;
    uint32_t line;
    bool is_stale;
};

typedef struct update {
    const char *path;
    saved_text original;
    lvl_render_options defaults;
    bool checks_only;
    marker_grammar grammar;
    lvl_diagnostics *problems;
    lvl_status outcome; /* the weightiest failure of a marker so far */

    buffer updated;
    size_t copied; /* bytes of the original that `updated` accounts for */
    linked_svg *svgs;
    table svgs_by_path;
    arena memory;

    /* The file that the latest marker named, since the next often names it too. */
    buffer pack_path;
    lvl_pack *pack;
    table levels_by_id;
} update;

/* From an opening marker to its closing one. */
typedef struct region {
    uint32_t line_number; /* 0 if no region is open */
    saved_line opening;
    size_t end;
} region;

static lvl_status note_failure(update *state, lvl_status status) {
    if (status == LVL_ERROR_MEMORY)
        return status;
    const bool is_slight = state->outcome == LVL_OK || state->outcome == LVL_ERROR_BUDGET;
    if (status != LVL_OK && (is_slight || status == LVL_ERROR_FILE))
        state->outcome = status;
    return LVL_OK;
}

static void drop_pack(update *state) {
    lvl_pack_free(state->pack);
    state->pack = NULL;
    table_free(&state->levels_by_id);
    buffer_free(&state->pack_path);
}

/* Takes over `path`. */
static lvl_status read_pack(update *state, buffer path) {
    drop_pack(state);
    state->pack_path = path;
    TRY(buffer_status(&path));
    TRY(lvl_pack_read_file(&state->pack, buffer_string(&path), NULL, state->problems));
    for (size_t i = 0; i < state->pack->size; i++) {
        const lvl_level *earlier;
        TRY(ids_find_or_add(&state->levels_by_id, state->pack->levels[i], &earlier));
    }
    return LVL_OK;
}

static lvl_status load_pack(update *state, const marker *found) {
    buffer path = {0};
    /* A lone "-" would be standard input. */
    path_beside(&path, state->path, span_of(strcmp(found->levels, "-") ? found->levels : "./-"));
    if (state->pack && !path.failed &&
        span_equals(buffer_view(&path), buffer_view(&state->pack_path))) {
        buffer_free(&path);
        return LVL_OK;
    }
    return read_pack(state, path);
}

static bool take_sheet_result(const lvl_result *result, void *context) {
    update *state = context;
    if (result->status != LVL_OK)
        diagnostics_append(state->problems, result->diagnostics);
    return note_failure(state, result->status) == LVL_OK;
}

static lvl_status draw_preview(update *state, const marker *found, lvl_text *content,
                               buffer *description) {
    TRY(load_pack(state, found));
    if (state->pack->size == 0)
        return report_error(state->problems, found->at, "bad-marker", "%s holds no level",
                            found->levels);
    if (!found->id) {
        const lvl_run_options run = {
            .size = sizeof run, .jobs = 1, .on_result = take_sheet_result, .context = state};
        buffer_span(description,
                    state->pack->title ? span_of(state->pack->title) : path_stem(found->levels));
        return lvl_render_pack(content, state->pack, &found->options, &run, state->problems);
    }
    const lvl_level *level = ids_find(&state->levels_by_id, found->id);
    if (!level) {
        /* A malformed file is one invalid level, whose diagnostics are the real cause. */
        if (state->pack->size == 1)
            lvl_level_diagnostics(state->pack->levels[0], state->problems);
        return report_error(state->problems, found->at, "bad-marker",
                            "%s has no level with the id '" SPAN_FORMAT "'", found->levels,
                            SPAN_QUOTED(span_of(found->id)));
    }
    preview_title(level, found->options.view, description);
    return lvl_render(content, level, &found->options, state->problems);
}

static span span_of_text(const lvl_text *text) {
    return (span){text->data, text->size};
}

static lvl_status compare_with_disk(linked_svg *svg) {
    buffer old = {0};
    const lvl_status status = file_read(svg->path, &old, NULL);
    svg->is_stale =
        status != LVL_OK || !span_equals(buffer_view(&old), span_of_text(&svg->content));
    buffer_free(&old);
    return status == LVL_ERROR_MEMORY ? status : LVL_OK;
}

static lvl_status check_no_clash(const update *state, const linked_svg *svg, uint64_t hash,
                                 position at) {
    size_t cursor = 0;
    for (const linked_svg *other; (other = table_next(&state->svgs_by_path, hash, &cursor));)
        if (strcmp(other->path, svg->path) == 0 &&
            !span_equals(span_of_text(&other->content), span_of_text(&svg->content)))
            return report_error(state->problems, at, "bad-marker",
                                "the marker on line %" PRIu32 " puts another picture in %s",
                                other->line, svg->path);
    return LVL_OK;
}

/* Takes over `content`. */
static lvl_status link_svg(update *state, const marker *found, lvl_text *content, bool *is_stale) {
    const char *name = found->svg;
    while (strncmp(name, "./", 2) == 0)
        name += 1 + strspn(name + 1, "/");
    buffer path = {0};
    path_beside(&path, state->path, span_of(name));
    linked_svg *svg = ARENA_NEW(&state->memory, linked_svg);
    const char *copy = path.failed ? NULL : arena_string(&state->memory, path.data, path.size);
    buffer_free(&path);
    if (!svg || !copy)
        return LVL_ERROR_MEMORY;
    *svg = (linked_svg){state->svgs, copy, *content, found->at.line, false};
    *content = (lvl_text){0};
    state->svgs = svg;

    const uint64_t hash = hash_bytes(0, copy, strlen(copy));
    TRY(check_no_clash(state, svg, hash, found->at));
    TRY(table_add(&state->svgs_by_path, hash, svg));
    TRY(compare_with_disk(svg));
    *is_stale = svg->is_stale;
    return LVL_OK;
}

/* What belongs between the markers, as UTF-8. */
static lvl_status write_preview(update *state, const marker *found, span prefix, buffer *out,
                                bool *svg_is_stale) {
    if (found->svg)
        TRY(marker_check_svg_path(found, state->path, state->problems));
    lvl_text content = {0};
    buffer description = {0};
    lvl_status status = draw_preview(state, found, &content, &description);
    if (status == LVL_OK && found->svg) {
        markdown_write_image(buffer_view(&description), span_of(found->svg), prefix, out);
        status = link_svg(state, found, &content, svg_is_stale);
    } else if (status == LVL_OK) {
        markdown_write_fenced(span_of_text(&content), prefix, out);
    }
    out->failed |= description.failed;
    buffer_free(&description);
    lvl_text_free(&content);
    return status == LVL_OK ? buffer_status(out) : status;
}

/* Returns whether the bytes between the markers change. */
static bool replace_region(update *state, region place, span preview) {
    const span bytes = state->original.bytes;
    buffer_span(&state->updated, span_slice(bytes, state->copied, place.opening.next));
    const size_t start = state->updated.size;
    saved_text_encode(&state->original, preview, place.opening.ending, &state->updated);
    state->copied = place.end;
    return !span_equals(span_slice(buffer_view(&state->updated), start, SIZE_MAX),
                        span_slice(bytes, place.opening.next, place.end));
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
    buffer line = {0};
    buffer preview = {0};
    saved_text_decode(&state->original, place.opening, &line);
    const lvl_status status =
        line.failed ? LVL_ERROR_MEMORY : refresh_marker(state, place, buffer_view(&line), &preview);
    buffer_free(&line);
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
    open->end = here.opening.start;
    const region whole = *open;
    open->line_number = 0;
    return refresh_region(state, whole);
}

static lvl_status scan_lines(update *state, buffer *text) {
    markdown_scan scan = {0};
    region open = {0};
    region here = {.opening = {.next = state->original.start}};
    while (saved_text_line(&state->original, here.opening.next, &here.opening)) {
        here.line_number++;
        buffer_clear(text);
        saved_text_decode(&state->original, here.opening, text);
        TRY(buffer_status(text));
        const bool is_code = markdown_is_code(&scan, buffer_view(text));
        marker_kind kind;
        TRY(marker_kind_of(&state->grammar, buffer_view(text), &kind));
        if (kind != MARKER_NONE)
            TRY(take_marker(state, kind, is_code, here, &open));
    }
    return abandon_region(state, &open);
}

/* The pictures go first, so that the document never links to one that is missing. */
static lvl_status write_stale_files(update *state, lvl_write_fn *write, void *context) {
    buffer_span(&state->updated, span_slice(state->original.bytes, state->copied, SIZE_MAX));
    TRY(buffer_status(&state->updated));
    for (const linked_svg *svg = state->svgs; svg; svg = svg->next)
        if (svg->is_stale && !write(svg->path, &svg->content, context))
            return LVL_ERROR_CANCELLED;
    if (span_equals(buffer_view(&state->updated), state->original.bytes))
        return LVL_OK;
    buffer_string(&state->updated);
    const lvl_text document_text = {state->updated.data, state->updated.size};
    return write(state->path, &document_text, context) ? LVL_OK : LVL_ERROR_CANCELLED;
}

static lvl_status refresh_document(update *state, buffer *bytes) {
    TRY(file_read(state->path, bytes, state->problems));
    state->original = saved_text_of(buffer_view(bytes));
    TRY(marker_grammar_init(&state->grammar));
    buffer line = {0};
    const lvl_status status = scan_lines(state, &line);
    buffer_free(&line);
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

    for (linked_svg *svg = state.svgs; svg; svg = svg->next)
        lvl_text_free(&svg->content);
    table_free(&state.svgs_by_path);
    arena_free(&state.memory);
    drop_pack(&state);
    marker_grammar_free(&state.grammar);
    buffer_free(&state.updated);
    buffer_free(&bytes);
    return status;
}
