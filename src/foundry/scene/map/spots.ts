import { documentOf } from "../../base/documents";
import type { Spot } from "./geometry";

/** Where a token is on the map, or null if this user cannot see it there. */
export function spotOf(uuid: string): Spot | null {
  const document = documentOf(uuid);
  const token = document instanceof TokenDocument && document.parent === canvas.scene ? document.object : null;
  if (!token?.visible) return null;
  return { x: token.center.x, y: token.center.y, radius: Math.max(token.w, token.h) / 2 };
}
