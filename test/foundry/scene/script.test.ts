import { expect, test } from "vitest";
import { beatBetween, someoneLocked } from "../../../src/foundry/scene/beats/beats";
import { soundOfBeat } from "../../../src/foundry/scene/beats/sound";
import { briefScript, fullScript } from "../../../src/foundry/scene/stage/script";
import {
  actions,
  duel,
  FAILS,
  GOOD,
  PISTOL,
  quietTurn,
  standOff,
  threats,
  threeWay,
} from "../../referee/staredown/scenes";
import { openTable } from "../../referee/table";
import { speakEnglish } from "./english";

speakEnglish();

/** What the stage shows for whatever `deed` does. */
async function filmed(table, deed) {
  const before = structuredClone(table.staredown());
  await deed();
  const after = table.staredown();
  const beat = beatBetween(before, after);
  return { beat, before, after, cuts: beat && fullScript(beat, after), brief: beat && briefScript(beat, after) };
}

const lengthOf = (cuts) => cuts.reduce((sum, { ms }) => sum + ms, 0);
const kinds = (cuts) => cuts.map(({ kind }) => kind);
const cards = ({ faces }) => faces.map(({ name, card }) => `${name}: ${card?.text}`);

test("a duel opens on each face, and then on both", async () => {
  const staredown = (await duel()).staredown();
  const cuts = fullScript(beatBetween(undefined, staredown), staredown);
  expect(cuts.map(({ faces }) => faces.map(({ name }) => name))).toEqual([["vera"], ["mags"], ["vera", "mags"]]);
  expect(cuts.map(({ sound }) => sound)).toEqual(["opening", undefined, undefined]);
});

test("a lock-in is heard, a change of mind is not, and the choices then turn over together with their lines", async () => {
  const table = await duel();
  const lock = await filmed(table, () => table.as("ana").act("vera", "tactical"));
  expect([lock.beat, someoneLocked(lock.before, lock.after)]).toEqual([null, true]);
  const change = await filmed(table, () => table.as("ana").act("vera", "offensive", "Drop it."));
  expect([change.beat, someoneLocked(change.before, change.after)]).toEqual([null, false]);

  const { cuts } = await filmed(table, () => actions(table, { mags: "defensive" }, FAILS, FAILS));
  expect(kinds(cuts)).toEqual(["choices"]);
  expect(cards(cuts[0])).toEqual(["vera: Offensive", "mags: Defensive"]);
  expect(cuts[0].faces.map(({ line }) => line)).toEqual(["Drop it.", ""]);
  expect(lengthOf(cuts)).toBeLessThanOrEqual(2000);

  const back = await filmed(table, () => table.gm.does({ kind: "stepBack", ...table.at() }));
  expect(back.beat).toBeNull();
});

test("a turn looks and sounds the same whatever the dice did to anyone's Defence", async () => {
  const shown = [];
  for (const dice of [FAILS, GOOD]) {
    const table = await duel();
    const { cuts, beat, after } = await filmed(table, () =>
      actions(table, { vera: "offensive", mags: "tactical" }, dice, dice),
    );
    shown.push({ cuts, sound: soundOfBeat(beat, after), defence: table.gm.knows("mags").defence });
  }
  expect(shown[0].defence).not.toBe(shown[1].defence);
  expect({ ...shown[0], defence: 0 }).toEqual({ ...shown[1], defence: 0 });
});

test("a surrender gets its moment: a long one at the end, and a share of the turn while others stare on", async () => {
  const two = await standOff({ vera: {}, mags: { hostage: { uuid: "finch" } } });
  await threats(two, {});
  const ending = await filmed(two, () => actions(two, { vera: "defensive", mags: "yield" }, FAILS));
  expect(kinds(ending.cuts)).toEqual(["choices", "surrender"]);
  expect(ending.cuts[1].caption).toBe("mags yields. finch is free.");
  expect(lengthOf(ending.cuts)).toBeGreaterThan(3000);

  const three = await threeWay();
  await threats(three, { vera: "mags", jonah: "mags", mags: "vera" });
  const chosen = { vera: "defensive", jonah: "defensive", mags: "yield" };
  const goesOn = await filmed(three, () => actions(three, chosen, FAILS, FAILS));
  expect(kinds(goesOn.cuts)).toEqual(["choices", "surrender"]);
  expect(lengthOf(goesOn.cuts)).toBeLessThanOrEqual(2000);
});

test("a volley uncovers the Defences, fires wave by wave, and does not show the choices twice", async () => {
  const figures = { vera: { weapon: { ...PISTOL, name: "Revolver" } }, jonah: { weapon: { ...PISTOL, name: "Bow" } } };
  const table = await standOff({ vera: { situation: 3 }, jonah: { situation: 1 }, mags: {} }, figures);
  const aims = { vera: "mags", jonah: "vera", mags: "vera" };
  await quietTurn(table, aims);
  await threats(table, aims);
  const drawn = await filmed(table, () => actions(table, { vera: "attack", jonah: "tactical", mags: "offensive" }));
  expect(kinds(drawn.cuts)).toEqual(["choices", "defences"]);
  expect(drawn.cuts[1].faces.map(({ defence }) => defence)).toEqual(["13", "11", "10"]);
  expect(lengthOf(drawn.cuts)).toBeLessThanOrEqual(2000);

  const { cuts, brief } = await filmed(table, () =>
    table.as("ben").declare("jonah", { kind: "holdFire", hold: false }),
  );
  expect(kinds(cuts)).toEqual(["defences", "wave", "wave", "aftermath"]);
  expect(cuts.slice(1, 3).map(({ caption, sound }) => [caption, sound])).toEqual([
    ["vera hits mags.", "shot"],
    ["jonah hits vera.", "blow"],
  ]);
  expect(cards(cuts[3])).toEqual(["vera: Hit", "jonah: Standing", "mags: Hit"]);
  expect(brief.map(({ kind, sound }) => [kind, sound])).toEqual([["aftermath", "shot"]]);
});

test("twelve who fire one after another are all shown within six seconds, and no face lights up again once it is dark", async () => {
  const names = Array.from({ length: 12 }, (_, index) => `gun${index}`);
  const table = await openTable({ figures: Object.fromEntries(names.map((name) => [name, { weapon: PISTOL }])) });
  const entrants = names.map((uuid, index) => ({ uuid, situation: 20 - index }));
  await table.gm.does({ kind: "start", combat: null, entrants });
  const opening = fullScript({ kind: "opening" }, table.staredown());
  expect(opening.map(({ faces }) => faces.length)).toEqual([4, 4, 4, 12]);

  // Each aims at someone who has already fired, and the first at the last.
  const aims = Object.fromEntries(names.map((name, index) => [name, names.at(index - 1)]));
  await quietTurn(table, aims);
  await table.wait(2000);
  await threats(table, aims);
  const { cuts } = await filmed(table, () => actions(table, Object.fromEntries(names.map((name) => [name, "attack"]))));
  expect(kinds(cuts)).toEqual(["choices", "defences", ...Array(11).fill("crossfire"), "aftermath"]);
  expect(lengthOf(cuts)).toBeLessThanOrEqual(6000);
  for (const place of names.keys()) {
    const lights = cuts.map(({ faces }) => (faces[place].look === "down" ? "-" : "o")).join("");
    expect(lights).toMatch(/^o+-*$/);
  }
  expect(cuts.flatMap(({ faces }) => faces).filter(({ look }) => look === "hit")).toEqual([]);
});

test("leverage is seen as it is played, and the turn takes no longer for it", async () => {
  const table = await standOff({ vera: { leverage: ["the ledger"] }, mags: { situation: 30 } });
  await table.as("ana").declare("vera", { kind: "action", action: "offensive", line: "", leverage: true });
  const { cuts } = await filmed(table, () => actions(table, { mags: "defensive" }, FAILS, FAILS, FAILS));
  expect(kinds(cuts)).toEqual(["leverage", "choices"]);
  expect(cuts[0]).toMatchObject({ caption: "vera plays leverage: the ledger.", sound: "leverage" });
  expect(cuts[1].faces.map(({ leverage }) => leverage)).toEqual(["Leverage", undefined]);
  expect(lengthOf(cuts)).toBeLessThanOrEqual(2000);
});

test("the last picture says whose demand stands, and a deal has a picture of its own", async () => {
  const table = await standOff({ vera: { demand: "Drop it." }, mags: { demand: "A car." } });
  const by = (uuid) => ({ combat: table.combat, staredown: table.staredown().id, who: table.idOf(uuid) });
  const { cuts, brief } = await filmed(table, () => actions(table, { vera: "defensive", mags: "yield" }, FAILS));
  expect([cuts.at(-1).verdicts, brief[0].verdicts]).toEqual(Array(2).fill(["vera's demand stands: “Drop it.”"]));
  expect(lengthOf(cuts)).toBeLessThanOrEqual(6000);

  await table.gm.does({ kind: "stepBack", ...table.at() });
  await table.gm.does({ kind: "offer", ...by("mags"), terms: "Half each." });
  const accept = { kind: "answerOffer", ...by("vera"), offer: table.staredown().offer.id, accept: true };
  const deal = await filmed(table, () => table.as("ana").does(accept));
  expect(deal.cuts).toMatchObject([{ kind: "deal", title: "A deal", caption: "“Half each.”", sound: "deal" }]);
});
