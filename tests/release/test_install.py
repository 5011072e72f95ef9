"""Installing from the source archive and from a git clone, and using what was installed."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["LVL_BIN"]).parent
RELEASE_1 = ROOT / "tests/release-1"
MAIN_JOB = """
lvl-gen pipes --size 12x12 --wrap --count 100 --seed 7 -o pack.yaml
lvl-verify --quiet pack.yaml
lvl-render pack.yaml --sheet -o pack.svg
xmllint --noout pack.svg
"""
# Unoptimised, since only the build and the layout are in question here.
MAKE = f"make --silent --jobs {os.cpu_count()} CFLAGS=-O0"


def shell(script, folder, prefix=None):
    environment = {name: value for name, value in os.environ.items() if "MAKE" not in name}
    if prefix:
        environment["PATH"] = f"{prefix}/bin:{os.environ['PATH']}"
        environment["PKG_CONFIG_PATH"] = f"{prefix}/lib/pkgconfig"
        environment["LD_LIBRARY_PATH"] = f"{prefix}/lib"
    done = subprocess.run(
        ["bash", "-euc", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode != 0:
        raise AssertionError(f"{script}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


class FromTheArchive(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.prefix = cls.folder / "prefix"
        archive = max(BUILD.glob("lvlkit-*.tar.gz"), key=os.path.getmtime)
        shell(f"mkdir source && tar -xzf {archive} -C source --strip-components 1", cls.folder)
        shell(f"{MAKE} install PREFIX={cls.prefix}", cls.folder / "source")
        shutil.rmtree(cls.folder / "source")

    def shell(self, script):
        return shell(script, self.folder, self.prefix)

    def test_the_main_job_needs_nothing_from_the_source(self):
        self.assertIn("100 passed", self.shell(MAIN_JOB))
        self.assertIn(" 0 failed", self.shell("lvl-verify -q prefix/share/lvlkit/levels/rules"))

    def test_lvl_web_has_its_page(self):
        self.assertIn('<script id="module"', self.shell("lvl-web --code 2x2:h301"))

    def test_the_example_builds_against_either_library(self):
        build = "cc -std=c11 -Wall -Wextra -Werror prefix/share/doc/lvlkit/docs/examples/verify.c"
        (self.folder / "codes.txt").write_text("2x2:h301\n2x2:h11h\n")
        shared = "$(pkg-config --cflags --libs lvlkit)"
        static = "-static $(pkg-config --static --cflags --libs lvlkit)"
        for flags in (shared, static):
            with self.subTest(flags):
                output = self.shell(f"{build} {flags} -o verify && ./verify codes.txt")
                self.assertEqual(output, "unique\nmultiple\n")

    def test_each_header_stands_alone_in_c_and_cpp(self):
        headers = sorted((self.prefix / "include/lvlkit").iterdir())
        self.assertIn("verify.h", [header.name for header in headers])
        for header in headers:
            for compiler in ["cc -x c", "c++ -x c++"]:
                self.shell(f"{compiler} -Wall -Werror -fsyntax-only -Iprefix/include {header}")

    def test_options_start_without_a_warning_in_cpp(self):
        (self.folder / "options.cpp").write_text(
            "#include <lvlkit/verify.h>\n"
            "constexpr lvl_run_options run = LVL_OPTIONS_INIT(lvl_run_options);\n"
            'static_assert(run.jobs == 0, "");\n'
        )
        for compiler in ["g++", "clang++"]:
            flags = "-std=c++17 -pedantic -Wall -Wextra -Werror -fsyntax-only -Iprefix/include"
            self.shell(f"{compiler} {flags} options.cpp")

    def test_the_programs_of_each_release_compile_and_run_the_same(self):
        programs = sorted(ROOT.glob("tests/release-*/*.c"))
        self.assertIn(RELEASE_1 / "program.c", programs)
        (self.folder / "codes.txt").write_text("2x2:h301\n2x2:h11h\n")
        for program in programs:
            with self.subTest(program):
                flags = "-std=c11 -Wall -Wextra -Werror $(pkg-config --cflags --libs lvlkit)"
                argument = "codes.txt" if program.stem == "verify" else ""
                output = self.shell(f"cc {program} {flags} -o old && ./old {argument}")
                self.assertTrue(output.endswith(program.with_suffix(".out").read_text()), output)

    def test_the_exported_symbols_are_the_pinned_ones(self):
        pinned = (ROOT / "tests/release/symbols.txt").read_text().split()
        for library in ["--dynamic prefix/lib/liblvlkit.so.1", "prefix/lib/liblvlkit.a"]:
            table = self.shell(f"nm --defined-only --extern-only {library}")
            self.assertEqual(sorted(re.findall(r"^\w+ \w (\S+)$", table, re.MULTILINE)), pinned)

    def test_the_library_needs_only_its_stated_dependencies(self):
        needed = self.shell("readelf --dynamic prefix/lib/liblvlkit.so")
        names = set(re.findall(r"NEEDED.*\[lib([a-z0-9]+)", needed))
        self.assertEqual(names - {"c", "m"}, {"yaml", "pcre2", "utf8proc", "cmark"})

    def test_every_tool_has_a_manual_page_without_warnings(self):
        for tool in (self.prefix / "bin").iterdir():
            page = self.shell(f"man --warnings -l prefix/share/man/man1/{tool.name}.1 2>&1")
            self.assertIn("EXAMPLES", page)
            self.assertNotIn("troff:", page)

    def test_completion_offers_flags_values_and_families(self):
        def complete(tool, previous, word, position):
            return self.shell(
                f"source prefix/share/bash-completion/completions/{tool}; COMP_CWORD={position};"
                f"_lvlkit {tool} '{word}' '{previous}'; echo ${{COMPREPLY[@]}}"
            ).split()

        self.assertEqual(complete("lvl-verify", "lvl-verify", "--cr", 1), ["--cross-check"])
        self.assertEqual(complete("lvl-verify", "--report", "j", 2), ["junit"])
        self.assertEqual(complete("lvl-convert", "--to", "su", 2), ["suido"])
        self.assertEqual(complete("lvl-gen", "lvl-gen", "p", 1), ["pipes"])
        self.assertEqual(complete("lvl-gen", "--grid", "oc", 3), ["octagonal"])
        self.assertEqual(complete("lvl-pack", "lvl-pack", "me", 1), ["merge"])


class FromAClone(unittest.TestCase):
    def test_staging_under_destdir_then_uninstalling(self):
        with tempfile.TemporaryDirectory() as scratch:
            stage = Path(scratch, "a stage")
            places = f"DESTDIR='{stage}' PREFIX=/opt/lvl"
            shell(f"git clone --quiet {ROOT} clone && {MAKE} -C clone install {places}", scratch)
            prefix = stage / "opt/lvl"
            self.assertIn("100 passed", shell(MAIN_JOB, scratch, prefix))
            self.assertIn("prefix=/opt/lvl\n", (prefix / "lib/pkgconfig/lvlkit.pc").read_text())

            own = prefix / "share/lvlkit/levels/mine.yaml"
            own.touch()
            shell(f"{MAKE} -C clone uninstall {places}", scratch)
            left = [path for path in stage.rglob("*") if path.is_symlink() or path.is_file()]
            self.assertEqual(left, [own])
