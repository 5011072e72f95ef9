/* What the library knows about: its families, their options, and the formats. */
#ifndef LVLKIT_FAMILY_H
#define LVLKIT_FAMILY_H

#include <lvlkit/core.h>

typedef enum lvl_option_use {
    LVL_OPTIONS_FOR_GENERATING,
    LVL_OPTIONS_FOR_READING, /* they override what a level says, as --floor does */
    LVL_OPTIONS_FOR_DRAWING, /* those, and the overrides that only a picture shows */
} lvl_option_use;

/* Static. Later releases may add fields at the end. */
typedef struct lvl_option_info {
    const char *name;
    const char *value_name; /* such as "WxH"; NULL for a switch */
    const char *help;
    const char *fallback; /* the default as a user would type it, or NULL */
    const char *alias;    /* another spelling of the name, or NULL */
} lvl_option_info;

/* Each of these returns NULL past the last item. */
LVL_API const char *lvl_family_name(size_t index);
LVL_API const char *lvl_format_name(size_t index);
LVL_API const lvl_option_info *lvl_family_option(const char *family_name, lvl_option_use use,
                                                 size_t index);

#endif
