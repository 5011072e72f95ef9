# The npm package's command: the tools as a second WebAssembly module, and the archive to install.

TARBALL := $(BUILD)/lvlkit-$(VERSION).tgz
INSTALLED := $(BUILD)/installed
BUNDLERS := build/bundlers
WINDOWS := build/windows

COMMAND_SOURCES := $(filter-out cmd/lvl-play.c cmd/play/% cmd/cli/shell.c,$(call sources_in,cmd)) \
	lib/os/posix.c
# The library's module has these small, or with V8's slow instruction for short copies.
TEXT_SOURCES := $(foreach path,$(PORTABLE_SOURCES), \
	$(if $(filter base doc scene pack run draw formats,$(subst /, ,$(path))),$(path)))
SHARED_SOURCES := $(filter-out $(TEXT_SOURCES),$(PORTABLE_SOURCES)) $(CROSSCHECK_SOURCES) \
	lib/os/one_thread.c
COMMAND_OBJECTS := $(patsubst %.c,$(WASM)/command/%.o,$(COMMAND_SOURCES) $(TEXT_SOURCES))
# The local model of thread-local storage spares clang 14 a crash on errno.
POSIX_SETTINGS := -include cmd/node/posix.h -ftls-model=local-exec -D_WASI_EMULATED_SIGNAL \
	-D_WASI_EMULATED_GETPID -D_WASI_EMULATED_PROCESS_CLOCKS
COMMAND_STACK_BYTES := 8388608

CMARK_SOURCES := $(addprefix cmark/src/,blocks buffer cmark cmark_ctype houdini_html_u inlines \
	iterator node references scanners utf8)
# CaDiCaL is compiled as one unit, which is much quicker. These clash with it, or are not needed.
CADICAL_APART := compact lookahead
CADICAL_UNUSED := cadical ipasir mobical random signal
CADICAL_OBJECTS := $(patsubst %,$(WASM)/cadical/%.o,all $(CADICAL_APART))

.PHONY: package test-package

package: $(TARBALL)

$(BORROWED)/fetched-for-command:
	scripts/js/fetch-sources $(BORROWED)/command cmark cadical
	cd $(BORROWED)/command/cmark/src && sed 's/#cmakedefine/#define/' config.h.in >config.h
	cd $(BORROWED)/command/cadical/src && ls *.cpp | \
		grep -vx $(patsubst %,-e %.cpp,$(CADICAL_APART) $(CADICAL_UNUSED) all) | \
		sed 's/.*/#include "&"/' >all.cpp
	touch $@

$(WASM)/cmark/%.o: $(BORROWED)/fetched-for-command
	@mkdir -p $(@D)
	$(WASM_COMPILE) -w -ftls-model=local-exec -c $(BORROWED)/command/cmark/$*.c -o $@

$(WASM)/cadical/%.o: $(BORROWED)/fetched-for-command
	@mkdir -p $(@D)
	$(WASM_CC) --driver-mode=g++ $(WASM_TARGET) -O2 -w -fno-exceptions -DNDEBUG -DNBUILD -DQUIET \
		-DNTRACING -Dru_maxrss=ru_utime.tv_sec $(POSIX_SETTINGS) \
		-c $(BORROWED)/command/cadical/src/$*.cpp -o $@

$(WASM)/command/%.o: private WASM_CFLAGS = -O2 -mno-bulk-memory
$(WASM)/command/%.o: %.c $(BORROWED)/fetched | $(RULE_SETS)
	@mkdir -p $(@D)
	$(WASM_COMPILE) $(filter-out -pthread,$(LANGUAGE)) $(WARNINGS) $(filter -Werror,$(CFLAGS)) -MMD -MP \
		$(POSIX_SETTINGS) $(CMD_INCLUDES) -Ilib -I$(BUILD)/gen $(BORROWED_INCLUDES) $(RENAMED_MAIN) \
		-c $< -o $@

$(WASM)/command/cmd/lvl-%.o: RENAMED_MAIN = -Dmain=main_$(<:cmd/lvl-%.c=%) -Wno-missing-prototypes
$(WASM)/command/cmd/lvl-web.o: $(BUILD)/gen/page.inc

# Unless the host runs the constructors, the linker runs them around each call of malloc.
$(JS)/tools.wasm: $(COMMAND_OBJECTS) $(CADICAL_OBJECTS) $(CMARK_SOURCES:%=$(WASM)/%.o) \
		$(SHARED_SOURCES:%.c=$(WASM)/obj/%.o) \
		$(BORROWED_SOURCES:%=$(WASM)/obj/borrowed/%.o)
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_TARGET) -Wl,--strip-all,--stack-first,--export=malloc,--export=__wasm_call_ctors \
		-Wl,-z,stack-size=$(COMMAND_STACK_BYTES) $^ -lc++ -lc++abi -lwasi-emulated-signal \
		-lwasi-emulated-process-clocks -lc-printscan-long-double -o $@
	chmod -x $@

# CommonJS, since Node starts it sooner.
$(JS)/command.cjs: $(wildcard cmd/node/*.ts)
	esbuild cmd/node/main.ts --bundle --platform=node --target=es2022 --log-level=warning \
		--banner:js='#!/usr/bin/env node' --outfile=$@
	chmod +x $@

$(JS)/NOTICES: $(WASM)/notices $(BORROWED)/fetched-for-command
	@mkdir -p $(@D)
	{ cat $< && $(call notice,cmark,$(BORROWED)/command/cmark/COPYING) && \
		$(call notice,CaDiCaL,$(BORROWED)/command/cadical/LICENSE) && \
		$(call notice,libc++ and libc++abi,/usr/share/doc/libc++-*-dev-wasm32/copyright); } >$@

# What `npm pack` would make, without needing npm.
$(TARBALL): $(PACKAGE_FILES:%=$(JS)/%)
	$(TAR) --file $@ --directory $(JS) --transform='s|^|package/|' $(PACKAGE_FILES)

# The package as a user has it, with each tool under its native name for the command tests.
$(INSTALLED)/bin: $(TARBALL) | $(BUILD)/bin/lvl-play
	rm -rf $(INSTALLED) && mkdir -p $@ && echo '{}' >$(INSTALLED)/package.json
	npm install --prefix $(INSTALLED) --offline --no-audit --no-fund --loglevel error $(abspath $<)
	for tool in $(filter-out play,$(TOOL_NAMES:lvl-%=%)); do \
		printf '#!/bin/sh\nexec "%s" %s "$$@"\n' $(abspath $(INSTALLED))/node_modules/.bin/lvlkit \
			$$tool >$@/lvl-$$tool && chmod +x $@/lvl-$$tool || exit; done
	ln -s ../../bin/lvl-play $@/lvl-play
	ln -s ../examples $(INSTALLED)/examples

$(BUNDLERS)/installed: tests/package/bundlers/package.json tests/package/bundlers/package-lock.json
	$(install-with-npm)

$(WINDOWS)/installed:
	micromamba create --quiet --yes --prefix $(abspath $(WINDOWS))/node --platform win-64 \
		--channel conda-forge nodejs=20
	WINEPREFIX=$(abspath $(WINDOWS))/wine WINEDEBUG=-all winecfg -v win10
	@touch $@

# These are about lvl-play and the manual's example family, which the package does not hold.
NATIVE_TESTS := $(patsubst %,tests/commands/test_%.py,play sand_play example_family)

# Node would read any extra certificates at each of thousands of starts.
test-package: $(INSTALLED)/bin $(TOOLS) $(BUILD)/examples/play $(NPM_TOOLS) $(BUNDLERS)/installed \
		$(WINDOWS)/installed
	@NODE_EXTRA_CA_CERTS= LVL_BIN=$(abspath $<) $(PYTHON) scripts/run_tests.py $(call chosen,$(sort \
		$(wildcard tests/package/test_*.py)) $(filter-out $(NATIVE_TESTS),$(sort \
		$(wildcard tests/commands/test_*.py))))
