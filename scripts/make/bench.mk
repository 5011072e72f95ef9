# `make bench` prints the table of docs/performance.md; `make bench ONLY=cave` a part of it.

BENCH_PROGRAMS := $(patsubst scripts/%.c,$(BUILD)/%,$(wildcard scripts/bench/*.c))

.PHONY: bench bench-programs

bench-programs: $(BENCH_PROGRAMS)

bench: $(TOOLS) $(BENCH_PROGRAMS)
	@$(PYTHON) -B scripts/bench/run.py $(BUILD) $(ONLY)

$(BUILD)/obj/scripts/%.o: scripts/%.c | $(RULE_SETS)
	@mkdir -p $(@D)
	$(COMPILE) $(LIB_INCLUDES) -c $< -o $@

$(BENCH_PROGRAMS): $(BUILD)/bench/%: $(BUILD)/obj/scripts/bench/%.o $(CROSSCHECK) $(CORE)
	@mkdir -p $(@D)
	$(LINK) $^ $(CROSSCHECK_LIBS) $(LIB_LIBS) $(LDLIBS) -o $@
