// The editor's module, through its JavaScript face. tests/play/test_editor.c has the details.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const built = new URL(`file://${process.env.LVL_BIN}/../`);
const { loadStudio, LvlError } = await import(new URL("studio/studio.js", built));
const code = await WebAssembly.compile(readFileSync(new URL("studio/studio.wasm", built)));
const studio = await loadStudio(code);

const textOf = (saved) => new TextDecoder().decode(saved.bytes);

function drawn(family, ...edits) {
  const editor = studio.create();
  editor.apply({ kind: "new", level: 0, value: family });
  for (const edit of edits) editor.apply({ ...edit, level: 0 });
  return editor;
}

const set = (key, value) => ({ kind: "set", key, value });

test("a level of each family is filled in, saved and published", () => {
  const starts = {
    pipes: [{ kind: "lay", cells: [8, 12] }],
    cave: [
      {
        kind: "brush",
        cells: [
          [9, 6],
          [13, 6],
        ],
        value: "#",
      },
    ],
    sand: [0, 1, 2].map((y) => ({
      kind: "brush",
      cells: [
        [10, y],
        [13, y],
      ],
      value: "o",
    })),
    hex: [1, 2]
      .map((value) => {
        const cells = [0, 2, 4, 6].map((column) => [0, column + 8 * value - 8]);
        return { kind: "paint", cells, value };
      })
      .concat(set("queue", "RRR")),
  };
  for (const [family, edits] of Object.entries(starts)) {
    const editor = drawn(family, ...edits);
    assert.equal(editor.view(0).data.family, family);
    editor.apply({ kind: "replace", level: 0, value: studio.fill(editor.text(0), { seed: 1 }) });
    const found = studio.analyse(editor.text(0), { thorough: "grade" });
    assert.equal(found.verdict, "unique");
    assert.ok(found.difficulty > 0);
    assert.equal(found.effort, studio.solve(editor.text(0), { grade: true })[0].effort);
    const [report] = studio.verify(textOf(editor.save()), { strict: true });
    assert.deepEqual([report.verdict, report.diagnostics], ["unique", []]);
    assert.equal(studio.data(editor.pack()).levels[0].id, `${family}-1`);
    assert.doesNotMatch(editor.pageLevels(), /origin/);
    editor.free();
  }
});

test("two solutions are shown, and a repair is accepted and undone", () => {
  const editor = studio.open("2x2:h11h");
  const { solutions, difference } = studio.analyse(editor.text(0));
  assert.deepEqual([difference.cells, difference.slots], [[0, 1, 2, 3], []]);
  const [first, second] = solutions.map((solution) => editor.view(0, { solution }).state.pieces);
  assert.notDeepEqual(first, second);
  const { edits, level } = studio.proposeRepair(editor.text(0));
  assert.deepEqual([edits.length, edits[0].edit, edits[0].cells.length], [1, "lock", 1]);
  const before = editor.outline().levels[0];
  const { entry, isUnsaved } = editor.apply({ kind: "replace", level: 0, value: level });
  assert.deepEqual([entry.key, entry.spoilsSaves, isUnsaved], [before.key, true, true]);
  assert.notEqual(entry.revision, before.revision);
  assert.deepEqual(editor.undo().entry, before);
});

test("a view is the same with and without the ground that it knows", () => {
  const editor = drawn("pipes", set("size", "3x4"));
  const edits = [
    { kind: "lay", cells: [0, 2] },
    { kind: "wall", cells: [4], number: 0 },
    set("size", "4x3"),
    set("wrap", true),
    set("grid", "hex"),
    { kind: "pump", cells: [5] },
  ];
  for (const edit of edits) {
    editor.view(0);
    editor.apply({ ...edit, level: 0 });
    assert.deepEqual(editor.view(0).data, studio.view(editor.text(0)).data);
  }
  assert.throws(() => editor.pageLevels(), /no solution/);
});

test("a view pours with any slots filled", () => {
  const editor = drawn(
    "cave",
    {
      kind: "slot",
      cells: [
        [10, 5],
        [14, 5],
      ],
    },
    {
      kind: "slot",
      cells: [
        [2, 9],
        [4, 9],
      ],
    },
    {
      kind: "cup",
      cells: [
        [10, 3],
        [14, 4],
      ],
    },
  );
  const countWith = (solution) => editor.view(0, { solution }).state.goals[0].count;
  assert.deepEqual([countWith([]), countWith([1, 2])], [0, 4]);
  assert.equal(editor.view(0, { pours: false }).state.pour, "waiting");
});

test("the playground runs on through brushes and new rules", () => {
  const editor = drawn("sand", set("size", "1x4"), set("rules", "fall"));
  const ground = editor.playground(0);
  const make = (edit) => {
    editor.apply({ ...edit, level: 0 });
    ground.follow({ ...edit, level: 0 });
    ground.tick();
    return ground.state().rows.join("");
  };
  const pour = { kind: "brush", cells: [[0, 0]], value: "o" };
  assert.equal(make(pour), ".o..");
  const rules = editor.view(0).rules;
  rules.settings.definition = [];
  assert.equal(make(set("rules", JSON.stringify(rules))), ".o..");
  assert.equal(make(pour), "oo..");
  assert.equal(make(set("size", "1x2")), "o.");
  ground.free();
});

test("UTF-16 stays UTF-16, and unsaved work comes back", () => {
  const inUtf16 = (text) => Buffer.from(`\ufeff# é\r\n${text}\r\n`, "utf16le");
  const editor = studio.open(inUtf16("3x2:h51000"), { name: "p.txt" });
  editor.apply({ kind: "lock", level: 0, cells: [0] });
  const again = studio.open(inUtf16("3x2:h51000"), { name: "p.txt", changes: editor.changes() });
  const bytes = new Uint8Array(inUtf16("3x2:i51000;l0"));
  assert.deepEqual(again.save(), { name: "p.txt", bytes, whyElsewhere: null });
  again.apply({ kind: "title", level: 0, value: "One" });
  assert.equal(again.save().name, "p.edited.yaml");
});

test("a game's own file is edited, filled, added to and saved by its legend", () => {
  const legend = JSON.stringify({
    "lvlkit-legend": 1,
    header: ["{height} {width}"],
    cell: "{piece}{turn}",
    between: " ",
    rules: { kind: "inlet-outlet" },
    pieces: {
      I: 5,
      L: 3,
      V: { arms: 1, pump: true, locked: true },
      O: { arms: 1, drain: true },
      _: 0,
    },
  });
  const [first, second] = ["1 3\nV1 I2 O0\n", "2 2\nV1  L0\n_0  O1\n"];
  const editor = studio.open(first + second, { name: "game.txt", legend });
  const apply = (kind, level, value) => editor.apply({ kind, level, value });
  editor.apply({ ...set("size", "5x5"), level: 0 });
  editor.apply({ kind: "erase", level: 0, cells: [0, 1, 2] });
  apply("replace", 0, studio.fill(editor.text(0), { seed: 1, legend }));
  apply("add", 2, studio.drawAgain(editor.text(0), { seed: 1, legend }));
  apply("add", 3, studio.makeLevels("pipes", { size: "4x4" }, { seed: 1, legend })[0]);
  const saved = editor.save();
  assert.equal(saved.whyElsewhere, null);
  assert.ok(textOf(saved).includes(second));
  const verdicts = studio.verify(textOf(saved), { legend }).map(({ verdict }) => verdict);
  assert.deepEqual(verdicts, ["unique", "unique", "unique", "unique"]);
  editor.apply({ kind: "lock", level: 1, cells: [1] });
  assert.match(editor.save().whyElsewhere, /legend/);
});

test("generated sand names its rules, and a level that needs no plank says so", () => {
  const [level] = studio.makeLevels("sand", { rules: "mud" }, { seed: 1 });
  assert.equal(studio.view(level).settings.find(({ name }) => name === "rules").value, "mud");
  const editor = drawn("cave", {
    kind: "dry",
    cells: [
      [2, 2],
      [3, 3],
    ],
  });
  assert.throws(() => studio.proposeRepair(editor.text(0)), /try the planks/);
});

test("every field of a generator takes its own default", () => {
  for (const family of ["pipes", "cave", "hex", "sand"]) {
    const fields = studio.generatorFields(family).filter(({ value }) => value);
    const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const [level] = studio.makeLevels(family, values, { seed: 1 });
    assert.equal(studio.analyse(studio.drawAgain(level, { seed: 2 })).verdict, "unique");
  }
});

test("every setting takes its present value", () => {
  for (const family of ["pipes", "cave", "hex", "sand"]) {
    const editor = drawn(family);
    for (const { name, value } of editor.view(0).settings)
      assert.equal(editor.apply({ ...set(name, value), level: 0 }).changed, false, name);
  }
});

test("a bad file or edit throws, and costs nothing", () => {
  const editor = drawn("pipes");
  assert.throws(
    () => studio.open("lvlkit: 1\nlevels: ["),
    ({ diagnostics }) => diagnostics[0].line > 0,
  );
  assert.throws(() => editor.apply({ kind: "lock", level: 0, cells: [0] }), LvlError);
  assert.throws(() => editor.view(1), /no such level/);
  assert.equal(editor.outline().levels.length, 1);
});

test("the library's module has no editor", () => {
  const library = readFileSync(new URL("js/lvlkit.wasm", built));
  assert.ok(!library.includes("the level takes no edit"));
});
