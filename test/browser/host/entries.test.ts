import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../tools/paths";
import { notifications, openSheet } from "../support/foundry";
import { call, openProfile, preview, saloon } from "../support/host";
import { click } from "../support/pages";
import { shows, uuidOf } from "../support/staredown";
import { idOf, openTable } from "../support/table";

const manual = readFileSync(join(ROOT, "docs/api.md"), "utf8").split("## Adding your own")[1];
const EXAMPLES = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("");

/** Runs a script as soon as Foundry's globals are there, as another package's would be. */
const withScript = (script: string) => ({
  beforeLoad: (page) =>
    page.addInitScript(`Object.defineProperty(globalThis, "Hooks", { configurable: true, set(value) {
      Object.defineProperty(globalThis, "Hooks", { value });
      ${script}
    } });`),
});

test("another package's entries are offered in a profile, and its tell reaches a player who lacks it", async () => {
  const table = await openTable({ package: "module", world: saloon(), prepare() {} });
  const faulty = `Hooks.on("staredown.register", (register) => register.temperament({ id: "odd", like: "bully" }));`;
  const [gm, ana] = await Promise.all([table.join("Gamemaster", withScript(faulty + EXAMPLES)), table.join("Ana")]);
  expect((await notifications(gm)).join()).toMatch(/refused the temperament “odd”.*It lacks label/);

  const profile = await openProfile(gm, "Mags");
  await profile.getByRole("button", { name: "Tin Star" }).waitFor();
  await profile.getByLabel("Temperament", { exact: true }).selectOption("Zealot");
  await profile.getByLabel("Leverage", { exact: true }).fill("1");
  await shows(preview(profile, "temperament"), /^Zealot$/);
  await click(profile, "Save for this actor");
  await profile.waitFor({ state: "detached" });

  await call(gm, "start", [uuidOf("Vera"), uuidOf("Mags")]);
  await ana
    .getByText(/eyes shining|Murmurs a verse|string of beads/)
    .first()
    .waitFor({ state: "attached" });
  expect((await call(ana, "view", uuidOf("Mags"))).self.leverage).toBe(1);
  expect(await ana.content()).not.toMatch(/zealot/i);
});

test("an NPC's sheet keeps a temperament that has gone, while something else on it is changed", async () => {
  const gm = await (await openTable()).join("Gamemaster");
  const data = { _id: idOf("Bruno"), name: "Bruno", type: "npc", system: { temperament: "zealot" } };
  await gm.evaluate((bruno) => Actor.create(bruno, { keepId: true }).then(() => {}), data);
  const sheet = await openSheet(gm, "Bruno");
  await shows(sheet.getByLabel("Temperament").locator(":checked"), "zealot (missing: the GM chooses)");
  await sheet.getByLabel("When attacked").selectOption("Defend");
  const stored = () => gm.evaluate((id) => game.actors.get(id).toObject().system, data._id);
  await expect.poll(stored).toMatchObject({ stance: "defend", temperament: "zealot" });
  await sheet.getByLabel("Temperament").selectOption("Bully");
  await expect.poll(stored).toMatchObject({ temperament: "bully" });
});
