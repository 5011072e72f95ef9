# The page inside lvl-web. It holds the WebAssembly module, so it comes with `make js`. Until then
# lvl-web is built without it, and says so.

WEB := $(BUILD)/web
WEB_SOURCES := $(shell find cmd/web -type f)

js: $(BUILD)/bin/lvl-web

# Other goals keep the page that is there, and never build the module for it.
ifneq ($(filter js test-js bench,$(MAKECMDGOALS)),)
$(BUILD)/gen/page.inc: $(WEB)/page.html
endif

$(WEB)/page.html: $(WEB_SOURCES) $(JS)/lvlkit.js $(JS)/lvlkit.wasm
	@mkdir -p $(@D)
	{ echo '<style>' && esbuild cmd/web/style.css --minify && echo '</style>'; } >$(WEB)/head.html
	{ printf '<script id="module" type="text/plain">' && \
		gzip -9 --no-name <$(JS)/lvlkit.wasm | base64 --wrap=0 && echo '</script>' && \
		echo '<script type="module">' && \
		esbuild cmd/web/main.ts --bundle --minify --format=esm --target=es2022 \
			--log-level=warning --alias:lvlkit=$(abspath $(JS)/lvlkit.js) && \
		echo '</script>'; } >$(WEB)/body.html
	sed -e '/<\/title>/r $(WEB)/head.html' -e '/<script id="levels"/r $(WEB)/body.html' \
		cmd/web/page.html >$@

# The page as the bytes of an array initialiser.
$(BUILD)/gen/page.inc:
	@mkdir -p $(@D)
	{ [ ! -f $(WEB)/page.html ] || od -An -v -tu1 $(WEB)/page.html; } | \
		sed 's/  *\([0-9][0-9]*\)/\1,/g' >$@

$(BUILD)/obj/cmd/lvl-web.o $(BUILD)/lint/cmd/lvl-web.ok: $(BUILD)/gen/page.inc
$(BUILD)/obj/cmd/lvl-web.o: CMD_INCLUDES += -I$(BUILD)/gen
