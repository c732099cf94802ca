import { expect, test } from "vitest";
import { card, expectShown, fighter, loadDice, yard } from "../support/cards";
import {
  beginCombat,
  exchanges,
  expectExchange,
  makeMove,
  move,
  tokenActions,
  trackerActions,
  unfoldActions,
  unfoldOptions,
} from "../support/combat";
import { closeWindow, openSheet, selectTokens, showTab, targetToken, token } from "../support/foundry";
import { expectAccessible } from "../support/pages";
import { openTable } from "../support/table";

const vera = (more = {}) => fighter("Vera", { owner: "Ana", ...more });
const guards = () => fighter("Guard", { tokens: ["First", "Second", "Third"] });
const named = (...names: string[]) => ({ members: names.map((name) => ({ name })) });
const labels = async (actions) =>
  (await actions.locator("button, [name=opponent] option").allTextContents()).toSorted();

async function play(world, ...names: string[]) {
  const table = await openTable({ world });
  return Promise.all(["Gamemaster", ...names].map((name) => table.join(name)));
}

test("options count for one action, a bad one is refused, and a double click acts once", async () => {
  const [gm, ana] = await play(yard(vera({ ranged: true, points: 1 }), fighter("Guard")), "Ana");
  await loadDice(gm, 1, 1, 1, 1, 1, 1);
  const actions = await tokenActions(ana, "Vera", "Guard");
  await unfoldActions(actions);
  await unfoldOptions(actions);
  await actions.getByLabel("Cover from a shot").selectOption("4");
  await actions.getByLabel("Other Difficulty").fill("2");
  await actions.getByLabel("Spend your last Story Point").check();
  await actions.getByLabel("Kind of trick").selectOption("trip");
  await actions.getByLabel("Modifier to the roll").fill("1.5");
  await expect.poll(() => move(actions, "Trick shot").isDisabled()).toBe(true);
  expect(await actions.locator('[data-key="reasons"]').innerText()).toContain("whole");

  await actions.getByLabel("Modifier to the roll").fill("-1");
  await move(actions, "Trick shot").dblclick();
  const plan = { stance: "trick", trick: "trip", modifier: -1, extraDice: true };
  await expectExchange(ana, { kind: "shot", sides: [{ plan, dice: [1, 1, 1, 1] }, named("Guard")] });
  await expectShown(card(ana), "Cover +4");
  await expect.poll(() => actions.getByLabel("Modifier to the roll").inputValue()).toBe("");
  expect(await actions.getByLabel("Cover from a shot").inputValue()).toBe("");
  expect(await actions.getByLabel("Kind of trick").inputValue()).toBe("disarm");

  await move(actions, "Shoot").click();
  await expectExchange(ana, { sides: [{ dice: [1, 1], difficulty: [["difficulty", 12]] }, {}] });
  await expectShown(card(ana), "Extra action");
  expect(await exchanges(ana)).toHaveLength(2);
});

test("a barred action says why, until a weapon is readied or the GM waives it", async () => {
  const [gm] = await play(yard(fighter("Silas", { ranged: true, readied: "" }), fighter("Guard")));
  const actions = await tokenActions(gm, "Silas");
  await expectShown(actions, "Target a token, or choose an opponent");
  await actions.getByLabel("Opponent").selectOption({ label: "Guard" });
  await unfoldActions(actions);
  await expectShown(actions, "Ready a ranged weapon first.");
  const shoot = move(actions, "Shoot");
  expect(await shoot.isDisabled()).toBe(true);

  await unfoldOptions(actions);
  await actions.getByLabel("Waive").check();
  await expect.poll(() => shoot.isDisabled()).toBe(false);
  await actions.getByLabel("Waive").uncheck();
  await expect.poll(() => shoot.isDisabled()).toBe(true);
  await actions.getByLabel("Readied").selectOption({ label: "Pistol" });
  await shoot.click();
  await expectExchange(gm, { kind: "shot", sides: [{ members: [{ weapon: { name: "Pistol" } }] }, {}] });

  await actions.getByLabel("Attribute of a psychic attack").selectOption("presence");
  await move(actions, "Psychic attack").click();
  await expectExchange(gm, { kind: "psychic", sides: [{ plan: { using: ["presence", "convince"] } }, {}] });
  await move(actions, "Clash of wills").click();
  await expectExchange(gm, { kind: "clash" });
});

test("three selected guards attack as one, and the bonus drops when one is down", { tags: "release" }, async () => {
  const [gm] = await play(yard(fighter("Brute"), guards()));
  await loadDice(gm, 3, 3, 5, 5, 3, 3, 4, 4);
  await targetToken(gm, "Brute");
  await selectTokens(gm, "First", "Second", "Third");
  await token(gm, "First").click({ button: "right" });
  const actions = gm.locator("#token-hud");
  await expectShown(actions, "First, Second, Third As a group");

  await move(actions, "Attack").click();
  await expectExchange(gm, { sides: [named("First", "Second", "Third"), named("Brute")] });
  expect(Object.fromEntries((await exchanges(gm))[0].sides[0].terms)).toMatchObject({ group: 4 });

  await gm.evaluate(async () => {
    await game.combat.combatants.getName("Third").update({ defeated: true });
    await game.combat.nextRound();
  });
  await move(actions, "Attack").click();
  await expectExchange(gm, { round: 2, sides: [named("First", "Second"), named("Brute")] });
  expect(Object.fromEntries((await exchanges(gm))[1].sides[0].terms)).toMatchObject({ group: 2 });
});

test("several targets defend as one, and an ally is offered the open card first", { tags: "release" }, async () => {
  const [gm, ana, ben] = await play(yard(vera(), fighter("Jonah", { owner: "Ben" }), guards()), "Ana", "Ben");
  await targetToken(ana, "First");
  await targetToken(ana, "Second", { add: true });
  const hers = await tokenActions(ana, "Vera");
  await unfoldOptions(hers);
  await hers.getByLabel("Wait for allies").check();
  await move(hers, "Attack").click();

  const first = (await tokenActions(ben, "Jonah", "Second")).locator("button").first();
  await expectShown(first, "Join Vera in the fight");
  await first.click();
  await expectExchange(gm, { status: "open", sides: [named("Vera", "Jonah"), named("First", "Second")] });
  expect(await exchanges(gm)).toHaveLength(1);
});

test("with her canvas off, Ana picks her opponent from a list on the sheet or the tracker", async () => {
  const world = yard(vera(), fighter("Guard"), fighter("Sniper"), fighter("Next Door"));
  world.scenes[0].tokens[2].hidden = true;
  world.scenes[0].walls = [{ _id: "wall000000000000", c: [500, 0, 500, 600] }];
  const table = await openTable({ world });
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana", { noCanvas: true })]);
  const sheet = await openSheet(ana, "Vera");
  const onSheet = sheet.locator(".sd-action-panel");
  await onSheet.getByLabel("Opponent").selectOption({ label: "Guard" });
  expect(await onSheet.getByLabel("Opponent").locator("option").allTextContents()).toEqual(["Choose…", "Guard"]);
  await loadDice(gm, 3, 3, 3, 3);
  await move(onSheet, "Attack").click();
  await expectExchange(ana, { kind: "melee", status: "settled", sides: [named("Vera"), named("Guard")] });
  const offered = await labels(onSheet);
  await closeWindow(sheet);

  const fromTracker = await trackerActions(ana, "Vera");
  await expect.poll(() => labels(fromTracker)).toEqual(offered);
  await makeMove(fromTracker, "Is a staredown possible?");
  await expectExchange(ana, { kind: "start", status: "checks" });
});

test("with no scene and no encounter, Ana asks who is here, and fights the one whom the GM brings in", async () => {
  const { actors } = yard(vera(), fighter("Guard"), fighter("Stranger"));
  const [gm, ana] = await play({ actors }, "Ana");
  const actions = (await openSheet(ana, "Vera")).locator(".sd-action-panel");
  await move(actions, "Ask the GM who is here").dblclick();
  await showTab(gm, "chat");
  await expectShown(card(gm), "Vera is looking for an opponent.");
  expect(await ana.innerHTML("body")).not.toMatch(/Guard|Stranger/);
  await card(gm).getByLabel("Who is here?").selectOption({ label: "Guard" });
  await expectAccessible(card(gm).locator(".staredown"));
  await move(card(gm), "Bring in").click();

  await actions.getByLabel("Opponent").selectOption({ label: "Guard" });
  await move(actions, "Attack").click();
  await expectExchange(ana, { kind: "melee", sides: [named("Vera"), named("Guard")] });
  expect(await ana.innerHTML("body")).not.toContain("Stranger");
  expect(await ana.evaluate("game.messages.size")).toBe(2);
});

test.each(["light", "dark"])(
  "the token menu and tracker pass axe, and leave Foundry's controls clear, in the %s theme",
  async (theme) => {
    const table = await openTable({ world: yard(vera({ points: 3 }), guards(), fighter("<img src=x>")) });
    const gm = await table.join("Gamemaster", { theme });
    await beginCombat(gm, "Vera", "First", "<img src=x>");
    await (await showTab(gm, "combat")).getByText("Story Points for the party").click();

    for (const name of ["Vera", "<img src=x>"]) {
      const actions = await tokenActions(gm, name);
      await unfoldActions(actions);
      await unfoldOptions(actions);
      await expectShown(actions, name);
      for (const control of await gm.locator("#token-hud .control-icon").all()) await control.click({ trial: true });
      await expectAccessible(gm.locator("#token-hud .staredown, #combat .staredown"));
      expect(await gm.innerHTML("body")).not.toContain("STAREDOWN.");
      expect(await gm.locator('img[src="x"]').count()).toBe(0);
    }
  },
);
