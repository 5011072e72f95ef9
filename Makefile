# `make` builds the tools into build/bin and installs nothing. docs/development.md lists the rest.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wcast-qual -Wdouble-promotion
# Fused multiply-add would make results depend on the processor.
LANGUAGE := -std=c17 -D_XOPEN_SOURCE=700 -ffp-contract=off -pthread
LIB_PACKAGES := yaml-0.1 libpcre2-8 libutf8proc libcmark
LIB_LIBS := $(shell $(PKG_CONFIG) --libs $(LIB_PACKAGES)) -lm -pthread
CROSSCHECK_LIBS := -lcadical -lstdc++ -lm

# The commands see the public headers and nothing else of lib/.
CMD_INCLUDES := -Ilib/include -Icmd
LIB_INCLUDES := -Ilib/include -Ilib -I$(BUILD)/gen $(shell $(PKG_CONFIG) --cflags $(LIB_PACKAGES))
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

sources_in = $(sort $(shell find $(1) -name '*.c'))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

CROSSCHECK_SOURCES := $(call sources_in,lib/crosscheck)
PORTABLE_SOURCES := $(filter-out $(CROSSCHECK_SOURCES) lib/js/% lib/os/%,$(call sources_in,lib))
LIB_SOURCES := $(PORTABLE_SOURCES) lib/os/posix.c lib/os/pthreads.c
LIB_OBJECTS := $(call objects_of,$(LIB_SOURCES))
TOOL_SOURCES := $(wildcard cmd/lvl-*.c)
TOOLS := $(patsubst cmd/%.c,$(BUILD)/bin/%,$(TOOL_SOURCES))
RULE_SETS := $(patsubst levels/%.json,$(BUILD)/gen/%.inc,$(wildcard levels/rules/*.json))

# Archives with their inner symbols in reach, for the tools and tests. They are never installed.
CORE := $(BUILD)/obj/core.a
CROSSCHECK := $(BUILD)/obj/crosscheck.a
CLI := $(BUILD)/obj/cli.a

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(TOOLS)

clean:
	rm -rf $(BUILD)

$(BUILD)/obj/lib/%.o: lib/%.c | $(RULE_SETS)
	@mkdir -p $(@D)
	$(COMPILE) $(LIB_INCLUDES) -fPIC -fvisibility=hidden -c $< -o $@

# Every byte that is read passes through a loop here, which gcc does not vectorise unasked.
$(BUILD)/obj/lib/base/utf8.o: LANGUAGE += -ftree-vectorize

$(BUILD)/obj/cmd/%.o: cmd/%.c
	@mkdir -p $(@D)
	$(COMPILE) $(CMD_INCLUDES) -c $< -o $@

# A shipped rule set as the bytes of an array initialiser.
$(BUILD)/gen/%.inc: levels/%.json
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@

$(CORE): $(LIB_OBJECTS)
$(CROSSCHECK): $(call objects_of,$(CROSSCHECK_SOURCES))
$(CLI): $(call objects_of,$(filter-out $(TOOL_SOURCES) cmd/node/%,$(call sources_in,cmd)))

$(BUILD)/obj/%.a:
	@mkdir -p $(@D)
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/bin/lvl-verify: $(CROSSCHECK)
$(BUILD)/bin/lvl-verify: TOOL_LIBS = $(CROSSCHECK) $(CROSSCHECK_LIBS)
$(BUILD)/bin/lvl-play: TOOL_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw)

$(TOOLS): $(BUILD)/bin/%: $(BUILD)/obj/cmd/%.o $(CLI) $(CORE)
	@mkdir -p $(@D)
	$(LINK) $< $(CLI) $(TOOL_LIBS) $(CORE) $(LIB_LIBS) $(LDLIBS) -o $@

# The others name the tools of npm.mk as prerequisites, so it comes first.
include scripts/make/npm.mk $(filter-out %/npm.mk,$(sort $(wildcard scripts/make/*.mk)))

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
