import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadSecretDice } from "../../tools/driver/dice";
import { ROOT } from "../../tools/paths";
import { expectShown, loadDice, textOf } from "./support/cards";
import { chatCards, showTab, windowTitled } from "./support/foundry";
import {
  atTurn,
  choose,
  control,
  defenceOf,
  eventually,
  harmTo,
  panel,
  seat,
  shows,
  uuidOf,
} from "./support/staredown";
import { openTable } from "./support/table";
import { click } from "./support/pages";

const saved = (format, file) => join(ROOT, `test/fixtures/saved-world-${format}`, file);
const LINE = "Last chance, Mags.";

async function enterRecoveryCode(gm, format) {
  await control(panel(gm), "Enter the recovery code").click();
  const recovery = windowTitled(gm, "Recovery code");
  const code = readFileSync(saved(format, "recovery-code.txt"), "utf8");
  await recovery.getByLabel("Code from your other browser").fill(code);
  await control(recovery, "Use this code").click();
  await shows(recovery, "Code accepted.");
}

const wounds = (page) => Promise.all(["Left", "Right", "Jonah", "Odile"].map((name) => harmTo(page, name)));

test.each([13, 14])(
  "a world saved in format 1 opens whole in a new browser and plays on, on v%i",
  async (generation) => {
    // The world has its own record of having been welcomed.
    const table = await openTable({ world: saved(1, "world"), generation, firstRun: true });
    const gm = await table.join("Gamemaster");
    await enterRecoveryCode(gm, 1);
    const [ana, ben] = await Promise.all([table.join("Ana"), table.join("Ben")]);
    for (const page of [ana, ben]) await showTab(page, "chat");
    const [settled, waiting, open] = [3, 4, 5].map((index) => (page) => chatCards(page).nth(index));

    expect(await wounds(gm)).toEqual([7, 2, 0, 0]);
    await expectShown(settled(ben), "Jonah wins with a Success.", "Right takes 2 damage.");
    await expectShown(waiting(ben), "Jonah is about to take 1 damage.", "Story Points of Jonah: 12");
    await expectShown(open(ana), "Locked in secret: Trick");
    expect(await textOf(open(ben))).not.toContain("Locked in secret");
    await atTurn(ana, 2);
    await eventually(() => Promise.all([defenceOf(ana, "Vera"), defenceOf(gm, "Mags")])).toEqual([12, 11]);
    await shows(seat(ana, "Vera").getByRole("button", { pressed: true }), "Tactical");

    await click(waiting(ben), "Spend 2: win with a Success");
    await expectShown(waiting(ana), "Jonah wins with a Success.", "Left takes 2 damage.");
    await eventually(() => wounds(ben)).toEqual([9, 2, 0, 0]);

    await loadDice(gm, 6, 6, 1, 1);
    await click(open(ben), "Attack");
    await expectShown(open(ben), "Trick · Trip", "Odile wins with a Fantastic result.", "Story Points of Jonah: 10");

    expect(table.frames(ben).join()).not.toContain(LINE);
    await choose(gm, "Mags", "Defensive");
    await expectShown(chatCards(ben).nth(6), "Vera goes Tactical against Mags.", LINE);
    await atTurn(ana, 3);
  },
);

test("a world saved in format 2 opens whole in a new browser and plays on", async () => {
  const line = "Let the teller go.";
  const table = await openTable({ world: saved(2, "world"), firstRun: true });
  const gm = await table.join("Gamemaster");
  await enterRecoveryCode(gm, 2);
  const [ana, ben] = await Promise.all([table.join("Ana"), table.join("Ben")]);
  const [call, contest, open] = [0, 1, 2].map((index) => (page) => chatCards(page).nth(index));

  await expectShown(call(gm), "The Difficulty is 17.");
  await expectShown(call(ben), "against a hidden Difficulty", "Succeeded: 1. Failed: 0. Yet to roll: 1.");
  await expectShown(contest(ben), "Voice box +2", "Jonah wins with a Success.");
  const gadget = await ben.evaluate(
    (uuid) => fromUuidSync(uuid).actor.items.getName("Voice box").toObject().system,
    uuidOf("Jonah"),
  );
  expect(gadget).toMatchObject({ storyPoints: 2, bonus: { value: 2, to: ["convince"] } });
  await expectShown(open(gm), "Locked in secret: Trick");
  expect(await textOf(open(ana))).not.toContain("Locked in secret");
  await shows(panel(ana), /you have the upper hand over Mags\..*holds Wendell.*Your pressure: 5/);
  expect(await panel(ana).locator(".sd-hunch").count()).toBe(0);
  await eventually(() => Promise.all([defenceOf(ana, "Vera"), defenceOf(gm, "Mags")])).toEqual([16, 12]);

  await loadDice(gm, 6, 5);
  await click(call(ben), "Roll for Jonah");
  await expectShown(call(ana), "Jonah gets a Failure.", "Succeeded: 1. Failed: 1.");

  await loadDice(gm, 1, 1, 6, 6);
  await click(open(ana), "Attack");
  await expectShown(open(ben), "Trick · Trip", "Odile wins");

  expect(table.frames(ben).join()).not.toContain(line);
  await choose(gm, "Mags", "Defensive");
  await expectShown(chatCards(ben).nth(5), "Vera goes Tactical against Mags.", line);
  await atTurn(ana, 3);
});

test("a world saved in format 3 opens whole in a new browser and plays on", async () => {
  const table = await openTable({ world: saved(3, "world"), firstRun: true });
  const gm = await table.join("Gamemaster");
  await enterRecoveryCode(gm, 3);
  const ana = await table.join("Ana");
  const viewOf = (name) => gm.evaluate((uuid) => game.staredown.view(uuid), uuidOf(name));

  expect(await harmTo(ana, "Lenny")).toBe(3);
  await click(chatCards(gm).first(), "Undo");
  await eventually(() => harmTo(ana, "Lenny")).toBe(0);

  await atTurn(ana, 2);
  await eventually(() => Promise.all([defenceOf(ana, "Vera"), defenceOf(gm, "Mags")])).toEqual([19, 10]);
  for (const words of ["Let the teller go.", "A car at the door.", "ten minutes' start."]) {
    await shows(panel(ana), words);
  }
  await shows(seat(ana, "Mags"), "Looks Offensive");
  await shows(seat(ana, "Vera").getByRole("button", { pressed: true }), "Tactical");
  expect(await viewOf("Vera")).toMatchObject({ self: { leverage: 2 }, offer: { awaiting: [uuidOf("Vera")] } });
  await click(panel(ana), "Refuse");
  await eventually(() => viewOf("Vera")).toMatchObject({ offer: null });

  await loadSecretDice(gm, [1, 1, 1, 1]);
  await choose(gm, "Mags", "Tactical");
  await atTurn(ana, 3);
  await expectShown(chatCards(ana).last(), "Vera plays leverage: Her brother's name.", "Think of Danny.");

  expect(table.frames(ana).join()).not.toContain("The map");
  await click(await showTab(gm, "combat"), "Start Ambush");
  await eventually(() => viewOf("Silas")).toMatchObject({
    stakes: "lives",
    demands: [{ words: "The map, on the table." }],
  });
  await shows(chatCards(gm).last(), "Odile and Silas lock eyes.");
  await eventually(() => viewOf("Silas")).toMatchObject({ self: { defence: 18 } });
});
