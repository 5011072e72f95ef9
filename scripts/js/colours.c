/* Prints the previews' palette as variables of a style sheet, for the web pages. */
#include "scene/palette.h"

#include <inttypes.h>
#include <stdio.h>

static void print_theme(theme look) {
    printf(":root{");
    for (ink colour = INK_NONE; colour < INK_COUNT; colour++)
        printf("--%s:#%06" PRIx32 ";", palette_ink_names[colour], palette_colour(look, colour));
    printf("}");
}

int main(void) {
    print_theme(THEME_LIGHT);
    printf("@media (prefers-color-scheme:dark){");
    print_theme(THEME_DARK);
    printf("}\n");
    return 0;
}
