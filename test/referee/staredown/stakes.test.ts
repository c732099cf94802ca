import { describe, expect, test } from "vitest";
import { weaponKindOf } from "../../../src/rules/staredown/arms";
import { openTable } from "../table";
import { actions, FAILS, lastReport, PISTOL, pointsLost, quietTurn } from "./scenes";

async function playFor(stakes: string, mags = {}, settings = {}) {
  const figures = { vera: { owners: ["ana"], weapon: PISTOL }, mags: { weapon: PISTOL, storyPoints: 0, ...mags } };
  const table = await openTable({ figures, settings });
  const entrants = [
    { uuid: "vera", situation: 5 },
    { uuid: "mags", situation: 0 },
  ];
  await table.gm.does({ kind: "start", combat: null, entrants, stakes });
  return table;
}

async function veraFiresFirst(stakes: string, mags = {}, settings = {}) {
  const table = await playFor(stakes, mags, settings);
  await quietTurn(table);
  await actions(table, { vera: "attack", mags: "defensive" });
  return table;
}

describe("with lives at stake", () => {
  test("the weakest weapon puts its victim out, whatever their armour", async () => {
    const table = await veraFiresFirst("lives", { armour: 20 });
    expect(table.card().parts[0].injury.harm).toBe("lethal");
    expect(table.figure("mags").defeated).toBe(true);
  });

  test("the hit can be escaped as any other", async () => {
    const table = await veraFiresFirst("lives", { storyPoints: 4 });
    await table.gm.does({ kind: "spend", ...table.on(), who: "mags", spend: "escape", points: 4 });
    expect([table.figure("mags").defeated, pointsLost(table, "mags")]).toEqual([false, 0]);
  });

  test("a host's actor loses all their hit points, and Undo gives them back", async () => {
    const table = await veraFiresFirst(
      "lives",
      { foreign: true, hitPoints: 137, hostArmour: "unknown" },
      { hostAutoApply: true },
    );
    expect(table.figure("mags").hitPoints).toBe(0);
    const { id, hostHits } = table.cards().at(-1);
    await table.gm.does({ kind: "undoHit", card: id, hit: 0, phase: hostHits[0].phase });
    expect(table.figure("mags").hitPoints).toBe(137);
  });

  test("a host's actor whose hit points cannot be found is told of a Lethal", async () => {
    const table = await veraFiresFirst("lives", { foreign: true });
    expect(table.cards().at(-1).hostHits).toMatchObject([{ state: { kind: "told", harm: "lethal" } }]);
  });
});

describe("with words at stake", () => {
  test.each([{}, { foreign: true, hitPoints: 9 }])("whoever is hit has lost, and comes to no harm", async (mags) => {
    const table = await veraFiresFirst("words", mags, { hostAutoApply: true });
    const { report, parts, hostHits = [] } = table.cards().at(-1);
    expect(report).toMatchObject({ stakes: "words", outcomes: [{ fate: "standing" }, { fate: "hit" }] });
    expect([parts, hostHits]).toEqual([[], []]);
  });

  test("giving in leaves no mark", async () => {
    const table = await playFor("words");
    await actions(table, { vera: "defensive", mags: "yield" }, FAILS);
    expect([lastReport(table).ended, table.statuses("mags")]).toEqual(["oneSide", []]);
  });

  test("a start card counts only the threat and the mind, and its staredown is played for words", async () => {
    const table = await openTable({ figures: { vera: { owners: ["ana"], at: 0 }, mags: { at: 9 } } });
    const plan = { stance: "staredown" };
    await table.as("ana").does({ kind: "propose", combat: null, who: "vera", targets: ["mags"], plan });
    const { unmet } = table.card().parts[0].start;
    expect(unmet).toEqual(["reach"]);
    await table.gm.does({ kind: "rule", ...table.on(), unmet, animal: false, stakes: "words" });
    await table.gm.does({ kind: "lock", ...table.on(), side: 1, plan });
    expect(table.staredown().stakes).toBe("words");
  });
});

describe("the directory's own copy of an NPC with unlinked tokens", () => {
  test("is not wounded by a volley until the GM applies it", async () => {
    const table = await veraFiresFirst("wounds", { original: true });
    expect(pointsLost(table, "mags")).toBe(0);
    await table.gm.does({ kind: "close", ...table.on() });
    expect(pointsLost(table, "mags")).toBe(4);
  });

  test("loses no hit points by itself in another game system", async () => {
    const table = await veraFiresFirst(
      "wounds",
      { original: true, foreign: true, hitPoints: 9 },
      { hostAutoApply: true },
    );
    expect([table.figure("mags").hitPoints, table.cards().at(-1).hostHits[0].state.kind]).toEqual([9, "ready"]);
  });

  test("is not marked as surrendered, which every token of it would be", async () => {
    const table = await playFor("wounds", { original: true });
    await actions(table, { vera: "defensive", mags: "yield" }, FAILS);
    expect(table.statuses("mags")).toEqual([]);
  });

  test("waits for the GM in an ordinary fight too, until it has been hurt once", async () => {
    const mags = { original: true, storyPoints: 0, strength: 9, stance: "attack" };
    const table = await openTable({ figures: { vera: { owners: ["ana"], weapon: PISTOL }, mags } });
    const shoot = async () => {
      table.publicDice(6, 6);
      const shot = { how: "shot", who: ["vera"], targets: ["mags"], plan: { stance: "attack" } };
      await table.as("ana").does({ kind: "engage", combat: null, ...shot });
      return table.card().parts[0].status;
    };
    expect(await shoot()).toBe("waiting");
    await table.gm.does({ kind: "close", ...table.on() });
    expect(await shoot()).toBe("settled");
  });
});

test.each([
  ["Colt .45", true, "firearm"],
  ["Sawn-off shotgun", true, "firearm"],
  ["Light Crossbow", true, "ranged"],
  ["Blowgun", true, "ranged"],
  ["Fire Bolt", true, "ranged"],
  ["Longsword +1", false, "blade"],
  ["Cricket bat", false, "melee"],
  ["Unarmed Strike", false, "unarmed"],
  ["", false, "unarmed"],
])("the words for %j are those of its kind", (name, ranged, kind) => {
  expect(weaponKindOf({ weapon: { name, ranged }, animal: false })).toBe(kind);
});
