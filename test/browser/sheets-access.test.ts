import { test } from "vitest";
import { openSheet } from "./support/foundry";
import { button, expectOf, vera } from "./support/sheets";
import { openTable } from "./support/table";

test("the portrait can be changed without a mouse", async () => {
  const ana = await (await openTable({ world: { actors: [vera()] } })).join("Ana");
  await button(await openSheet(ana, "Vera"), "Change the picture").press("Enter");
  await ana.getByLabel("Image path").fill("systems/staredown/icons/portraits/boss.svg");
  await ana.keyboard.press("Enter");
  await expectOf(ana, "Vera", "img").toContain("boss.svg");
});
