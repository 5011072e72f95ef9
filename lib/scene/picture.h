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

/* NULL if memory ran out. */
picture *picture_new(medium kind);
void picture_free(picture *drawing);

/* LVL_ERROR_MEMORY if any part of the drawing was lost, or if it is NULL. */
lvl_status picture_status(const picture *drawing);

/* Copies the texts. */
void picture_set_heading(picture *drawing, heading words);

#endif
