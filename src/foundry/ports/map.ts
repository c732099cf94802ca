import { best } from "../../rules/lists";
import { documentOf } from "../base/documents";

// The referee may be looking at another scene, or have no canvas, so this reads the scene's data alone.

interface Point {
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
}

/** What the scene's ruler says between the nearest spaces of two tokens, height included. Neighbours are 1 apart. */
export function spacesBetween(a: string, b: string): number | null {
  const pair = onOneScene(a, b);
  if (!pair) return null;
  const [one, other, { grid }] = pair;
  if (grid.isGridless) {
    const from = nearestWithin(one, centreOf(other), grid.size);
    const spaces = grid.measurePath([from, nearestWithin(other, from, grid.size)], {}).distance / grid.distance;
    // Without a grid, tokens are put side by side only roughly.
    return spaces < 1.5 ? 1 : spaces;
  }
  const spacesOf = (token: TokenDocument): Point[] => {
    const { x, y, elevation } = token._source;
    return token.getOccupiedGridSpaceOffsets({ x, y }).map((offset) => ({ ...grid.getCenterPoint(offset), elevation }));
  };
  const from = nearest(spacesOf(one), centreOf(other));
  const { spaces, distance } = grid.measurePath([from, nearest(spacesOf(other), from)], {});
  return spaces <= 1 ? spaces : distance / grid.distance;
}

/** Where the middle of a token's nearest space would be: half a space inside its edge, or a small token's centre. */
function nearestWithin(token: TokenDocument, to: Point, space: number): Point {
  const centre = centreOf(token);
  const toward = (axis: "x" | "y", spaces: number): number => {
    const reach = (Math.max(0, spaces - 1) * space) / 2;
    return Math.min(centre[axis] + reach, Math.max(centre[axis] - reach, to[axis]));
  };
  return { ...centre, x: toward("x", token._source.width), y: toward("y", token._source.height) };
}

function nearest(points: readonly Point[], to: Point): Point {
  return best(points, ({ x, y }) => -Math.hypot(x - to.x, y - to.y)) ?? to;
}

export function wallBetween(a: string, b: string, stops: "move" | "sight" = "move"): boolean {
  const pair = onOneScene(a, b);
  if (!pair) return false;
  const [one, other, scene] = pair;
  const [from, to] = [centreOf(one), centreOf(other)];
  return scene.walls.some((wall) => {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = wall.c;
    const isOpenDoor = Boolean(wall.door) && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
    const blocks = Boolean(wall[stops]) && !isOpenDoor;
    return blocks && foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 });
  });
}

function onOneScene(a: string, b: string): [TokenDocument, TokenDocument, Scene] | null {
  const [one, other] = [documentOf(a), documentOf(b)];
  if (!one || !other || one instanceof Actor || other instanceof Actor) return null;
  return one.parent && one.parent === other.parent ? [one, other, one.parent] : null;
}

/** A token's own `x` and `y` trail behind its animation, which a browser pauses in a background tab. */
function centreOf(token: TokenDocument): Point {
  const { x, y, elevation } = token._source;
  return token.getCenterPoint({ x, y, elevation });
}
