/* Drawing a hex level, as glyphs or as shapes. */
#ifndef HEX_DRAW_DRAW_H
#define HEX_DRAW_DRAW_H

#include "families/hex/rules/physics.h"
#include "family/view.h"

typedef enum hex_marking {
    HEX_MARK_CLEARING,
    HEX_MARK_NOTABLE, /* it differs from another frame, or a hint speaks of it */
    HEX_MARK_CURSOR,
} hex_marking;

/* One panel: a moment of play. */
typedef struct hex_frame {
    hex_board board;
    int rows;         /* to show, from the floor */
    hex_board ghosts; /* where the held triple will come to rest */
    /* In a game, where the coins are not known: sets of colours that only may rest in a cell. */
    uint8_t chances[HEX_MAX_ROWS][HEX_MAX_WIDTH];
    bool holds_triple;
    hex_triple triple;
    hex_footprint held;
    hex_cell_set marked;
    hex_marking marking;
} hex_frame;

/* Triples, each as turn 0 holds it. */
typedef struct hex_queue_view {
    const hex_triple *triples;
    unsigned count;
    unsigned first_number;
    int rows;               /* of the frame beside it */
    int cursor;             /* the ball to mark, counted over all the triples, or -1 */
    const hex_level *other; /* mark the balls that differ from its queue, unless it is NULL */
} hex_queue_view;

static inline bool hex_queue_ball_differs(const hex_queue_view *queue, int triple, int ball) {
    return queue->other &&
           ((unsigned)triple >= queue->other->queue_length ||
            queue->other->queue[triple].colours[ball] != queue->triples[triple].colours[ball]);
}

static inline ink hex_ink(unsigned colour) {
    return (ink)(INK_RED + colour - 1);
}

/* glyphs.c */

panel *hex_frame_glyphs(picture *drawing, const hex_frame *frame);
panel *hex_queue_glyphs(picture *drawing, const hex_queue_view *queue);

/* shapes.c */

panel *hex_frame_shapes(picture *drawing, const hex_frame *frame);
panel *hex_queue_shapes(picture *drawing, const hex_queue_view *queue);

/* In a frame of `rows` rows. */
point hex_cell_centre(int rows, hex_cell cell);
void hex_ball_shapes(panel *area, point centre, unsigned colour);

/* animation.c */

/* Adds the panel in which the line is played. */
lvl_status hex_animate(picture *drawing, const hex_level *level, const hex_line *line, int rows);

/* views.c */

extern const view_rules hex_view;

/* Shows `triple` held with its lowest balls in `row`, and where it will come to rest. */
void hex_frame_aim(hex_frame *frame, const hex_level *level, hex_triple triple, hex_move move,
                   int row);

void hex_caption_goal(picture *drawing, const hex_level *level);

#endif
