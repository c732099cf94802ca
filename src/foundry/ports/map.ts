import { documentOf } from "./documents";

// The referee may be looking at another scene, or have no canvas, so this reads the scene's data alone.

interface Point {
  readonly x: number;
  readonly y: number;
}

/** In grid spaces, from edge to edge: 1 for neighbours, diagonals included. */
export function spacesBetween(a: string, b: string): number | null {
  const pair = onOneScene(a, b);
  if (!pair) return null;
  const [one, other, scene] = pair;
  const [from, to] = [centreOf(one, scene), centreOf(other, scene)];
  const across = Math.abs(from.x - to.x) / scene.grid.size - (one.width + other.width) / 2;
  const down = Math.abs(from.y - to.y) / scene.grid.size - (one.height + other.height) / 2;
  return Math.max(0, Math.round(Math.max(across, down) + 1));
}

export function wallBetween(a: string, b: string): boolean {
  const pair = onOneScene(a, b);
  if (!pair) return false;
  const [one, other, scene] = pair;
  const [from, to] = [centreOf(one, scene), centreOf(other, scene)];
  return scene.walls.some((wall) => {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = wall.c;
    const isOpenDoor = Boolean(wall.door) && wall.ds === CONST.WALL_DOOR_STATES.OPEN;
    const blocks = Boolean(wall.move) && !isOpenDoor;
    return blocks && foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 });
  });
}

function onOneScene(a: string, b: string): [TokenDocument, TokenDocument, Scene] | null {
  const [one, other] = [documentOf(a), documentOf(b)];
  if (!one || !other || one instanceof Actor || other instanceof Actor) return null;
  return one.parent && one.parent === other.parent ? [one, other, one.parent] : null;
}

/** A token's own `x` and `y` trail behind its animation, which a browser pauses in a background tab. */
function centreOf({ _source: { x, y }, width, height }: TokenDocument, { grid }: Scene): Point {
  return { x: x + (width * grid.size) / 2, y: y + (height * grid.size) / 2 };
}
