// The play log's dialog. Nothing leaves the device but by its Save and Copy buttons.
import type { Pack } from "lvlkit";
import { clockTime, find, isInFrame, make } from "../dom";
import { actOnce } from "../double_taps";
import { type Play, eraseProgress, progressOn, testerName } from "./progress";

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

function report(words: string, text?: string): void {
  const area = find("log-text") as HTMLTextAreaElement;
  find("log-news").textContent = words;
  area.hidden = !text;
  area.value = text ?? "";
  if (text) area.select();
}

/** No browser tells a page whether a download went through, and a frame may forbid it. */
function save(text: string): void {
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = "plays.json";
  link.click();
  actOnce();
  if (isInFrame) report("This frame may block downloads. If no file came, copy the text.", text);
  else report("Look for plays.json in your downloads.");
}

/** A frame or an insecure address has no clipboard, so the text is offered instead. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    report("Copied.");
  } catch {
    report("This browser would not copy it. Copy the text above.", text);
  }
}

function askBeforeErasing(isAsking: boolean): void {
  find("log-actions").hidden = isAsking;
  find("log-question").hidden = !isAsking;
  find(isAsking ? "log-keep" : "log-save").focus();
}

function playsOf(pack: Pack): Play[] {
  return pack.levels.flatMap((level) => {
    const play = progressOn(level)?.play;
    return play ? [{ ...play, id: level.id, seconds: Math.round(play.seconds * 10) / 10 }] : [];
  });
}

function textOf(pack: Pack): string {
  const log = { "lvlkit-plays": 1, title: pack.title ?? null, tester: testerName() };
  return `${JSON.stringify({ ...log, levels: playsOf(pack) }, null, 1)}\n`;
}

/** `erase` is given the deed, to do while no level is in play. */
export function openLog(pack: Pack, erase: (deed: () => void) => void): void {
  const plays = playsOf(pack);
  find("log-rows").replaceChildren(...plays.map(rowOf));
  report(plays.length > 0 ? "" : "Nothing has been played yet.");
  find("log-save").onclick = () => save(textOf(pack));
  find("log-copy").onclick = () => void copy(textOf(pack));
  find("log-close").onclick = () => dialog.close();
  find("log-erase").onclick = () => askBeforeErasing(true);
  find("log-keep").onclick = () => askBeforeErasing(false);
  find("log-erase-all").onclick = () => {
    dialog.close();
    erase(() => eraseProgress(pack.levels));
  };
  dialog.showModal();
  askBeforeErasing(false);
}
