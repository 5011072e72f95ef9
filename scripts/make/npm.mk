# The tools from npm that check the JavaScript. Building it needs none of them.

NODE_MODULES := $(abspath build/npm/node_modules)
NPM_BIN := $(NODE_MODULES)/.bin
NPM_TOOLS := build/npm/installed

define install-with-npm
@mkdir -p $(@D)
cp $^ $(@D)
npm ci --prefix $(@D) --ignore-scripts --no-audit --no-fund --loglevel error
@touch $@
endef

$(NPM_TOOLS): scripts/js/package.json scripts/js/package-lock.json
	$(install-with-npm)
