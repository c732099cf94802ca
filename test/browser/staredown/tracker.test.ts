import { expect, test } from "vitest";
import { beginCombat } from "../support/combat";
import { chatCards, closeWindow, showTab } from "../support/foundry";
import { unfold } from "../support/pages";
import {
  atTurn,
  changeActor,
  choose,
  control,
  declare,
  defenceOf,
  eventually,
  gmTool,
  openBank,
  panel,
  playTurn,
  refereeIsIdle,
  seat,
  send,
  setMentalStrength,
  shows,
  start,
  stateOf,
  UNSHAKEABLE,
  uuidOf,
} from "../support/staredown";

const STEADY = { situation: 40 };
const threat = (target) => ({ kind: "threat", target, throughHostage: false });

async function openTrackers(players) {
  const bank = await openBank(players);
  for (const name of ["gm", ...players]) await showTab(bank[name.toLowerCase()], "combat");
  return bank;
}

test("when two participants are deleted in mid-turn, whoever threatened them chooses again", async () => {
  const { gm, ana } = await openTrackers(["Ana"]);
  await start(gm, { Vera: {}, Mags: {}, Lenny: {}, Silas: {}, Wendell: {} });
  await choose(ana, "Vera", "Threaten Lenny");
  for (const name of ["Mags", "Lenny", "Silas", "Wendell"]) await declare(gm, name, threat("p1"));
  await atTurn(ana, 1);

  await gm.evaluate(
    async ([lenny, silas]) => {
      await fromUuidSync(lenny).delete();
      await game.actors.get(fromUuidSync(silas).actorId).delete();
    },
    [uuidOf("Lenny"), uuidOf("Silas")],
  );
  await shows(panel(gm), "Lenny has been deleted. Are they out of the staredown?");
  await control(panel(gm), "Take Lenny out").click();
  await eventually(() => panel(gm).locator(".sd-place").count()).toBe(4);
  await control(panel(gm), "Take Silas out").click();
  await eventually(() => panel(ana).locator(".sd-place").count()).toBe(3);
  await shows(panel(ana), /Turn 1 · Threats.*Waiting for Vera/);
  await choose(ana, "Vera", "Threaten Mags");
  await shows(chatCards(ana).first(), /Lenny, Silas,? and Wendell lock eyes/);

  await gmTool(gm, "End the staredown");
  await eventually(() => panel(ana).locator(".sd-table").count()).toBe(0);
});

test("stepping back restores Defences, clears choices and bars Attack again, and the table is told", async () => {
  const { gm, ana } = await openTrackers(["Ana"]);
  await setMentalStrength(gm, "Mags", UNSHAKEABLE);
  await start(gm, { Vera: {}, Mags: {} });
  await playTurn(gm, { Vera: "tactical", Mags: "offensive" });
  await eventually(() => defenceOf(ana, "Vera")).toBeLessThan(13);
  await choose(ana, "Vera", "Attack");

  await gmTool(gm, "Step back");
  await atTurn(ana, 1);
  await eventually(() => defenceOf(ana, "Vera")).toBe(13);
  await shows(panel(ana), "Waiting for Vera and Mags.");
  await shows(control(seat(ana, "Vera"), "Attack"), "Nobody attacks on their first turn.");
  await shows(chatCards(ana), "The GM has stepped back to the start of turn 1.");

  await unfold(seat(gm, "Vera"));
  await seat(gm, "Vera").getByLabel("Move Defence by").fill("-4");
  await control(seat(gm, "Vera"), "Adjust in secret").click();
  await unfold(seat(ana, "Vera"));
  await shows(seat(ana, "Vera"), /Defence 9.*GM's adjustment -4/);
});

test("each click reaches its own staredown among three in two encounters, wherever the GM is looking", async () => {
  const { gm, ana, ben } = await openBank(["Ana", "Ben"]);
  const first = await beginCombat(gm, "Vera", "Mags", "Odile", "Lenny");
  const second = await beginCombat(gm, "Jonah", "Silas");
  await start(gm, { Vera: {}, Mags: {} }, { combat: first });
  await start(gm, { Odile: {}, Lenny: {} }, { combat: first });
  await start(gm, { Jonah: {}, Silas: {} }, { combat: second });
  await gm.evaluate(async () => void (await (await Scene.implementation.create({ name: "Elsewhere" })).view()));

  await choose(ana, "Odile", "Yield");
  await choose(ben, "Jonah", "Defensive");
  const locked = (...names) => Promise.all(names.map(async (name) => (await stateOf(gm, name)).locked));
  await eventually(() => locked("Vera", "Odile", "Jonah")).toEqual([{}, { p1: "own" }, { p1: "own" }]);

  await playTurn(gm, { Lenny: "defensive" });
  await shows(chatCards(ben), "Odile chooses to surrender.");
  expect(await locked("Vera", "Jonah")).toEqual([{}, { p1: "own" }]);
  expect((await stateOf(gm, "Jonah")).at.combat).toBe(second);
});

test("moving the combat on skips no declaration, and only frees a staredown that waits for the round", async () => {
  const { gm, ana } = await openTrackers(["Ana"]);
  await beginCombat(gm, "Vera", "Mags", "Silas");
  await start(gm, { Vera: STEADY, Mags: STEADY });
  await choose(gm, "Mags", "Defensive");
  const before = await stateOf(gm, "Vera");

  await gm.evaluate(async () => {
    await game.combat.nextTurn();
    await game.combat.nextRound();
  });
  expect(await stateOf(gm, "Vera")).toEqual(before);
  await shows(panel(ana), /Turn 1.*Waiting for Vera\./);

  await choose(ana, "Vera", "Defensive");
  await shows(control(seat(ana, "Vera"), "Offensive"), "the next turn comes with the next round");
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await shows(panel(ana), /Turn 2.*Your move/);
});

test("after an attack from outside the GM is asked, and calls a volley", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: STEADY, Mags: {} });
  await atTurn(gm, 1);
  await closeWindow(panel(gm));
  await changeActor(gm, "Mags", { "system.storyPoints": 0 });
  const attack = {
    kind: "engage",
    combat: null,
    how: "shot",
    who: [uuidOf("Lenny")],
    targets: [uuidOf("Mags")],
    plan: { stance: "attack" },
    harder: 100,
  };
  expect(await send(gm, attack)).toEqual({ ok: true });

  await shows(panel(ana), "An attack from outside!");
  await control(panel(gm), "Call a volley").click();
  await shows(chatCards(ana), /Volley on turn 1.*Vera hits Mags/);
});

test("a staredown whose key is missing goes on once Defences are entered afresh, and damaged data is left alone", async () => {
  const { table, gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: {}, Mags: {} });
  await atTurn(ana, 1);
  await gm.close();
  const laptop = await table.join("Gamemaster");
  await shows(panel(ana), "The GM needs to enter the recovery code.");
  await shows(panel(laptop), "This staredown is locked");

  await unfold(panel(laptop), "No code?");
  await panel(laptop).getByRole("textbox", { name: "Vera" }).fill("7");
  await panel(laptop).getByRole("textbox", { name: "Mags" }).fill("9");
  await control(panel(laptop), "Use these Defences").click();
  await eventually(() => defenceOf(ana, "Vera")).toBe(7);

  // Its last write, which notes the card as posted, would replace the damage.
  await refereeIsIdle(laptop);
  for (const [record, message] of [
    ["{", "is damaged"],
    ['{"format":999}', "a newer version"],
  ]) {
    await laptop.evaluate(async (text) => {
      const [combat] = game.combats.contents;
      const latest = Object.keys(combat.flags.staredown.records).at(-1);
      await combat.setFlag("staredown", `records.${latest}.text`, text);
    }, record);
    await shows(panel(ana), message);
  }
});

test("a staredown in a second encounter opens no window for someone whose tracker shows it", async () => {
  const { gm } = await openTrackers([]);
  await beginCombat(gm, "Jonah", "Silas");
  await start(gm, { Vera: {}, Mags: {} });
  await atTurn(gm, 1);
  expect(await gm.locator(".sd-staredown-window").count()).toBe(0);
});

test("after a volley in a combat that had not begun, everyone has their action in the first round", async () => {
  const { gm } = await openTrackers([]);
  await start(gm, { Silas: { situation: 60 }, Mags: { situation: 40 }, Lenny: { situation: 40 } });
  await unfold(panel(gm), "GM's tools");
  await panel(gm).getByLabel("Let me choose").check();
  for (const [name, target] of [
    ["Silas", "Mags"],
    ["Mags", "Lenny"],
    ["Lenny", "Silas"],
  ])
    await choose(gm, name, `Threaten ${target}`);
  for (const name of ["Silas", "Mags", "Lenny"]) await choose(gm, name, "Attack");
  await shows(chatCards(gm), "Silas hits Mags.");
  const ending = await panel(gm).getByText("Ended in a volley").boundingBox();
  expect(ending.width).toBeGreaterThan(ending.height);

  await control(panel(gm), "Begin Combat").click();
  await shows(panel(gm), "Round 1");
  expect(await panel(gm).innerText()).not.toContain("Acted");
});
