# The page inside lvl-web. It holds the WebAssembly module, so it comes with `make js`. Until then
# lvl-web is built without it, and says so.

WEB := $(BUILD)/web
WEB_SOURCES := $(shell find cmd/web -type f)

js: $(BUILD)/bin/lvl-web
test-js: $(BUILD)/examples/bin/lvl-web

.PHONY: test-browsers

test-browsers: js $(TOOLS) $(NPM_TOOLS)
	@LVL_BIN=$(abspath $(BUILD)/bin) $(PYTHON) scripts/run_tests.py tests/js/other_browsers.py

# Other goals keep the page that is there, and never build the module for it.
ifneq ($(filter js test-js test-browsers bench,$(MAKECMDGOALS)),)
$(BUILD)/gen/page.inc: $(WEB)/play.html
endif

$(WEB)/colours.css: $(call objects_of,scripts/js/colours.c lib/scene/palette.c)
	@mkdir -p $(@D)
	$(LINK) $^ -o $(WEB)/colours
	$(WEB)/colours >$@

$(WEB)/module.html: $(JS)/lvlkit.wasm $(WASM)/notices
	@mkdir -p $(@D)
	{ printf '<script id="module" type="text/plain">' && \
		gzip -9 --no-name <$< | base64 --wrap=0 && echo '</script>' && \
		echo '<script id="notices" type="text/plain">' && cat $(WASM)/notices && \
		echo '</script>'; } >$@

# A page is a folder of cmd/web with a page.html, a style.css and a main.ts.
$(WEB)/%.html: cmd/web/%/page.html $(WEB_SOURCES) $(JS)/lvlkit.js $(WEB)/colours.css $(WEB)/module.html
	{ sed -n 's/^ *case "\(.*\)":$$/<meta name="board" content="\1">/p' cmd/web/families.ts && \
		echo '<style>' && cat $(WEB)/colours.css && \
		esbuild $(<D)/style.css --bundle --minify --log-level=warning && echo '</style>'; } >$@.head
	{ cat $(WEB)/module.html && echo '<script type="module">' && \
		esbuild $(<D)/main.ts --bundle --minify --format=esm --target=es2022 \
			--log-level=warning --alias:lvlkit=$(abspath $(JS)/lvlkit.js) && \
		echo '</script>'; } >$@.body
	sed -e '/<\/title>/r $@.head' -e '/<script id="levels"/r $@.body' $< >$@

# The page as the bytes of an array initialiser.
$(BUILD)/gen/page.inc:
	@mkdir -p $(@D)
	{ [ ! -f $(WEB)/play.html ] || od -An -v -tu1 $(WEB)/play.html; } | \
		sed 's/  *\([0-9][0-9]*\)/\1,/g' >$@

$(BUILD)/obj/cmd/lvl-web.o $(BUILD)/lint/cmd/lvl-web.ok: $(BUILD)/gen/page.inc
$(BUILD)/obj/cmd/lvl-web.o: CMD_INCLUDES += -I$(BUILD)/gen
