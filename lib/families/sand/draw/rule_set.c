#include "base/numbers.h"
#include "doc/number.h"
#include "families/sand/draw/draw.h"

enum {
    ARROW_COLUMNS = 4,

    TILE = 40,
    TILE_PIXELS = 30,
    TILE_GAP = 2,
    TILE_RADIUS = 5,
    MARGIN = 10,
    ARROW_WIDTH = 40,
    ARROW_HEAD = 7,
    LINE_WIDTH = 3,
    SYMBOL_HEIGHT = 20,
    /* The height at which one character of a label would fill a tile's width. */
    LABEL_ROOM = 58,
};

/* Such as "+0.5R". Empty for no change. */
static const char *label_of(const sand_change *change, buffer *label) {
    buffer_clear(label);
    if (change->amount != 0)
        sand_format_amount(change->amount, label);
    if (change->needs_heads)
        buffer_char(label, 'R');
    return buffer_string(label);
}

static ink ink_of_change(const sand_change *change) {
    return change->amount > 0 ? INK_GAIN : INK_LOSS;
}

static ink ink_of_symbol(char symbol) {
    switch (symbol) {
    case MATCH_SAND:
        return INK_SAND;
    case MATCH_ABSENT:
        return INK_ROCK;
    case MATCH_ANY:
        return INK_GRID;
    default:
        return INK_TEXT;
    }
}

static int32_t widest_label(const sand_rules *rules, const sand_rule *rule, buffer *label) {
    size_t widest = 1;
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        label_of(&rule->apply[i], label);
        widest = MAX(widest, label->size);
    }
    return (int32_t)widest;
}

static panel *draw_glyphs(const sand_rules *rules, const sand_rule *rule, buffer *label,
                          picture *drawing) {
    const int32_t pitch = widest_label(rules, rule, label) + 1;
    const int32_t arrow = 2 * rules->width - 1;
    const int32_t apply = arrow + ARROW_COLUMNS;
    panel *area = picture_add_glyph_panel(drawing, apply + rules->width * pitch - 1, rules->height);
    panel_print(area, arrow + 1, rules->height / 2, INK_MUTED, "->");
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        const point at = {i % rules->width, i / rules->width};
        const char symbol = rule->condition[i];
        panel_glyph(area, 2 * at.x, at.y, (glyph){symbol, 0, ink_of_symbol(symbol), false});
        const sand_change *change = &rule->apply[i];
        if (change->amount != 0)
            panel_print(area, apply + at.x * pitch, at.y, ink_of_change(change), "%s",
                        label_of(change, label));
        else
            panel_print(area, apply + at.x * pitch, at.y, INK_GRID, "*");
    }
    return area;
}

static void draw_tile(panel *area, point centre, paint style) {
    const int32_t half = TILE / 2 - TILE_GAP;
    panel_box(area, (box){centre.x - half, centre.y - half, 2 * half, 2 * half}, TILE_RADIUS,
              style);
}

static void draw_blank_tile(panel *area, point centre) {
    draw_tile(area, centre, (paint){.stroke = INK_GRID, .stroke_width = 1});
}

static void draw_symbol(panel *area, point centre, char symbol) {
    if (symbol == MATCH_ANY) {
        draw_blank_tile(area, centre);
    } else if (symbol == MATCH_SAND || symbol == MATCH_ABSENT) {
        draw_tile(area, centre, (paint){.fill = ink_of_symbol(symbol)});
        panel_text(area, centre, SYMBOL_HEIGHT, symbol == MATCH_SAND ? INK_ON_SAND : INK_ON_SOLID,
                   "%c", symbol);
    } else {
        draw_tile(area, centre, (paint){.fill = INK_TILE, .stroke = INK_MUTED, .stroke_width = 2});
        if (symbol == MATCH_OPEN)
            panel_text(area, centre, SYMBOL_HEIGHT, INK_TEXT, "%c", symbol);
        else
            panel_circle(area, centre, LINE_WIDTH, (paint){.fill = INK_TEXT});
    }
}

static void draw_change(panel *area, point centre, const sand_change *change, buffer *label) {
    if (change->amount == 0) {
        draw_blank_tile(area, centre);
        return;
    }
    const char *text = label_of(change, label);
    const int32_t height = MIN(SYMBOL_HEIGHT, LABEL_ROOM / (int32_t)MAX(label->size, 1));
    const ink colour = ink_of_change(change);
    draw_tile(area, centre,
              change->needs_heads ? (paint){.stroke = colour, .stroke_width = 2, .dashed = true}
                                  : (paint){.fill = colour});
    panel_text(area, centre, height, change->needs_heads ? colour : INK_ON_SOLID, "%s", text);
}

static void draw_arrow(panel *area, point centre) {
    const point tip = {centre.x + ARROW_WIDTH / 4, centre.y};
    panel_path(area, (paint){.stroke = INK_MUTED, .stroke_width = LINE_WIDTH});
    path_move(area, (point){centre.x - ARROW_WIDTH / 4, centre.y});
    path_line(area, tip);
    path_move(area, (point){tip.x - ARROW_HEAD, tip.y - ARROW_HEAD});
    path_line(area, tip);
    path_line(area, (point){tip.x - ARROW_HEAD, tip.y + ARROW_HEAD});
}

static panel *draw_shapes(const sand_rules *rules, const sand_rule *rule, buffer *label,
                          picture *drawing) {
    const int32_t shift = rules->width * TILE + ARROW_WIDTH;
    const int32_t width = 2 * MARGIN + shift + rules->width * TILE;
    const int32_t height = 2 * MARGIN + rules->height * TILE;
    panel *area = picture_add_shape_panel(drawing, width, height, (panel_scale){TILE, TILE_PIXELS});
    draw_arrow(area, (point){width / 2, height / 2});
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        const point centre = {MARGIN + i % rules->width * TILE + TILE / 2,
                              MARGIN + i / rules->width * TILE + TILE / 2};
        draw_symbol(area, centre, rule->condition[i]);
        draw_change(area, (point){centre.x + shift, centre.y}, &rule->apply[i], label);
    }
    return area;
}

static void caption_rules(const sand_rules *rules, buffer *words, picture *drawing) {
    const bool has_glyphs = picture_medium(drawing) == MEDIUM_GLYPHS;
    if (rules->count == 0)
        picture_caption(drawing, "There are no rules.");
    else
        picture_caption(drawing, "X sand, O open, # wall or edge, . any cell, %s anything.%s",
                        has_glyphs ? "*" : "blank",
                        sand_rules_toss(rules) ? " R happens only on heads." : "");
    if (!rules->smooths) {
        picture_caption(drawing, "No smoothing.");
        return;
    }
    buffer_clear(words);
    number_write_real(words, rules->smoothing_factor);
    picture_caption(drawing, "Smoothing factor %s.", buffer_string(words));
}

void sand_draw_rules(const sand_rules *rules, picture *drawing) {
    buffer words = {0};
    for (uint32_t i = 0; i < rules->count; i++) {
        panel *area = picture_medium(drawing) == MEDIUM_GLYPHS
                          ? draw_glyphs(rules, &rules->items[i], &words, drawing)
                          : draw_shapes(rules, &rules->items[i], &words, drawing);
        panel_label(area, "rule %u", i + 1);
    }
    caption_rules(rules, &words, drawing);
    picture_describe(drawing,
                     "%u sand rule%s on a %d by %d stencil, each as a condition and the gains and "
                     "losses that it applies.",
                     rules->count, rules->count == 1 ? "" : "s", rules->width, rules->height);
    if (words.failed)
        picture_fail(drawing);
    buffer_free(&words);
}
