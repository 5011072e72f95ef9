# Measures the scales of grades anew, or with `ONLY=hex` one family's. That changes grades, so raise
# the generator's version.

.PHONY: calibrate calibrate-programs

CALIBRATED := $(filter $(or $(ONLY),%),pipes hex)
CALIBRATE_PROGRAMS := $(CALIBRATED:%=$(BUILD)/calibrate/%)

calibrate: $(CALIBRATED:%=calibrate-%)
calibrate-programs: $(CALIBRATE_PROGRAMS)

calibrate-%: $(BUILD)/calibrate/%
	$< >$<.inc
	cp $<.inc lib/families/$*/grade/scale.inc

$(CALIBRATE_PROGRAMS): $(BUILD)/calibrate/%: \
		$(call objects_of,scripts/calibrate/%.c scripts/calibrate/sample.c) $(CORE)
	@mkdir -p $(@D)
	$(LINK) $^ $(LIB_LIBS) $(LDLIBS) -o $@
