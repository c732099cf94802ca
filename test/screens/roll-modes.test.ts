import { describe, expect, test } from "vitest";
import { fallbackText } from "../../src/foundry/words/plain-text";
import { engage, fighter, openYard, pointsOf } from "./support/yard";

const RESULT = /Good|Success|Fantastic|Failure|Bad|Disastrous|Succeeded|wins|hits|misses/;

const yard = (ranged = false) =>
  openYard({
    Vera: fighter({ owner: "ana", points: 5, ranged }),
    Jonah: fighter({ owner: "ben", points: 5 }),
    Guard: fighter({ ranged }),
  });

const seesDice = (screen) => screen.texts("sd-die").length > 0;

function expectNothingTold(screen) {
  expect(screen.html).not.toMatch(/sd-die|sd-won|Story Point/);
  expect(screen.text).not.toMatch(RESULT);
  screen.shows("Rolled in private.");
}

describe("a called roll", () => {
  /** Vera fails it, and Jonah has yet to roll. */
  async function veraRolls(called: string, answered: string) {
    const screens = await yard();
    const { table, gm, ana } = screens;
    await gm.tab.does({ kind: "call", who: ["Vera", "Jonah"], using: ["awareness", "resolve"], visibility: called });
    expect(ana.card().buttons("Roll for Vera")).toHaveLength(1);
    table.publicDice(1, 2);
    await ana.tab.does({ kind: "answerCall", ...table.on(), visibility: answered });
    return screens;
  }

  test.each([
    ["public", "public", true, true],
    ["gm", "public", true, false],
    ["self", "public", true, false],
    ["blind", "public", false, false],
    ["blind", "gm", false, false],
    ["public", "gm", true, false],
    ["public", "self", true, false],
    ["public", "blind", false, false],
  ])("called as %s and rolled as %s: its roller sees it %s, and another %s", async (called, answered, own, other) => {
    const { table, gm, ana, ben } = await veraRolls(called, answered);
    expect([gm, ana, ben].map((viewer) => seesDice(viewer.card()))).toEqual([true, own, other]);
    gm.card().shows("Failed: 1");
    if (!own) expectNothingTold(ana.card());
    if (!other) expect(ben.card().text).not.toMatch(RESULT);
    expect(ben.card().buttons("Roll for Jonah")).toHaveLength(1);
    expect(RESULT.test(fallbackText(table.card())), "the message's own words").toBe(other);
  });

  test("a GM's screen that the room shares shows no private result", async () => {
    const { table, gm } = await veraRolls("blind", "public");
    await table.change((documents) => (documents.settings = { ...documents.settings, sharedScreen: true }));
    expectNothingTold(gm.card().within({ "data-key": "part0" }));
  });

  test("the GM's own mode holds when rolling for the rest", async () => {
    const { table, gm, ben } = await veraRolls("public", "public");
    await gm.tab.does({ kind: "rollForRest", card: table.card().id, visibility: "blind" });
    expectNothingTold(ben.card().within({ "data-key": "part1" }));
  });
});

describe("a blind exchange", () => {
  test.each([
    ["contest", "contest"],
    ["psychic", "attack"],
  ])("a lost %s tells its player nothing, and does not wait for her Story Points", async (how, stance) => {
    const { table, ana } = await yard();
    table.publicDice(1, 1, 6, 6);
    await engage(ana, "Vera", "Guard", { how, plan: { stance }, visibility: "blind" });
    expectNothingTold(ana.card());
    expect(table.card().parts[0].status).toBe("settled");
  });

  test("a blind shot tells its shooter nothing, hit or miss", async () => {
    const { table, ana } = await yard(true);
    for (const face of [1, 6]) {
      table.publicDice(face, face);
      await engage(ana, "Vera", "Guard", { how: "shot", visibility: "blind" });
      expectNothingTold(ana.card());
    }
  });

  test("she can answer it, and escape its harm, without seeing its dice", async () => {
    const { table, gm, ana } = await yard();
    await engage(gm, "Guard", "Vera", { visibility: "blind" });
    table.publicDice(3, 4, 3, 3);
    await ana.card().click("Attack");
    expect(seesDice(ana.card())).toBe(false);
    await ana.card().click(/no damage/);
    expect(pointsOf(table, "Vera")).toBe(4);
  });
});

test.each(["gm", "self", "blind"])("harm dealt as %s tells each victim only of their own", async (visibility) => {
  const { gm, ana } = await yard();
  await gm.tab.does({ kind: "harm", who: ["Vera", "Jonah"], damage: "2", visibility });
  ana.card().shows("Vera");
  expect(ana.card().text).not.toContain("Jonah");
});

test("a friend's help that is rolled in private shows its dice to her and the GM alone", async () => {
  const { table, gm, ana, ben } = await yard();
  await gm.tab.start("Vera", "Guard");
  const { combat, staredown, who: helps } = table.at("Vera");
  const how = { how: "He rattles the door", using: ["presence", "convince"] };
  await ben.tab.does({ kind: "help", combat, staredown, friend: "Jonah", helps, ...how, visibility: "gm" });
  expect([gm, ben, ana].map((viewer) => seesDice(viewer.card(table.card().id)))).toEqual([true, true, false]);
});
