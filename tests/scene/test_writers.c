#include "scene/ascii.h"
#include "scene/picture.h"
#include "scene/svg.h"
#include "scene/text.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <string.h>

#define ck_assert_holds(text, part) ck_assert_msg(strstr(text, part), "no %s in %s", part, text)

static const panel_scale ten_to_twenty = {.cell_units = 10, .cell_pixels = 20};

static size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static picture *two_glyph_panels(int32_t columns) {
    picture *drawing = picture_new(MEDIUM_GLYPHS);
    if (!drawing)
        return NULL;
    panel *left = picture_add_glyph_panel(drawing, columns, 2);
    panel_label(left, "a");
    panel_glyph(left, 0, 0, (glyph){.plain = '-', .fancy = 0x2500, .colour = INK_WATER});
    panel_glyph(left, -1, 5, (glyph){.plain = '!'});
    panel_glyph(left, 1, 1, (glyph){.plain = '\033'});
    panel_print(picture_add_glyph_panel(drawing, 3, 1), 0, 0, INK_TEXT, "cropped");
    picture_caption(drawing, "goal\n%d", 7);
    return drawing;
}

static void assert_ascii(picture *drawing, ascii_style style, const char *expected) {
    buffer out = {0};
    ascii_write(drawing, style, &out);
    ck_assert_str_eq(buffer_string(&out), expected);
    buffer_free(&out);
    picture_free(drawing);
}

START_TEST(panels_stand_side_by_side_until_the_page_is_full) {
    assert_ascii(two_glyph_panels(2), (ascii_style){0}, "a\n-    cro\n ?\ngoal\\x0A7\n");
    assert_ascii(two_glyph_panels(78), (ascii_style){0}, "a\n-\n ?\n\ncro\ngoal\\x0A7\n");
}
END_TEST

START_TEST(colour_is_reset_before_each_line_ends) {
    assert_ascii(two_glyph_panels(2), (ascii_style){.unicode = true, .colour = true},
                 "a\n\033[0;94m\u2500    \033[0mcro\n ?\ngoal\\x0A7\n");
}
END_TEST

START_TEST(text_wraps_at_spaces_and_counts_wide_characters_twice) {
    span rest = span_of("ab \u6C34\u6C34 abcdefg");
    static const char *const expected[] = {"ab", "\u6C34\u6C34", "abcde", "fg"};
    span line;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        ck_assert(text_next_line(&rest, 5, utf8_columns, &line));
        ck_assert(span_equals(line, span_of(expected[i])));
    }
    ck_assert(!text_next_line(&rest, 5, utf8_columns, &line));
}
END_TEST

static picture *moving_shapes(void) {
    picture *drawing = picture_new(MEDIUM_SHAPES);
    if (!drawing)
        return NULL;
    picture_set_heading(drawing, (heading){.name = "<b>&", .note = "grade 3"});
    panel *area = picture_add_shape_panel(drawing, 50, 30, ten_to_twenty);
    panel_path(area, (paint){.stroke = INK_WATER, .stroke_width = 2});
    path_move(area, (point){5, 5});
    path_line(area, (point){15, 5});
    path_line(area, (point){15, 2});
    path_box(area, (box){20, 20, 4, 6});
    for (int32_t i = 0; i < 3; i++) {
        panel_begin_appearing(area, i < 2 ? 0 : 80);
        panel_circle(area, (point){10 * i, 10}, 4, (paint){.fill = INK_SAND, .fade = 25});
        panel_end_group(area);
    }
    panel_text(area, (point){5, 5}, 8, INK_TEXT, "]]>");
    return drawing;
}

START_TEST(shapes_become_elements_and_text_stays_text) {
    picture *drawing = moving_shapes();
    buffer out = {0};
    svg_write(drawing, "a\033\xFF\uFFFF", (svg_style){0}, &out);
    const char *svg = buffer_string(&out);
    ck_assert_holds(svg, " d=\"m5 5h10v-3m5 18h4v6h-4z\"");
    ck_assert_holds(svg, " opacity=\".75\"");
    ck_assert_holds(svg, " width=\"100\" height=\"60\" viewBox=\"0 0 50 30\"");
    ck_assert_holds(svg, ">&lt;b&gt;&amp;<");
    ck_assert_holds(svg, ">]]&gt;<");
    for (const char *next = svg; *next; next++)
        ck_assert(*next == '\n' || (*next >= ' ' && *next <= '~'));
    buffer_free(&out);
    picture_free(drawing);
}
END_TEST

START_TEST(groups_that_move_alike_share_one_rule) {
    picture *drawing = moving_shapes();
    buffer out = {0};
    svg_write(drawing, "", (svg_style){0}, &out);
    const char *svg = buffer_string(&out);
    ck_assert_uint_eq(occurrences(svg, " class=\""), 3);
    ck_assert_uint_eq(occurrences(svg, "@keyframes"), 2);
    ck_assert_uint_eq(occurrences(svg, " 2000ms linear infinite"), 2);
    ck_assert_holds(svg, "{0%,4%{opacity:0}10%,to{opacity:1}}");
    ck_assert_holds(svg, "prefers-reduced-motion");
    buffer_free(&out);
    picture_free(drawing);
}
END_TEST

static lvl_status write_both_sheets(void *context) {
    picture *shapes[] = {moving_shapes(), moving_shapes()};
    picture *glyphs[] = {two_glyph_panels(2), two_glyph_panels(70)};
    buffer out = {0};
    svg_write_sheet(&(sheet_part){.title = span_of("title"), .drawings = shapes, .count = 2}, 1,
                    (svg_style){.look = THEME_DARK, .cell_pixels = 7}, &out);
    ascii_write_sheet(&(sheet_part){.title = span_of("title"), .drawings = glyphs, .count = 2}, 1,
                      (ascii_style){0}, &out);
    const lvl_status status = buffer_status(&out);
    size_t *size = context;
    if (status == LVL_OK && *size == 0)
        *size = out.size;
    ck_assert(status != LVL_OK || out.size == *size);
    for (size_t i = 0; i < 2; i++) {
        picture_free(shapes[i]);
        picture_free(glyphs[i]);
    }
    buffer_free(&out);
    return status;
}

START_TEST(a_failed_allocation_never_passes_for_a_picture) {
    size_t size = 0;
    ck_assert_ok(write_both_sheets(&size));
    fail_each_allocation(write_both_sheets, &size);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, panels_stand_side_by_side_until_the_page_is_full);
    tcase_add_test(tests, colour_is_reset_before_each_line_ends);
    tcase_add_test(tests, text_wraps_at_spaces_and_counts_wide_characters_twice);
    tcase_add_test(tests, shapes_become_elements_and_text_stays_text);
    tcase_add_test(tests, groups_that_move_alike_share_one_rule);
    tcase_add_test(tests, a_failed_allocation_never_passes_for_a_picture);
}
