#include "generate/forecast.h"

#include "base/file.h"
#include "run/write.h"

#include <inttypes.h>

enum {
    /* A section's levels are taken to be no shorter on average than the shortest of these, or half
     * the shortest of fewer. */
    SAMPLES = 16,
};

static lvl_status measure(const production *run, const lvl_pack *pack, uint64_t *size) {
    buffer text = {0};
    lvl_diagnostics found = {0};
    const lvl_status status = pack_write(pack, run->options.format, &text, &found);
    if (status != LVL_OK)
        diagnostics_append(run->problems, &found);
    *size = text.size;
    lvl_diagnostics_clear(&found);
    buffer_free(&text);
    return status;
}

static void start_section(forecast *outlook, const production *run, size_t index) {
    size_t end = index;
    while (end < run->slot_count &&
           run->slots[end].section_index == run->slots[index].section_index)
        end++;
    const uint64_t last = outlook->levels * outlook->shortest;
    *outlook = (forecast){.earlier_sections = outlook->earlier_sections +
                                              (outlook->samples < SAMPLES ? last / 2 : last),
                          .levels = end - index,
                          .shortest = UINT32_MAX};
}

lvl_status forecast_add(forecast *outlook, production *run, size_t index) {
    slot *place = &run->slots[index];
    if (outlook->levels == 0 || place[-1].section_index != place->section_index)
        start_section(outlook, run, index);
    const bool may_be_large =
        outlook->earlier_sections + outlook->levels * outlook->shortest > FILE_SIZE_LIMIT;
    if (run->slot_count == 1 || outlook->samples == SAMPLES || !may_be_large)
        return LVL_OK;

    uint64_t alone;
    uint64_t empty;
    TRY(measure(run, &(lvl_pack){.levels = &place->level, .size = 1}, &alone));
    TRY(measure(run, &(lvl_pack){0}, &empty));
    outlook->shortest = MIN(outlook->shortest, alone - MIN(alone, empty));
    outlook->samples++;
    const uint64_t likely = outlook->earlier_sections + outlook->levels * outlook->shortest;
    const uint64_t doubt = outlook->samples < SAMPLES ? outlook->levels * outlook->shortest / 2 : 0;
    if (!run->is_limited || likely - doubt <= FILE_SIZE_LIMIT)
        return LVL_OK;
    return report_error(run->problems, NOWHERE, "limit",
                        "these levels would take %" PRIu64 " MiB or so, which is past the limit on "
                        "a file's size, 1 GiB; make them as several packs",
                        likely >> 20);
}
