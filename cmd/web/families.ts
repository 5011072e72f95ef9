// The table of families: the only place in the page that names them.
import type { GameState, LevelData } from "lvlkit";
import type { Board, Host } from "./board";
import { HexBoard } from "./hex/board";
import { PipesBoard } from "./pipes/board";
import { PlankBoard } from "./planks/board";

export function boardFor(data: LevelData, state: GameState, host: Host): Board {
  switch (data.family) {
    case "pipes":
      return new PipesBoard(data, state, host);
    case "hex":
      return new HexBoard(data, state, host);
    case "cave":
    case "sand":
      return new PlankBoard(data, state, host);
  }
}
