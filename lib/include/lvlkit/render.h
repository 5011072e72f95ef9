/* Pictures of levels, as text or SVG. The same level and options always give the same bytes. */
#ifndef LVLKIT_RENDER_H
#define LVLKIT_RENDER_H

#include <lvlkit/verify.h>

#define LVL_LARGEST_CELL 1000
#define LVL_MOST_COLUMNS 100

typedef enum lvl_picture_format {
    LVL_PICTURE_ASCII,
    LVL_PICTURE_SVG,
} lvl_picture_format;

typedef enum lvl_view {
    LVL_VIEW_START,
    LVL_VIEW_SOLUTION,
    LVL_VIEW_DIFF,      /* two solutions, or before and after, with what differs marked */
    LVL_VIEW_ANIMATION, /* SVG only */
    LVL_VIEW_RULES,     /* for families whose levels bring their own rules */
} lvl_view;

typedef enum lvl_theme {
    LVL_THEME_LIGHT,
    LVL_THEME_DARK,
} lvl_theme;

/* A game's own colours. */
typedef struct lvl_palette lvl_palette;

typedef struct lvl_render_options {
    lvl_picture_format format;
    lvl_view view;
    uint64_t budget; /* for each level; 0 is LVL_DEFAULT_BUDGET */
    bool sheet;      /* lay a pack's levels out side by side, with ids, titles and grades */

    /* For ASCII. */
    bool unicode;
    bool colour;

    /* For SVG. */
    lvl_theme theme;
    uint32_t cell; /* a cell's side in pixels, up to LVL_LARGEST_CELL; 0 suits it to the board */

    const lvl_palette *palette; /* for SVG: colours that stand in for the theme's, or NULL */
    /* For LVL_VIEW_DIFF: draw each level beside the one that has its id here. If both sides are a
     * single level, the ids need not match. */
    const lvl_pack *before;
    bool rulers; /* number the columns and rows as slots, goals and explanations do */
    bool bare;   /* leave out all words */

    /* Each of these asks for a sheet too. */
    bool answers;     /* every solution follows the last level */
    uint32_t columns; /* up to LVL_MOST_COLUMNS; 0 suits them to the levels or the paper */
    /* For lvl_render_files in SVG: "a3", "a4", "a5", "letter", "legal", or millimetres as in
     * "297x210". */
    const char *paper;
} lvl_render_options;

/* A palette is a YAML or JSON mapping. The caller frees it; after a failure it is NULL. */
LVL_API lvl_status lvl_palette_read_file(lvl_palette **palette, const char *path,
                                         lvl_diagnostics *problems);
LVL_API lvl_status lvl_palette_read_bytes(lvl_palette **palette, const char *name,
                                          const char *bytes, size_t size,
                                          lvl_diagnostics *problems);
LVL_API void lvl_palette_free(lvl_palette *palette);

LVL_API lvl_status lvl_render(lvl_text *out, const lvl_level *level,
                              const lvl_render_options *options, lvl_diagnostics *problems);

/* All levels in one text; several in SVG are always a sheet. A level that cannot be drawn gets a
 * failed result, and on a sheet a note in its place. If none can, `out` is empty. */
LVL_API lvl_status lvl_render_pack(lvl_text *out, const lvl_pack *pack,
                                   const lvl_render_options *options, const lvl_run_options *run,
                                   lvl_diagnostics *problems);

/* A file a level, named after its id. No id leads out of `folder`, and no two share a file.
 * With `paper`, a file a page instead, from page-0001.svg on. `write` gets the context of `run`. */
LVL_API lvl_status lvl_render_files(const lvl_pack *pack, const char *folder, lvl_write_fn *write,
                                    const lvl_render_options *options, const lvl_run_options *run,
                                    lvl_diagnostics *problems);

/* Redraws the previews between the markers of a Markdown file, and calls `write` for each file that
 * is out of date; after any error, for none. With a NULL `write`, each stale preview is an error.
 * Of the options, the budget and palette apply, and the theme, cell, rulers and bare where a marker
 * names none. */
LVL_API lvl_status lvl_update_previews(const char *path, lvl_write_fn *write, void *context,
                                       const lvl_render_options *options,
                                       lvl_diagnostics *problems);

#endif
