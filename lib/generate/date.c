#include "generate/date.h"

#include "doc/read.h"

#include <string.h>
#include <time.h>

enum {
    SECONDS_IN_A_DAY = 24 * 60 * 60,
    DAY_OF_9999_12_31 = 2932896,
};

void date_format(day_number day, char text[DATE_TEXT_SIZE]) {
    const time_t seconds = (time_t)day * SECONDS_IN_A_DAY;
    struct tm date;
    if (!gmtime_r(&seconds, &date) || strftime(text, DATE_TEXT_SIZE, "%Y-%m-%d", &date) == 0)
        text[0] = '\0';
}

/* POSIX has no way back from a date but through a time zone. Dates sort as their text does, so a
 * bisection finds the day, and misses 30 February. */
static bool find_day(const char *wanted, day_number *day) {
    for (day_number low = 0, high = DAY_OF_9999_12_31; low <= high;) {
        char text[DATE_TEXT_SIZE];
        *day = low + (high - low) / 2;
        date_format(*day, text);
        const int order = strcmp(text, wanted);
        if (order == 0)
            return true;
        if (order < 0)
            low = *day + 1;
        else
            high = *day - 1;
    }
    return false;
}

lvl_status date_read(const doc_node *node, uint32_t count, day_number *day,
                     lvl_diagnostics *problems) {
    if (!doc_is_scalar(node) || !find_day(node->text, day))
        return doc_report_unexpected(node, "first-date", "a day such as 2027-01-31", problems);
    if (count - 1 > (uint32_t)(DAY_OF_9999_12_31 - *day))
        return report_error(problems, node->at, "limit", "the dates would run past the year 9999");
    return LVL_OK;
}
