// Telling the user things: a passing notice, a failure with its diagnostics, and a text to copy.
import type { Diagnostic } from "lvlkit";
import { find, make, sentence } from "../dom";

const NOTICE_MILLISECONDS = 6000;
const MOST_DIAGNOSTICS = 8;

let noticeTimer = 0;

export function dialog(id: string): HTMLDialogElement {
  return find(id) as HTMLDialogElement;
}

export function notify(words: string): void {
  find("notice").textContent = words;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => (find("notice").textContent = ""), NOTICE_MILLISECONDS);
}

function lineOf({ line, column, message }: Diagnostic): HTMLElement {
  const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
  return make("li", "", make("b", "", place), sentence({ message }));
}

export function showFailure(title: string, error: unknown, ...buttons: HTMLElement[]): void {
  const { diagnostics = [] } = error as { diagnostics?: Diagnostic[] };
  const lines = diagnostics.slice(0, MOST_DIAGNOSTICS).map(lineOf);
  find("failure-title").textContent = title;
  find("failure-lines").replaceChildren(
    ...(lines.length > 0 ? lines : [make("li", "", sentence(error))]),
  );
  find("failure-buttons").replaceChildren(...buttons);
  dialog("failure").showModal();
}

export interface Passage {
  title: string;
  words: string;
  text: string;
  /** Makes the text one to edit. False if it was refused. */
  use?: (text: string) => boolean;
}

export function showText({ title, words, text, use }: Passage): void {
  const area = find("passage-text") as HTMLTextAreaElement;
  const tell = (news: string) => (find("passage-words").textContent = news);
  Object.assign(area, { value: text, readOnly: !use, ariaLabel: title });
  find("passage-title").textContent = title;
  tell(words);
  find("passage-use").hidden = !use;
  find("passage-use").onclick = () => {
    if (use?.(area.value)) dialog("passage").close();
    else tell(find("notice").textContent);
  };
  find("passage-copy").onclick = async () => {
    area.select();
    try {
      await navigator.clipboard.writeText(area.value);
      tell("Copied.");
    } catch {
      tell("The browser will not copy it for you. It is selected, so press Ctrl+C.");
    }
  };
  dialog("passage").showModal();
  area.select();
}
