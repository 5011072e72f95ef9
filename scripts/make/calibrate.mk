# Measures the scale of pipes grades anew. That changes grades, so raise the generator's version.

.PHONY: calibrate

calibrate: $(BUILD)/calibrate/pipes
	$< >$(BUILD)/calibrate/scale.inc
	cp $(BUILD)/calibrate/scale.inc lib/pipes/reasoning/scale.inc

$(BUILD)/calibrate/pipes: scripts/calibrate/pipes.c $(CORE)
	@mkdir -p $(@D)
	$(COMPILE) $(LIB_INCLUDES) $(LDFLAGS) $< $(CORE) $(LIB_LIBS) $(LDLIBS) -o $@
