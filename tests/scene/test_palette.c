/* The palette as colour-blind readers see it, by the simulation of Machado, Oliveira and Fernandes
 * (2009). */
#include "scene/palette.h"
#include "support/suite.h"

#include <math.h>

typedef struct vector {
    double at[3];
} vector;

typedef double matrix[3][3];

static const matrix eyes[] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}, /* protanopia */
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},  /* deuteranopia */
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}, /* tritanopia */
};

/* From linear sRGB, scaled so that white is 1 on each axis. */
static const matrix to_xyz = {{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}};

static vector apply(const matrix m, vector v) {
    vector result;
    for (int i = 0; i < 3; i++)
        result.at[i] = fmin(1, fmax(0, m[i][0] * v.at[0] + m[i][1] * v.at[1] + m[i][2] * v.at[2]));
    return result;
}

static vector xyz_of(theme look, ink colour, const matrix eye) {
    vector linear;
    for (int i = 0; i < 3; i++) {
        const double value = (palette_colour(look, colour) >> (16 - 8 * i) & 0xFF) / 255.0;
        linear.at[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    return apply(to_xyz, apply(eye, linear));
}

static vector lab_of(vector xyz) {
    double f[3];
    for (int i = 0; i < 3; i++)
        f[i] = xyz.at[i] > 0.008856 ? cbrt(xyz.at[i]) : 7.787 * xyz.at[i] + 16 / 116.0;
    return (vector){{116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])}};
}

static void assert_told_apart(const ink *inks, size_t count) {
    const double clear_difference = 15;
    for (theme look = THEME_LIGHT; look <= THEME_DARK; look++)
        for (size_t eye = 0; eye < COUNT_OF(eyes); eye++)
            for (size_t i = 0; i < count; i++)
                for (size_t j = 0; j < i; j++) {
                    const vector a = lab_of(xyz_of(look, inks[i], eyes[eye]));
                    const vector b = lab_of(xyz_of(look, inks[j], eyes[eye]));
                    const double distance =
                        hypot(a.at[0] - b.at[0], hypot(a.at[1] - b.at[1], a.at[2] - b.at[2]));
                    ck_assert_msg(distance >= clear_difference,
                                  "inks %d and %d are %.1f apart in theme %d for eye %zu", inks[i],
                                  inks[j], distance, look, eye);
                }
}

START_TEST(inks_that_share_a_picture_differ_for_every_eye) {
    static const ink balls[] = {INK_BOARD,  INK_RED,    INK_BLUE, INK_GREEN,
                                INK_YELLOW, INK_PURPLE, INK_CYAN};
    static const ink plumbing[] = {INK_TILE, INK_PIPE, INK_WATER, INK_SOURCE};
    static const ink pouring[] = {INK_BOARD, INK_ROCK, INK_SAND, INK_PLANK, INK_SLOT};
    static const ink changes[] = {INK_TILE, INK_GAIN, INK_LOSS};
    assert_told_apart(balls, COUNT_OF(balls));
    assert_told_apart(plumbing, COUNT_OF(plumbing));
    assert_told_apart(pouring, COUNT_OF(pouring));
    assert_told_apart(changes, COUNT_OF(changes));
}
END_TEST

START_TEST(text_has_the_contrast_that_wcag_asks_for) {
    static const ink texts[] = {INK_TEXT, INK_MUTED};
    static const ink grounds[] = {INK_NONE, INK_BOARD, INK_TILE};
    for (theme look = THEME_LIGHT; look <= THEME_DARK; look++)
        for (size_t i = 0; i < COUNT_OF(texts); i++)
            for (size_t j = 0; j < COUNT_OF(grounds); j++) {
                const double a = xyz_of(look, texts[i], eyes[0]).at[1] + 0.05;
                const double b = xyz_of(look, grounds[j], eyes[0]).at[1] + 0.05;
                ck_assert_double_ge(fmax(a, b) / fmin(a, b), 4.5);
            }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, inks_that_share_a_picture_differ_for_every_eye);
    tcase_add_test(tests, text_has_the_contrast_that_wcag_asks_for);
}
