import { clamp } from "../../rules/lists";
import { packagePath } from "./package";
import { isStockFace } from "./stock-faces";

// Where a picture's eyes are is written after its path, as in "vera.webp#eyes=48,21", so it goes wherever the path goes.

/** In hundredths of the picture's width and height, from its top left corner. */
export interface Eyes {
  readonly x: number;
  readonly y: number;
}

const MARKED = /#eyes=(\d{1,3}),(\d{1,3})$/;

export function withEyes(picture: string, { x, y }: Eyes): string {
  return `${pathOf(picture)}#eyes=${[x, y].map((share) => clamp(Math.round(share), 0, 100)).join(",")}`;
}

export function pathOf(picture: string): string {
  return picture.replace(MARKED, "");
}

/** Null unless a GM has marked them. */
export function eyesOf(picture: string): Eyes | null {
  const [, x, y] = MARKED.exec(picture) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : null;
}

/** One of our own drawings, which all have their eyes in the middle. */
export function isCentred(picture: string): boolean {
  return isStockFace(picture) || picture.startsWith(packagePath("icons/portraits/"));
}
