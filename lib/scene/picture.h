/* Making and naming pictures, for the code that hands them to a family and then to a writer. */
#ifndef SCENE_PICTURE_H
#define SCENE_PICTURE_H

#include "scene/scene.h"

/* What stands above a picture. Any part may be NULL, and all may be users' text. */
typedef struct heading {
    const char *name;
    const char *note; /* a few words beside the name, such as the grade */
    const char *title;
} heading;

typedef struct picture_detail {
    bool bare;
    bool rulers;
} picture_detail;

/* Some pictures of a sheet. */
typedef struct sheet_part {
    span title;    /* printable; may be empty */
    span subtitle; /* likewise */
    picture *const *drawings;
    size_t count;
    bool is_repeat; /* it shows earlier parts' levels again */
} sheet_part;

/* NULL if memory ran out. */
picture *picture_new(medium kind);
/* Blank, in the medium and detail of `model`. */
picture *picture_new_like(const picture *model);
void picture_free(picture *drawing);

/* LVL_ERROR_MEMORY if any part of the drawing was lost, or if it is NULL. */
lvl_status picture_status(const picture *drawing);

lvl_status sheet_part_status(sheet_part part);

/* Before anything is drawn. */
void picture_set_detail(picture *drawing, picture_detail detail);

/* Moves the panels of both into `drawing`, and tells which captions only one of them has. */
void picture_compare(picture *drawing, picture *before, picture *after);

/* Copies the texts. */
void picture_set_heading(picture *drawing, heading words);

#endif
