/* Playing and editing levels: keys in, a screen of characters out. The caller owns the terminal. */
#ifndef LVLKIT_PLAY_H
#define LVLKIT_PLAY_H

#include <lvlkit/game.h>

/* A key is a Unicode character, or one of these. */
typedef enum lvl_key {
    LVL_KEY_ENTER = '\n',
    LVL_KEY_ESCAPE = 0x1B,
    LVL_KEY_SAVE = 'w', /* the only key that writes a file */
    LVL_KEY_LEFT = 0x110000,
    LVL_KEY_RIGHT,
    LVL_KEY_UP,
    LVL_KEY_DOWN,
    LVL_KEY_PAGE_UP,
    LVL_KEY_PAGE_DOWN,
    LVL_KEY_HOME,
    LVL_KEY_END,
} lvl_key;

typedef struct lvl_play_options {
    /* With no pack: whose free play to start, or with `edit`, whose new level. NULL is the first
     * family that has one. */
    const char *family;
    uint64_t seed;   /* for games of chance */
    uint64_t budget; /* for each hint and verdict; 0 keeps them within a few seconds */
    bool edit;       /* start in edit mode */
    /* How the pack was read, for reading its files again. It outlives the player. */
    const lvl_read_options *reading;
} lvl_play_options;

typedef enum lvl_player_state {
    LVL_PLAYER_WAITING, /* for a key */
    LVL_PLAYER_MOVING,  /* it wants a tick every LVL_TICK_MILLISECONDS too */
    LVL_PLAYER_FINISHED,
} lvl_player_state;

typedef struct lvl_screen_cell {
    uint32_t character; /* 0 is the right half of a wide one */
    uint8_t colour;     /* 1 to 15 of a terminal's colours, or 0 for its default */
    bool reversed;
} lvl_screen_cell;

typedef struct lvl_player lvl_player;

/* Walks through the valid levels of `pack`, which outlives the player. NULL starts free play. */
LVL_API lvl_status lvl_player_new(lvl_player **player, const lvl_pack *pack,
                                  const lvl_play_options *options, lvl_diagnostics *problems);
LVL_API void lvl_player_free(lvl_player *player);

/* Whatever goes wrong in these two is said on the screen, and the player carries on. */
LVL_API void lvl_player_press(lvl_player *player, uint32_t key);
LVL_API void lvl_player_tick(lvl_player *player);

LVL_API lvl_player_state lvl_player_state_of(const lvl_player *player);

/* Fills `columns` by `rows` cells, row by row. A larger board scrolls to follow the cursor. */
LVL_API lvl_status lvl_player_draw(lvl_player *player, lvl_screen_cell *cells, uint16_t columns,
                                   uint16_t rows, bool unicode);

#endif
