// The levels and the WebAssembly module that the page carries within it.
import { type Game, type Level, type LevelData, type Pack, load } from "lvlkit";
import { unpack } from "./bytes";
import { find } from "./dom";

export const TICK_MILLISECONDS = 40;

/** About a second, since a hint holds up the page. */
export const HINT_BUDGET = 60_000_000;

export interface Engine {
  /** The caller frees the game. */
  open(level: Level): { data: LevelData; game: Game };
}

/** A seed may have more digits than a number keeps, and the library takes it as text too. */
export function readPack(): Pack {
  const text = find("levels").textContent.replace(/^( *"seed": )(\d+)/gm, '$1"$2"');
  return JSON.parse(text) as Pack;
}

export async function loadEngine(): Promise<Engine> {
  const lvl = await load(await unpack(find("module").textContent).arrayBuffer());
  return {
    open: (level) => ({
      data: lvl.data(level).levels[0],
      game: lvl.game(level, { budget: HINT_BUDGET }),
    }),
  };
}
