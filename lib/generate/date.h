/* Days of the calendar, for a daily puzzle. No clock or time zone has a part in them. */
#ifndef GENERATE_DATE_H
#define GENERATE_DATE_H

#include "doc/node.h"

/* Since 1 January 1970. */
typedef int32_t day_number;

enum {
    DATE_TEXT_SIZE = sizeof "2027-01-31",
};

/* YYYY-MM-DD, the first of `count` days, none of which may be past the year 9999. */
lvl_status date_read(const doc_node *node, uint32_t count, day_number *day,
                     lvl_diagnostics *problems);

void date_format(day_number day, char text[DATE_TEXT_SIZE]);

#endif
