// The list of levels. A thumbnail is painted when it comes near the window.
import type { Level, Pack } from "lvlkit";
import { NO_HOST } from "../board";
import { darkScheme, find, make } from "../dom";
import type { Engine } from "../engine";
import { boardFor } from "../families";
import { addressOf } from "./address";
import { OUTCOME_NAMES } from "./log";
import { isSolved, progressOn } from "./progress";
import { paintThumbnail } from "../stage";

interface Card {
  level: Level;
  link: HTMLAnchorElement;
  canvas: HTMLCanvasElement;
  badge: HTMLElement;
}

/** Levels that follow each other with the same world, or with none. */
interface World {
  name: string | undefined;
  cards: Card[];
  tally: HTMLElement;
}

export function nameOf(level: Level): string {
  return level.title?.trim() ? level.title : level.id;
}

export function factsOf(level: Level): string {
  return level.difficulty ? `${level.family} · grade ${level.difficulty}` : level.family;
}

function cardOf(level: Level): Card {
  const canvas = make("canvas");
  canvas.width = canvas.height = 1;
  canvas.ariaHidden = "true";
  const badge = make("span", "badge");
  const words = [make("b", "", nameOf(level)), make("small", "", factsOf(level))];
  const link = make("a", "card", canvas, ...words, badge);
  link.href = addressOf(level);
  return { level, link, canvas, badge };
}

function worldsOf(cards: Card[]): World[] {
  const worlds: World[] = [];
  for (const card of cards) {
    const last = worlds.at(-1);
    if (last && last.name === card.level.world) last.cards.push(card);
    else worlds.push({ name: card.level.world, cards: [card], tally: make("small") });
  }
  return worlds;
}

function sectionOf({ name, cards, tally }: World): HTMLElement {
  const heading = name ? [make("div", "world", make("h2", "", name), tally)] : [];
  const items = cards.map((card) => make("li", "", card.link));
  return make("section", "", ...heading, make("ol", "cards", ...items));
}

export class LevelList {
  private readonly cards = new Map<Element, Card>();
  private readonly worlds: World[];
  private readonly unpainted = new Set<Element>();
  private readonly watcher = new IntersectionObserver((entries) => this.notice(entries), {
    rootMargin: "300px",
  });
  private timer = 0;

  constructor(
    private readonly pack: Pack,
    private readonly engine: Engine,
  ) {
    for (const card of pack.levels.map(cardOf)) this.cards.set(card.canvas, card);
    this.worlds = worldsOf([...this.cards.values()]);
    for (const world of this.worlds) find("worlds").append(sectionOf(world));
    const watchAll = () => this.cards.forEach((card) => this.watcher.observe(card.canvas));
    darkScheme.addEventListener("change", watchAll);
    watchAll();
  }

  /** The focus goes to the level that the player comes from. */
  show(from?: Level): void {
    const { levels } = this.pack;
    const solved = levels.filter(isSolved).length;
    find("pack-title").textContent = document.title = this.pack.title ?? "Puzzles";
    find("pack-progress").textContent = `${solved} of ${levels.length} solved`;
    Object.assign(find("pack-bar"), { max: levels.length, value: solved });
    for (const { cards, tally } of this.worlds)
      tally.textContent = `${cards.filter((card) => isSolved(card.level)).length} of ${cards.length}`;
    for (const { level, link, badge } of this.cards.values()) {
      const outcome = progressOn(level)?.play.outcome;
      badge.hidden = !outcome;
      badge.className = `badge ${outcome ?? ""}`;
      badge.textContent = outcome ? OUTCOME_NAMES[outcome] : "";
      if (level === from) link.focus();
    }
  }

  private notice(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.unpainted.add(target);
      else this.unpainted.delete(target);
    }
    this.paintSoon();
  }

  /** One at a time, so that a tap never waits long. */
  private paintSoon(): void {
    clearTimeout(this.timer);
    const [next] = this.unpainted;
    const card = next && this.cards.get(next);
    if (!card) return;
    this.timer = window.setTimeout(() => {
      this.unpainted.delete(card.canvas);
      this.watcher.unobserve(card.canvas);
      this.paintSoon();
      const { data, game } = this.engine.open(card.level);
      paintThumbnail(card.canvas, boardFor(data, game.state(), NO_HOST));
      game.free();
    });
  }
}
