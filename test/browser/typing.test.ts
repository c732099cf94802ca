import { expect, test } from "vitest";
import { itemData } from "../../tools/content/items";
import { textsOf } from "../../tools/content/texts";
import { openSheet, windowTitled } from "./support/foundry";
import { button, enter, expectOf, vera } from "./support/sheets";
import { atTurn, declare, openBank, panel, start, stateOf } from "./support/staredown";
import { openTable } from "./support/table";

test("a weapon's damage and an NPC's lines are typed in German, and stored in English", async () => {
  const { Item } = textsOf("de").STAREDOWN;
  const actor = vera({ type: "npc", items: [{ ...itemData("system", "club"), name: "Cosh" }] });
  const gm = await (await openTable({ world: { actors: [actor] } })).join("Gamemaster", { language: "de" });
  const sheet = await openSheet(gm, "Vera");
  await sheet.locator("[name='system.lines']").evaluate((box) => {
    box.value = "Angriff: Zieh!\nNa?";
    box.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expectOf(gm, "Vera", "system.lines").toEqual(["attack: Zieh!", "Na?"]);
  await button(sheet, /^Cosh/).first().click();
  await enter(windowTitled(gm, "Cosh"), Item.FIELDS.damage.label, "2W6+1");
  await expectOf(gm, "Vera", "items.contents[0].system.damage").toBe("2d6+1");
});

test("a line that is being composed outlasts a redraw, and the Enter that confirms it sends nothing", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: {}, Mags: { temperament: null } });
  await atTurn(ana, 1);
  const box = panel(ana).locator("input.sd-line");
  await box.focus();
  const keyboard = await ana.context().newCDPSession(ana);
  const compose = (text) =>
    keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });

  await compose("うご");
  const before = await panel(ana).innerHTML();
  await declare(gm, "Mags", { kind: "action", action: "tactical", line: "" });
  await expect.poll(() => panel(ana).innerHTML()).not.toBe(before);
  await ana.evaluate(async () => void (await ui.combat.render()));
  await compose("動くな");
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await keyboard.send("Input.insertText", { text: "動くな" });
  expect(await box.inputValue()).toBe("動くな");

  await ana.keyboard.insertText("！");
  await ana.keyboard.press("Enter");
  const said = async () => JSON.stringify(await stateOf(gm, "Vera")).match(/[^"]*動く[^"]*/g);
  await expect.poll(said).toEqual(["動くな！"]);
});
