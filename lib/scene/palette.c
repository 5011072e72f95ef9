#include "scene/palette.h"

enum {
    TERMINAL_DEFAULT = 0,
    TERMINAL_RED = 1,
    TERMINAL_GREEN = 2,
    TERMINAL_YELLOW = 3,
    TERMINAL_MAGENTA = 5,
    TERMINAL_CYAN = 6,
    TERMINAL_GREY = 8,
    TERMINAL_BRIGHT_RED = 9,
    TERMINAL_BRIGHT_BLUE = 12,
    TERMINAL_BRIGHT_MAGENTA = 13,
};

/* The hues follow Okabe and Ito's palette for colour-blind readers. Inks that share a picture also
 * differ in lightness. */
static const struct {
    uint32_t light;
    uint32_t dark;
    uint8_t terminal;
} inks[INK_COUNT] = {
    [INK_NONE] = {0xFFFFFF, 0x10151E, TERMINAL_DEFAULT},
    [INK_BOARD] = {0xE9EEF5, 0x1B2331, TERMINAL_DEFAULT},
    [INK_TILE] = {0xFCFDFF, 0x283346, TERMINAL_DEFAULT},
    [INK_TILE_FIXED] = {0xCDD5E2, 0x121823, TERMINAL_GREY},
    [INK_GRID] = {0xCFD8E5, 0x344158, TERMINAL_GREY},
    [INK_TEXT] = {0x1C2636, 0xE9EEF6, TERMINAL_DEFAULT},
    [INK_MUTED] = {0x58667C, 0x9DABC0, TERMINAL_GREY},
    [INK_ON_SOLID] = {0xFFFFFF, 0x10151E, TERMINAL_DEFAULT},
    [INK_ON_SAND] = {0x4A3208, 0x3A2706, TERMINAL_DEFAULT},
    [INK_ROCK] = {0x445068, 0x6B7A94, TERMINAL_DEFAULT},
    [INK_PIPE] = {0x9BA6B8, 0x8E9BB1, TERMINAL_DEFAULT},
    [INK_WATER] = {0x1580DD, 0x4FBBFF, TERMINAL_BRIGHT_BLUE},
    [INK_SAND] = {0xE2A52F, 0xF0C568, TERMINAL_YELLOW},
    [INK_PLANK] = {0x96552A, 0xCB7F48, TERMINAL_RED},
    [INK_SLOT] = {0x7468B8, 0xABA0EE, TERMINAL_MAGENTA},
    [INK_SOURCE] = {0xE2700C, 0xFF9A3D, TERMINAL_YELLOW},
    [INK_GOAL] = {0x0B7F8C, 0x45CFD2, TERMINAL_CYAN},
    [INK_GAIN] = {0x089470, 0x4FDDAE, TERMINAL_GREEN},
    [INK_LOSS] = {0xC93A1F, 0xF7684E, TERMINAL_BRIGHT_RED},
    [INK_HIGHLIGHT] = {0xCC2A8E, 0xFF79C6, TERMINAL_BRIGHT_MAGENTA},
    [INK_RED] = {0xCE3C1E, 0xF25F42, TERMINAL_BRIGHT_RED},
    [INK_BLUE] = {0x1B52BD, 0x4585F5, TERMINAL_BRIGHT_BLUE},
    [INK_GREEN] = {0x0B966F, 0x2FC296, TERMINAL_GREEN},
    [INK_YELLOW] = {0xE3A400, 0xF8D648, TERMINAL_YELLOW},
    [INK_PURPLE] = {0xB565B8, 0xCE86D2, TERMINAL_MAGENTA},
    [INK_CYAN] = {0x38B4E8, 0x93E2FF, TERMINAL_CYAN},
};

const char *const palette_ink_names[INK_COUNT + 1] = {
    [INK_NONE] = "page",         [INK_BOARD] = "board",
    [INK_TILE] = "tile",         [INK_TILE_FIXED] = "locked-tile",
    [INK_GRID] = "grid",         [INK_TEXT] = "text",
    [INK_MUTED] = "muted",       [INK_ON_SOLID] = "on-solid",
    [INK_ON_SAND] = "on-grains", [INK_ROCK] = "rock",
    [INK_PIPE] = "pipe",         [INK_WATER] = "water",
    [INK_SAND] = "grains",       [INK_PLANK] = "plank",
    [INK_SLOT] = "slot",         [INK_SOURCE] = "source",
    [INK_GOAL] = "goal",         [INK_GAIN] = "gain",
    [INK_LOSS] = "loss",         [INK_HIGHLIGHT] = "highlight",
    [INK_RED] = "red",           [INK_BLUE] = "blue",
    [INK_GREEN] = "green",       [INK_YELLOW] = "yellow",
    [INK_PURPLE] = "purple",     [INK_CYAN] = "cyan",
};

uint32_t palette_colour(theme look, ink colour) {
    return look == THEME_DARK ? inks[colour].dark : inks[colour].light;
}

uint8_t palette_terminal_colour(ink colour) {
    return inks[colour].terminal;
}
