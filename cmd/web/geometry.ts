// Points and boxes, in a board's own units, with y downward.

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SIDEWAYS_PENALTY = 2;

/** An item that the data promises to be there. */
export function at<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`there is no item ${index}`);
  return item;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function plus(a: Point, b: Point): Point {
  return [a[0] + b[0], a[1] + b[1]];
}

export function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1]];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function middleOf(points: readonly Point[]): Point {
  const [x, y] = points.reduce(plus);
  return [x / points.length, y / points.length];
}

export function centreOf(box: Box): Point {
  return [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
}

export function boxAt([x, y]: Point): Box {
  return { left: x, top: y, right: x, bottom: y };
}

/** An area of cells holds its last row and column, which a box ends after. */
export function boxOf(area: Box): Box {
  return { ...area, right: area.right + 1, bottom: area.bottom + 1 };
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}

export function around(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** What two overlapping boxes share. */
export function common(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function moved({ left, top, right, bottom }: Box, [x, y]: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function grown(box: Box, margin: number): Box {
  const { left, top, right, bottom } = box;
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function distanceToBox([x, y]: Point, box: Box): number {
  return distance([x, y], [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)]);
}

/** The index of the least finite cost, or -1. */
export function cheapest(costs: readonly number[]): number {
  return costs.reduce((best, cost, i) => (cost < (costs[best] ?? Infinity) ? i : best), -1);
}

/** Where an arrow key leads: the nearest of `points` that lies that way, else `from` itself. */
export function stepToward(points: readonly Point[], from: number, way: Point): number {
  const costs = points.map((point) => {
    const [dx, dy] = minus(point, at(points, from));
    const ahead = dx * way[0] + dy * way[1];
    const aside = Math.abs(dx * way[1] + dy * way[0]);
    return ahead > 0.01 ? ahead + SIDEWAYS_PENALTY * aside : Infinity;
  });
  const next = cheapest(costs);
  return next < 0 ? from : next;
}
