/* Ways to put an edited level into the bytes of its file, from the gentlest down. Each keeps every
 * comment. None checks that the result still reads as it should. */
#ifndef PLAY_REVISE_H
#define PLAY_REVISE_H

#include "pack/level.h"

typedef struct revision {
    span bytes;           /* the file as it was saved */
    const lvl_pack *pack; /* all of its levels, and no others */
    size_t index;
    const lvl_level *edited;
    bool was_overridden; /* read options have made the levels differ from the file */
} revision;

/* LVL_ERROR_INVALID if the method does not suit the file. */
typedef lvl_status revise_method(const revision *job, buffer *out);

/* For YAML with a key a line: replaces the values that the edit changed. */
revise_method revise_changed_keys;

/* The same for all of the family's keys, since the file may give the level in another form. */
revise_method revise_all_keys;

/* For a text format: replaces the level's lines. */
revise_method revise_lines;

/* For a file that holds nothing but what its format writes, layout aside. */
revise_method revise_whole_file;

#endif
