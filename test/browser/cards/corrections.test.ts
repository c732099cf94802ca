import { expect, test } from "vitest";
import {
  card,
  command,
  engage,
  expectLost,
  expectPoints,
  expectShown,
  fighter,
  figure,
  loadDice,
  openYard,
  textOf,
} from "../support/cards";
import { selectTokens } from "../support/foundry";
import { buttonOn, click, unfold } from "../support/pages";
import { refereeIsIdle, send } from "../support/staredown";

const vera = (more = {}) => fighter("Vera", { owner: "Ana", ranged: true, ...more });
const guards = () => fighter("Guard", { tokens: ["First", "Second", "Third"] });
const A_GOOD_HIT = { strength: 2, coordination: 1, resolve: 1 };

async function correct(on, entries: Record<string, string | { label: string }>) {
  await unfold(on, "Correct or void");
  for (const [label, value] of Object.entries(entries)) {
    const control = on.getByRole(typeof value === "string" ? "textbox" : "combobox", { name: label });
    await (typeof value === "string" ? control.fill(value) : control.selectOption(value));
  }
  await click(on, "Correct without a reroll");
  // The form is cleared once the correction has been answered.
  await refereeIsIdle(on.page());
}

test("damage and undo reach the guard on the card, not the one selected", async () => {
  const { gm, ana } = await openYard(vera(), guards());
  await selectTokens(gm, "Third");
  await loadDice(gm, 5, 5);
  await engage(ana, "Vera", "Second", { how: "shot" });

  await expectLost(gm, "Second").toEqual(A_GOOD_HIT);
  for (const other of ["First", "Third"]) await expectLost(gm, other).toEqual({});
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).actor.update({ "system.attributes.strength.lost": 1 });
  }, figure("Third"));
  await click(card(gm), "Undo");

  await expectLost(ana, "Second").toEqual({});
  await expectLost(ana, "Third").toEqual({ strength: 1 });
  expect(await gm.evaluate(() => game.actors.getName("Guard").system.attributes.strength.lost)).toBe(0);
  const linked = await gm.evaluate(async () => {
    const made = await Actor.createDocuments(["character", "npc"].map((type) => ({ name: type, type })));
    return made.map(({ prototypeToken }) => prototypeToken.actorLink);
  });
  expect(linked).toEqual([true, false]);
});

test("undo takes back one hit exactly and once, and voiding refunds once", async () => {
  const attributes = { strength: { full: 3 }, coordination: { full: 3 }, resolve: { full: 2 }, presence: { full: 3 } };
  const { gm, ana } = await openYard(vera({ damage: "8", points: 3 }), fighter("Guard", { attributes }));
  const expectDefeated = () =>
    expect.poll(() => ana.evaluate((uuid) => fromUuidSync(uuid).actor.statuses.has("dead"), figure("Guard")));
  await loadDice(gm, 2, 3, 2, 3);
  const id = await engage(ana, "Vera", "Guard", { how: "shot", plan: { stance: "attack", extraDice: true } });
  await expectLost(ana, "Guard").toEqual({ strength: 3, coordination: 3, resolve: 2 });
  await expectDefeated().toBe(true);
  await expectShown(card(ana), "Guard is out of the fight.");
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).actor.update({ "system.attributes.presence.lost": 1 });
  }, figure("Guard"));

  const undo = JSON.parse(await buttonOn(card(gm), "Undo").getAttribute("data-command"));
  await click(card(gm), "Undo");
  await expectShown(card(ana), "Undone: Guard would have taken 8 damage.");
  await expectDefeated().toBe(false);
  expect(await buttonOn(card(gm), "Undo").count()).toBe(0);
  await expect.poll(() => send(gm, undo)).toMatchObject({ ok: false });
  await expectLost(ana, "Guard").toEqual({ presence: 1 });

  await expectPoints(ana, "Vera").toBe(2);
  await unfold(card(gm), "Correct or void");
  await click(card(gm), /^Void the card/);
  await expectShown(card(ana), "Void.");
  await expect.poll(() => send(gm, { kind: "void", card: id })).toEqual({ ok: false, refusal: "nothingToUndo" });
  await expectPoints(ana, "Vera").toBe(3);
  await expectLost(ana, "Guard").toEqual({ presence: 1 });
});

test("a box that is emptied in Correct counts, beside the other changes, and one past its limit names it", async () => {
  const { gm, ana } = await openYard(vera(), guards());
  await loadDice(gm, 3, 3, 3, 3, 3, 3);
  await engage(ana, "Vera", "First", { plan: { stance: "attack", modifier: 3 } });
  await expectShown(card(ana), "Modifier +3", "Vera wins");
  await unfold(card(gm), "Correct or void");
  await card(gm).getByRole("textbox", { name: /First/ }).fill("5000");
  await expectShown(card(gm), "“5000” would take it above the limit of 999.");
  await correct(card(gm), { Vera: "", First: "2" });
  await expectShown(card(ana), "Modifier +2", "First wins");
  expect(await textOf(card(ana))).not.toContain("Modifier +3");

  const roll = { kind: "test", who: figure("First"), using: ["awareness", "resolve"], visibility: "public" };
  await command(gm, { ...roll, difficulty: 20 });
  await expectShown(card(gm), "Against 20");
  await correct(card(gm), { Difficulty: "" });
  await expectShown(card(ana), "Against 12", "First gets a Success.");
});
