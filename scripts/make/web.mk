# The pages inside lvl-web. They hold WebAssembly modules, so they come with `make js`. Until then
# lvl-web is built without them, and says so.

WEB := $(BUILD)/web
PAGES := play.html edit.html
WEB_SOURCES := $(shell find cmd/web -type f)

js: $(BUILD)/bin/lvl-web
test-js: $(BUILD)/examples/bin/lvl-web

.PHONY: test-browsers

test-browsers: js $(TOOLS) $(NPM_TOOLS)
	@LVL_BIN=$(abspath $(BUILD)/bin) $(PYTHON) scripts/run_tests.py tests/js/other_browsers.py

# Other goals keep the pages that are there, and never build the modules for them.
ifneq ($(filter js test-js test-browsers test-package test-release package dist bench,$(MAKECMDGOALS)),)
$(BUILD)/gen/page.inc: $(PAGES:%=$(WEB)/%)
endif

$(WEB)/colours.css: $(call objects_of,scripts/js/colours.c lib/scene/palette.c)
	@mkdir -p $(@D)
	$(LINK) $^ -o $(WEB)/colours
	$(WEB)/colours >$@

element = printf '<script id="$(1)" type="text/plain">' && $(2) && echo '</script>'
packed = $(call element,$(1),gzip -9 --no-name <$(2) | base64 --wrap=0)
BUNDLE = esbuild --bundle --minify --target=es2022 --log-level=warning \
	--alias:lvlkit=$(abspath $(JS)/lvlkit.js) --alias:lvlkit-studio=$(abspath $(STUDIO)/studio.js)

# What each page carries beside its script. The editor can export a page to play.
$(WEB)/play.carried: $(JS)/lvlkit.wasm
	@mkdir -p $(@D)
	{ $(call packed,module,$<); } >$@

$(WEB)/edit.carried: $(STUDIO)/studio.wasm $(STUDIO)/studio.js $(WEB)/play.html
	{ $(call packed,module,$<) && $(call packed,play-page,$(WEB)/play.html) && \
		$(call element,worker,$(BUNDLE) --format=iife cmd/web/edit/worker.ts); } >$@

# A page is a folder of cmd/web with a page.html, a style.css and a main.ts.
$(WEB)/%.html: cmd/web/%/page.html $(WEB)/%.carried $(WEB_SOURCES) $(JS)/lvlkit.js \
		$(WEB)/colours.css $(WASM)/notices
	{ sed -n 's/^ *case "\(.*\)":$$/<meta name="board" content="\1">/p' cmd/web/families.ts && \
		echo '<style>' && cat $(WEB)/colours.css && \
		esbuild $(<D)/style.css --bundle --minify --log-level=warning && echo '</style>'; } >$@.head
	{ cat $(WEB)/$*.carried && $(call element,notices,cat $(WASM)/notices) && \
		echo '<script type="module">' && $(BUNDLE) --format=esm $(<D)/main.ts && \
		echo '</script>'; } >$@.body
	sed -e '/<\/title>/r $@.head' -e '/<script id="levels"/r $@.body' $< >$@

# The pages as the bytes of an array initialiser, each ending in a NUL. The source archive brings
# finished ones in built/.
$(BUILD)/gen/page.inc:
	@mkdir -p $(@D)
	for page in $(PAGES); do \
		if [ -f $(WEB)/$$page ]; then cat $(WEB)/$$page; \
		elif [ -f built/$$page ]; then cat built/$$page; fi; \
		printf '\0'; done | od -An -v -tu1 | sed 's/  *\([0-9][0-9]*\)/\1,/g' >$@

$(BUILD)/obj/cmd/lvl-web.o $(BUILD)/lint/cmd/lvl-web.ok: $(BUILD)/gen/page.inc
$(BUILD)/obj/cmd/lvl-web.o: CMD_INCLUDES += -I$(BUILD)/gen
