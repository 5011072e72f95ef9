/* Packs of levels: reading them from any format, and writing them. */
#ifndef LVLKIT_PACK_H
#define LVLKIT_PACK_H

#include <lvlkit/diagnostics.h>

typedef struct lvl_pack lvl_pack;

/* Owned by its pack. A malformed level, or a whole malformed file, is a level too: an invalid
 * one, whose diagnostics say what is wrong. */
typedef struct lvl_level lvl_level;

/* A game's own text format, as docs/own-games.md describes it. */
typedef struct lvl_legend lvl_legend;

/* From a file, or from bytes that go by `name`. A faulty legend is LVL_ERROR_INVALID. */
LVL_API lvl_status lvl_legend_read_file(lvl_legend **legend, const char *path,
                                        lvl_diagnostics *problems);
LVL_API lvl_status lvl_legend_read_bytes(lvl_legend **legend, const char *name, const char *bytes,
                                         size_t size, lvl_diagnostics *problems);
LVL_API void lvl_legend_free(lvl_legend *legend);

/* The endings of its files' names, such as ".txt". NULL past the last. */
LVL_API const char *lvl_legend_ending(const lvl_legend *legend, size_t index);

typedef enum lvl_expectation {
    LVL_EXPECT_UNIQUE,
    LVL_EXPECT_SOLVABLE,
} lvl_expectation;

/* What a recipe does with a file. */
typedef enum lvl_recipe_use {
    LVL_RECIPE_IGNORES_IT,
    LVL_RECIPE_INCLUDES_IT,  /* its levels are then no duplicates of their copies in other files */
    LVL_RECIPE_BUILDS_ON_IT, /* as a base, a shape or rules, so it need not be a whole level */
} lvl_recipe_use;

/* Tells `take` of each file that a recipe names, and does nothing if `path` is no recipe. `take`
 * returns false if memory ran out. */
typedef bool lvl_recipe_file_fn(const char *path, lvl_recipe_use use, void *context);
LVL_API lvl_status lvl_recipe_list_files(const char *path, lvl_recipe_file_fn *take, void *context);

typedef struct lvl_read_options {
    const char *format;          /* NULL: told from the content */
    const char *select;          /* keep the levels whose id holds a match of this PCRE2 pattern */
    const lvl_setting *settings; /* see LVL_OPTIONS_FOR_READING */
    size_t setting_count;
    /* For a file that a search found: a recipe, a legend, game data, a play log, a palette or a
     * base adds no level, not an invalid one. */
    bool skip_recipes;
    /* A YAML or JSON pack of at least this many bytes stays in memory as text, a tenth of the size
     * of its levels; 0 for none. Verifying, solving, simulating, converting, writing and comparing
     * then read each level again, and a result's level lasts only for its callback. Any other use,
     * and lvl_pack_level, reads levels for good, so it may run out of memory. */
    uint64_t large_from;
    lvl_recipe_use recipe_use;
    /* One for each setting, or NULL. Those that some level takes become true. Where families share
     * a name, each then takes the values that it knows, and leaves another family's alone. */
    bool *settings_used;
    /* Text that is no pack is read by this alone. The levels, a pack's too, are then repaired with
     * what it can spell, and written by it in the format "legend". It outlives the pack. */
    const lvl_legend *legend;
} lvl_read_options;

/* NULL if memory ran out. */
LVL_API lvl_pack *lvl_pack_new(void);
LVL_API void lvl_pack_free(lvl_pack *pack);

/* A new pack from one file. Malformed content is no failure: it gives invalid levels. */
LVL_API lvl_status lvl_pack_read_file(lvl_pack **pack, const char *path,
                                      const lvl_read_options *options, lvl_diagnostics *problems);

/* Append the levels of a file ("-" is standard input), or of bytes that go by `name`. */
LVL_API lvl_status lvl_pack_add_file(lvl_pack *pack, const char *path,
                                     const lvl_read_options *options, lvl_diagnostics *problems);
LVL_API lvl_status lvl_pack_add_bytes(lvl_pack *pack, const char *name, const char *bytes,
                                      size_t size, const lvl_read_options *options,
                                      lvl_diagnostics *problems);

LVL_API size_t lvl_pack_size(const lvl_pack *pack);

/* NULL past the end. */
LVL_API const lvl_level *lvl_pack_level(const lvl_pack *pack, size_t index);

/* Whether `path` is a file that the pack was read from, and holds YAML comments. Writing a pack
 * drops comments. */
LVL_API bool lvl_pack_has_comments_in(const lvl_pack *pack, const char *path);

/* The pack in a format (NULL: "yaml"). Fails with LVL_ERROR_INVALID if a level is invalid, or if
 * the format cannot hold all of a level's rules. */
LVL_API lvl_status lvl_pack_write(lvl_text *out, const lvl_pack *pack, const char *format_name,
                                  lvl_diagnostics *problems);

LVL_API const char *lvl_level_id(const lvl_level *level);
LVL_API const char *lvl_level_title(const lvl_level *level);   /* NULL if it has none */
LVL_API const char *lvl_level_world(const lvl_level *level);   /* likewise */
LVL_API const char *lvl_level_intro(const lvl_level *level);   /* likewise */
LVL_API const char *lvl_level_teaches(const lvl_level *level); /* likewise */
LVL_API const char *lvl_level_family(const lvl_level *level);  /* NULL if not known */
LVL_API const char *lvl_level_file(const lvl_level *level);    /* NULL if generated */
LVL_API uint32_t lvl_level_line(const lvl_level *level);       /* 0 if generated */
LVL_API unsigned lvl_level_difficulty(const lvl_level *level); /* 1 to 100; 0 if it has none */
LVL_API uint32_t lvl_level_generator(const lvl_level *level);  /* its origin's version, or 0 */
LVL_API const char *lvl_level_format(const lvl_level *level);  /* that it was read as, or NULL */
LVL_API bool lvl_level_is_valid(const lvl_level *level);

/* Appends what reading the level found. */
LVL_API void lvl_level_diagnostics(const lvl_level *level, lvl_diagnostics *problems);

#endif
