import { describe, expect, test } from "vitest";
import { itemData } from "../../tools/content/items";
import { closeWindow, openSheet, showTab, windowTitled } from "./support/foundry";
import {
  box,
  button,
  enter,
  expectOf,
  expectText,
  expectValue,
  expectWarning,
  onTheShelf,
  vera,
} from "./support/sheets";
import { openTable } from "./support/table";

async function createActor(page, name, type) {
  await button(await showTab(page, "actors"), "Create Actor").click();
  const dialog = windowTitled(page, "Create Actor");
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByLabel("Type").selectOption(type);
  await dialog.getByLabel("Name").press("Enter");
  return windowTitled(page, name);
}

async function dropOn(sheet, name) {
  await button(await showTab(sheet.page(), "items"), name).dragTo(sheet.locator(".sd-banner"));
  await button(sheet, `Delete ${name}`).waitFor();
}

describe.each([13, 14])("on Foundry v%i", (generation) => {
  test("the GM builds an NPC on one screen", async () => {
    const gm = await (await openTable({ generation })).join("Gamemaster");
    const sheet = await createActor(gm, "Bruno", "npc");
    await expectOf(gm, "Bruno", "prototypeToken.actorLink").toBe(false);
    await expectValue(sheet, "Story Points").toBe("0");

    await enter(sheet, "Full Resolve", "5");
    await enter(sheet, "Fighting", "4");
    await sheet.getByLabel("When attacked").selectOption("Defend");
    await sheet.getByLabel("Temperament").selectOption("Bully");
    await sheet.locator("[contenteditable]").fill("Collects debts.");
    await enter(sheet, "Add a trait", "Ice-cold");
    await button(sheet, "Open Ice-cold").click();
    const trait = windowTitled(gm, "Trait:");
    await trait.getByLabel("Counts as").selectOption("Cool");
    await enter(trait, "Armour", "2");
    await closeWindow(trait);
    await button(sheet, "Add an area of expertise").click();
    const style = windowTitled(gm, "Expertise:");
    await style.getByLabel("Disarm").check();
    await style.getByLabel("Trip").check();
    await expectText(style).toMatch(/Fighting style/i);

    await expectText(sheet).toContain("12 Mental Strength 2 Armour");
    await expectText(sheet).toContain("Fighting · Disarm · Trip");
    await expectOf(gm, "Bruno", "system.nerve.traits").toEqual(["cool"]);
    await expectOf(gm, "Bruno", "system.toObject()").toMatchObject({
      attributes: { resolve: { full: 5, lost: 0 } },
      skills: { fighting: 4 },
      stance: "defend",
      temperament: "bully",
      biography: expect.stringContaining("Collects debts."),
    });
  });

  test("a new character is linked, has 12 Story Points, and has one bar, which cannot be edited", async () => {
    const gm = await (await openTable({ generation })).join("Gamemaster");
    await expectValue(await createActor(gm, "Iris", "character"), "Story Points").toBe("12");
    await expectOf(gm, "Iris", "prototypeToken.actorLink").toBe(true);
    await expectOf(gm, "Iris", "system.condition").toEqual({ value: 18, max: 18 });
    expect(await gm.evaluate("CONFIG.Actor.trackableAttributes.character.bar")).toEqual(["condition"]);

    await gm.evaluate(`game.actors.getName("Iris").modifyTokenAttribute("condition", -4, true).then(() => {})`);
    await expectWarning(gm).toContain("This bar is the total of six attributes.");
    await expectOf(gm, "Iris", "system.condition.value").toBe(18);
  });

  test.each(["system", "module"])("in the %s, a player drops, readies and deletes weapons", async (kind) => {
    const items = ["knife", "pistol"].map((key) => onTheShelf(key, kind));
    const table = await openTable({ generation, package: kind, world: { actors: [vera({}, kind)], items } });
    const ana = await table.join("Ana");
    const sheet = await openSheet(ana, "Vera");
    const [knife, pistol] = items.map((item) => item.name);

    await dropOn(sheet, knife);
    await dropOn(sheet, pistol);
    await expectText(sheet).toContain(`${knife} Readied weapon`);
    await button(sheet, `Ready ${pistol}`).click();
    await expectText(sheet).toContain(`${pistol} Readied weapon`);
    await button(sheet, `Ready ${pistol}`).click();
    await expectText(sheet).toContain("Unarmed Readied weapon");

    await button(sheet, `Ready ${knife}`).click();
    await expectText(sheet).toContain(`${knife} Readied weapon`);
    await button(sheet, `Delete ${knife}`).click();
    await ana.getByRole("button", { name: "Yes" }).click();
    await expectText(sheet).toContain("Unarmed Readied weapon");
    await expectOf(ana, "Vera", "items.size").toBe(1);
  });

  test("the module leaves a host system's statuses, bars and items alone", async () => {
    const items = [{ name: "Lantern", type: "gear", ownership: { default: 2 } }];
    const table = await openTable({ generation, package: "module", world: { actors: [vera({}, "module")], items } });
    const ana = await table.join("Ana");
    const sheet = await openSheet(ana, "Vera");

    await button(await showTab(ana, "items"), "Lantern").dragTo(sheet.locator(".sd-banner"));
    await expectWarning(ana).toContain("holds only Staredown");
    await expectOf(ana, "Vera", "items.size").toBe(0);
    const config = await ana.evaluate("JSON.stringify([CONFIG.statusEffects, CONFIG.Actor.trackableAttributes])");
    expect(config).not.toMatch(/surrendered|condition/);
  });

  test("a player's statuses follow their wounds and their healing", async () => {
    const ana = await (await openTable({ generation, world: { actors: [vera()] } })).join("Ana");
    const sheet = await openSheet(ana, "Vera");
    const statuses = () => expectOf(ana, "Vera", "statuses.values().toArray().sort()");

    for (const name of ["Strength", "Coordination", "Resolve"]) await enter(sheet, `Current ${name}`, "0");
    await statuses().toEqual(["dead"]);
    await expectText(sheet).toContain("3 Wound level lines");
    await enter(sheet, "Current Resolve", "1");
    await statuses().toEqual([]);

    await ana.evaluate(async () => {
      const actor = game.actors.getName("Vera");
      await actor.update({ system: { lethal: 1, stun: 2 } });
      for (const id of ["dead", "unconscious", "surrendered"]) await actor.toggleStatusEffect(id);
    });
    await button(sheet, "Clear Stun").click();
    await statuses().toEqual(["dead", "surrendered"]);
    await button(sheet, "Clear Surrendered").click();
    await button(sheet, "Heal all").click();
    await statuses().toEqual([]);
    await expectOf(ana, "Vera", "system.condition").toEqual({ value: 18, max: 18 });
    await expectOf(ana, "Vera", "system.lethal").toBe(0);
  });

  test("damage that fits no form is refused, and damage that fits shows its four steps", async () => {
    const club = { ...itemData("system", "club"), name: "Cosh" };
    const ana = await (await openTable({ generation, world: { actors: [vera({ items: [club] })] } })).join("Ana");
    await button(await openSheet(ana, "Vera"), /^Cosh/).click();
    const sheet = windowTitled(ana, "Cosh");

    await enter(sheet, "Damage", "5");
    await expectText(sheet).toContain("Success 2 Good 5 Fantastic 7 Staredown 10");
    await enter(sheet, "Damage", "a lot");
    await expectWarning(ana).toMatch(/old value is kept.*Str\+2.*2D3L/);
    await expectValue(sheet, "Damage").toBe("5");
    await expectOf(ana, "Vera", "items.contents[0].system.damage").toBe("5");
    await enter(sheet, "Damage", "lethal");
    await expectText(sheet).toContain("Success 4 Good Lethal");
    await sheet.getByLabel("Ranged").check();
    await expectOf(ana, "Vera", "items.contents[0].system.ranged").toBe(true);
  });

  test("an observer reads everything and changes nothing, and limited rights show only the biography", async () => {
    const items = [{ ...itemData("system", "club"), name: "Cosh" }];
    const table = await openTable({ generation, world: { actors: [vera({ items })] } });

    const limited = await openSheet(await table.join("Cy"), "Vera");
    await expectText(limited.locator(".window-content")).toBe("Vera BIOGRAPHY Never blinks first.");
    expect(await limited.innerHTML()).not.toMatch(/Cosh|<input|Strength/);

    const observed = await openSheet(await table.join("Ben"), "Vera");
    expect(await box(observed, "Full Resolve").isDisabled()).toBe(true);
    await button(observed, /^Cosh/).click();
    expect(await box(windowTitled(observed.page(), "Cosh"), "Damage").isDisabled()).toBe(true);
  });
});
