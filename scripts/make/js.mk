# `make js` leaves the npm package in build/js. `scripts/setup js` installs what that needs.

JS := $(BUILD)/js
WASM := $(BUILD)/wasm
STUDIO := $(BUILD)/studio
WASM_CC ?= clang
# Speed where the searching is, and elsewhere a small download.
WASM_FAST := solver generator grade rules base doc
WASM_CFLAGS = $(if $(filter $(WASM_FAST),$(subst /, ,$<)),-O2,-Oz)
WASM_TARGET := --target=wasm32-wasi -msimd128 -msign-ext -mnontrapping-fptoint -mbulk-memory
WASM_COMPILE = $(WASM_CC) $(WASM_TARGET) $(WASM_CFLAGS) -DNDEBUG

WASM_SOURCES := $(PORTABLE_SOURCES) lib/os/wasm.c lib/os/one_thread.c $(call sources_in,lib/js)
WASM_EXPORTS := malloc free strlen js_call_run js_call_outcome js_call_answer js_call_free
WASM_STACK_BYTES := 2097152

BORROWED := $(WASM)/borrowed
BORROWED_NAMES := libyaml pcre2 utf8proc
BORROWED_SOURCES := utf8proc/utf8proc $(addprefix libyaml/src/,api parser reader scanner) \
	$(addprefix pcre2/src/pcre2_,auto_possess chartables compile context error extuni find_bracket \
	match match_data newline ord2utf pattern_info script_run string_utils study tables ucd \
	valid_utf xclass)
BORROWED_INCLUDES := $(addprefix -isystem $(BORROWED)/,libyaml/include pcre2/src utf8proc)
BORROWED_SETTINGS := -DHAVE_CONFIG_H -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE -DHAVE_MEMMOVE \
	-DYAML_VERSION_STRING='"0"' $(foreach part,MAJOR MINOR PATCH,-DYAML_VERSION_$(part)=0)

.PHONY: js test-js

PACKAGE_FILES := lvlkit.wasm lvlkit.js lvlkit.d.ts bundled.js packed.js tools.wasm command.cjs \
	package.json README.md NOTICES

js: $(PACKAGE_FILES:%=$(JS)/%)

test-js: js $(STUDIO)/studio.wasm $(STUDIO)/studio.js $(TOOLS) $(NPM_TOOLS)
	@LVL_BIN=$(abspath $(BUILD)/bin) $(PYTHON) scripts/run_tests.py $(wildcard tests/js/test_*.py)

$(BORROWED)/fetched:
	scripts/js/fetch-sources $(BORROWED) $(BORROWED_NAMES)
	cd $(BORROWED)/pcre2/src && cp config.h.generic config.h && cp pcre2.h.generic pcre2.h && \
		cp pcre2_chartables.c.dist pcre2_chartables.c
	touch $@

$(WASM)/obj/borrowed/%.o: $(BORROWED)/fetched
	@mkdir -p $(@D)
	$(WASM_COMPILE) -w $(BORROWED_SETTINGS) $(BORROWED_INCLUDES) -c $(BORROWED)/$*.c -o $@

$(WASM)/obj/lib/%.o: lib/%.c $(BORROWED)/fetched | $(RULE_SETS)
	@mkdir -p $(@D)
	$(WASM_COMPILE) $(filter-out -pthread,$(LANGUAGE)) $(WARNINGS) $(filter -Werror,$(CFLAGS)) -MMD -MP \
		-Ilib/include -Ilib -I$(BUILD)/gen $(BORROWED_INCLUDES) -fvisibility=hidden -c $< -o $@

# With the stack first, running out of it traps and spoils no data. The plain printf would
# import a way to print its complaint about long doubles.
$(JS)/lvlkit.wasm $(STUDIO)/studio.wasm: $(WASM_SOURCES:%.c=$(WASM)/obj/%.o) $(BORROWED_SOURCES:%=$(WASM)/obj/borrowed/%.o)
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_TARGET) -nostartfiles -Wl,--no-entry,--strip-all,--stack-first,--compress-relocations \
		-Wl,-z,stack-size=$(WASM_STACK_BYTES) $(WASM_EXPORTS:%=-Wl,--export=%) $^ \
		-lc-printscan-long-double -o $@
	chmod -x $@

$(JS)/lvlkit.js: $(wildcard lib/js/*.ts)
	esbuild lib/js/index.ts --bundle --format=esm --target=es2022 --log-level=warning --outfile=$@

$(JS)/bundled.js: $(wildcard lib/js/*.ts)
	esbuild lib/js/bundled.ts --bundle --format=esm --target=es2022 --log-level=warning \
		--external:./packed.js --outfile=$@

$(JS)/packed.js: $(JS)/lvlkit.wasm
	{ printf 'export const base64 = "' && gzip -9 --no-name <$< | base64 --wrap=0 && echo '";'; } >$@

# The editor's module is the same objects with one more export, which alone leads to its code.
$(STUDIO)/studio.wasm: WASM_EXPORTS += js_studio_run

$(STUDIO)/studio.js: $(wildcard lib/js/*.ts)
	esbuild lib/js/editor.ts --bundle --format=esm --target=es2022 --log-level=warning --outfile=$@

$(JS)/package.json: lib/js/package.json.in lib/include/lvlkit/core.h
	@mkdir -p $(@D)
	sed 's/@VERSION@/$(VERSION)/' $< >$@

$(JS)/lvlkit.d.ts: lib/js/lvlkit.d.ts
	install -D -m 644 $< $@

$(JS)/README.md: docs/javascript.md
	install -D -m 644 $< $@

# The module holds other people's code, whose terms go with it, in the package and in the page.
$(WASM)/notices: $(BORROWED)/fetched
	{ echo "lvlkit's WebAssembly holds the following software, each under its own terms." && \
		$(call notice,libyaml,$(BORROWED)/libyaml/License) && \
		$(call notice,PCRE2,$(BORROWED)/pcre2/LICENCE) && \
		$(call notice,utf8proc,$(BORROWED)/utf8proc/LICENSE.md) && \
		$(call notice,wasi-libc,/usr/share/doc/wasi-libc/copyright); } >$@

notice = printf '\n===== %s =====\n\n' '$(1)' && cat $(2)
