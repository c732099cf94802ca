import { expect, test } from "vitest";
import { expectShown } from "./support/cards";
import { chooseFromMenu, notifications, showTab } from "./support/foundry";
import { buttonOn, expectAccessible } from "./support/pages";
import { openTable } from "./support/table";

const SCORES = "Awareness 4, Coordination 3, Ingenuity 5, Presence 2, Resolve 6, Strength 1";
const MARKUP = "<img src=x onerror=alert(1)>";
const WARDEN = `Harbour Warden
Awareness 2 Coordination 2 Ingenuity 2 Presence 3 Resolve 4
Skills: Fighting 3 (Fencing), Piloting 2
Traits: cool, Tough (Minor Good), Fear Factor (2)
Weapons: Arc Lamp L (4/L/L), Fist Strength +2
Equipment: Bulletproof Vest, Key Ring (Gadget, 2 Story Points, +1 to Subterfuge)
Story Points: 3-5
Lines: "Halt, in the name of the harbour."

He never sleeps, and ${MARKUP} is cut into his arm.`;
const EIGHT = [WARDEN, ...Array.from({ length: 7 }, (_, at) => `Sentry ${at + 1}\n${SCORES}`)].join("\n\n");

/** What a stat block should carry over: an actor without its ids and pictures. */
const described = (page, at) =>
  page.evaluate((index) => {
    const actor = game.actors.filter(({ name }) => name === "Harbour Warden")[index];
    const { type, system, items } = actor.toObject();
    const readied = actor.items.get(system.readied).name;
    return { type, system: { ...system, readied }, items: items.map((item) => [item.name, item.type, item.system]) };
  }, at);

test.each([13, 14])(
  "eight pasted characters take three clicks, and one copied out reads back, on v%i",
  async (generation) => {
    const table = await openTable({ generation });
    const gm = await table.join("Gamemaster", { viewport: { width: 1366, height: 768 } });
    await gm.evaluate(() => {
      globalThis.clicks = 0;
      addEventListener("click", ({ detail }) => detail < 2 && globalThis.clicks++, true);
      game.clipboard.copyPlainText = async (text) => (globalThis.copied = text);
    });
    const directory = await showTab(gm, "actors");
    await buttonOn(directory, "Paste stat blocks").dblclick();
    const window = gm.locator(".sd-paste");
    await window.locator("textarea:focus").waitFor();

    await gm.keyboard.insertText("Dear diary");
    await expectShown(window, "No stat block was found.");
    await gm.keyboard.press("ControlOrMeta+A");
    await gm.keyboard.insertText(EIGHT);
    await expectShown(window, "No number was read for Strength", "Taken to be ranged: Arc Lamp", "Piloting 2", MARKUP);
    await expectAccessible(window.locator(".window-content"));
    await buttonOn(window, "Create all 8").dblclick();
    await window.waitFor({ state: "detached" });
    expect(await gm.evaluate(() => [game.actors.size, globalThis.clicks])).toEqual([8, 3]);

    const warden = await described(gm, 0);
    expect(warden.system).toMatchObject({ storyPoints: 5, usualStoryPoints: 5, readied: "Arc Lamp" });
    expect(warden.system.lines).toEqual(["Halt, in the name of the harbour."]);
    expect(warden.system.biography).toMatch(/^<p>Piloting 2<\/p><p>He never sleeps, and &lt;img/);
    expect(warden.items).toMatchObject([
      ["Arc Lamp", "weapon", { ranged: true }],
      ["Fist", "weapon", { ranged: false }],
      ["cool", "trait", { rule: "cool" }],
      ["Tough", "trait", { armour: 1, grade: "minor", kind: "good" }],
      ["Fear Factor", "trait", { rating: 2, leverage: 1 }],
      ["Fencing", "expertise", { skill: "fighting", moves: expect.arrayContaining(["disarm"]) }],
      ["Bulletproof Vest", "armour", {}],
      ["Key Ring", "gear", { storyPoints: 2, bonus: { value: 1, to: ["subterfuge"] } }],
    ]);

    await chooseFromMenu(buttonOn(directory, "Harbour Warden"), "Copy as a stat block");
    await gm.waitForFunction(() => globalThis.copied);
    await gm.evaluate(() => game.staredown.importStatBlocks(globalThis.copied));
    expect(await described(gm, 1)).toEqual(warden);
  },
);

test("a macro is told why its stat blocks were refused, and what was assumed", async () => {
  const table = await openTable();
  const [gm, ana] = await Promise.all(["Gamemaster", "Ana"].map((name) => table.join(name, { noCanvas: true })));
  const answer = (page, ...given) =>
    page.evaluate(
      (all) =>
        game.staredown.importStatBlocks(...all).then(
          (actors) => actors.map(({ type }) => type),
          ({ code }) => code,
        ),
      given,
    );
  expect(await answer(gm, "x".repeat(200_001))).toBe("tooLong");
  expect(await answer(gm, `Ida\n${SCORES}\n`.repeat(101))).toBe("tooMany");
  expect(await answer(gm, null)).toBe("notText");
  expect(await answer(gm, "Dear diary")).toEqual([]);
  expect(await answer(ana, `Ida\n${SCORES}`)).toBe("notAllowed");
  expect(await buttonOn(await showTab(ana, "actors"), "Paste stat blocks").count()).toBe(0);
  expect(await answer(gm, `${MARKUP}\n${SCORES}`, { type: "character" })).toEqual(["character"]);
  await expect.poll(() => notifications(gm)).toContainEqual(expect.stringContaining(`${MARKUP}: No skills were found`));
  expect((await notifications(gm)).join()).not.toContain("already has an actor");
  expect(await gm.evaluate(() => game.actors.size)).toBe(1);
});

test("Create works again after the connection has dropped, and makes nobody twice", async () => {
  const table = await openTable();
  const gm = await table.join("Gamemaster", { noCanvas: true, viewport: { width: 1366, height: 768 } });
  await buttonOn(await showTab(gm, "actors"), "Paste stat blocks").click();
  const window = gm.locator(".sd-paste");
  await window
    .locator("textarea")
    .fill(
      `Name,Awareness,Resolve,Traits,Weapons\nIda,4,6,"Brave: +2 to Resolve, Slow, Fear Factor: +4 to scare",Colt 45\nTotal,4,6`,
    );
  await expectShown(window, "are left out: Total 4 6", "Defence +2, +2 to Resolve", "was taken as part of the name");

  const write = table.server.holdWrites({ type: "Actor" });
  await buttonOn(window, "Create").click();
  await write.reached;
  const outage = table.server.dropConnection("Gamemaster");
  await expect.poll(() => notifications(gm)).toContainEqual(expect.stringContaining("may not have been created"));
  write.release();
  outage.restore();
  await gm.waitForFunction(() => game.socket.connected);
  await buttonOn(window, "Create").click();
  await window.waitFor({ state: "detached" });
  expect(table.server.documents.Actor.map(({ name }) => name)).toEqual(["Ida"]);
});
