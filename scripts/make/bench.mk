# `make bench`, `make tail` and `make order` give the figures of docs/performance.md, and with
# `ONLY=cave` the first two print a part.

BENCH_PROGRAMS := $(patsubst scripts/%.c,$(BUILD)/%,$(wildcard scripts/bench/*.c))

LEVELS ?= 2000
TABLE ?= ../shared/corpus/pipes/suido-order.tsv

.PHONY: bench bench-programs tail order

bench-programs: $(BENCH_PROGRAMS)

bench: $(TOOLS) $(BENCH_PROGRAMS) js $(NPM_TOOLS)
	@$(PYTHON) -B scripts/bench/run.py $(BUILD) $(ONLY)

tail: $(TOOLS)
	@$(PYTHON) -B scripts/bench/tail.py $(BUILD) $(LEVELS) $(ONLY)

order: $(TOOLS)
	@$(PYTHON) -B scripts/bench/order.py $(BUILD) $(TABLE)

$(BUILD)/obj/scripts/%.o: scripts/%.c | $(RULE_SETS)
	@mkdir -p $(@D)
	$(COMPILE) $(LIB_INCLUDES) -c $< -o $@

$(BENCH_PROGRAMS): $(BUILD)/bench/%: $(BUILD)/obj/scripts/bench/%.o $(CROSSCHECK) $(CORE)
	@mkdir -p $(@D)
	$(LINK) $^ $(CROSSCHECK_LIBS) $(LIB_LIBS) $(LDLIBS) -o $@
