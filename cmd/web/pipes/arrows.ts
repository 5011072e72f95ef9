// Where the arrow keys lead on a pipes board. On any grid, a cell that touches the cursor's is at
// most two presses away.
import { ARROWS, type Point, at, distance, minus, plus } from "../geometry";
import type { Layout, Tile } from "./layout";

/** The keys in the order in which they get their way. */
const KEYS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const SIDEWAYS_PENALTY = 2;
const CHOICES_A_KEY = 4;
const NEARBY = 3;
const TINY = 0.01;

interface Step {
  cell: number;
  cost: number;
}

function touch(a: Tile, b: Tile): boolean {
  const middlesOf = ({ centre, shape }: Tile) => shape.middles.map((each) => plus(centre, each));
  const others = middlesOf(b);
  return middlesOf(a).some((middle) => others.some((other) => distance(middle, other) < TINY));
}

function combinations(choices: Step[][]): Step[][] {
  return choices.reduce<Step[][]>(
    (starts, steps) => starts.flatMap((start) => steps.map((step) => [...start, step])),
    [[]],
  );
}

export class Arrows {
  private readonly known = new Map<number, number[]>();

  constructor(private readonly layout: Layout) {}

  step(cell: number, key: string): number {
    return at(this.targetsOf(cell), KEYS.indexOf(key));
  }

  /** Of all ways to give the keys nearby cells, the most natural that reaches most neighbours. */
  private targetsOf(cell: number): number[] {
    const known = this.known.get(cell);
    if (known) return known;
    const from = at(this.layout.cells, cell);
    const near = this.layout.tiles.filter(
      (tile) => tile !== from && distance(tile.centre, from.centre) < NEARBY,
    );
    const neighbours = near.filter((tile) => touch(tile, from)).map((tile) => tile.number);
    const score = (steps: Step[]) => {
      const reached = steps.flatMap((step) => this.reachedBy(cell, step.cell));
      const missed = neighbours.filter((each) => !reached.includes(each)).length;
      return 1000 * missed + steps.reduce((sum, step) => sum + step.cost, 0);
    };
    const plans = combinations(KEYS.map((key) => this.choices(from, near, key)));
    const scores = plans.map(score);
    const targets = at(plans, scores.indexOf(Math.min(...scores))).map((step) => step.cell);
    this.known.set(cell, targets);
    return targets;
  }

  /** A cell with more sides than there are keys counts on a second press from a smaller one. */
  private reachedBy(cell: number, next: number): number[] {
    const isLarge = (each: number) => at(this.layout.cells, each).cell.next.length > KEYS.length;
    return isLarge(cell) && !isLarge(next) ? [next, ...this.targetsOf(next)] : [next];
  }

  private choices(from: Tile, near: Tile[], key: string): Step[] {
    const [x, y] = ARROWS[key] as Point;
    const across = ([dx, dy]: Point) => (x === 0 ? dx : dy);
    const lane = across(minus(from.centre, at(this.layout.cells, 0).centre));
    const steps = near.flatMap(({ number, centre }) => {
      const offset = minus(centre, from.centre);
      const [ahead, aside] = [offset[0] * x + offset[1] * y, across(offset)];
      // Between two that lie alike, the cursor zigzags, and so keeps its course.
      const strays = Math.abs(Math.round(lane / aside)) % 2 === (aside > 0 ? 1 : 0);
      const nudge = strays ? TINY / 4 ** KEYS.indexOf(key) : 0;
      const cost = ahead + SIDEWAYS_PENALTY * Math.abs(aside) + nudge;
      return ahead > TINY ? [{ cell: number, cost }] : [];
    });
    steps.sort((a, b) => a.cost - b.cost);
    return steps.length > 0 ? steps.slice(0, CHOICES_A_KEY) : [{ cell: from.number, cost: 0 }];
  }
}
