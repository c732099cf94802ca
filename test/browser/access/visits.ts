/** What the legs of the tour share. */
import type { Locator, Page } from "playwright-core";
import type { JoinOptions } from "../../../tools/driver/table";
import { card } from "../support/cards";
import { closeWindow } from "../support/foundry";
import { threaten } from "../support/staredown";
import { openTable } from "../support/table";
import { PSEUDO, withPseudoLanguage } from "./pseudo-language";

export type Visit = (name: string, screen: Locator) => Promise<void>;

export async function sitDown(seat: JoinOptions, kind: "system" | "module", world: object, ...users: string[]) {
  const prepare = seat.language === PSEUDO ? withPseudoLanguage(kind) : undefined;
  const table = await openTable({ package: kind, world, prepare });
  return Promise.all(users.map((name) => table.join(name, seat)));
}

export async function visitWindow(visit: Visit, name: string, window: Locator) {
  await window.locator(".window-content :is(p, label, button)").first().waitFor({ state: "attached" });
  await visit(name, window.locator(".window-content"));
  const id = await window.getAttribute("id");
  await closeWindow(window);
  await window.page().locator(`[id="${id}"]`).waitFor({ state: "detached" });
}

export async function threatenAll(gm: Page, targets: Record<string, string>) {
  for (const [name, target] of Object.entries(targets)) await threaten(gm, name, target);
}

export const visitCard = (visit: Visit, name: string, page: Page, id?: string) =>
  visit(name, card(page, id).locator(".sd-card"));

export const wordsFor = (page: Page, key: string) =>
  page.evaluate((name) => game.i18n.localize(`STAREDOWN.${name}`), key);

/** Matches a string whatever is in its blanks. */
export const patternFor = async (page: Page, key: string) =>
  new RegExp((await wordsFor(page, key)).replace(/{\w+}/g, ".+"));
