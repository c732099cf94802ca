import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../tools/paths";
import { loadDice } from "../support/cards";
import { chatCards, showTab, windowTitled } from "../support/foundry";
import { call, enableModules, profileFlags } from "../support/host";
import { click } from "../support/pages";
import { shows, uuidOf } from "../support/staredown";
import { idOf, openTable, userId } from "../support/table";

const host = { id: "CoC7", folder: join(ROOT, "test/fixtures/hasty-system") };

const person = (name, hitPoints, armour, more = {}) => ({
  _id: idOf(name),
  name,
  type: "npc",
  system: { attribs: { hp: { value: hitPoints, max: 20, auto: false }, armor: { value: armour } } },
  ...more,
});

/** Ana plays Vera. Mags wears 3 points of armour, and Lenny has no hit points left. */
function study() {
  const anas = { type: "character", ownership: { [userId("Ana")]: 3 }, flags: profileFlags({ damage: "1d6" }) };
  const actors = [person("Vera", 20, 0, anas), person("Mags", 20, 3), person("Lenny", 0, 0)];
  const tokens = actors.map(({ _id, name }, at) => ({ _id, name, actorId: _id, x: 600 + 100 * at, y: 300 }));
  return { actors, scenes: [{ _id: idOf("Bank"), name: "Study", active: true, width: 1000, height: 700, tokens }] };
}

const hitPoints = (page, name) =>
  page.evaluate((uuid) => fromUuidSync(uuid).actor.system.attribs.hp.value, uuidOf(name));

/** What a GM meets in an evening without a staredown. Ids and times differ from one run to the next. */
async function eveningWith(kind) {
  const table = await openTable({ package: kind, host, world: study() });
  const gm = await table.join("Gamemaster");
  const offered = [];
  for (const [tab, name] of [
    ["actors", "Create Actor"],
    ["items", "Create Item"],
  ]) {
    await click(await showTab(gm, tab), name);
    await windowTitled(gm, name).getByLabel("Type").waitFor();
    offered.push(await windowTitled(gm, name).locator("option").allTextContents());
    await windowTitled(gm, name).locator('[data-action="close"]').click();
  }
  const inPlay = await gm.evaluate(async () => {
    const actor = await Actor.implementation.create({ name: "Harvey", type: "character" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Cane", type: "weapon" }]);
    await actor.update({ name: "Harvey Walters" });
    const scene = game.scenes.current;
    await scene.createEmbeddedDocuments("Token", [{ name: "Mags", actorId: game.actors.getName("Mags").id }]);
    const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    const combat = await Combat.implementation.create({ active: true, combatants });
    await combat.startCombat();
    await combat.nextTurn();
    await combat.nextRound();
    await ChatMessage.implementation.create({ content: "A creak on the stair." });
    const types = [Actor, Item, Actor.implementation].map(({ TYPES }) => TYPES);
    return { types, statuses: CONFIG.statusEffects.map(({ id }) => id), turns: combat.turns.map(({ name }) => name) };
  });
  const { Actor, Item, Scene, Combat, ChatMessage } = table.server.documents;
  const stored = JSON.stringify([Actor, Item, Scene, Combat, ChatMessage]).replace(/"\w{16}"|\d{13}/g, "…");
  return { offered, ...inPlay, turns: inPlay.turns.sort(), stored };
}

test("a module that is enabled and never used leaves the host's labels, dialogs, encounters and documents as they were", async () => {
  const without = await eveningWith("none");
  expect(without.offered).toEqual([
    ["Investigator", "Suspect"],
    ["Armament", "Protection"],
  ]);
  expect(await eveningWith("module")).toEqual(without);
});

test("a world that has one of our actors is still offered our types", async () => {
  const world = { actors: [{ _id: idOf("Jonah"), name: "Jonah", type: "staredown.character" }] };
  const gm = await (await openTable({ package: "module", host, world })).join("Gamemaster");
  const found = await gm.evaluate(() => [...Actor.TYPES, ...Item.TYPES, game.actors.getName("Jonah").name]);
  expect(found).toEqual(expect.arrayContaining(["staredown.npc", "staredown.weapon", "Jonah"]));
});

test("a ready scene's cast has hit points in a host whose new actors have none", async () => {
  const gm = await (await openTable({ package: "module", host, firstRun: true })).join("Gamemaster");
  await click(gm.locator(".sd-welcome"), "Start the duel");
  await shows(chatCards(gm), "lock eyes");
  const left = await gm.evaluate(() => game.scenes.active.tokens.map(({ actor }) => actor.system.attribs.hp.value));
  expect(left).toEqual([12, 12]);
});

test("among other modules, a volley meets the host's armour, a hidden name stays hidden and nobody loses the staredown", async () => {
  const prepare = (data) => {
    cpSync(join(ROOT, "test/fixtures/neighbour-modules"), join(data, "modules"), { recursive: true });
    enableModules(data, ["anonymous", "staredown", "tab-switcher"]);
  };
  const table = await openTable({ package: "module", host, world: study(), prepare });
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana")]);
  const start = (...names) => {
    const entrants = names.map((name) => ({ uuid: uuidOf(name), situation: name === "Vera" ? 4 : 0 }));
    return call(gm, "send", { kind: "start", combat: null, entrants });
  };
  const declare = async (veras, mags) => {
    await call(gm, "declare", uuidOf("Mags"), { action: mags });
    await call(ana, "declare", uuidOf("Vera"), { action: veras });
  };
  await showTab(ana, "combat");
  expect(await start("Vera", "Lenny")).toEqual({ ok: false, refusal: "defeated" });
  await start("Vera", "Mags");
  await shows(chatCards(ana), "lock eyes");
  expect.soft(String(await chatCards(ana).allTextContents())).toContain("Vera and Unknown Suspect (1) lock eyes.");
  await gm.evaluate(async () => void (await game.combat.update({ round: 1 })));
  await ana.evaluate(async () => {
    await foundry.applications.instances.get(document.querySelector(".sd-staredown-window")?.id)?.close();
  });
  await showTab(ana, "combat");
  await declare("defensive", "defensive");
  expect.soft(await ana.evaluate(() => ui.sidebar.tabGroups.primary)).toBe("chat");
  await shows(chatCards(ana), "Turn 1");
  expect.soft(await ana.locator(".sd-staredown-window").count(), "her window").toBe(1);

  await loadDice(gm, 4);
  await declare("attack", "yield");
  await showTab(gm, "chat");
  await shows(chatCards(gm), "Staredown damage to");
  expect.soft(await gm.getByRole("button", { name: "Deal this damage" }).count(), "the host's button").toBe(0);
  await click(chatCards(gm), /^Apply 8/);
  await shows(chatCards(ana), /takes \d+ damage/);
  expect.soft(String(await chatCards(ana).allTextContents())).toContain("takes 5 damage. The roll was 8.");
  expect.soft(await hitPoints(gm, "Mags")).toBe(15);
  const isProne = () => gm.evaluate((uuid) => fromUuidSync(uuid).actor.statuses.has("prone"), uuidOf("Mags"));
  expect(await isProne()).toBe(true);

  // As PopOut! does, the card is moved into a window that Foundry knows nothing of.
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).actor.update({ "system.attribs.hp.value": 14 });
  }, uuidOf("Mags"));
  const undo = chatCards(gm).locator("[data-confirm]", { hasText: "Undo the damage" });
  const [popup] = await Promise.all([
    gm.waitForEvent("popup"),
    undo.evaluate((button) => window.open().document.body.append(button.closest("[data-message-id]"))),
  ]);
  await click(popup.locator("body"), /Undo the damage/);
  await popup.getByRole("button", { name: "Yes", exact: true }).click();
  await expect.poll(() => hitPoints(gm, "Mags")).toBe(19);
  await expect.poll(isProne).toBe(false);
});
