/* What every Check program is made of. It defines add_tests, and main.c runs them. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <check.h>
#include <lvlkit/core.h>

void add_tests(TCase *tests);

#define ck_assert_ok(call) ck_assert_int_eq(call, LVL_OK)

#endif
