import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseDamage } from "../../src/rules/damage-text";
import { languages } from "../../tools/build/languages";
import { manifestFor } from "../../tools/build/manifest";
import { packEntries } from "../../tools/build/packs";
import { textsOf } from "../../tools/content/texts";
import { demoWorld } from "../../tools/demo/world";
import { chooseFromMenu, showTab } from "./support/foundry";
import { buttonOn, click, openMenu } from "./support/pages";
import { openTable } from "./support/table";

const byId = (a, b) => a._id.localeCompare(b._id);

/** What a data model has a say in, for an entry and everything in it. */
const essence = ({ _id, name, system, text, items = [], pages = [] }) => ({
  _id,
  name,
  content: text ? text.content : system,
  parts: [...items, ...pages].map(essence).sort(byId),
});

test.each([
  ["system", 13],
  ["system", 14],
  ["module", 13],
])("every compendium entry of the %s loads through its data model unchanged on v%i", async (kind, generation) => {
  const table = await openTable({ package: kind, generation });
  const gm = await table.join("Gamemaster");
  for (const pack of manifestFor(kind).packs) {
    const loaded = await gm.evaluate(
      async (id) => (await game.packs.get(id).getDocuments()).map((entry) => entry.toObject()),
      `staredown.${pack.name}`,
    );
    expect(loaded.map(essence).sort(byId)).toMatchObject(packEntries(kind, pack).map(essence).sort(byId));

    const pictures = loaded.flatMap((entry) => entry.img ?? []);
    expect(pictures.filter((path) => !existsSync(join(table.dataDir, "Data", path)))).toEqual([]);
    const weapons = loaded.filter((entry) => entry.type === "weapon");
    expect(weapons.filter((weapon) => !parseDamage(weapon.system.damage))).toEqual([]);
  }
});

test("in the demo world Ana and Ben each have an armed, linked character on the scene, and Cy has none", async () => {
  const table = await openTable({ world: demoWorld() });
  const tokensOf = async (name) =>
    (await table.join(name)).evaluate(() =>
      game.scenes.active.tokens
        .filter((token) => token.actor.isOwner)
        .map((token) => [token.name, token.actorLink, token.actor.system.weapon?.parent.name]),
    );

  expect(await tokensOf("Ana")).toEqual([["Vera Calloway", true, "Revolver"]]);
  expect(await tokensOf("Ben")).toEqual([["Jonah Pike", true, "Pistol"]]);
  expect(await tokensOf("Cy")).toEqual([]);
  const packs = await (
    await table.join("Cy")
  ).evaluate("game.packs.filter((pack) => pack.visible).map((p) => p.title)");
  expect(packs).toContain("Traits");
  expect(packs, "players cannot read the villains' sheets").not.toContain("Characters");
  expect(await tokensOf("GM")).toContainEqual(["Mags Dunmore", false, "Pistol"]);
});

test("a GM has the compendia, ready scenes and stat blocks in their own language, and an English GM reads those blocks", async () => {
  const language = languages().findLast((one) => one !== "en") ?? "en";
  const { CONTENT, STAREDOWN } = textsOf(language);
  const table = await openTable();
  const gm = await table.join("Gamemaster", { language });
  const rows = (await showTab(gm, "compendium")).locator("[data-pack]");
  await expect.poll(() => rows.allInnerTexts()).toEqual([STAREDOWN.Pack.rules, ...Object.values(CONTENT.Pack)]);

  await click(await openMenu(gm, STAREDOWN.Welcome.label), STAREDOWN.Welcome.scene.bank.start);
  await gm.locator(".sd-welcome").waitFor({ state: "detached" });
  const named = await gm.evaluate(() => {
    game.clipboard.copyPlainText = async (text) => (globalThis.copied = text);
    return [game.scenes.active.name, ...game.actors.getName("Mags Dunmore").items.map(({ name }) => name)];
  });
  expect(named).toEqual([CONTENT.Scene.bank.name, CONTENT.Item.pistol.name, CONTENT.Item.knife.name]);

  await chooseFromMenu(buttonOn(await showTab(gm, "actors"), "Jonah Pike"), STAREDOWN.StatBlock.copy);
  const text = await (await gm.waitForFunction(() => globalThis.copied)).jsonValue();
  expect(text).toContain(`${STAREDOWN.Attribute.strength} 5`);
  await gm.close();

  const english = await table.join("Gamemaster");
  const short = `Ida\n${STAREDOWN.Attribute.resolve} 3, ${STAREDOWN.Attribute.strength} 4\nWeapons: ${CONTENT.Item.shotgun.name}`;
  const [original, copy, ida] = await english.evaluate(async (pasted) => {
    const actors = [game.actors.getName("Jonah Pike"), ...(await game.staredown.importStatBlocks(pasted))];
    return actors.map(({ system, items }) => ({
      scores: [system._source.attributes, system._source.skills, system.biography],
      items: Object.fromEntries(items.map((item) => [item.name, item.toObject().system])),
    }));
  }, `${text}\n\n${short}`);
  expect(copy).toEqual(original);
  expect(ida.items[CONTENT.Item.shotgun.name]).toMatchObject({ damage: "7", imprecise: true });
});
