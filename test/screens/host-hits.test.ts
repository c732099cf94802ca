import { expect, test } from "vitest";
import { changeConditions } from "../referee/duel";
import { actions, quietTurn, standOff, threats } from "../referee/staredown/scenes";
import { refusal } from "../referee/table";
import { Viewer } from "./support/table";

const ON_MAGS = { vera: "mags", jonah: "mags", mags: "vera" };
const hostActor = (damage) => ({ foreign: true, weapon: { damage, ranged: true }, hitPoints: 40 });

/** Vera and Jonah both shoot Mags, who has 40 hit points. Each hit comes to 8. */
async function volley(veras = "4", mags = {}, settings = {}) {
  const figures = { vera: hostActor(veras), jonah: hostActor("4"), mags: { ...hostActor("1"), ...mags } };
  const entrants = { vera: { situation: 2 }, jonah: { situation: 1 }, mags: {} };
  const table = await standOff(entrants, figures, settings);
  await quietTurn(table, ON_MAGS);
  await threats(table, ON_MAGS);
  await actions(table, { vera: "attack", jonah: "attack", mags: "yield" });
  const { id } = table.cards().findLast(({ hostHits }) => hostHits);
  const on = () => ({ card: id, hit: 0, phase: table.card(id).hostHits[0].phase });
  const cardOf = (user) => new Viewer(table, table.as(user)).card(id);
  return { table, on, his: cardOf("gm"), hers: cardOf("ana"), left: () => table.figure("Actor.mags")?.hitPoints };
}

/** From now on the host does this when it is asked to change hit points. */
async function hostThat(table, change) {
  const hitPoints = (ports) => (actor) => {
    const real = ports.writer.hitPoints(actor);
    return { ...real, change: (pool, by, blow) => change(pool, by, blow, real) };
  };
  changeConditions(table, {
    ports: (ports) => ({ ...ports, writer: { ...ports.writer, hitPoints: hitPoints(ports) } }),
  });
  await table.gm.reload();
}

const setBar = (table, bar) => table.change((all) => all.update("actors", "Actor.mags", { bar }));

test("two hits on one victim name their shooters, and are undone in either order with no question", async () => {
  const { table, his, hers, left } = await volley();
  await his.click("Apply 8 to mags from vera");
  await his.click("Apply 8 to mags from jonah");
  hers.shows("vera hits. mags takes 8 damage.", "jonah hits. mags takes 8 damage.");
  expect(his.html).not.toContain("hurt or healed since");
  await his.click("Undo the damage to mags from vera");
  expect([left(), his.html.includes("hurt or healed since")]).toEqual([32, false]);
  await setBar(table, { value: 30, max: 40 });
  expect(his.html).toContain("hurt or healed since");
});

test("with the victim's hit points no longer found, Undo and Void are refused, and work once they are found again", async () => {
  const { table, on, his, left } = await volley();
  await table.gm.does({ kind: "applyHit", ...on() });
  await setBar(table, undefined);
  expect(his.html).toContain("cannot give them back");
  expect(await table.gm.send({ kind: "undoHit", ...on() })).toEqual(refusal("noHitPointsToRestore"));
  expect(await table.gm.send({ kind: "void", card: on().card })).toEqual(refusal("noHitPointsToRestore"));
  await setBar(table, { value: 32, max: 40 });
  expect(await table.gm.send({ kind: "applyHit", ...on() })).toEqual(refusal("closed"));
  await table.gm.does({ kind: "undoHit", ...on() });
  expect(left()).toBe(40);
});

test("with the victim deleted, Apply and Undo say so, and the card can still be voided", async () => {
  const { table, on } = await volley();
  await table.gm.does({ kind: "applyHit", ...on() });
  await table.change(({ actors }) => actors.delete("Actor.mags"));
  const second = { ...on(), hit: 1, phase: table.card(on().card).hostHits[1].phase };
  expect(await table.gm.send({ kind: "undoHit", ...on() })).toEqual(refusal("victimGone"));
  expect(await table.gm.send({ kind: "applyHit", ...second })).toEqual(refusal("victimGone"));
  await table.gm.does({ kind: "void", card: on().card });
});

test("when the host throws, nobody reads that the damage was taken, and the GM can offer it again", async () => {
  const { table, his, hers } = await volley();
  await hostThat(table, () => Promise.reject(new Error("No such actor type.")));
  await his.click("Apply 8 to mags from vera");
  hers.shows("It is not known whether mags took the 8 damage.");
  expect([hers.text.includes("mags takes"), table.gm.alerts]).toEqual([false, ["hostFailed"]]);
  await his.click("It was not taken");
  his.shows("Apply 8 to mags from vera");
});

test("a host that ignores a hit is believed, and an Undo that it ignores does not offer the hit again", async () => {
  const { table, his, hers } = await volley();
  await his.click("Apply 8 to mags from vera");
  await hostThat(table, async () => {});
  await his.click("Apply 8 to mags from jonah");
  hers.shows("jonah hits. mags takes 0 damage.");
  await his.click("Undo the damage to mags from vera");
  expect(his.text).not.toContain("Apply 8");
  await his.click("It was not undone");
  hers.shows("vera hits. mags takes 8 damage.");
});

test("a player can mend a total that she typed", async () => {
  const { his, hers } = await volley("");
  for (const total of ["41", "14"]) {
    await hers.enter("Damage to mags from vera", total);
    await hers.click("Enter the total");
  }
  his.shows("Apply 14 to mags from vera");
});

test("a victim who is weak to a hit takes more than was rolled, and Undo gives all of that back", async () => {
  const { table, his, hers, left } = await volley();
  await hostThat(table, (pool, by, blow, real) => real.change(pool, blow ? by * 2 : by));
  await his.click("Apply 8 to mags from vera");
  hers.shows("mags takes 16 damage. The roll was 8.");
  await his.click("Undo the damage to mags from vera");
  expect(left()).toBe(40);
});

test("when the GM says that a resisted hit was taken, Undo gives back only what it took", async () => {
  const { table, on, his, left } = await volley();
  await hostThat(table, async (pool, by, blow, real) => {
    await real.change(pool, blow ? by / 2 : by);
    return blow && "unknown";
  });
  await his.click("Apply 8 to mags from vera");
  await his.click("It was taken");
  await setBar(table, { value: 30, max: 40 });
  await table.gm.does({ kind: "undoHit", ...on() });
  expect(left()).toBe(34);
});

test("armour that nobody can read is asked for on the card, and automatic applying waits for it", async () => {
  const { his, hers, left } = await volley("4", { hostArmour: "unknown" }, { hostAutoApply: true });
  expect([left(), hers.text.includes("Armour")]).toEqual([40, false]);
  await his.enter("Armour of mags against vera", "3");
  await his.click("Apply 5 to mags from vera");
  hers.shows("mags takes 5 damage. The roll was 8.");
  expect([left(), his.text.includes("The game system took")]).toEqual([35, false]);
  await his.click("Undo the damage to mags from vera");
  his.shows("Apply 5 to mags from vera");
  await his.enter("Armour of mags against vera", "30");
  await his.click("Apply 0 to mags from vera");
  expect(left()).toBe(40);
});

test("armour that can be read comes off each hit by itself", async () => {
  const { left } = await volley("4", { hostArmour: 3 }, { hostAutoApply: true });
  expect(left()).toBe(30);
});
