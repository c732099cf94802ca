/** Drives the practice table's interface as a user would. */
import type { Locator, Page } from "playwright-core";

const DRAWN = "#board .placeable-token";

/** Shows a sidebar tab (chat, combat, scenes, actors, items, journal, compendium or settings) and returns its panel. */
export async function showTab(page: Page, tab: string) {
  await page.click(`#sidebar-tabs [data-tab="${tab}"]`);
  return page.locator(`#${tab}`);
}

export async function popOutTab(page: Page, tab: string) {
  await page.click(`#sidebar-tabs [data-tab="${tab}"]`, { button: "right" });
  const popout = page.locator(`#${tab}-popout`);
  await popout.waitFor();
  return popout;
}

export function token(page: Page, name: string) {
  return page.locator(DRAWN).and(page.getByLabel(name, { exact: true }));
}

export async function selectTokens(page: Page, ...names: string[]) {
  await page.click("#board", { position: { x: 2, y: 2 } });
  for (const name of names) await token(page, name).click({ modifiers: ["Shift"] });
}

/** Toggles the target. With `add`, other targets are kept. */
export async function targetToken(page: Page, name: string, { add = false } = {}) {
  await token(page, name).hover();
  await token(page, name).press(add ? "Shift+T" : "t");
}

export async function openHud(page: Page, name: string) {
  const hud = page.locator("#token-hud");
  if (await hud.count()) await page.click("#board", { position: { x: 2, y: 2 } });
  await token(page, name).click({ button: "right" });
  await hud.waitFor();
  return hud;
}

/** Right-clicks the target and returns the labels on offer, leaving the menu closed. */
export async function menuEntries(target: Locator) {
  await target.click({ button: "right" });
  const labels = await target.page().getByRole("menuitem").allInnerTexts();
  if (labels.length > 0) await target.page().keyboard.press("Escape");
  return labels.map((label) => label.trim());
}

export async function chooseFromMenu(target: Locator, entry: string | RegExp) {
  await target.click({ button: "right" });
  await target.page().getByRole("menuitem", { name: entry }).click();
}

export function windowTitled(page: Page, title: string | RegExp) {
  return page.locator(".application").filter({ has: page.locator(".window-title", { hasText: title }) });
}

export async function openSheet(page: Page, name: string, tab = "actors") {
  const directory = await showTab(page, tab);
  await directory.getByRole("button", { name, exact: true }).click();
  const sheet = windowTitled(page, name).last();
  await sheet.waitFor();
  return sheet;
}

export async function closeWindow(window: Locator) {
  await window.getByRole("button", { name: "Close Window" }).click();
}

export function combatantRow(page: Page, name: string) {
  return page.locator("#combat .combatant").filter({ has: page.locator(".name").getByText(name, { exact: true }) });
}

/** The cards in the sidebar's log, without the copies that pop up while another tab is shown. */
export function chatCards(page: Page) {
  return page.locator("#chat .chat-message");
}

/** The notifications on screen now. Each lasts five seconds, so poll for one. */
export function notifications(page: Page) {
  return page.locator("#notifications .notification").allInnerTexts();
}
