/** Fighters in a row, and small moves for the tests of cards. */
import type { Traits } from "../../../tools/simulation/figures";
import type { Table } from "../../referee/table";
import { openScreens, type Viewer } from "./table";

/** Every attribute, Fighting and Marksman are 3, and the weapon does 4. With an `owner` it is a player character. */
export function fighter({ owner, points = 0, damage = "4", ranged = false, ...traits } = {}): Traits {
  const weapon = { name: ranged ? "Pistol" : "Sword", damage, ranged };
  return { owners: owner ? [owner] : [], storyPoints: points, fighting: 3, marksman: 3, weapon, ...traits };
}

/** They stand side by side, in the order given. */
export function openYard(fighters: Record<string, Traits>, settings = {}) {
  const figures = Object.entries(fighters).map(([name, traits], at) => [name, { at, ...traits }]);
  return openScreens({ figures: Object.fromEntries(figures), settings });
}

/** Opens an exchange, by default a melee attack, and returns its card's id. */
export async function engage({ tab, table }: Viewer, who: string | string[], targets: string | string[], more = {}) {
  const sides = { who: [who].flat(), targets: [targets].flat() };
  await tab.does({ kind: "engage", combat: null, how: "melee", ...sides, plan: { stance: "attack" }, ...more });
  return table.cards().at(-1).id;
}

/** The attribute points that a figure has lost, such as `{ strength: 2 }`. */
export function lostBy(table: Table, uuid: string) {
  return Object.fromEntries(Object.entries(table.figure(uuid).stats.vitals.lost).filter(([, lost]) => lost > 0));
}

export const pointsOf = (table: Table, uuid: string) => table.character(uuid).storyPoints;
