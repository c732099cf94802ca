import type { Portrait } from "../../../referee/model/staredown";
import { sideNamed } from "../../../rules/staredown/sides";
import { t } from "../../base/i18n";

type Cast = readonly Pick<Portrait, "name" | "side">[];

/** The referee numbers the sides that nobody has named. */
export const isUnnamed = (side: string): boolean => /^\d+$/.test(side);

/** The sides that the set-up window proposes are stored under these names, whatever the GM's language. */
const STOCK_SIDES = Object.entries({ party: "Heroes", opposition: "Opponents", others: "Others" });

/** A stored name in this reader's language, if it is a stock one. */
export function shownSide(side: string): string {
  const stock = STOCK_SIDES.find(([, stored]) => stored === side);
  return stock ? t(`Setup.${stock[0]}`) : side;
}

/** The reverse of `shownSide`. */
export function storedSide(name: string): string {
  return STOCK_SIDES.find(([camp]) => t(`Setup.${camp}`) === name)?.[1] ?? name;
}

/** A side with no name is called after its first member. */
export function sideName(side: string, cast: Cast): string {
  const first = cast.find((who) => who.side === side);
  return first && isUnnamed(side) ? t("Panel.sideOf", { name: first.name }) : shownSide(side);
}

/** The same, but empty for someone alone on a side with no name, of whom it would say nothing. */
export function sideLabel(side: string, cast: Cast): string {
  return isUnnamed(side) && cast.filter((who) => who.side === side).length < 2 ? "" : sideName(side, cast);
}

/** The side that the GM means by a name, which may be one that `sideName` gave. */
export function sideCalled(name: string, cast: Cast): string {
  const names = cast.map(({ side }) => sideName(side, cast));
  return cast[names.indexOf(sideNamed(name, names))]?.side ?? storedSide(name);
}

/** Entrants with the sides that the referee would give them: one spelling for each, and their own for a blank. */
export function withSides<Who extends { readonly uuid: string; readonly side?: string }>(
  entrants: readonly Who[],
): (Who & { side: string })[] {
  const typed = entrants.flatMap(({ side }) => side ?? []);
  return entrants.map((who) => ({ ...who, side: who.side ? sideNamed(who.side, typed) : who.uuid }));
}

export function bySide<Who extends Pick<Portrait, "side">>(cast: readonly Who[]): Who[] {
  const sides = cast.map(({ side }) => side);
  return cast.toSorted((a, b) => sides.indexOf(a.side) - sides.indexOf(b.side));
}
