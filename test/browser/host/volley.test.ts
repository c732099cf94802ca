import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../tools/paths";
import { card, loadDice } from "../support/cards";
import { chatCards, notifications, openHud, selectTokens, showTab, windowTitled } from "../support/foundry";
import { call, defenceSeen } from "../support/host";
import { click, expectAccessible } from "../support/pages";
import { atTurn, choose, control, eventually, refereeIsIdle, shows, uuidOf } from "../support/staredown";
import { DEFAULT_USERS, idOf, openTable, user, userId } from "../support/table";

const host = { id: "pf2e", folder: join(ROOT, "test/fixtures/picky-system") };

const weapon = (name, carryType, dice, die, range = null) => ({
  _id: idOf(name),
  name,
  type: "weapon",
  system: { equipped: { carryType }, damage: { dice, die, modifier: 0 }, range, traits: { value: [] } },
});
const attack = (name, damage) => ({ _id: idOf(name), name, type: "melee", system: { damageRolls: { a: { damage } } } });

function creature(
  name,
  hp,
  { traits = [], items = [], owner = "", level = 0, mods = { wis: 0, cha: 0, str: 0 } } = {},
) {
  const abilities = mods && Object.fromEntries(Object.entries(mods).map(([key, mod]) => [key, { mod }]));
  return {
    _id: idOf(name),
    name,
    type: owner ? "character" : "npc",
    system: {
      abilities,
      details: { level: { value: level } },
      attributes: { hp: { temp: 0, ...hp }, immunities: [] },
      traits: { value: traits },
    },
    items,
    ownership: { default: 0, ...(owner && { [userId(owner)]: 3 }) },
  };
}

/** A world in which the module has just been enabled. Mags is a minion, and the Baron's name is kept from players. */
function tavern() {
  const arms = [weapon("Dagger", "held", 1, "d4"), weapon("Pistol", "worn", 2, "d6", 60)];
  const actors = [
    creature(
      "Vera",
      { value: 30, max: 30 },
      { owner: "Ana", level: 5, items: arms, mods: { wis: 2, cha: 2, str: -2 } },
    ),
    creature(
      "Mags",
      { value: 9, max: 20, temp: 3 },
      { traits: ["minion"], items: [attack("Club", "1d6")], mods: null },
    ),
    creature("Baron", { value: 90, max: 90 }, { traits: ["warded"], items: [attack("Curse", "see the book")] }),
  ];
  const tokens = actors.map(({ _id, name, type }, index) => ({
    _id,
    name,
    actorId: _id,
    actorLink: type === "character",
    displayName: name === "Mags" ? 30 : 0,
    x: 600 + 100 * index,
    y: 300,
  }));
  return {
    actors,
    scenes: [{ _id: idOf("Bank"), name: "Tavern", active: true, width: 1000, height: 700, tokens }],
    settings: [{ key: "pf2e.metagame_tokenSetsNameVisibility", value: "true" }],
  };
}

const hitPoints = (page, name) =>
  page.evaluate(async (uuid) => {
    const { value, temp } = (await fromUuid(uuid)).actor.system.attributes.hp;
    return [value, temp];
  }, uuidOf(name));

const writesToActors = (table, since) => table.server.writes.slice(since).filter(({ type }) => type === "Actor");

async function setUp(gm, ...names) {
  await selectTokens(gm, ...names);
  await control(await showTab(gm, "combat"), "Staredown").click();
  return windowTitled(gm, "Set up a staredown");
}

test.each([13, 14])(
  "on v%i a newly enabled module goes from two tokens to hit points lost, with no profile opened",
  async (generation) => {
    const table = await openTable({
      package: "module",
      host,
      world: { ...tavern(), users: [...DEFAULT_USERS, user("Dee", 3)] },
      generation,
    });
    const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana")]);
    const asked = () => gm.evaluate(() => picky.damageCalls);

    const setup = await setUp(gm, "Vera", "Mags");
    await setup.getByRole("button", { name: /^Vera.*Defence/ }).click();
    const inHand = () => setup.getByLabel("Weapon of Vera").inputValue();
    await expect.poll(inHand).toBe(idOf("Dagger"));
    await shows(setup, /only scratch Mags: about 1 damage against 12 hit points.*Volley damage multiplier/);
    const picker = (await openHud(ana, "Vera")).getByLabel("Weapon of Vera");
    await picker.selectOption("Pistol (2d6)");
    await expect.poll(inHand).toBe(idOf("Pistol"));
    // Her choice lapses when she changes what she holds, and does not come back when she changes it back.
    for (const carryType of ["worn", "held"]) {
      await ana.evaluate(async (way) => {
        await game.actors.getName("Vera").items.getName("Dagger").update({ "system.equipped.carryType": way });
      }, carryType);
    }
    await expect.poll(inHand).toBe(idOf("Dagger"));
    await picker.selectOption("Pistol (2d6)");
    await expect.poll(inHand).toBe(idOf("Pistol"));
    await expect.poll(() => setup.innerText()).not.toContain("only scratch Mags");
    await control(setup, "Start").click();
    const notes = async () => (await notifications(gm)).filter((text) => text.includes("average person"));
    await expect.poll(notes).toEqual([expect.stringContaining("Mags has no value for Mental Strength")]);

    await showTab(ana, "combat");
    await atTurn(ana, 1);
    await expect.poll(() => gm.evaluate(() => game.combat.combatants.map(({ name }) => name))).toEqual(["Vera"]);
    expect(await defenceSeen(ana, "Vera")).toBe(14);
    // Hers is 8 before the rolled modifier.
    expect(Math.abs((await defenceSeen(gm, "Mags")) - 8)).toBeLessThanOrEqual(5);
    await expect.poll(() => ana.getByLabel("Weapon of Vera").count()).toBe(0);
    await call(gm, "declare", uuidOf("Mags"), { action: "defensive" });
    await choose(ana, "Vera", "Defensive");
    await atTurn(ana, 2);
    await loadDice(gm, 4, 5);
    await choose(ana, "Vera", "Attack");
    await call(gm, "declare", uuidOf("Mags"), { action: "yield" });

    await Promise.all([gm, ana].map((page) => showTab(page, "chat")));
    await shows(chatCards(ana), "Damage to apply: 18.");
    await shows(chatCards(gm), "Staredown damage to Mags");
    expect(await chatCards(gm).getByRole("button", { name: "Deal this damage" }).count()).toBe(0);
    expect(await chatCards(ana).getByRole("button", { name: /Apply/ }).count()).toBe(0);
    await selectTokens(gm, "Vera", "Baron");
    await refereeIsIdle(gm);
    const beforeHit = table.server.writes.length;
    await chatCards(gm).getByRole("button", { name: "Apply 18 to Mags" }).dblclick({ delay: 120 });
    await expect.poll(() => hitPoints(ana, "Mags")).toEqual([0, 0]);
    await shows(chatCards(ana), "Mags takes 18 damage.");
    await shows(chatCards(gm), "The game system took 12 for this");
    expect(await chatCards(ana).getByText("took 12").count()).toBe(0);
    expect(await asked()).toEqual([["Mags", -18]]);
    expect(writesToActors(table, beforeHit)).toHaveLength(1);
    expect(await gm.evaluate(() => game.actors.getName("Mags").system.attributes.hp.value)).toBe(9);

    await click(chatCards(gm), "Undo the damage to Mags");
    await expect.poll(() => hitPoints(ana, "Mags")).toEqual([9, 3]);
    await chatCards(gm).getByLabel("Damage to Mags").fill(" ５ ");
    await click(chatCards(gm), "Enter the total");
    await click(chatCards(gm), "Apply 5 to Mags");
    await expect.poll(() => hitPoints(ana, "Mags")).toEqual([7, 0]);
    expect([await hitPoints(gm, "Vera"), await hitPoints(gm, "Baron")]).toEqual([
      [30, 0],
      [90, 0],
    ]);

    await click(await showTab(gm, "combat"), "Clear the encounter away");
    await gm.getByRole("button", { name: "Yes", exact: true }).click();
    await expect.poll(() => ana.evaluate(() => game.combats.size)).toBe(0);
    const hasSurrendered = async (uuid) => (await fromUuid(uuid)).actor.statuses.has("surrendered");
    expect(await ana.evaluate(hasSurrendered, uuidOf("Mags"))).toBe(true);
    await showTab(gm, "chat");
    const setHitPoints = (value) =>
      gm.evaluate(
        async ([uuid, value]) => void (await fromUuidSync(uuid).actor.update({ "system.attributes.hp.value": value })),
        [uuidOf("Mags"), value],
      );
    await setHitPoints(4);
    await chatCards(gm).locator("[data-confirm]", { hasText: "Undo the damage to Mags" }).click();
    await shows(gm.locator("dialog"), "Mags has been hurt or healed since this hit.");
    await gm.getByRole("button", { name: "No", exact: true }).click();
    expect(await hitPoints(gm, "Mags")).toEqual([4, 0]);
    await setHitPoints(7);
    await chatCards(gm).locator("button:not([data-confirm])", { hasText: "Undo the damage to Mags" }).click();
    await expect.poll(() => hitPoints(ana, "Mags")).toEqual([9, 3]);

    await gm.evaluate(async () => void (await ChatMessage.implementation.deleteDocuments([...game.messages.keys()])));
    await shows(gm.locator("dialog"), "Damage to Mags was still waiting");
    await gm.getByRole("button", { name: "Yes", exact: true }).click();

    // Dee's write of the hit is held up, and the GM takes over. Nobody knows whether it will land.
    const dee = await table.join("Dee");
    const hit = table.server.holdWrites({ user: "Dee", type: "Actor" });
    const before = table.server.writes.length;
    await click(chatCards(gm), "Apply 5 to Mags");
    await hit.reached;
    await shows(chatCards(ana), "It is not known whether Mags took the 5 damage.");
    expect(await chatCards(ana).getByRole("button", { name: "It was taken" }).count()).toBe(0);
    hit.release();
    for (const page of [ana, dee]) await eventually(() => hitPoints(page, "Mags")).toEqual([7, 0]);
    await click(chatCards(gm), "It was taken");
    await shows(chatCards(ana), "Mags takes 5 damage.");
    await refereeIsIdle(gm);
    expect(writesToActors(table, before)).toHaveLength(1);
    const { Actor, Scene } = table.server.documents;
    expect(JSON.stringify([Actor, Scene])).not.toMatch(/"(hits|hitPoints|copies|journal)"/);
  },
  180_000,
);

test("a nameless stranger's damage is asked for, lands by the world's setting, and a host that ignores it is believed", async () => {
  const world = tavern();
  world.settings.push({ key: "staredown.hostAutoApply", value: "true" });
  const table = await openTable({ package: "module", host, world });
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana")]);
  const joined = table.frames(ana).length;
  await Promise.all([gm, ana].map((page) => showTab(page, "chat")));
  const entrants = [{ uuid: uuidOf("Vera") }, { uuid: uuidOf("Baron"), situation: 4 }];
  await call(gm, "send", { kind: "start", combat: null, entrants });
  await shows(chatCards(ana), "Vera and Stranger lock eyes.");
  for (const action of ["defensive", "attack"]) {
    await loadDice(gm, 4);
    await call(ana, "declare", uuidOf("Vera"), { action });
    await call(gm, "declare", uuidOf("Baron"), { action });
  }

  await shows(chatCards(ana), "Stranger hits automatically: roll your damage and double it.");
  await shows(chatCards(gm), "The game system took no hit points for this.");
  expect(await chatCards(ana).getByLabel("Damage to Vera").count()).toBe(0);
  const total = chatCards(gm).getByLabel("Damage to Vera");
  await total.fill("7.5");
  await shows(chatCards(gm).getByRole("button", { name: "Enter the total" }), "whole number");
  await expectAccessible(card(gm));
  await total.fill("14");
  await total.press("Enter");
  await expect.poll(() => hitPoints(ana, "Vera")).toEqual([16, 0]);
  expect(await hitPoints(ana, "Baron")).toEqual([90, 0]);

  const ours = table
    .frames(ana)
    .slice(joined)
    .filter((frame) => frame.includes("staredown"));
  expect(ours.length).toBeGreaterThan(0);
  expect(ours.filter((frame) => /Baron(?!0)/.test(frame))).toEqual([]);
  expect(await ana.locator(".staredown").filter({ hasText: "Baron" }).count()).toBe(0);

  await gm.evaluate(() => game.settings.set("pf2e", "metagame_tokenSetsNameVisibility", false));
  await call(gm, "send", { kind: "start", combat: null, entrants });
  await shows(chatCards(ana), "Vera and Baron lock eyes.");
});
