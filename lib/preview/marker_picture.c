#include "preview/marker_picture.h"

#include "base/file.h"
#include "pack/ids.h"
#include "preview/preview.h"

#include <string.h>

typedef struct sheet_outcome {
    lvl_status status;
    lvl_diagnostics *problems;
} sheet_outcome;

void pack_cache_free(pack_cache *cache) {
    lvl_pack_free(cache->pack);
    table_free(&cache->levels_by_id);
    buffer_free(&cache->path);
    *cache = (pack_cache){0};
}

/* Takes over `path`. */
static lvl_status read_pack(pack_cache *cache, buffer path, const char *select,
                            lvl_diagnostics *problems) {
    pack_cache_free(cache);
    cache->path = path;
    TRY(buffer_status(&path));
    cache->is_selection = select != NULL;
    const lvl_read_options options = {.select = select};
    TRY(lvl_pack_read_file(&cache->pack, buffer_string(&cache->path), &options, problems));
    for (size_t i = 0; i < cache->pack->size; i++) {
        const lvl_level *earlier;
        TRY(ids_find_or_add(&cache->levels_by_id, cache->pack->levels[i], &earlier));
    }
    return LVL_OK;
}

static lvl_status load_pack(pack_cache *cache, const char *document_path, const marker *found,
                            lvl_diagnostics *problems) {
    const char *name = found->levels;
    buffer path = {0};
    /* A lone "-" would be standard input. */
    path_beside(&path, document_path, span_of(strcmp(name, "-") == 0 ? "./-" : name));
    if (cache->pack && !cache->is_selection && !found->select && !path.failed &&
        span_equals(buffer_view(&path), buffer_view(&cache->path))) {
        buffer_free(&path);
        return LVL_OK;
    }
    return read_pack(cache, path, found->select, problems);
}

static bool take_sheet_result(const lvl_result *result, void *context) {
    sheet_outcome *outcome = context;
    if (result->status != LVL_OK)
        diagnostics_append(outcome->problems, result->diagnostics);
    outcome->status = preview_weightier(outcome->status, result->status);
    return true;
}

static lvl_status draw_sheet(const lvl_pack *pack, const marker *found, lvl_text *content,
                             lvl_diagnostics *problems) {
    sheet_outcome outcome = {LVL_OK, problems};
    const lvl_run_options run = {.jobs = 1, .on_result = take_sheet_result, .context = &outcome};
    TRY(lvl_render_pack(content, pack, &found->options, &run, problems));
    return outcome.status;
}

lvl_status marker_draw(pack_cache *cache, const char *document_path, const marker *found,
                       lvl_text *content, buffer *description, lvl_diagnostics *problems) {
    TRY(load_pack(cache, document_path, found, problems));
    const lvl_pack *pack = cache->pack;
    if (pack->size == 0)
        return report_error(problems, found->at, "bad-marker", "%s holds no level%s", found->levels,
                            found->select ? " whose id matches" : "");
    if (!found->id) {
        buffer_span(description, pack->title ? span_of(pack->title) : path_stem(found->levels));
        return draw_sheet(pack, found, content, problems);
    }
    const lvl_level *level = ids_find(&cache->levels_by_id, found->id);
    if (!level) {
        /* A malformed file is one invalid level, whose diagnostics are the real cause. */
        if (pack->size == 1)
            lvl_level_diagnostics(pack->levels[0], problems);
        return report_error(problems, found->at, "bad-marker",
                            "%s has no level with the id '" SPAN_FORMAT "'", found->levels,
                            SPAN_QUOTED(span_of(found->id)));
    }
    preview_title(level, found->options.view, description);
    return lvl_render(content, level, &found->options, problems);
}
