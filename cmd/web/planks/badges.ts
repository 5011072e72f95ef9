// The badges that count each goal's sand, placed where they hide least.
import type { CaveData, Goal, PlankState, SandData } from "lvlkit";
import {
  type Box,
  type Point,
  areaOf,
  at,
  boxOf,
  centreOf,
  cheapest,
  clamp,
  common,
  distance,
  grown,
  moved,
  overlap,
} from "../geometry";
import { type Pen, line } from "../pen";

const TEXT_HEIGHT = 0.6;
/** How much worse it is to hide a slot or a badge, or a goal, than to stand a badge's height off. */
const SLOT_WEIGHT = 1000;
const GOAL_WEIGHT = 4;
const FURTHEST_STEPS = 5;

interface Obstacle {
  box: Box;
  weight: number;
}

/** With room for a badge below the board. */
export function boundsOf({ window }: PlankState): Box {
  const box = grown(boxOf(window), 0.7);
  return { ...box, bottom: box.bottom + Math.max(1.3, (box.bottom - box.top) / 20) };
}

export function quotaOf({ min, max }: Goal): string {
  if (max === null) return `${min}+`;
  if (min === max) return String(min);
  return min === 0 ? `≤${max}` : `${min}–${max}`;
}

function wordsOf(goal: Goal, count: number): string {
  if (goal.max !== 0) return `${count} / ${quotaOf(goal)}`;
  return count > 0 ? `wet: ${count}` : "dry";
}

/** From the best: below the area, above it, beside it, and then further and further off. */
function placesAround(area: Box, pill: Box, bounds: Box): Point[] {
  const [x, y] = centreOf(area);
  const places: Point[] = [];
  for (let step = 0; step < FURTHEST_STEPS; step++) {
    const gap = 0.15 + step * pill.bottom;
    const [left, right] = [area.left - pill.right - gap, area.right + pill.right + gap];
    const [above, below] = [area.top - pill.bottom - gap, area.bottom + pill.bottom + gap];
    for (const across of [x, right, left])
      for (const down of [below, above, y]) places.push([across, down]);
  }
  return places.map(([across, down]) => [
    clamp(across, bounds.left + pill.right, bounds.right - pill.right),
    clamp(down, bounds.top + pill.bottom, bounds.bottom - pill.bottom),
  ]);
}

function bestPlace(area: Box, pill: Box, bounds: Box, obstacles: Obstacle[]): Point {
  const places = placesAround(area, pill, bounds);
  const costs = places.map((place, rank) => {
    const badge = moved(pill, place);
    const hidden = obstacles
      .filter(({ box }) => overlap(box, badge))
      .reduce((sum, { box, weight }) => sum + weight * areaOf(common(box, badge)), 0);
    return hidden / areaOf(pill) + rank / 18;
  });
  return at(places, cheapest(costs));
}

export function paintBadges(pen: Pen, data: CaveData | SandData, state: PlankState): void {
  if (!pen.showsWords) return;
  const goals = data.goal ?? [];
  const slots = data.slots.flatMap((slot) => slot.areas);
  const obstacles: Obstacle[] = [
    ...slots.map((area) => ({ box: grown(boxOf(area), 3 / pen.scale), weight: SLOT_WEIGHT })),
    ...goals.flatMap(({ area }) => (area ? [{ box: boxOf(area), weight: GOAL_WEIGHT }] : [])),
  ];
  goals.forEach((goal, index) => {
    if (!goal.area) return;
    const area = boxOf(goal.area);
    // Room for its longest words, so that it stays put while the sand runs.
    const pill = pen.pillOf(`${wordsOf(goal, Math.max(goal.min, 10))} ✓`, TEXT_HEIGHT);
    const place = bestPlace(area, pill, boundsOf(state), obstacles);
    obstacles.push({ box: moved(pill, place), weight: SLOT_WEIGHT });

    const { count = 0, met = false } = state.goals[index] ?? {};
    const isFinal = state.pour === "ended";
    const ground = (isFinal ? !met : goal.max === 0) ? "loss" : "goal";
    const nearest: Point = [
      clamp(place[0], area.left, area.right),
      clamp(place[1], area.top, area.bottom),
    ];
    if (distance(place, nearest) > 0) pen.stroke(line(place, nearest), ground, 2 / pen.scale);
    const verdict = isFinal ? (met ? " ✓" : " ✗") : "";
    pen.text(wordsOf(goal, count) + verdict, place, TEXT_HEIGHT, "on-solid", ground);
  });
}
