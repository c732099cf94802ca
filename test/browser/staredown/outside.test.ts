import { expect, test } from "vitest";
import { call, openSaloon } from "../support/host";
import {
  changeActor,
  control,
  declare,
  eventually,
  harmTo,
  openBank,
  panel,
  playTurn,
  refereeIsIdle,
  send,
  shows,
  start,
  stateOf,
  threaten,
  uuidOf,
} from "../support/staredown";

const VERA = uuidOf("Vera");
const STEADY = { situation: 50 };
const viewOf = (page, who = VERA) => call(page, "view", who);
const inStill = async (page) => (await viewOf(page))?.participants.filter(({ out }) => !out).map(({ name }) => name);
const toToken = (page, uuid, deed) =>
  page.evaluate(`(async (token) => void (await (${deed})(token)))(fromUuidSync("${uuid}"))`);
const stepBack = async (gm) =>
  expect(await send(gm, { kind: "stepBack", ...(await stateOf(gm, "Vera")).at })).toEqual({ ok: true });
const answer = (page, words, button) =>
  page.locator(".application", { hasText: words }).getByRole("button", { name: button }).click();

test("nothing that Ana does to her token or sheet gets her out, and the GM's slips are taken back", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await changeActor(gm, "Vera", {
    "system.attributes.strength.lost": 1,
    "system.attributes.awareness.lost": 2,
    "system.storyPoints": 0,
  });
  await start(gm, { Vera: STEADY, Mags: { situation: 70, temperament: null } });
  await eventually(async () => (await viewOf(ana))?.self.defence).toBeGreaterThan(50);
  const before = await viewOf(ana);

  await changeActor(ana, "Vera", { "system.attributes.strength.lost": 0, "system.attributes.awareness.lost": 0 });
  // The referee looks the world over before it answers any command.
  for (const active of [true, false]) {
    await toToken(ana, VERA, `(token) => token.actor.toggleStatusEffect("unconscious", { active: ${active} })`);
    await refereeIsIdle(ana);
    await toToken(gm, VERA, `(token) => token.update({ hidden: ${active} })`);
    await refereeIsIdle(gm);
  }
  expect(await viewOf(ana)).toEqual(before);

  await toToken(gm, VERA, (token) => token.combatant.update({ defeated: true }));
  await shows(panel(gm), "Vera is marked as out of the fight. Are they out of the staredown?");
  expect(await panel(ana).getByText("Are they out").count()).toBe(0);
  await control(panel(gm), "Take Vera out").click();
  await eventually(() => viewOf(gm)).toBeNull();
  await toToken(gm, VERA, (token) => token.combatant.update({ defeated: false }));
  await stepBack(gm);
  await eventually(() => viewOf(ana)).toEqual(before);

  await toToken(ana, VERA, (token) => token.actor.toggleStatusEffect("unconscious"));
  await control(panel(gm), "No, play on").click();
  await eventually(() => control(panel(gm), "No, play on").count()).toBe(0);
  expect(await inStill(ana)).toEqual(["Vera", "Mags"]);
  await toToken(ana, VERA, (token) => token.actor.toggleStatusEffect("unconscious"));

  await gm.evaluate(async () => void (await game.combat.delete()));
  await shows(
    ana.locator("#chat"),
    "The staredown between Vera and Mags has ended, because its encounter was deleted.",
  );
  await answer(gm, "Bring the encounter back", "Yes");
  await eventually(() => viewOf(ana)).toEqual(before);
  await eventually(() => inStill(gm)).toEqual(["Vera", "Mags"]);

  await send(gm, { kind: "join", ...(await stateOf(gm, "Vera")).at, entrant: { uuid: uuidOf("Jonah"), ...STEADY } });
  for (const action of ["defensive", "attack"]) {
    for (const [name, target] of Object.entries({ Vera: "Mags", Mags: "Vera", Jonah: "Mags" }))
      await threaten(gm, name, target);
    await playTurn(gm, { Vera: "defensive", Jonah: "defensive", Mags: action });
  }
  await toToken(ana, VERA, (token) => token.toggleCombatant({ active: false }));
  await refereeIsIdle(ana);
  expect(await inStill(ana)).toEqual(["Vera", "Mags", "Jonah"]);
  await changeActor(gm, "Vera", { "system.storyPoints": 4 });
  await declare(gm, "Jonah", { kind: "holdFire", hold: false });
  await shows(ana.locator("#chat"), "Mags hits Vera");

  await gm.evaluate(async () => void (await ChatMessage.implementation.deleteDocuments([...game.messages.keys()])));
  await answer(gm, "Damage to Vera was still waiting", "Yes");
  await ana.evaluate(() => ui.chat.activate());
  await ana.locator("#chat").getByRole("button", { name: "Pass" }).click();
  await eventually(
    async () =>
      (await harmTo(gm, "Vera")) > 0 || (await gm.evaluate((uuid) => fromUuidSync(uuid).actor.statuses.size > 0, VERA)),
  ).toBe(true);
});

test("only the encounter and the scene in play count, and two tokens of one actor are one person", async () => {
  const { gm } = await openBank();
  const { old, today, double, vault } = await gm.evaluate(
    async ([vera, silas]) => {
      const [token, other] = [fromUuidSync(vera), fromUuidSync(silas)];
      const entry = ({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId });
      const old = await Combat.implementation.create({
        round: 4,
        combatants: [{ ...entry(token), defeated: true }, entry(other)],
      });
      const today = await Combat.implementation.create({ combatants: [entry(token)] });
      await today.activate();
      ui.combat.viewed = today;
      const [double] = await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), x: 100 }]);
      const vault = await Scene.implementation.create({ name: "Vault", tokens: [token.toObject(), other.toObject()] });
      return { old: old.id, today: today.id, double: double.uuid, vault: vault.tokens.map(({ uuid }) => uuid) };
    },
    [VERA, uuidOf("Silas")],
  );

  expect(await call(gm, "start", [VERA, double])).toBe("twice");
  await call(gm, "start", [VERA, uuidOf("Silas")]);
  const { at } = await stateOf(gm, "Vera");
  expect([at.combat, at.combat === old]).toEqual([today, false]);
  expect(await call(gm, "start", [double, uuidOf("Mags")])).toBe("inStaredown");
  await toToken(gm, VERA, (token) => token.delete());
  await eventually(async () => (await viewOf(gm, double))?.self.uuid).toBe(double);
  await eventually(() => gm.evaluate(() => game.combat.combatants.size)).toBe(2);
  expect((await viewOf(gm, double)).self.out).toBeNull();

  await send(gm, { kind: "end", ...at });
  await gm.evaluate(async () => void (await game.scenes.getName("Vault").view()));
  await call(gm, "start", vault);
  await eventually(() => gm.evaluate(() => game.combat.combatants.map(({ token }) => token.uuid))).toEqual(vault);
});

test("a deleted encounter is not brought back once another token of someone in it is in a new staredown", async () => {
  const { gm } = await openBank();
  await call(gm, "start", [VERA, uuidOf("Mags")]);
  const double = await gm.evaluate(async (vera) => {
    const token = fromUuidSync(vera);
    const [copy] = await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), x: 100 }]);
    await game.combat.delete();
    return copy.uuid;
  }, VERA);
  await call(gm, "start", [double, uuidOf("Silas")]);
  // The new staredown's window lies over the question.
  await gm.getByRole("button", { name: "Yes" }).press("Enter");
  await shows(gm.locator("#notifications"), "That character is in a staredown");
  expect(await gm.evaluate(() => game.combats.size)).toBe(1);
});

test("a macro starts a staredown with hunches, takes one, and hears an NPC's line", async () => {
  const { gm, ana, ben } = await openBank(["Ana", "Ben"]);
  const mags = { who: uuidOf("Mags"), modifier: 50, temperament: "cautious", lines: ["<b>Stay back.</b>"] };
  await ben.evaluate(() => Hooks.on("staredown.turn", ({ participants }) => (globalThis.heard = participants[1].line)));
  await call(gm, "start", [{ who: VERA, modifier: 50 }, mags], { hunches: true });
  await eventually(() => call(ana, "hunch", VERA, mags.who)).toBe("hunchTooSoon");
  await call(ana, "declare", VERA, { action: "defensive" });
  await eventually(() => ben.evaluate(() => globalThis.heard)).toBe("<b>Stay back.</b>");

  const hunch = await call(ana, "hunch", VERA, mags.who);
  expect(hunch).toEqual({ about: mags.who, answer: expect.stringMatching(/^(ahead|close|behind)$/) });
  await eventually(async () =>
    Promise.all([ana, gm, ben].map(async (page) => (await viewOf(page)).self.hunch)),
  ).toEqual([hunch, hunch, null]);
  expect(await call(ana, "hunch", VERA, mags.who)).toBe("hunchTaken");
});

test("under a host that throws at a combatant and takes no effect of ours, a surrender still shows until it is cleared", async () => {
  const { gm, ana } = await openSaloon(["Ana"]);
  await gm.evaluate(() => {
    Hooks.on("preCreateActiveEffect", () => false);
    const { createEmbeddedDocuments } = Combat.implementation.prototype;
    Combat.implementation.prototype.createEmbeddedDocuments = async function (type, all) {
      if (all.some(({ tokenId }) => tokenId.startsWith("Mags"))) throw new Error("No minions.");
      return createEmbeddedDocuments.call(this, type, all);
    };
    console.warn = () => undefined;
  });
  const mags = uuidOf("Mags");
  await call(gm, "start", [VERA, mags]);
  expect(await gm.evaluate(() => game.combat.combatants.map(({ name }) => name))).toEqual(["Vera"]);
  await playTurn(gm, { Vera: "defensive", Mags: "yield" });
  await eventually(() => ana.locator(".sd-white-flag").count()).toBe(1);

  await toToken(gm, mags, (token) => token.update({ hidden: true }));
  await eventually(() => ana.locator(".sd-white-flag").count()).toBe(0);
  await toToken(gm, mags, (token) => canvas.hud.token.bind(token.object));
  await gm.getByRole("button", { name: "Clear the surrender" }).dispatchEvent("click");
  await eventually(() => gm.locator(".sd-white-flag").count()).toBe(0);
});
