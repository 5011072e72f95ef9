# Each test_*.c under tests/ is a Check program, linked with the other files of its folder and with
# tests/support. Command tests are tests/commands/test_*.py.

# Debian's own Python is the one that sees its python3-* packages.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

TEST_SOURCES := $(sort $(shell find tests -name 'test_*.c'))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
TEST_HELPER_SOURCES := $(filter-out $(TEST_SOURCES), \
	$(call sources_in,tests/support $(patsubst %/,%,$(dir $(TEST_SOURCES)))))
TEST_HELPERS := $(BUILD)/obj/test-helpers.a
TEST_INCLUDES := $(LIB_INCLUDES) -Itests
TEST_ARCHIVES := $(TEST_HELPERS) $(CROSSCHECK:.a=.fallible) $(CORE:.a=.fallible)

EXAMPLE_TOOLS := $(TOOLS:$(BUILD)/bin/%=$(BUILD)/examples/bin/%)

.PHONY: test test-programs test-release

test-programs: $(TEST_PROGRAMS)

# `make test ONLY=pipes` runs the tests whose path holds that word.
chosen = $(foreach path,$(1),$(if $(findstring $(or $(ONLY),test),$(path)),$(path)))

test: $(TOOLS) $(EXAMPLE_TOOLS) $(BUILD)/examples/play $(call chosen,$(TEST_PROGRAMS))
	@LVL_BIN=$(abspath $(BUILD)/bin) $(PYTHON) scripts/run_tests.py \
		$(call chosen,$(TEST_PROGRAMS) $(sort $(wildcard tests/commands/test_*.py)))

# These build the project afresh, need a git checkout, and cannot run under a sanitizer.
test-release: $(TOOLS) dist
	@LVL_BIN=$(abspath $(BUILD)/bin) $(PYTHON) scripts/run_tests.py $(wildcard tests/release/test_*.py)

$(BUILD)/examples/%: docs/examples/%.c $(CORE)
	@mkdir -p $(@D)
	$(COMPILE) -Ilib/include $(LDFLAGS) $< $(CORE) $(LIB_LIBS) $(LDLIBS) -o $@

# The tools with the manual's example family, added to the table as the manual says.
$(BUILD)/examples/families.c: lib/families/families.c
	@mkdir -p $(@D)
	sed -e 's/^static const family \*const families/extern const family lights_family;\n&/' \
		-e 's/&sand_family,/& \&lights_family,/' $< >$@

$(BUILD)/obj/examples/families.o: $(BUILD)/examples/families.c
$(BUILD)/obj/examples/lights.o: docs/examples/lights.c
$(BUILD)/obj/examples/%.o:
	@mkdir -p $(@D)
	$(COMPILE) $(LIB_INCLUDES) -c $(filter %.c,$^) -o $@

$(EXAMPLE_TOOLS): $(BUILD)/examples/bin/%: $(BUILD)/obj/cmd/%.o $(BUILD)/obj/examples/families.o \
		$(BUILD)/obj/examples/lights.o $(CLI) $(CROSSCHECK) $(CORE)
	@mkdir -p $(@D)
	$(LINK) $^ $(CROSSCHECK_LIBS) $(shell $(PKG_CONFIG) --libs ncursesw) $(LIB_LIBS) $(LDLIBS) -o $@

$(TEST_HELPERS): $(call objects_of,$(TEST_HELPER_SOURCES))

# Check's macros mix integer types and pass a spare argument to a format.
TEST_WARNINGS := -Wno-conversion -Wno-format-extra-args

$(BUILD)/obj/tests/%.o: tests/%.c | $(RULE_SETS)
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_WARNINGS) $(TEST_INCLUDES) -c $< -o $@

# The library's archives, with their allocations sent to tests/support/allocation.c.
%.fallible: %.a
	objcopy $(foreach name,malloc calloc realloc,--redefine-sym $(name)=fallible_$(name)) $< $@

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(TEST_ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $< -Wl,--start-group $(TEST_ARCHIVES) -Wl,--end-group \
		$(shell $(PKG_CONFIG) --libs check) $(CROSSCHECK_LIBS) $(LIB_LIBS) $(LDLIBS) -o $@
