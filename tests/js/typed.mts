// What a TypeScript user writes. test_package.py compiles it strictly against the installed package.
import { type Level, type Verdict, LvlError, load } from "lvlkit";

const lvl = await load();
const level: Level = lvl.generate({ family: "hex", seed: 1 }).levels[0];
const verdict: Verdict | undefined = lvl.verify(level, { strict: true })[0]?.verdict;

try {
  // @ts-expect-error There is no such view.
  lvl.render(level, { view: "sideways" });
} catch (error) {
  if (error instanceof LvlError) console.log(verdict, error.diagnostics[0]?.code);
}
