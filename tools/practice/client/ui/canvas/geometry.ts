import { getProperty } from "../../../common/objects";
import type { Scene } from "../../documents/scene";
import { notModelled } from "../../namespace";

export interface Point {
  x: number;
  y: number;
}

/** A square grid on which a diagonal step counts as one, or no grid at all. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;

  constructor({ grid }: Scene) {
    if (grid.type > 1) notModelled("hexagonal grids");
    this.type = grid.type;
    this.size = grid.size;
    this.distance = grid.distance;
    this.units = grid.units;
  }

  get isGridless(): boolean {
    return this.type === 0;
  }
  get isSquare(): boolean {
    return this.type === 1;
  }
  get isHexagonal(): boolean {
    return false;
  }
  get sizeX(): number {
    return this.size;
  }
  get sizeY(): number {
    return this.size;
  }

  getOffset({ x, y }: Point): { i: number; j: number } {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  measurePath(waypoints: Point[]): Record<string, unknown> {
    const segments = waypoints.slice(1).map((to, index) => this.#measure(waypoints[index] ?? to, to));
    const keys = ["distance", "spaces", "diagonals", "cost", "euclidean"];
    const totals = keys.map((key) => [key, segments.reduce((sum, segment) => sum + (segment[key] ?? 0), 0)] as const);
    return { ...Object.fromEntries(totals), segments };
  }

  #measure(from: Point, to: Point): Record<string, number> {
    const euclidean = (Math.hypot(to.x - from.x, to.y - from.y) / this.size) * this.distance;
    if (this.isGridless) return { distance: euclidean, cost: euclidean, euclidean, spaces: 0, diagonals: 0 };
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    const steps = [Math.abs(a.i - b.i), Math.abs(a.j - b.j)];
    const spaces = Math.max(...steps);
    const distance = spaces * this.distance;
    return { distance, cost: distance, euclidean, spaces, diagonals: Math.min(...steps) };
  }
}

export function wallEnds(wall: { c: number[] }): [Point, Point] {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = wall.c;
  return [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
}

function crossing(a: Point, b: Point, c: Point, d: Point): (Point & { along: number }) | null {
  const determinant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / determinant;
  const across = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / determinant;
  if (!(along > 0 && along <= 1 && across >= 0 && across <= 1)) return null;
  return { x: a.x + along * (b.x - a.x), y: a.y + along * (b.y - a.y), along };
}

const OPEN_DOOR = 1;

export function testCollision(
  scene: Scene | null,
  origin: Point,
  destination: Point,
  { type, mode = "all" }: { type?: string; mode?: string } = {},
): boolean | Point | Point[] | null {
  if (!scene) throw new Error("Collisions can only be tested on a drawn canvas.");
  if (!type) throw new Error("A valid type must be provided to testCollision.");
  const hits = scene.walls
    .filter((wall) => getProperty(wall, type) !== 0 && getProperty(wall, "ds") !== OPEN_DOOR)
    .flatMap((wall) => crossing(origin, destination, ...wallEnds(wall)) ?? [])
    .sort((a, b) => a.along - b.along);
  if (mode === "any") return hits.length > 0;
  return mode === "closest" ? (hits[0] ?? null) : hits;
}
