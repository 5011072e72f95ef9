// The editor's table of families.
import type { Family } from "lvlkit";
import type { View } from "lvlkit-studio";
import type { Bench, Easel } from "./easel";
import { HexEasel } from "./hex";
import { PipesEasel } from "./pipes";
import { PlankEasel } from "./planks";

export const FAMILIES: Record<
  Family,
  { icon: string; easel: new (view: View, bench: Bench) => Easel }
> = {
  pipes: { icon: "M3 17h5a3 3 0 0 0 3-3v-4a3 3 0 0 1 3-3h7M11 12h6v9", easel: PipesEasel },
  cave: { icon: "M4 3v18h16V3M9 3h6l-3 4zM8 12h6M12 17h5", easel: PlankEasel },
  hex: {
    icon: "M12 3.5a4 4 0 1 0 .1 0M7.5 12a4 4 0 1 0 .1 0M16.5 12a4 4 0 1 0 .1 0",
    easel: HexEasel,
  },
  sand: { icon: "M12 3v.1M12 7v.1M12 11v.1M3 21c5-8 13-8 18 0z", easel: PlankEasel },
};

export function easelFor(view: View, bench: Bench): Easel {
  return new FAMILIES[view.data.family].easel(view, bench);
}
