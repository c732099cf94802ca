import { expect, test } from "vitest";
import { card, expectShown } from "../support/cards";
import { beginCombat, expectExchange, move, tokenActions, unfoldActions } from "../support/combat";
import {
  chooseFromMenu,
  closeWindow,
  combatantRow,
  menuEntries,
  selectTokens,
  showTab,
  targetToken,
} from "../support/foundry";
import { click } from "../support/pages";
import { atTurn, control, openBank, panel, stateOf } from "../support/staredown";
import { idOf, openTable } from "../support/table";

const begin = (gm) => gm.locator('.sd-window [data-key="start"]').click();

test.each([13, 14])("on v%i a staredown is started and played from the token menu", async (generation) => {
  const { gm, ana } = await openBank(["Ana"], { generation });
  await showTab(ana, "combat");
  const hers = await tokenActions(ana, "Vera", "Lenny");
  await move(hers, "Start a staredown").click();
  await click(card(gm), /Confirm|Allow it anyway/);
  await click(card(gm), /^Staredown/);

  await move(hers, "Defensive").waitFor();
  await unfoldActions(hers);
  await expectShown(control(hers, "Attack"), "Nobody attacks on their first turn.");
  await control(hers, "Defensive").click();
  await closeWindow(gm.locator(".sd-staredown-window"));
  await control(await tokenActions(gm, "Lenny"), "Defensive").click();
  await atTurn(ana, 2);
});

test.each([13, 14])("on v%i a staredown is started and played from the tracker's menu", async (generation) => {
  const { gm, ana } = await openBank(["Ana"], { generation });
  await beginCombat(gm, "Vera", "Mags");
  for (const page of [gm, ana]) await showTab(page, "combat");
  expect(await menuEntries(combatantRow(ana, "Vera"))).toEqual(["Act…", "Start a staredown"]);
  expect(await menuEntries(combatantRow(ana, "Mags"))).toEqual([]);

  await targetToken(gm, "Vera");
  await chooseFromMenu(combatantRow(gm, "Mags"), "Start a staredown");
  await begin(gm);
  await atTurn(ana, 1);
  expect(await menuEntries(combatantRow(ana, "Mags"))).toEqual(["Open the staredown"]);
  await chooseFromMenu(combatantRow(ana, "Vera"), "Declare: Tactical");
  await chooseFromMenu(combatantRow(gm, "Mags"), "Declare: Defensive");
  await atTurn(ana, 2);
  expect(Object.values((await stateOf(ana, "Vera")).history[0].actions).toSorted()).toEqual(["defensive", "tactical"]);

  await chooseFromMenu(combatantRow(ana, "Vera"), "Open the staredown");
  await ana.locator(".sd-staredown-window").waitFor();
});

test("a player starts a staredown with their target from the tracker's menu", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await beginCombat(gm, "Vera", "Mags");
  await showTab(ana, "combat");
  await targetToken(ana, "Mags");
  await chooseFromMenu(combatantRow(ana, "Vera"), "Start a staredown");
  await expectExchange(gm, {
    kind: "start",
    status: "checks",
    sides: [{ locked: true }, { members: [{ name: "Mags" }] }],
  });
});

test("the GM sets up the selected tokens from the tracker, and declares for every NPC in one panel", async () => {
  const { gm } = await openBank();
  await selectTokens(gm, "Mags", "Lenny", "Silas");
  await move(await showTab(gm, "combat"), "Staredown").click();
  await begin(gm);
  await atTurn(gm, 1, "Threats");
  for (const [name, target] of Object.entries({ Mags: "Lenny", Lenny: "Silas", Silas: "Mags" })) {
    await control(panel(gm).getByRole("group", { name, exact: true }), `Threaten ${target}`).click();
  }
  await atTurn(gm, 1);
});

test("a host system keeps its tracker, rows and initiative, and its actors get only staredown actions", async () => {
  const actors = ["Ash", "Birch"].map((name) => ({ _id: idOf(name), name, type: "hero" }));
  const tokens = actors.map(({ _id, name }, index) => ({ name, actorId: _id, x: 300 + 100 * index, y: 200 }));
  const scenes = [{ name: "Road", active: true, width: 1000, height: 600, tokens }];
  const gm = await (await openTable({ package: "module", world: { actors, scenes } })).join("Gamemaster");
  await beginCombat(gm, "Ash", "Birch");
  const tracker = await showTab(gm, "combat");
  await tracker.locator(".foreign-banner").waitFor();
  await expect.poll(() => tracker.getByRole("button", { name: "Roll Initiative" }).count()).toBe(2);
  expect(await tracker.locator(".combatant .staredown").count()).toBe(0);

  const actions = await tokenActions(gm, "Ash", "Birch");
  const offered = (await actions.locator("button").allInnerTexts()).map((label) => label.trim());
  expect(offered).toEqual(["Start a staredown", "Is a staredown possible?", expect.stringMatching(/profile/i)]);
  await move(actions, "Start a staredown").click();
  await begin(gm);
  await atTurn(gm, 1);
  await (await tokenActions(gm, "Ash")).getByRole("button", { name: /profile/i }).click();
  await gm.getByRole("dialog", { name: "Staredown profile: Ash" }).waitFor();
});
