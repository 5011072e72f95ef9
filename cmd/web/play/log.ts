// The play log's dialog. Nothing leaves the device but by its Save and Copy buttons.
import type { Pack } from "lvlkit";
import { clockTime, find, make } from "../dom";
import { type Play, eraseProgress, progressOn } from "./progress";

export const OUTCOME_NAMES = { won: "Solved", "gave-up": "Gave up", unfinished: "Begun" };

const dialog = find("log") as HTMLDialogElement;

export function isLogOpen(): boolean {
  return dialog.open;
}

function rowOf(play: Play): HTMLElement {
  const { id, outcome, seconds, moves, undos, hints } = play;
  const cells = [id, OUTCOME_NAMES[outcome], clockTime(seconds), moves, undos, hints];
  return make("tr", "", ...cells.map((cell) => make("td", "", String(cell))));
}

function save(text: string): void {
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = "plays.json";
  link.click();
  find("log-news").textContent = "Saved as plays.json.";
}

/** A frame or an insecure address has no clipboard, so the text is offered instead. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    find("log-news").textContent = "Copied.";
  } catch {
    const area = find("log-text") as HTMLTextAreaElement;
    area.hidden = false;
    area.value = text;
    area.select();
    find("log-news").textContent = "This browser would not copy it. Copy the text above.";
  }
}

/** `leave` ends the level in play, and `resume` shows the page afresh. */
export function openLog(pack: Pack, leave: () => void, resume: () => void): void {
  const levels = pack.levels
    .flatMap((level) => progressOn(level)?.play ?? [])
    .map((play) => ({ ...play, seconds: Math.round(play.seconds * 10) / 10 }));
  const text = `${JSON.stringify({ "lvlkit-plays": 1, title: pack.title ?? null, levels }, null, 1)}\n`;
  find("log-rows").replaceChildren(...levels.map(rowOf));
  find("log-text").hidden = true;
  find("log-news").textContent = levels.length > 0 ? "" : "Nothing has been played yet.";
  find("log-save").onclick = () => save(text);
  find("log-copy").onclick = () => void copy(text);
  find("log-close").onclick = () => dialog.close();
  find("log-erase").onclick = () => {
    find("log-news").textContent = "That erases your progress too. Press Erase again to go on.";
    find("log-erase").onclick = () => {
      leave();
      pack.levels.forEach(eraseProgress);
      dialog.close();
      resume();
    };
  };
  dialog.showModal();
}
