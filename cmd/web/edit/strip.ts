// The pack: a strip of thumbnails by world, under its effort curve. A second worker judges and
// grades every level for it.
import type { Analysis, Entry } from "lvlkit-studio";
import { NO_HOST } from "../board";
import { darkScheme, find, make } from "../dom";
import { boardFor } from "../families";
import { paintThumbnail } from "../stage";
import { drawCurve } from "./curve";
import type { Solver } from "./solver";
import { VERDICT_NAMES } from "./verdict";
import type { Work } from "./work";

/** After a change, the thumbnails give way to the verdict for this long. */
const VERDICT_MILLISECONDS = 150;
const LEVEL_TYPE = "application/x-lvlkit-level";

type Finding = Pick<Analysis, "verdict" | "effort">;

interface Card {
  item: HTMLElement;
  world: HTMLElement;
  button: HTMLButtonElement;
  canvas: HTMLCanvasElement;
  name: HTMLElement;
  index: number;
  /** What it shows, so that only the cards that have changed are touched. */
  state: string;
  painted: number | undefined;
}

export class Strip {
  private readonly cards = new Map<number, Card>();
  private readonly inView = new Set<Element>();
  private readonly findings = new Map<number, Finding>();
  private readonly life = new AbortController();
  private readonly watcher = new IntersectionObserver((entries) => this.notice(entries), {
    root: find("cards"),
    rootMargin: "300px",
  });
  private judging: number | undefined;
  private paintTimer = 0;
  private curveRequest = 0;

  constructor(
    private readonly work: Work,
    private readonly solver: Solver,
  ) {
    const repaint = () => {
      for (const card of this.cards.values()) card.painted = undefined;
      this.paintSoon();
    };
    darkScheme.addEventListener("change", repaint, { signal: this.life.signal });
    find("cards").onscroll = () => this.nameWorldInView();
    find("curve").onclick = ({ clientX }) => {
      const { left, width } = find("curve").getBoundingClientRect();
      work.goTo(Math.floor(((clientX - left) / width) * work.outline.levels.length));
    };
  }

  close(): void {
    this.life.abort();
    this.watcher.disconnect();
    this.solver.drop();
    clearTimeout(this.paintTimer);
    cancelAnimationFrame(this.curveRequest);
  }

  show(): void {
    const { levels } = this.work.outline;
    const items = levels.map((entry, index) => this.update(entry, index).item);
    const list = find("cards");
    if (items.length !== list.children.length || items.some((item, i) => item !== list.children[i]))
      list.replaceChildren(...items);
    const current = items[this.work.index];
    if (current) {
      const { offsetLeft, offsetWidth } = current;
      const least = offsetLeft + 1.5 * offsetWidth - list.clientWidth;
      list.scrollLeft = Math.min(Math.max(list.scrollLeft, least), offsetLeft - offsetWidth / 2);
    }
    this.nameWorldInView();
    this.paintSoon(VERDICT_MILLISECONDS);
    this.drawCurveSoon();
    if (!levels.some(({ revision }) => revision === this.judging)) void this.judgeAll();
  }

  /** A world is named above its first card, and above the first card in view. */
  private nameWorldInView(): void {
    const list = find("cards");
    const items = [...list.children] as HTMLElement[];
    const first = items.find((item) => item.offsetLeft >= list.scrollLeft);
    list.querySelector(".leads")?.classList.remove("leads");
    first?.classList.add("leads");
  }

  private update(entry: Entry, index: number): Card {
    const card = this.cards.get(entry.key) ?? this.cardFor(entry.key);
    const before = this.work.outline.levels[index - 1];
    const startsWorld = before !== undefined && entry.world !== before.world;
    const verdict = this.findings.get(entry.revision)?.verdict;
    const [name, isCurrent] = [entry.title ?? entry.id, index === this.work.index];
    const state = JSON.stringify([name, entry.world, startsWorld, verdict, isCurrent, index]);
    if (state === card.state) return card;
    Object.assign(card, { state, index });
    card.name.textContent = name;
    card.world.textContent = entry.world;
    card.item.classList.toggle("starts-world", startsWorld);
    card.button.ariaCurrent = String(isCurrent);
    card.button.tabIndex = isCurrent ? 0 : -1;
    card.button.dataset.verdict = verdict ?? "";
    card.button.title = `${index + 1}. ${name}${verdict ? `: ${VERDICT_NAMES[verdict]}` : ""}`;
    return card;
  }

  private cardFor(key: number): Card {
    const [world, name, canvas] = [make("h3"), make("span"), make("canvas")];
    canvas.width = canvas.height = 1;
    const button = make("button", "card", canvas, name);
    const item = make("li", "", world, button);
    const card: Card = {
      item,
      world,
      button,
      canvas,
      name,
      index: 0,
      state: "",
      painted: undefined,
    };
    button.onclick = () => this.work.goTo(card.index);
    item.draggable = true;
    item.ondragstart = ({ dataTransfer }) => dataTransfer?.setData(LEVEL_TYPE, String(card.index));
    item.ondragover = (event) => {
      if (event.dataTransfer?.types.includes(LEVEL_TYPE)) event.preventDefault();
    };
    item.ondrop = ({ dataTransfer }) => {
      const level = dataTransfer?.getData(LEVEL_TYPE);
      if (level) this.work.apply({ kind: "move", level: Number(level), number: card.index });
    };
    this.cards.set(key, card);
    this.watcher.observe(item);
    return card;
  }

  private notice(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.inView.add(target);
      else this.inView.delete(target);
    }
    this.paintSoon();
  }

  /** One at a time, so that a stroke never waits long. */
  private paintSoon(delay = 0): void {
    clearTimeout(this.paintTimer);
    this.paintTimer = window.setTimeout(() => {
      for (const [index, { key, revision, unreadable }] of this.work.outline.levels.entries()) {
        const card = this.cards.get(key);
        if (!card || unreadable || card.painted === revision || !this.inView.has(card.item))
          continue;
        const { data, state } = this.work.editor.view(index, { pours: false });
        card.painted = revision;
        paintThumbnail(card.canvas, boardFor(data, state, NO_HOST));
        this.paintSoon();
        return;
      }
    }, delay);
  }

  private drawCurveSoon(): void {
    this.curveRequest ||= requestAnimationFrame(() => {
      this.curveRequest = 0;
      const { levels } = this.work.outline;
      const efforts = levels.map(({ revision }) => this.findings.get(revision)?.effort);
      drawCurve(find("curve"), levels, efforts, this.work.index);
    });
  }

  /** A question that a later call drops is never answered, which ends this loop. */
  private async judgeAll(): Promise<void> {
    for (;;) {
      const { levels } = this.work.outline;
      const index = levels.findIndex(({ revision }) => !this.findings.has(revision));
      const entry = levels[index];
      this.judging = entry?.revision;
      if (!entry) return;
      const text = entry.unreadable ? "" : this.work.editor.text(index);
      const { verdict, effort } = await this.solver
        .ask("analyse", text, { thorough: "grade" })
        .catch((): Finding => ({ verdict: "invalid" }));
      this.findings.set(entry.revision, { verdict, effort });
      if (this.work.outline.levels[index]?.key === entry.key)
        this.update(this.work.outline.levels[index], index);
      this.drawCurveSoon();
    }
  }
}
