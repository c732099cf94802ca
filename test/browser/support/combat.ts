/** Fights from the token menu, the sheet and the tracker. */
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { combatantRow, openHud, showTab, targetToken } from "./foundry";
import { unfold } from "./pages";

/** The open token menu's actions, aimed at `target`. Targeting is a toggle, so name each target only once. */
export async function tokenActions(page: Page, name: string, target?: string) {
  if (target) await targetToken(page, target);
  const actions = (await openHud(page, name)).locator(".sd-action-panel");
  await actions.waitFor();
  return actions;
}

/** The window that a combatant's Act button opens. */
export async function trackerActions(page: Page, name: string) {
  await showTab(page, "combat");
  await combatantRow(page, name)
    .getByRole("button", { name: `Act: ${name}` })
    .click();
  return page.locator(".sd-window").getByRole("group", { name: `Actions of ${name}` });
}

/** The button with exactly this label, whatever reason or hint follows it. */
export function move(actions: Locator, label: string) {
  return actions.locator("button").filter({ has: actions.page().getByText(label, { exact: true }) });
}

export async function unfoldActions(actions: Locator) {
  await unfold(actions, "More actions");
}

/** Presses one of someone's actions, whether it leads or is folded away. */
export async function makeMove(actions: Locator, label: string) {
  await move(actions, label).waitFor({ state: "attached" });
  if (!(await move(actions, label).isVisible())) await unfoldActions(actions);
  await move(actions, label).click();
}

export async function unfoldOptions(actions: Locator) {
  await unfold(actions, /Options for (the next action|a fight)/);
}

/** Begins an encounter between these tokens of the active scene. */
export function beginCombat(gm: Page, ...names: string[]) {
  return gm.evaluate(async (wanted) => {
    const tokens = wanted.map((name) => game.scenes.active.tokens.getName(name));
    const combatants = tokens.map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId }));
    return (await Combat.implementation.create({ active: true, round: 1, turn: 0, combatants })).id;
  }, names);
}

/** Waits until the card at this index, by default the last, is stored with such an exchange. */
export function expectExchange(page: Page, exchange: object, index = -1) {
  return expect.poll(async () => (await exchanges(page)).at(index)).toMatchObject(exchange);
}

/** The first part of every stored card, oldest first. */
export function exchanges(page: Page) {
  return page.evaluate(() =>
    game.messages.contents.flatMap(({ flags }) =>
      flags.staredown?.records
        ? JSON.parse(Object.values(flags.staredown.records).at(-1).text).body.parts.slice(0, 1)
        : [],
    ),
  );
}

/** Each row of the tracker, as "place name: reason and marks". */
export function shootingOrder(page: Page) {
  return page.locator("#combat .combatant").evaluateAll((rows) =>
    rows.map((row) => {
      const text = (selector) => row.querySelector(selector)?.textContent.replace(/\s+/g, " ").trim() ?? "";
      return `${text(".sd-rank b")} ${text(".name")}: ${text(".sd-marks")}`.trim();
    }),
  );
}
