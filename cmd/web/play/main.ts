// Starts the page, and shows the list or the level that the address names.
import type { Level, Pack } from "lvlkit";
import { addIcon, find, sentence } from "../dom";
import { guardAgainstDoubleTaps } from "../double_taps";
import { type Engine, loadEngine, readPack } from "../engine";
import { goTo, idInAddress, keepListBehind, levelNamed } from "./address";
import { LevelList, factsOf, nameOf } from "./list";
import { openLog } from "./log";
import { isSolved } from "./progress";
import { Session } from "./session";

class Page {
  private readonly list: LevelList | undefined;
  private session: Session | undefined;

  constructor(
    private readonly pack: Pack,
    private readonly engine: Engine,
  ) {
    if (pack.levels.length > 1) this.list = new LevelList(pack, engine);
    if (this.list) keepListBehind();
    find("back").hidden = !this.list;
    find("back").onclick = () => goTo();
    for (const button of document.querySelectorAll<HTMLElement>(".opens-log"))
      button.onclick = () => this.showLog();
    find("show-keys").onclick = () => {
      find("show-keys").ariaExpanded = String(find("keys").classList.toggle("open"));
    };
    addEventListener("hashchange", () => this.route());
    addEventListener("storage", () => this.catchUp());
    addEventListener("pageshow", () => this.catchUp());
  }

  route(): void {
    const from = this.session?.level;
    this.leave();
    const id = idInAddress();
    const level = this.list ? levelNamed(this.pack.levels, id) : this.pack.levels[0];
    find("list").hidden = level !== undefined;
    find("level").hidden = level === undefined;
    find("list-notice").hidden = id === "";
    find("list-notice").textContent = `There is no level “${id}” here.`;
    if (level) this.open(level);
    else this.list?.show(from);
  }

  /** With what was played in another tab. */
  private catchUp(): void {
    if (!this.session) this.list?.show();
    else if (this.session.isOutdated) this.route();
  }

  private showLog(): void {
    this.session?.count();
    openLog(this.pack, (erase) => {
      this.leave();
      erase();
      this.route();
    });
  }

  private leave(): void {
    this.session?.close();
    this.session = undefined;
  }

  private open(level: Level): void {
    const { levels } = this.pack;
    const index = levels.indexOf(level);
    const place = this.list && `${index + 1}/${levels.length}`;
    const facts = [place, level.world, factsOf(level), isSolved(level) && "solved"];
    find("level-title").textContent = document.title = nameOf(level);
    find("level-facts").textContent = facts.filter(Boolean).join(" · ");
    find("board").ariaLabel = `The board of ${nameOf(level)}`;
    const next = levels[index + 1] ?? levels.find((each) => each !== level && !isSolved(each));
    const onward = { next, hasList: this.list !== undefined, reopen: () => this.route() };
    this.session = new Session(level, this.engine, onward);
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
