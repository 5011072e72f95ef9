#include "generate/band.h"

#include "base/numbers.h"
#include "pack/level.h"

#include <stdio.h>
#include <string.h>

static bool parse_grade(span text, unsigned *grade) {
    uint64_t value;
    if (!span_to_unsigned(span_trim(text), &value) || value < 1 || value > HIGHEST_GRADE)
        return false;
    *grade = (unsigned)value;
    return true;
}

lvl_status band_parse(span text, position at, band *grades, lvl_diagnostics *problems) {
    const char *hyphen = memchr(text.data, '-', text.size);
    const size_t split = hyphen ? (size_t)(hyphen - text.data) : text.size;
    const span low = span_slice(text, 0, split);
    const span high = hyphen ? span_slice(text, split + 1, text.size) : low;
    if (parse_grade(low, &grades->low) && parse_grade(high, &grades->high) &&
        grades->low <= grades->high)
        return LVL_OK;
    return report_error(problems, at, "bad-value",
                        "difficulty is a band LOW-HIGH within 1-%d, such as 40-60, not "
                        "'" SPAN_FORMAT "'",
                        HIGHEST_GRADE, SPAN_QUOTED(text));
}

void band_format(band grades, char text[BAND_TEXT_SIZE]) {
    snprintf(text, BAND_TEXT_SIZE, "%u-%u", grades.low, grades.high);
}

band band_step(band whole, uint32_t number, uint32_t count, uint64_t margin) {
    const uint64_t width = whole.high - whole.low + 1;
    const uint64_t first = (number - 1) * width / count;
    const uint64_t end = MAX(number * width / count, first + 1);
    return (band){
        .low = whole.low + (unsigned)(first - MIN(margin, first)),
        .high = whole.low + (unsigned)MIN(end + margin, width) - 1,
    };
}
