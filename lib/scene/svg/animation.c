/* Motions as CSS. Every animation of a picture lasts its whole loop, so they never drift apart, and
 * the markup alone is the still frame. */
#include "base/hash.h"
#include "base/numbers.h"
#include "scene/svg/writer.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    PAUSE_MILLISECONDS = 1800,
    /* Times are written in thousandths of a percent of the loop. */
    TICKS_PER_PERCENT = 1000,
    TICKS_PER_LOOP = 100 * TICKS_PER_PERCENT,
};

typedef struct animation {
    span keyframes;
    uint64_t loop_milliseconds;
    char name[sizeof "m18446744073709551615-ffff"];
} animation;

/* The properties that a motion needs. */
typedef struct motion_traits {
    bool shifts;
    bool turns;
    bool fades;
} motion_traits;

static motion_traits traits_of(const keyframe *frames, const shape *group) {
    motion_traits traits = {.fades = group->hidden_when_still};
    for (size_t i = 0; i < group->parts.count; i++) {
        traits.shifts |= frames[i].shift.x != 0 || frames[i].shift.y != 0;
        traits.turns |= frames[i].degrees != 0;
        traits.fades |= frames[i].fade != 0;
    }
    return traits;
}

static void write_time(buffer *out, uint64_t ticks) {
    buffer_unsigned(out, ticks / TICKS_PER_PERCENT);
    uint64_t rest = ticks % TICKS_PER_PERCENT;
    if (rest > 0)
        buffer_char(out, '.');
    for (uint64_t place = TICKS_PER_PERCENT / 10; rest > 0; place /= 10) {
        buffer_unsigned(out, rest / place);
        rest %= place;
    }
    buffer_char(out, '%');
}

static void write_pose(buffer *out, const keyframe *frame, motion_traits traits) {
    const bool transforms = traits.shifts || traits.turns;
    buffer_text(out, transforms ? "{transform:" : "{");
    if (traits.shifts)
        buffer_format(out, "translate(%" PRId32 "px,%" PRId32 "px)", frame->shift.x,
                      frame->shift.y);
    if (traits.turns)
        buffer_format(out, "%srotate(%" PRId32 "deg)", traits.shifts ? " " : "", frame->degrees);
    if (traits.fades) {
        buffer_text(out, transforms ? ";opacity:" : "opacity:");
        svg_fraction(out, 100U - MIN(frame->fade, 100U));
    }
    buffer_char(out, '}');
}

static bool is_same_pose(const keyframe *a, const keyframe *b) {
    return a->shift.x == b->shift.x && a->shift.y == b->shift.y && a->degrees == b->degrees &&
           a->fade == b->fade;
}

static void write_keyframes(buffer *out, const keyframe *frames, size_t count, motion_traits traits,
                            uint64_t loop_milliseconds) {
    uint64_t earliest = 0;
    for (size_t i = 0; i < count; i++) {
        /* CSS merges keyframes of one time, so a jump takes a tick. */
        const uint64_t exact =
            frames[i].milliseconds * (uint64_t)TICKS_PER_LOOP / loop_milliseconds;
        const uint64_t ticks = CLAMP(exact, earliest, TICKS_PER_LOOP);
        earliest = ticks + 1;
        if (i == 0 && ticks > 0)
            buffer_text(out, "0%,");
        write_time(out, ticks);
        if (i + 1 == count)
            buffer_text(out, ",to");
        if (i + 1 < count && is_same_pose(&frames[i], &frames[i + 1]))
            buffer_char(out, ',');
        else
            write_pose(out, &frames[i], traits);
    }
}

/* The animation whose keyframes are in the scratch buffer. NULL if memory ran out. */
static const animation *find_or_add(stylesheet *css, uint64_t loop_milliseconds) {
    const span keyframes = buffer_view(&css->scratch);
    const uint64_t hash = hash_bytes(loop_milliseconds, keyframes.data, keyframes.size);
    size_t cursor = 0;
    for (const animation *known; (known = table_next(&css->animations, hash, &cursor));)
        if (known->loop_milliseconds == loop_milliseconds &&
            span_equals(known->keyframes, keyframes))
            return known;

    animation *added = ARENA_NEW(&css->memory, animation);
    const char *copy = arena_string(&css->memory, keyframes.data, keyframes.size);
    if (!added || !copy)
        return NULL;
    *added = (animation){{copy, keyframes.size}, loop_milliseconds, ""};
    /* Pictures pasted into one HTML page share its names, so a number alone would clash. */
    snprintf(added->name, sizeof added->name, "m%zu-%04x", css->animations.size, (uint16_t)hash);
    buffer_format(&css->rules, ".%s{animation:%s %" PRIu64 "ms linear infinite}@keyframes %s{%s}\n",
                  added->name, added->name, loop_milliseconds, added->name, copy);
    return table_add(&css->animations, hash, added) == LVL_OK ? added : NULL;
}

void svg_animate(svg_writer *svg, const panel *area, const shape *group) {
    if (group->hidden_when_still)
        buffer_text(svg->out, " opacity=\"0\"");
    if (group->parts.count == 0)
        return;
    const keyframe *frames = area->frames + group->parts.first;
    const motion_traits traits = traits_of(frames, group);
    if (!traits.shifts && !traits.turns && !traits.fades)
        return;

    const uint64_t loop_milliseconds = (uint64_t)area->owner->latest_keyframe + PAUSE_MILLISECONDS;
    buffer_clear(&svg->css.scratch);
    write_keyframes(&svg->css.scratch, frames, group->parts.count, traits, loop_milliseconds);
    const animation *found = find_or_add(&svg->css, loop_milliseconds);
    if (!found) {
        svg->out->failed = true;
        return;
    }
    buffer_format(svg->out, " class=\"%s\"", found->name);
    if (traits.turns)
        buffer_format(svg->out, " style=\"transform-origin:%" PRId32 "px %" PRId32 "px\"",
                      group->at.x, group->at.y);
}

void svg_finish_stylesheet(svg_writer *svg) {
    stylesheet *css = &svg->css;
    if (css->rules.size > 0) {
        buffer_text(svg->out, "<style>\n");
        buffer_span(svg->out, buffer_view(&css->rules));
        buffer_text(svg->out,
                    "@media (prefers-reduced-motion:reduce){g{animation:none!important}}\n"
                    "</style>\n");
    }
    svg->out->failed |= css->rules.failed || css->scratch.failed;
    buffer_free(&css->rules);
    buffer_free(&css->scratch);
    table_free(&css->animations);
    arena_free(&css->memory);
}
