/** Our pages in the game settings, the buttons and folds of any screen, and the checks that every screen must pass. */
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { showTab, windowTitled } from "./foundry";

/** Clicks one of our buttons in the game settings, and closes the settings behind the page that it opens. */
export async function openMenu(page: Page, label: string) {
  await (await showTab(page, "settings")).getByRole("button", { name: "Configure Settings" }).click();
  const settings = windowTitled(page, "Game Settings");
  await settings.getByRole("button", { name: label }).click();
  await page.locator(".sd-page").last().waitFor();
  await settings.getByRole("button", { name: "Close Window" }).press("Enter");
  return page.locator(".sd-window:has(.sd-page)").last();
}

export const buttonOn = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });

/** Waits for the answer to this user's last click, since a button that is drawn from before it is refused as late. */
export async function click(within: Locator, name: string | RegExp) {
  await within.page().locator("[data-command][aria-busy]:visible").first().waitFor({ state: "hidden" });
  await buttonOn(within, name).click();
}

/** Opens a fold unless it is open, by default a seat's. Some are empty until then, so it waits for the contents. */
export async function unfold(within: Locator, summary: string | RegExp = /More for|Act for/) {
  const heading = within.locator("summary").filter({ hasText: summary, visible: true });
  if (!(await heading.evaluate(({ parentElement }) => parentElement.open))) await heading.click();
  await heading.locator("+ *").waitFor({ state: "attached" });
}

export async function unfoldAll(screen: Locator) {
  await screen.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await screen.locator("summary:only-child").first().waitFor({ state: "detached" });
}

export async function axeViolations(screen: Locator) {
  if (!(await screen.page().evaluate(() => "axe" in globalThis))) await screen.page().evaluate(axe.source);
  const { violations } = await screen.evaluateAll((elements) =>
    globalThis.axe.run(elements, { resultTypes: ["violations"] }),
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** No axe violation, raw language key or unfilled placeholder, in any element that matches. */
export async function expectAccessible(screen: Locator) {
  await screen.first().waitFor({ state: "attached" });
  expect(await axeViolations(screen)).toEqual([]);
  expect(String(await screen.allTextContents())).not.toMatch(/STAREDOWN\.|TYPES\.|undefined/);
}

/** Moves a page's clock on, so that two presses of a key are as far apart as a test says and never as it happens. */
export function advanceClock(page: Page, milliseconds: number) {
  return page.evaluate((step) => {
    const now = Date.now() + step;
    Date.now = () => now;
  }, milliseconds);
}
