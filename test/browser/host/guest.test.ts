import { expect, test } from "vitest";
import { card, expectLost, expectShown, fighter, loadDice, yard } from "../support/cards";
import { beginCombat, move, tokenActions } from "../support/combat";
import { chatCards, combatantRow, selectTokens, showTab, windowTitled } from "../support/foundry";
import { enableModules, fromZip, openSaloon, profileFlags, saloon } from "../support/host";
import { click } from "../support/pages";
import { atTurn, choose, control, defenceOf, eventually, shows } from "../support/staredown";
import { openTable } from "../support/table";

const setting = (key, value) => ({ key: `staredown.${key}`, value: JSON.stringify(value) });

test.each([
  { generation: 13, settings: [], roll: { formula: "(2d6+3) * 2", total: 24 } },
  { generation: 14, settings: [setting("hostMultiplier", 5)], roll: { formula: "(2d6+3) * 5", total: 60 } },
])(
  "on v$generation the unzipped module plays a stand-off in a foreign system, and leaves a working world when switched off",
  async ({ generation, settings, roll }) => {
    const flags = profileFlags({ mentalStrength: "40 + @abilities.will", damage: "2d6 + @abilities.will" });
    const world = { ...saloon({ Vera: { flags }, Mags: { flags: profileFlags({ cool: "yes" }) } }), settings };
    const { table, gm, ana } = await openSaloon(["Ana"], { generation, world, prepare: fromZip("module") });
    const hostData = () => JSON.stringify([table.server.documents.Actor, table.server.documents.Scene]);
    const before = hostData();
    await showTab(ana, "combat");
    await selectTokens(gm, "Vera", "Mags");
    await control(await showTab(gm, "combat"), "Staredown").click();
    await control(windowTitled(gm, "Set up a staredown"), "Start").click();

    await atTurn(ana, 1);
    await shows(ana.locator("#combat .foreign-banner"), "Foreign initiative");
    await combatantRow(ana, "Mags").waitFor();
    expect(await defenceOf(ana, "Vera")).toBe(43);
    // Hers is 15 before the rolled modifier.
    expect(Math.abs((await defenceOf(gm, "Mags")) - 15)).toBeLessThanOrEqual(5);
    await choose(ana, "Vera", "Defensive");
    await choose(gm, "Mags", "Defensive");
    await atTurn(ana, 2);
    await loadDice(gm, 4, 5);
    await choose(ana, "Vera", "Attack");
    await choose(gm, "Mags", "Attack");

    await showTab(ana, "chat");
    await shows(chatCards(ana), "Staredown damage to Mags");
    const [posted, ...others] = await ana.evaluate(() =>
      game.messages.contents.flatMap(({ rolls }) => rolls.map(({ formula, total }) => ({ formula, total }))),
    );
    expect([posted.formula.replaceAll(" ", ""), posted.total]).toEqual([roll.formula.replaceAll(" ", ""), roll.total]);
    expect(others).toEqual([]);
    expect(
      await chatCards(ana)
        .getByRole("button", { name: /Spend|Pass/ })
        .count(),
    ).toBe(0);
    expect(hostData()).toBe(before);

    enableModules(`${table.dataDir}/Data`, []);
    await table.restartServer();
    await Promise.all([gm, ana].map((page) => table.reload(page)));
    expect(await ana.evaluate(() => Object.hasOwn(game, "staredown"))).toBe(false);
    await shows(chatCards(ana), "Vera and Mags lock eyes.");
    await shows(chatCards(ana), `Vera hits Mags. Damage to apply: ${roll.total}.`);
    await showTab(gm, "combat");
    await combatantRow(gm, "Vera").waitFor();
    expect(await gm.evaluate(async () => (await game.combat.startCombat()).round)).toBe(1);
  },
);

test("a player starts one from the token menu: the GM confirms, the opponent resists by nerve, and nobody spends", async () => {
  const nerve = (mentalStrength) => ({ flags: profileFlags({ mentalStrength }) });
  const { table, gm, ana } = await openSaloon(["Ana"], { world: saloon({ Vera: nerve("40"), Mags: nerve("1") }) });
  await beginCombat(gm, "Vera", "Mags");
  const actions = await tokenActions(ana, "Vera", "Mags");
  await move(actions, "Start a staredown").waitFor();
  expect(await move(actions, "Attack").count()).toBe(0);
  await move(actions, "Start a staredown").click();

  await expectShown(card(ana), "The GM has the last word.");
  for (const name of ["Vera", "Mags"]) await shows(card(gm), `${name}: No damage can be read here`);
  await click(card(gm), "Confirm");
  await click(card(gm), "Resist");
  await shows(chatCards(ana), /Vera wins with .*\s*The staredown is on/);
  await eventually(() =>
    chatCards(gm)
      .getByText(/Nerve roll against/)
      .count(),
  ).toBe(2);
  await eventually(() =>
    chatCards(ana)
      .getByText(/Nerve roll against/)
      .count(),
  ).toBe(1);
  expect(
    await chatCards(gm)
      .getByRole("button", { name: /Spend|Pass/ })
      .count(),
  ).toBe(0);

  await atTurn(ana, 1);
  await choose(ana, "Vera", "Offensive");
  await choose(gm, "Mags", "Yield");
  await shows(chatCards(ana), "Mags yields");
  const toHostData = () =>
    table.server.writes
      .filter(({ type }) => !["Combat", "Combatant", "ChatMessage", "Setting"].includes(type))
      .flatMap(({ type, entries }) => entries.map((entry) => ({ ...entry, type })));
  await expect.poll(toHostData).toContainEqual(expect.objectContaining({ statuses: ["surrendered"] }));
  const ours = ["type", "_id", "_stats", "flags"];
  const fields = toHostData().flatMap((entry) => (entry.type === "ActiveEffect" ? [] : Object.keys(entry)));
  expect(fields.filter((field) => !ours.includes(field))).toEqual([]);
});

test.each(["system", "module"])("our own characters fight it out under the unzipped %s", async (kind) => {
  const world = yard(fighter("Vera", { owner: "Ana" }), fighter("Guard", { stance: "attack" }));
  if (kind === "module") {
    for (const document of world.actors.flatMap((actor) => [actor, ...actor.items])) {
      Object.assign(document, { type: `staredown.${document.type}`, img: undefined });
    }
    for (const token of world.scenes[0].tokens) Object.assign(token, { texture: {} });
  }
  const table = await openTable({ package: kind, world, prepare: fromZip(kind) });
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana")]);
  await loadDice(gm, 4, 4, 2, 2);
  await move(await tokenActions(ana, "Vera", "Guard"), "Attack").click();
  await expectShown(card(ana), "Vera wins with a Good result.", "Guard takes 4 damage.");
  await expectLost(gm, "Guard").toSatisfy((lost) => Object.values(lost).reduce((sum, points) => sum + points, 0) === 4);
});

test("the module does nothing in a world of our own system", async () => {
  const prepare = (data) => {
    fromZip("module")(data);
    enableModules(data, ["staredown"]);
  };
  const table = await openTable({ package: "system", prepare });
  const gm = await table.join("Gamemaster");
  const found = await gm.evaluate(() => ({
    loaded: performance.getEntriesByType("resource").filter(({ name }) => /\/staredown-[\d.]+js$/.test(name)).length,
    api: "api" in game.modules.get("staredown"),
    types: Object.keys(CONFIG.Actor.dataModels),
  }));
  expect(found).toEqual({ loaded: 2, api: false, types: ["character", "npc"] });
  expect(await (await showTab(gm, "combat")).locator(".sd-tracker").count()).toBe(1);
});
