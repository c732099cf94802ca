import { clamp } from "../../../rules/lists";
import { type Box, overlap } from "../beats/box";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A token that the viewer can see, in the scene's pixels. */
export interface Spot extends Point {
  readonly radius: number;
}

export interface Arrow {
  /** SVG paths. */
  readonly shaft: string;
  readonly head: string;
  /** Where a label goes. */
  readonly label: Point;
}

/** In screen pixels. */
const HEAD = { length: 15, halfWidth: 7 };
/** Two who threaten each other get a line each, on either side of the straight way between them. */
const SIDESTEP = 0.28;
/** Between neighbours a line starts and ends inside their tokens, so that there is something of it to see. */
const MOST_TRIMMED = 0.22;

const written = (...points: Point[]): string => points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join("L");

/** `pixel` is the size in the scene of one pixel of the screen. Null if the two are in one place. */
export function arrowBetween(from: Spot, to: Spot, pixel: number): Arrow | null {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  if (distance < 1) return null;
  const heading = { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
  const offset = SIDESTEP * Math.min(from.radius, to.radius);
  const at = (along: number, across = 0): Point => ({
    x: from.x + heading.x * along - heading.y * (offset + across),
    y: from.y + heading.y * along + heading.x * (offset + across),
  });
  const start = Math.min(from.radius, distance * MOST_TRIMMED);
  const tip = distance - Math.min(to.radius, distance * MOST_TRIMMED);
  const neck = Math.max((start + tip) / 2, tip - HEAD.length * pixel);
  const halfWidth = ((tip - neck) * HEAD.halfWidth) / HEAD.length;
  return {
    shaft: `M${written(at(start), at(neck))}`,
    head: `M${written(at(tip), at(neck, halfWidth), at(neck, -halfWidth))}Z`,
    label: at(start + (tip - start) * 0.25),
  };
}

/** How far each box must rise to clear those before it. */
export function risesToClear(boxes: readonly Box[], gap: number): number[] {
  const placed: Box[] = [];
  return boxes.map((box) => {
    let moved = box;
    for (const other of placed.toSorted((a, b) => b.top - a.top)) {
      if (overlap(moved, other)) moved = { ...box, top: other.top - box.height - gap };
    }
    placed.push(moved);
    return box.top - moved.top;
  });
}

/** How far a bubble must move sideways to lie between two edges. Its middle, where its tail is, stays beneath it. */
export function nudgeInto(box: Box, edges: { readonly left: number; readonly right: number }): number {
  const wanted = Math.max(0, edges.left - box.left) - Math.max(0, box.left + box.width - edges.right);
  const most = Math.max(0, box.width / 2 - HEAD.length);
  return clamp(wanted, -most, most);
}
