// What a player has done on each level: kept in the browser if it allows, else until a reload.
import type { Level, Move } from "lvlkit";

/** A level's entry in a play log. It counts up to the first win. */
export interface Play {
  id: string;
  fingerprint: string;
  outcome: "won" | "gave-up" | "unfinished";
  seconds: number;
  moves: number;
  undos: number;
  hints: number;
  restarts: number;
}

export interface Progress {
  play: Play;
  /** The moves that lead to where the player left off. */
  position: Move[];
}

const NOT_THE_PUZZLE = new Set(["title", "difficulty", "solution", "origin", "meta", "expect"]);

const known = new Map<Level, Progress | undefined>();

/** Files on one disk share their storage, so the key holds a hash of the puzzle too. */
function keyOf(level: Level): string {
  const puzzle = JSON.stringify(Object.entries(level).filter(([key]) => !NOT_THE_PUZZLE.has(key)));
  let hash = 0;
  for (let i = 0; i < puzzle.length; i++) hash = (Math.imul(hash, 31) + puzzle.charCodeAt(i)) | 0;
  return `lvlkit/${hash >>> 0}/${level.id}`;
}

/** Even naming `localStorage` throws where it is turned off, and writing does where it is full. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function readStored(level: Level, storage: Storage): Progress | undefined {
  const { play, position } = JSON.parse(storage.getItem(keyOf(level)) ?? "{}") as Partial<Progress>;
  return play?.id === level.id && Array.isArray(position) ? { play, position } : undefined;
}

export function progressOn(level: Level): Progress | undefined {
  if (!known.has(level))
    known.set(
      level,
      withStorage((storage) => readStored(level, storage)),
    );
  return known.get(level);
}

export function beginProgress(level: Level, fingerprint: string): Progress {
  const counts = { seconds: 0, moves: 0, undos: 0, hints: 0, restarts: 0 };
  const progress = progressOn(level) ?? {
    play: { id: level.id, fingerprint, outcome: "unfinished", ...counts },
    position: [],
  };
  known.set(level, progress);
  return progress;
}

export function saveProgress(level: Level): void {
  withStorage((storage) => storage.setItem(keyOf(level), JSON.stringify(known.get(level) ?? {})));
}

export function eraseProgress(level: Level): void {
  known.set(level, undefined);
  withStorage((storage) => storage.removeItem(keyOf(level)));
}

export function isSolved(level: Level): boolean {
  return progressOn(level)?.play.outcome === "won";
}
