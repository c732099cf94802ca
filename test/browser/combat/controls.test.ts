import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { cutOff, setTheme } from "../access/inspect";
import { command, engage, expectShown, fighter, figure, loadDice, yard } from "../support/cards";
import { beginCombat, exchanges, move, tokenActions, unfoldActions, unfoldOptions } from "../support/combat";
import { closeWindow, combatantRow, openSheet, showTab, token, windowTitled } from "../support/foundry";
import { call } from "../support/host";
import { click, expectAccessible } from "../support/pages";
import { openTable } from "../support/table";

const GUARDS = ["Abe", "Bo", "Cal", "Dot", "Eli Winterbottom-Smythe"];
const PARTY = ["Vera", "Jonah", "Odile"];

/** It passes axe in both themes, nothing is cut off, and no text is under 12 pixels. */
async function expectLegible(screen: Locator) {
  for (const theme of ["light", "dark"]) {
    await setTheme(screen.page(), theme);
    await expectAccessible(screen);
  }
  const small = await screen
    .locator("*")
    .evaluateAll((elements) =>
      elements
        .filter((element) => element.checkVisibility() && parseFloat(getComputedStyle(element).fontSize) < 12)
        .flatMap(({ childNodes }) => [...childNodes].flatMap((node) => node.data?.trim() || [])),
    );
  expect.soft(small).toEqual([]);
}

/** Whether a click in its middle would reach it. */
const isUppermost = (target: Locator) =>
  target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("at 1366×768 eight rows fit, five NPCs open fire in 5 inputs, and a token's menu shows 5 buttons at most", async () => {
  const world = yard(
    fighter("Vera", { owner: "Ana", ranged: true, points: 2 }),
    fighter("Jonah", { owner: "Ben" }),
    fighter("Odile", { owner: "Ana" }),
    fighter("Guard", { tokens: GUARDS, ranged: true }),
  );
  const table = await openTable({ world });
  const viewport = { width: 1366, height: 768 };
  const [gm, ana] = await Promise.all(["Gamemaster", "Ana"].map((name) => table.join(name, { viewport })));
  const [tracker] = await Promise.all([gm, ana].map((page) => showTab(page, "combat")));
  const combat = await beginCombat(gm, ...PARTY, ...GUARDS);
  const overflow = () => tracker.locator(".combat-tracker").evaluate((rows) => rows.scrollHeight - rows.clientHeight);
  await loadDice(gm, 4, 4, ...Array(10).fill(1));
  await engage(ana, "Vera", "Abe", { how: "shot" });
  await command(gm, { kind: "takeCover", combat, who: figure("Abe"), cover: 4 });
  for (const who of PARTY) await command(gm, { kind: "evade", combat, who: figure(who), on: true, waive: true });

  // A pick from a list counts as two inputs.
  await gm.evaluate(() => {
    globalThis.inputs = 0;
    for (const [type, count] of Object.entries({ pointerdown: 1, keydown: 1, change: 2 }))
      addEventListener(type, () => (globalThis.inputs += count), true);
  });
  await click(tracker, "NPC targets (5)");
  const targets = windowTitled(gm, "Targets for the NPCs");
  for (const [who, foe] of Object.entries({ "All of them": "Vera", Bo: "Jonah", Cal: "Odile" }))
    await click(targets.getByRole("group", { name: who, exact: true }), foe);
  await expectLegible(targets.locator(".window-content"));
  await click(targets, "Attack now (5)");
  const shotsFired = async () =>
    (await exchanges(gm)).slice(1).map(({ sides }) => sides.map(({ members }) => members[0].name).join(" at "));
  await expect
    .poll(async () => (await shotsFired()).toSorted())
    .toEqual(["Abe at Vera", "Bo at Jonah", "Cal at Odile", "Dot at Vera", `${GUARDS[4]} at Vera`]);
  expect(await gm.evaluate("inputs")).toBe(5);

  await gm.getByRole("button", { name: "Next Round" }).click();
  await expectShown(tracker, "NPCs again (5)");
  await expectLegible(tracker.locator(".staredown"));
  expect.soft(await overflow()).toBe(0);
  const heights = await tracker.locator(".combatant").evaluateAll((rows) => rows.map((row) => row.offsetHeight));
  expect.soft(heights.filter((height) => height < 60)).toHaveLength(8);

  await click(combatantRow(ana, "Vera"), "Cover and details of Vera");
  const actions = await tokenActions(ana, "Vera", "Abe");
  const buttons = actions.locator("button:visible");
  await expect.poll(() => buttons.allInnerTexts()).toEqual(["Shoot", "Evade", "Start a staredown"]);
  await expectLegible(actions);
  const place = await move(actions, "Shoot").boundingBox();
  await unfoldActions(actions);
  await unfoldOptions(actions);
  await expectLegible(actions);
  expect.soft(await cutOff(actions)).toEqual([]);
  await ana.locator(".sd-hud").evaluate((panel) => panel.scrollTo(0, 0));
  expect.soft(await move(actions, "Shoot").boundingBox()).toMatchObject({ x: place.x, y: place.y });
  for (const summary of await actions.locator("summary").all()) await summary.click();

  const sheet = await openSheet(ana, "Vera");
  await sheet.getByText("Options for a fight").waitFor();
  await expectLegible(sheet.locator(".window-content"));
  await unfoldOptions(sheet);
  expect.soft(await sheet.getByLabel("Extra action").count()).toBe(1);
  await sheet.getByLabel("Wait for allies").scrollIntoViewIfNeeded();
  await closeWindow(sheet);

  await token(gm, "Abe").dblclick();
  await windowTitled(gm, "NPC: Abe (token in Yard)").waitFor();

  await showTab(ana, "chat");
  await call(gm, "start", [figure("Vera"), figure("Dot")]);
  const ours = ana.locator(".sd-staredown-window");
  await ours.getByRole("button", { name: /^Tactical/ }).waitFor();
  const openMenu = (name: string) =>
    ana.evaluate(async (uuid) => void (await canvas.hud.token.bind(fromUuidSync(uuid).object)), figure(name));
  await ana.evaluate(() => canvas.pan({ x: 500, y: 300 }));
  await openMenu("Vera");
  await expect
    .poll(() => buttons.allInnerTexts())
    .toEqual(["Offensive", "Tactical", "Defensive", "Open the staredown"]);
  await expectLegible(actions);
  for (const button of await buttons.all()) expect.soft(await isUppermost(button)).toBe(true);

  await closeWindow(ours);
  await openMenu("Odile");
  await move(actions, "Help in the staredown").click();
  await ours.waitFor();
});
