// Where the cells of a pipes board lie, on any grid.
import type { PipesCell, PipesData } from "lvlkit";
import {
  type Box,
  type Point,
  around,
  at,
  between,
  boxAt,
  distance,
  grown,
  middleOf,
  minus,
  moved,
  plus,
} from "../geometry";

/** What all cells of one shape share, measured from the centre. */
export interface Shape {
  corners: Point[];
  /** Of each side. */
  middles: Point[];
  box: Box;
  /** The same on any board. */
  name: string;
}

/** A cell on the screen. Beyond a wrapped edge lies an echo of the cell that it leads to. */
export interface Tile {
  number: number;
  cell: PipesCell;
  shape: Shape;
  centre: Point;
  /** All that is painted for it lies within this. */
  box: Box;
  isEcho: boolean;
}

export interface Square {
  cells: number[];
  centre: Point;
  isBig: boolean;
}

const OVERHANG = 0.25;

function keyOf(points: Point[]): string {
  return points.flatMap((point) => point.map((value) => Math.round(value * 100))).join();
}

function hasShape({ corners }: PipesCell, [x, y]: Point, shape: Shape): boolean {
  const matches = (corner: Point, index: number) => {
    const [dx, dy] = at(shape.corners, index);
    return Math.abs(corner[0] - x - dx) + Math.abs(corner[1] - y - dy) < 0.01;
  };
  return corners.length === shape.corners.length && corners.every(matches);
}

function boxAround(shape: Shape, centre: Point): Box {
  return grown(moved(shape.box, centre), OVERHANG);
}

export class Layout {
  /** By number. */
  readonly cells: Tile[];
  /** The cells, and then the echoes. */
  readonly tiles: Tile[];
  readonly squares: Square[];
  readonly squareOf = new Map<number, Square>();
  readonly bounds: Box;
  /** The width of the narrowest cell, by which pipes are measured. */
  readonly gauge: number;
  readonly mayLeak: boolean;
  private readonly shapes: Shape[] = [];
  private readonly echoesOf = new Map<number, Tile[]>();

  constructor(data: PipesData) {
    this.mayLeak = data.leaks ?? false;
    this.cells = data.cells.map((cell, number) => this.tileOf(cell, number));
    const echoes = data.wrap ? this.findEchoes() : [];
    this.tiles = [...this.cells, ...echoes];
    for (const echo of echoes)
      this.echoesOf.set(echo.number, [...(this.echoesOf.get(echo.number) ?? []), echo]);
    this.squares = [...data.bigs, ...data.blocks].map((cells, index) => ({
      cells,
      centre: middleOf(cells.map((number) => at(this.cells, number).centre)),
      isBig: index < data.bigs.length,
    }));
    for (const square of this.squares)
      for (const number of square.cells) this.squareOf.set(number, square);
    const shown = this.tiles.filter((tile) => data.wrap || this.holdsPiece(tile.number));
    this.bounds = (shown.length > 0 ? shown : this.tiles).map((tile) => tile.box).reduce(around);
    const reaches = this.shapes.flatMap((shape) => shape.middles);
    this.gauge = Math.min(...reaches.map((middle) => Math.sqrt(2 * Math.hypot(...middle))));
  }

  holdsPiece(number: number): boolean {
    return at(this.cells, number).cell.start !== 0 || this.squareOf.has(number);
  }

  /** The cells that turn along with this one. */
  groupOf(number: number): number[] {
    return this.squareOf.get(number)?.cells ?? [number];
  }

  /** A cell's own tile and its echoes. */
  tilesOf(number: number): Tile[] {
    return [at(this.cells, number), ...(this.echoesOf.get(number) ?? [])];
  }

  /** A square sweeps a little further as it turns. */
  boxesOf(number: number): Box[] {
    return this.tilesOf(number).map((tile) => grown(tile.box, this.squareOf.has(number) ? 0.5 : 0));
  }

  /** Every tile is convex, so a place is inside if it is behind each side. */
  tileAt(place: Point): Tile | undefined {
    return this.tiles.find(({ centre, shape: { corners } }) => {
      const inner = minus(place, centre);
      return corners.every((corner, side) => {
        const [dx, dy] = minus(at(corners, (side + 1) % corners.length), corner);
        return dx * (inner[1] - corner[1]) >= dy * (inner[0] - corner[0]);
      });
    });
  }

  private tileOf(cell: PipesCell, number: number): Tile {
    const centre = middleOf(cell.corners);
    const shape =
      this.shapes.find((each) => hasShape(cell, centre, each)) ?? this.addShape(cell, centre);
    return { number, cell, shape, centre, box: boxAround(shape, centre), isEcho: false };
  }

  private addShape(cell: PipesCell, centre: Point): Shape {
    const corners = cell.corners.map((corner) => minus(corner, centre));
    const shape = {
      corners,
      middles: corners.map((from, i) => between(from, at(corners, (i + 1) % corners.length), 0.5)),
      box: grown(corners.map(boxAt).reduce(around), 0.05),
      name: keyOf(corners),
    };
    this.shapes.push(shape);
    return shape;
  }

  private findEchoes(): Tile[] {
    const echoes = new Map<string, Tile>();
    for (const { cell, shape, centre } of this.cells) {
      cell.next.forEach((number, side) => {
        const other = this.cells[number];
        if (!other) return;
        const edge = plus(centre, at(shape.middles, side));
        const place = minus(edge, at(other.shape.middles, at(cell.back, side)));
        if (distance(place, other.centre) < 0.01) return;
        const box = boxAround(other.shape, place);
        echoes.set(keyOf([place]), { ...other, centre: place, box, isEcho: true });
      });
    }
    return [...echoes.values()];
  }
}
