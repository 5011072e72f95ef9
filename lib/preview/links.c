#include "preview/links.h"

#include "base/hash.h"
#include "os/os.h"

#include <inttypes.h>
#include <string.h>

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

static lvl_status compare_with_disk(linked_svg *svg) {
    buffer old = {0};
    const lvl_status status = file_read(svg->path, &old, NULL);
    svg->is_stale =
        status != LVL_OK || !span_equals(buffer_view(&old), span_of_text(&svg->content));
    buffer_free(&old);
    return only_memory_fails(status);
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

lvl_status links_add(svg_links *links, const char *document_path, const marker *found,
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
    TRY(compare_with_disk(svg));
    *is_stale = svg->is_stale;
    return LVL_OK;
}

lvl_status links_write_stale(const svg_links *links, lvl_write_fn *write, void *context) {
    for (const linked_svg *svg = links->latest; svg; svg = svg->next)
        if (svg->is_stale && !write(svg->path, &svg->content, context))
            return LVL_ERROR_CANCELLED;
    return LVL_OK;
}

void links_free(svg_links *links) {
    for (linked_svg *svg = links->latest; svg; svg = svg->next)
        lvl_text_free(&svg->content);
    table_free(&links->by_path);
    arena_free(&links->memory);
}
