# `make fuzz` runs each target of tests/fuzz for SECONDS; `ONLY=hex` those whose name holds the
# word. What it learns stays in $(BUILD)/fuzz/corpus, and an input that fails in $(BUILD)/fuzz/found.

SECONDS ?= 120

FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZ_SOURCES := $(filter-out tests/fuzz/test_%,$(wildcard tests/fuzz/*.c))
FUZZ_TARGETS := $(foreach name,$(notdir $(wildcard tests/fuzz/inputs/*)), \
	$(if $(findstring $(or $(ONLY),$(name)),$(name)),fuzz-$(name)))

.PHONY: fuzz fuzzer $(FUZZ_TARGETS)

fuzz: $(FUZZ_TARGETS)

fuzzer:
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(FUZZ_CFLAGS)' \
		$(FUZZ_BUILD)/libfuzzer

$(BUILD)/libfuzzer: $(call objects_of,$(FUZZ_SOURCES)) $(CROSSCHECK) $(CORE)
	$(LINK) -fsanitize=fuzzer $^ $(CROSSCHECK_LIBS) $(LIB_LIBS) $(LDLIBS) -o $@

$(FUZZ_TARGETS): fuzz-%: fuzzer
	@mkdir -p $(FUZZ_BUILD)/corpus/$* $(FUZZ_BUILD)/found
	FUZZ_TARGET=$* $(FUZZ_BUILD)/libfuzzer -max_total_time=$(SECONDS) -max_len=2048 -timeout=10 \
		-verbosity=0 -print_final_stats=1 -dict=tests/fuzz/words.dict \
		-artifact_prefix=$(FUZZ_BUILD)/found/$*- $(FUZZ_BUILD)/corpus/$* tests/fuzz/inputs/$*
