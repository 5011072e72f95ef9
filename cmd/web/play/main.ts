// Starts the page, and shows the list or the level that the address names.
import type { Level, Pack } from "lvlkit";
import { addIcon, find, sentence } from "../dom";
import { guardAgainstDoubleTaps } from "../double_taps";
import { type Engine, loadEngine, readPack } from "../engine";
import { LevelList, factsOf, goTo, nameOf } from "./list";
import { openLog } from "./log";
import { isSolved } from "./progress";
import { Session } from "./session";

/** An id may have been typed as it is, with a per cent sign that escapes nothing. */
function idInAddress(): string {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

class Page {
  private readonly list: LevelList | undefined;
  private session: Session | undefined;

  constructor(
    private readonly pack: Pack,
    private readonly engine: Engine,
  ) {
    if (pack.levels.length > 1) this.list = new LevelList(pack, engine);
    find("back").hidden = !this.list;
    find("back").onclick = () => goTo();
    for (const button of document.querySelectorAll<HTMLElement>(".opens-log"))
      button.onclick = () =>
        openLog(
          pack,
          () => this.leave(),
          () => this.route(),
        );
    addEventListener("hashchange", () => this.route());
  }

  route(): void {
    const from = this.session?.level;
    this.leave();
    const id = idInAddress();
    const level = this.pack.levels.find((each) => each.id === id || !this.list);
    find("list").hidden = level !== undefined;
    find("level").hidden = level === undefined;
    find("list-notice").hidden = id === "";
    find("list-notice").textContent = `There is no level “${id}” here.`;
    if (level) this.open(level);
    else this.list?.show(from);
  }

  private leave(): void {
    this.session?.close();
    this.session = undefined;
  }

  private open(level: Level): void {
    const { levels } = this.pack;
    const index = levels.indexOf(level);
    const place = this.list ? `${index + 1}/${levels.length} · ` : "";
    find("level-title").textContent = document.title = nameOf(level);
    find("level-facts").textContent = place + factsOf(level);
    find("board").ariaLabel = `The board of ${nameOf(level)}`;
    const next = levels[index + 1] ?? levels.find((each) => each !== level && !isSolved(each));
    this.session = new Session(level, this.engine, { next, hasList: this.list !== undefined });
    // A frame must not take the focus from the page around it.
    if (document.hasFocus() && find("ending").hidden) find("board").focus({ preventScroll: true });
  }
}

function showFailure(error: unknown): void {
  find("failure").textContent = `Something has gone wrong. ${sentence(error)}`;
  find("failure").hidden = false;
}

document.querySelectorAll<HTMLElement>("[data-icon]").forEach(addIcon);
guardAgainstDoubleTaps();
addEventListener("error", (event) => showFailure(event.error ?? event));
loadEngine()
  .then((engine) => new Page(readPack(), engine).route())
  .catch(showFailure);
