import { type Box, overlap } from "../beats/box";
import type { Point, Spot } from "./geometry";

/** In screen pixels: the room kept round the outermost tokens for names and speech, and the least that is worth using. */
const MARGIN = 48;
const LEAST_ROOM = 240;
/** The share of its zoom that the map may lose. Further out, a scattered cast would be too small to read. */
const FURTHEST = 0.5;

/** A change of view: the point of the screen that should come to the middle of the room, and a factor on the zoom. */
export interface Move {
  readonly from: Point;
  readonly to: Point;
  readonly zoom: number;
}

/** How to bring tokens out from behind a window, or null if it hides none or leaves no room. All is in screen pixels. */
export function viewBeside(window: Box, map: Box, tokens: readonly Spot[]): Move | null {
  const boxes = tokens.map(({ x, y, radius }) => ({
    left: x - radius,
    top: y - radius,
    width: 2 * radius,
    height: 2 * radius,
  }));
  const room = roomBeside(window, map);
  if (room.width < LEAST_ROOM || !boxes.some((box) => overlap(box, window))) return null;
  const cast = around(boxes);
  const fitting = Math.min((room.width - 2 * MARGIN) / cast.width, (room.height - 4 * MARGIN) / cast.height);
  return { from: middleOf(cast), to: middleOf(room), zoom: Math.max(FURTHEST, Math.min(fitting, 1)) };
}

function roomBeside(window: Box, map: Box): Box {
  const onLeft = { ...map, width: window.left - map.left };
  const edge = window.left + window.width;
  const onRight = { ...map, left: edge, width: map.left + map.width - edge };
  return onLeft.width > onRight.width ? onLeft : onRight;
}

function around(boxes: readonly Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.left + box.width));
  const bottom = Math.max(...boxes.map((box) => box.top + box.height));
  return { left, top, width: right - left, height: bottom - top };
}

function middleOf({ left, top, width, height }: Box): Point {
  return { x: left + width / 2, y: top + height / 2 };
}
