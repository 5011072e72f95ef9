# `make agreement` prints the table of docs/cross-check.md; `ONLY=hex` one family's rows.

# For each row, of which there are two a family.
COMPARISONS ?= 15000
SEED ?= 1

.PHONY: agreement

agreement: $(TOOLS) $(BUILD)/agreement/random_pipes
	@$(PYTHON) -B scripts/agreement/compare.py $(BUILD) $(COMPARISONS) $(SEED) $(ONLY)

$(BUILD)/agreement/random_pipes: $(CORE) \
		$(call objects_of,tests/agreement/random_pipes.c tests/families/pipes/random_board.c)
	@mkdir -p $(@D)
	$(LINK) $(filter %.o,$^) $(CORE) $(LDLIBS) -o $@
