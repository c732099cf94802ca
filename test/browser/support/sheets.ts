/** Builders and small moves for the tests of sheets. */
import { expect } from "vitest";
import type { Locator, Page } from "playwright-core";
import { actorData } from "../../../tools/content/actors";
import { itemData } from "../../../tools/content/items";
import { notifications } from "./foundry";
import { userId } from "./table";

/** Ana owns her, Ben may observe her, and Cy has limited rights. Every attribute is 3. */
export function vera(changes = {}, kind = "system") {
  const { type, img, system } = actorData(kind, "detective");
  return {
    name: "Vera",
    type,
    img,
    system: { biography: "<p>Never blinks first.</p>", skills: system.skills },
    ownership: { default: 0, [userId("Ana")]: 3, [userId("Ben")]: 2, [userId("Cy")]: 1 },
    ...changes,
  };
}

/** An item in the sidebar that every player can see. */
export const onTheShelf = (key, kind = "system") => ({ ...itemData(kind, key), ownership: { default: 2 } });

export const box = (sheet: Locator, name: string) => sheet.getByLabel(name, { exact: true });

export const button = (sheet: Locator, name: string | RegExp) => sheet.getByRole("button", { name, exact: true });

export async function enter(sheet: Locator, name: string, text: string) {
  await box(sheet, name).focus();
  await box(sheet, name).press("ControlOrMeta+A");
  await sheet.page().keyboard.press("Delete");
  await sheet.page().keyboard.type(text);
  await sheet.page().keyboard.press("Tab");
}

/** Waits for an expression about the actor, such as `system.stun`, to take a value in this browser. */
export function expectOf(page: Page, name: string, expression: string) {
  return expect.poll(() => page.evaluate(`game.actors.getName(${JSON.stringify(name)}).${expression}`));
}

export const expectText = (locator: Locator) =>
  expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " "));

export const expectValue = (sheet: Locator, name: string) => expect.poll(() => box(sheet, name).inputValue());

export const expectWarning = (page: Page) => expect.poll(async () => (await notifications(page)).join("\n"));
