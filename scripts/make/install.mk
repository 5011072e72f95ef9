# The libraries, `make install`, `make uninstall` and `make dist`.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
OBJCOPY ?= objcopy

VERSION := $(shell sed -n 's/.*define LVL_VERSION "\(.*\)"/\1/p' lib/include/lvlkit/core.h)
# Structs grow from release to release, so each release raises this.
SONAME := liblvlkit.so.1
SHARED_LIBRARY := $(BUILD)/lib/liblvlkit.so.$(VERSION)
STATIC_LIBRARY := $(BUILD)/lib/liblvlkit.a

# The second engine is lvl-verify's alone, so that the library does not need CaDiCaL.
HEADERS := $(filter-out %/crosscheck.h,$(wildcard lib/include/lvlkit/*.h))
TOOL_NAMES := $(notdir $(TOOLS))
MAN_PAGES := $(TOOL_NAMES:%=$(BUILD)/man/%.1)
DATA_FILES = $(sort $(shell find schemas levels -type f))
MANUAL_FILES = README.md $(sort $(shell find docs -type f))
COMPLETIONS := $(DATADIR)/bash-completion/completions
MANUAL := $(DATADIR)/doc/lvlkit

.PHONY: libraries install uninstall dist

all: libraries

libraries: $(STATIC_LIBRARY) $(SHARED_LIBRARY)

# One object with the inner symbols made local, so that none can clash with a program's own.
$(STATIC_LIBRARY): $(LIB_OBJECTS)
	@mkdir -p $(@D)
	$(CC) -r -nostdlib $^ -o $(BUILD)/obj/lvlkit.o
	$(OBJCOPY) --localize-hidden $(BUILD)/obj/lvlkit.o
	@rm -f $@
	$(AR) rcs $@ $(BUILD)/obj/lvlkit.o

$(SHARED_LIBRARY): $(LIB_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) -shared -Wl,-soname,$(SONAME) $^ $(LIB_LIBS) $(LDLIBS) -o $@

$(BUILD)/man/%.1: $(BUILD)/bin/% scripts/help-to-man.awk
	@mkdir -p $(@D)
	$< --help >$@.help
	awk -v version=$(VERSION) -v manual=share/doc/lvlkit -f scripts/help-to-man.awk $@.help >$@

install: all $(MAN_PAGES)
	install -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig" \
		"$(DESTDIR)$(INCLUDEDIR)/lvlkit" "$(DESTDIR)$(DATADIR)/man/man1" "$(DESTDIR)$(COMPLETIONS)"
	install -m 755 $(TOOLS) "$(DESTDIR)$(BINDIR)"
	install -m 644 $(STATIC_LIBRARY) $(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(notdir $(SHARED_LIBRARY)) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/liblvlkit.so"
	install -m 644 $(HEADERS) "$(DESTDIR)$(INCLUDEDIR)/lvlkit"
	sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
		-e 's|@VERSION@|$(VERSION)|' -e 's|@PACKAGES@|$(LIB_PACKAGES)|' lib/lvlkit.pc.in \
		>"$(DESTDIR)$(LIBDIR)/pkgconfig/lvlkit.pc"
	chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/lvlkit.pc"
	install -m 644 $(MAN_PAGES) "$(DESTDIR)$(DATADIR)/man/man1"
	for tool in $(TOOL_NAMES); do \
		install -m 644 scripts/completion.bash "$(DESTDIR)$(COMPLETIONS)/$$tool" || exit; done
	for file in $(DATA_FILES); do \
		install -D -m 644 $$file "$(DESTDIR)$(DATADIR)/lvlkit/$$file" || exit; done
	for file in $(MANUAL_FILES); do \
		install -D -m 644 $$file "$(DESTDIR)$(MANUAL)/$$file" || exit; done

installed = $(foreach name,$(2),"$(DESTDIR)$(1)/$(name)")

# Only what was installed goes: a user's own files in our folders stay.
uninstall:
	rm -f $(call installed,$(BINDIR),$(TOOL_NAMES)) \
		$(call installed,$(LIBDIR),$(notdir $(STATIC_LIBRARY) $(SHARED_LIBRARY))) \
		$(call installed,$(LIBDIR),$(SONAME) liblvlkit.so pkgconfig/lvlkit.pc) \
		$(call installed,$(INCLUDEDIR)/lvlkit,$(notdir $(HEADERS))) \
		$(call installed,$(DATADIR)/man/man1,$(notdir $(MAN_PAGES))) \
		$(call installed,$(COMPLETIONS),$(TOOL_NAMES)) \
		$(call installed,$(DATADIR)/lvlkit,$(DATA_FILES)) \
		$(call installed,$(MANUAL),$(MANUAL_FILES))
	for folder in "$(DESTDIR)$(INCLUDEDIR)/lvlkit" "$(DESTDIR)$(DATADIR)/lvlkit" \
		"$(DESTDIR)$(MANUAL)"; do \
		[ ! -d "$$folder" ] || find "$$folder" -depth -type d -empty -delete; done

DIST_FILES := .ci .clang-format .clang-tidy .gitignore Makefile README.md cmd docs levels lib \
	schemas scripts tests

TAR := tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner

# The archive holds the finished pages, so that building from it needs no WebAssembly compiler.
dist: package
	$(TAR) --file $(BUILD)/lvlkit-$(VERSION).tar.gz --exclude=__pycache__ \
		--transform='s|^\([a-z]*\.html\)$$|built/\1|S;s|^|lvlkit-$(VERSION)/|S' $(DIST_FILES) \
		--directory $(WEB) $(PAGES)
	cp $(WEB)/edit.html $(BUILD)/lvlkit-editor-$(VERSION).html
