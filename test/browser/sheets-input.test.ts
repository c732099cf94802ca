import { describe, expect, test } from "vitest";
import { itemData } from "../../tools/content/items";
import { openSheet, windowTitled } from "./support/foundry";
import { box, button, enter, expectOf, expectText, expectValue, expectWarning, vera } from "./support/sheets";
import { openTable } from "./support/table";

const BAD_NUMBERS = ["", "2.5", "-20", "1e30", "e", "1,000"];
const SOURCE = `game.actors.getName("Vera").toObject()`;

describe.each([13, 14])("on Foundry v%i", (generation) => {
  async function anaOpens(actor) {
    const table = await openTable({ generation, world: { actors: [actor] } });
    const ana = await table.join("Ana");
    return { table, ana, sheet: await openSheet(ana, actor.name) };
  }

  test("a blank, fractional, negative, huge or wordy number is refused and the old one stays", async () => {
    const { table, ana, sheet } = await anaOpens(vera({ items: [{ ...itemData("system", "vest"), name: "Vest" }] }));
    const before = await ana.evaluate(SOURCE);
    const tryAll = async (window, name, texts = BAD_NUMBERS) => {
      const old = await box(window, name).inputValue();
      for (const text of texts) {
        await enter(window, name, text);
        await expectValue(window, name).toBe(old);
      }
    };

    await tryAll(sheet, "Current Strength", ["100", ...BAD_NUMBERS]);
    await expectWarning(ana).toContain("Current Strength: “2.5” has a fraction.");
    await expectWarning(ana).toContain("above the limit of 99.");
    for (const name of ["Full Strength", "Fighting", "Story Points"]) await tryAll(sheet, name);
    await tryAll(sheet, "Mental Strength", ["2.5", "-1", "1e30"]);
    await tryAll(sheet, "Name", ["", "  "]);
    await button(sheet, /^Vest/).click();
    await tryAll(windowTitled(ana, "Vest"), "Armour");

    await table.reload(ana);
    expect(await ana.evaluate(SOURCE)).toEqual(before);
  });

  test("editing a sheet never stores an effect's bonus", async () => {
    const keys = ["attributes.strength.full", "skills.fighting", "storyPoints"];
    const changes = keys.map((key) => ({ key: `system.${key}`, mode: 2, value: "2" }));
    const { ana, sheet } = await anaOpens(vera({ system: {}, effects: [{ name: "Fury", changes }] }));
    await expectText(sheet).toContain("5 with effects");
    await expectValue(sheet, "Full Strength").toBe("3");

    await enter(sheet, "Craft", "1");
    await enter(sheet, "Current Strength", "4");
    await expectOf(ana, "Vera", "system.attributes.strength").toEqual({ full: 5, lost: 1, current: 4 });
    await expectOf(ana, "Vera", "system.toObject()").toMatchObject({
      attributes: { strength: { full: 3, lost: 1 } },
      skills: { craft: 1, fighting: 0 },
      storyPoints: 12,
    });
  });

  test("markup and braces in a name stay text on every sheet", async () => {
    const name = `"><img src=x onerror=alert(1)>{{a}}`;
    const knife = { ...itemData("system", "knife"), name: `Knife ${name}` };
    const { table, ana, sheet } = await anaOpens(vera({ name, items: [knife], system: { readied: knife._id } }));
    await expectValue(sheet, "Name").toBe(name);
    await expectText(sheet).toContain(`${knife.name} Readied weapon`);
    expect(await button(sheet, `Ready ${knife.name}`).count()).toBe(1);
    await button(sheet, /^Knife/).click();
    await expectValue(windowTitled(ana, "Knife"), "Name").toBe(knife.name);

    const cy = await table.join("Cy");
    await expectText((await openSheet(cy, name)).locator(".sd-name")).toBe(name);
    for (const page of [ana, cy]) expect(await page.locator("img[src=x]").count()).toBe(0);
  });

  test("a half-typed number and the focus survive someone else's update", async () => {
    const { table, ana, sheet } = await anaOpens(vera());
    const gm = await table.join("Gamemaster");
    await box(sheet, "Craft").selectText();
    await ana.keyboard.type("1");

    await gm.evaluate(`game.actors.getName("Vera").update({ "system.attributes.strength.lost": 3 }).then(() => {})`);
    await expectText(sheet).toContain("1 Wound level lines");
    for (const key of ["2", "Tab", "Tab"]) await ana.keyboard.press(key);
    await expectOf(gm, "Vera", "system.skills.craft").toBe(12);
    await expectValue(sheet, "Current Strength").toBe("0");
    for (const key of ["5", "Tab"]) await ana.keyboard.press(key);
    await expectOf(gm, "Vera", "system.skills.fighting").toBe(5);
  });

  test("on a slow connection, an entry stays in its control while earlier ones are saved", async () => {
    const { table, ana, sheet } = await anaOpens(vera({ items: [{ name: "Kit", type: "gear" }] }));
    const holdWriteOf = (field) => table.server.holdWrites((write) => JSON.stringify(write).includes(`"${field}"`));

    const [craft, fighting] = [holdWriteOf("craft"), holdWriteOf("fighting")];
    await enter(sheet, "Craft", "4");
    await enter(sheet, "Fighting", "5");
    craft.release();
    await fighting.reached;
    await ana.evaluate(`game.actors.getName("Vera").sheet.render().then(() => {})`);
    expect(await box(sheet, "Fighting").inputValue()).toBe("5");
    table.expectError(/could not save/);
    fighting.refuse();
    await expectValue(sheet, "Fighting").toBe("2");

    await button(sheet, "Open Kit").click();
    const kit = windowTitled(ana, "Kit");
    const [value, medicine] = [holdWriteOf("value"), holdWriteOf("medicine")];
    await enter(kit, "Bonus or penalty", "+2");
    await box(kit, "Medicine").check();
    value.release();
    await medicine.reached;
    await ana.evaluate(`game.actors.getName("Vera").items.getName("Kit").sheet.render().then(() => {})`);
    expect(await box(kit, "Medicine").isChecked()).toBe(true);
    medicine.release();
    await expectOf(ana, "Vera", "system.bonuses").toMatchObject([{ value: 2, to: ["medicine"] }]);
  });
});
