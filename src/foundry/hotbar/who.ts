import { documentOf, figureDocument } from "../base/documents";

/** The ways in which a macro may name someone. */
export type Who = string | Actor | TokenDocument | { readonly document: TokenDocument };

/** The uuid of their figure, or null if there is no such person. */
export function findFigure(who: Who | undefined): string | null {
  // A token on the canvas stands for its document.
  const document: unknown = typeof who === "string" ? documentOf(who) : (Object(who).document ?? who);
  if (document instanceof Actor) return figureDocument(document).uuid;
  return document instanceof TokenDocument ? document.uuid : null;
}
