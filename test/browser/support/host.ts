/** A world of the foreign game system, and the windows that the module adds to it. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import type { Locator, Page } from "playwright-core";
import { DIST, packagePath, zipName } from "../../../tools/paths";
import { openSheet, showTab, windowTitled } from "./foundry";
import { uuidOf } from "./staredown";
import { idOf, openTable, userId, type OpenOptions } from "./table";

export const profileFlags = (rows: object, format = 1) => ({
  staredown: { profile: JSON.stringify({ format, rows }) },
});

/** Ana plays Vera and Ben plays Jonah. Mags is the GM's, with an unlinked token. They stand in a row. */
export function saloon(changes: Record<string, object> = {}) {
  const cast = [
    { name: "Vera", owner: "Ana", system: { abilities: { will: 3, might: -1 } } },
    { name: "Mags", system: { hp: { value: 4, max: 10 } } },
    { name: "Jonah", owner: "Ben", system: {} },
  ];
  const actors = cast.map(({ name, owner, system }) => ({
    _id: idOf(name),
    name,
    type: "hero",
    system,
    ownership: { default: 0, ...(owner && { [userId(owner)]: 3 }) },
    ...changes[name],
  }));
  const tokens = cast.map(({ name, owner }, index) => ({
    _id: idOf(name),
    name,
    actorId: idOf(name),
    actorLink: Boolean(owner),
    x: 600 + 100 * index,
    y: 300,
  }));
  return { actors, scenes: [{ _id: idOf("Bank"), name: "Saloon", active: true, width: 1000, height: 700, tokens }] };
}

/** `const { table, gm, ana } = await openSaloon(["Ana"])`. The GM always joins. */
export async function openSaloon(players: string[] = [], options: OpenOptions = {}) {
  const table = await openTable({ package: "module", world: saloon(), ...options });
  const [gm, ...pages] = await Promise.all(["Gamemaster", ...players].map((name) => table.join(name)));
  return { table, gm, ...Object.fromEntries(players.map((name, index) => [name.toLowerCase(), pages[index]])) };
}

/** For `prepare`: puts a package in place from its zip alone. */
export const fromZip = (kind: "system" | "module") => (data: string) => {
  const folder = join(data, packagePath(kind));
  rmSync(folder, { recursive: true, force: true });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(DIST, zipName(kind)))))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
};

export function enableModules(data: string, modules: string[]) {
  const file = join(data, "worlds/test/world.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), modules }));
}

export async function openProfile(page: Page, name: string) {
  const sheet = await openSheet(page, name);
  const id = await sheet.getAttribute("id");
  await sheet.getByRole("button", { name: "Toggle Controls" }).click();
  await sheet.getByRole("button", { name: "Staredown profile" }).click();
  await page.evaluate(async (id) => void (await foundry.applications.instances.get(id).close()), id);
  return windowTitled(page, `Staredown profile: ${name}`);
}

/** What a row of the profile window works out to, or its problem. */
export const preview = (profile: Locator, row: string) => profile.locator(`[data-row="${row}"] output`);

/** Calls the API as that user. A refusal comes back as its code. */
export function call(page: Page, name: string, ...values: unknown[]) {
  return page.evaluate(
    async ([name, values]) => {
      try {
        return await game.staredown[name](...values);
      } catch (error) {
        if (!error.code) throw error;
        return error.code;
      }
    },
    [name, values],
  );
}

export const defenceSeen = async (page: Page, name: string) => (await call(page, "view", uuidOf(name)))?.self.defence;

export async function openSelfCheck(gm: Page) {
  await (await showTab(gm, "settings")).getByRole("button", { name: /Settings/ }).click();
  await gm.getByRole("button", { name: "Run the self-check" }).click();
  const window = windowTitled(gm, "Staredown self-check");
  await window.locator("li .sd-tag").first().waitFor();
  return window;
}
