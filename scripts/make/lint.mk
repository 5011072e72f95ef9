# Formatters, linters and type checkers. `ONLY=word` narrows them to the paths that hold the word.

files_like = $(foreach path,$(sort $(shell find cmd lib scripts tests docs -name '$(1)')), \
	$(if $(findstring $(or $(ONLY),/),$(path)),$(path)))
C_SOURCES = $(call files_like,*.c)
C_FILES = $(C_SOURCES) $(call files_like,*.h)
PYTHON_FILES = $(strip $(call files_like,*.py))
SHELL_FILES = $(shell grep -rlE '^\#(!.*sh$$| shellcheck shell=)' .ci scripts tests)
TYPESCRIPT_FILES = $(strip $(call files_like,*.ts))
WEB_FILES = $(strip $(TYPESCRIPT_FILES) $(foreach kind,mjs mts cjs css html,$(call files_like,*.$(kind))))
BLACK := black --quiet --line-length 100
PRETTIER := $(NPM_BIN)/prettier --log-level warn --print-width 100
CHECK_FLAGS = $(LANGUAGE) $(TEST_INCLUDES) -Icmd
# At its default the analyzer alone would take most of CI's 15 minutes.
ANALYZER_EFFORT := -Xclang -analyzer-config -Xclang max-nodes=20000

.PHONY: format lint lint-layers lint-format lint-scripts lint-js lint-c

format: $(NPM_TOOLS)
	@$(if $(strip $(C_FILES)),clang-format -i $(C_FILES))
	@$(if $(PYTHON_FILES),$(BLACK) $(PYTHON_FILES))
	@$(if $(WEB_FILES),$(PRETTIER) --write $(WEB_FILES))

lint: lint-layers lint-format lint-scripts lint-js lint-c

lint-layers:
	@$(PYTHON) -B scripts/check_layers.py

lint-format:
	@$(if $(strip $(C_FILES)),clang-format --dry-run --Werror $(C_FILES))
	@$(if $(PYTHON_FILES),$(BLACK) --check --diff $(PYTHON_FILES))

lint-scripts:
	@$(if $(SHELL_FILES),shellcheck --external-sources $(SHELL_FILES))
	@$(if $(PYTHON_FILES),flake8 --max-line-length 100 --extend-ignore E203 $(PYTHON_FILES))
	@$(if $(filter scripts/%,$(PYTHON_FILES)),mypy --strict --no-error-summary \
		--cache-dir $(BUILD)/mypy $(filter scripts/%,$(PYTHON_FILES)))

lint-js: $(NPM_TOOLS)
	@$(if $(WEB_FILES),$(PRETTIER) --check $(WEB_FILES))
	@$(if $(TYPESCRIPT_FILES),$(NPM_BIN)/tsc --project scripts/js)
	@$(if $(TYPESCRIPT_FILES),NODE_PATH=$(NODE_MODULES) $(NPM_BIN)/eslint --max-warnings 0 \
		--config scripts/js/eslint.config.cjs $(TYPESCRIPT_FILES))

lint-c: $(patsubst %.c,$(BUILD)/lint/%.ok,$(C_SOURCES))

# gcc's warnings come from the build itself, which CI runs with -Werror.
$(BUILD)/lint/%.ok: %.c .clang-tidy | $(RULE_SETS)
	@mkdir -p $(@D)
	@clang -fsyntax-only $(CHECK_FLAGS) $(WARNINGS) -Werror -MMD -MP -MT $@ -MF $(@:.ok=.d) \
		$(if $(filter tests/%,$<),$(TEST_WARNINGS) -Wno-gnu-zero-variadic-macro-arguments) $<
	@clang-tidy --quiet $< -- $(CHECK_FLAGS) $(ANALYZER_EFFORT) >$@ \
		2>&1 || { cat $@; exit 1; }

$(BUILD)/lint/cmd/node/%.ok: CHECK_FLAGS = --target=wasm32-wasi $(filter-out -pthread,$(LANGUAGE)) \
	$(POSIX_SETTINGS) $(CMD_INCLUDES)
