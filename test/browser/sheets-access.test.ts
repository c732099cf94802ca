import axe from "axe-core";
import { expect, test } from "vitest";
import { actorData } from "../../tools/content/actors";
import { itemData } from "../../tools/content/items";
import { closeWindow, openSheet } from "./support/foundry";
import { button, expectOf, vera } from "./support/sheets";
import { openTable } from "./support/table";

test.each(["light", "dark"])("scene 30: all six sheets pass axe and show no raw key in the %s theme", async (theme) => {
  const hurt = actorData("system", "detective");
  Object.assign(hurt.system, { stun: 1, attributes: { strength: { lost: 2 }, resolve: { full: 4, lost: 1 } } });
  const actors = [hurt, actorData("system", "robber")];
  const items = ["shotgun", "vest", "cool", "fencing"].map((key) => itemData("system", key));
  const gm = await (await openTable({ world: { actors, items } })).join("Gamemaster", { theme });
  await gm.evaluate(axe.source);

  for (const [tab, documents] of Object.entries({ actors, items })) {
    for (const { name } of documents) {
      const sheet = await openSheet(gm, name, tab);
      const { violations } = await gm.evaluate(() => globalThis.axe.run(".sd-sheet .window-content"));
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await sheet.innerHTML()).not.toMatch(/STAREDOWN\.|TYPES\./);
      await closeWindow(sheet);
    }
  }
});

test("the portrait can be changed without a mouse", async () => {
  const ana = await (await openTable({ world: { actors: [vera()] } })).join("Ana");
  await button(await openSheet(ana, "Vera"), "Change the picture").press("Enter");
  await ana.getByLabel("Image path").fill("systems/staredown/icons/portraits/boss.svg");
  await ana.keyboard.press("Enter");
  await expectOf(ana, "Vera", "img").toContain("boss.svg");
});
