/* A rule set as a picture: each rule's condition beside its apply. */
#ifndef SAND_DRAW_RULE_SET_H
#define SAND_DRAW_RULE_SET_H

#include "families/sand/rules/automaton/rule_set.h"
#include "scene/scene.h"

void sand_draw_rules(const sand_rules *rules, picture *drawing);

#endif
