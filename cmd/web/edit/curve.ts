// The effort of the pack's levels, in order, on a scale where each step up is a doubling.
import type { Entry } from "lvlkit-studio";

const MARGIN = 12;

function pathOf(className: string, steps: string[]): SVGElement {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("class", className);
  path.setAttribute("d", steps.join(""));
  return path;
}

/** The picture is a unit wide for each level, and 100 high. */
export function drawCurve(
  svg: Element,
  levels: Entry[],
  efforts: (number | undefined)[],
  current: number,
): void {
  const known = efforts.filter((effort) => effort !== undefined).map(Math.log2);
  const low = known.reduce((a, b) => Math.min(a, b), Infinity);
  const span = known.reduce((a, b) => Math.max(a, b - low), 1);
  const [bands, line, dots]: [string[], string[], string[]] = [[], [], []];
  let isShaded = true;
  levels.forEach(({ world, family }, index) => {
    const [before, effort] = [levels[index - 1], efforts[index]];
    if (world !== before?.world) isShaded = !isShaded;
    if (isShaded) bands.push(`M${index} 0h1v100h-1z`);
    if (effort === undefined) return;
    const height = ((Math.log2(effort) - low) / span) * (100 - 2 * MARGIN);
    const place = `${index + 0.5} ${100 - MARGIN - height}`;
    // Each family's effort has a scale of its own.
    const isJoined = efforts[index - 1] !== undefined && family === before?.family;
    line.push((isJoined ? "L" : "M") + place);
    dots.push(`M${place}h0`);
  });
  svg.setAttribute("viewBox", `0 0 ${Math.max(levels.length, 1)} 100`);
  svg.replaceChildren(
    pathOf("bands", bands),
    pathOf("current", [`M${current + 0.5} 0v100`]),
    pathOf("line", line),
    pathOf(levels.length > 200 ? "line" : "dots", dots),
  );
}
