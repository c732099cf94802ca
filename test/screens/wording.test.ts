import { expect, test } from "vitest";
import { beatBetween } from "../../src/foundry/scene/beats/beats";
import { soundOfBeat, soundOfLock } from "../../src/foundry/scene/beats/sound";
import { marksOf } from "../../src/foundry/scene/map/marks";
import { fullScript } from "../../src/foundry/scene/stage/script";
import { fallbackText } from "../../src/foundry/words/plain-text";
import { actions, FAILS, PISTOL, quietTurn, threats } from "../referee/staredown/scenes";
import { openScreens } from "./support/table";

const GUN_WORDS = /\b(fire[sd]?|firing|shoots?|shooting|shots?|guns?|volley|trigger|bullets?)\b|crosshairs/i;
const WOUND_WORDS = /\b(hits?|strikes?|blows?|surrenders?|surrendered|damage)\b/i;

const BAT = { name: "Cricket bat", damage: "2", ranged: false };

/** All that a reader or a screen reader gets from some HTML: its text, its labels and its icons. */
function wordsIn(html: string) {
  const labels = [...html.matchAll(/(?:aria-label|title|placeholder|data-confirm)="([^"]*)"|\b(fa-[\w-]+)/g)];
  return [html.replace(/<[^>]*>/g, " "), ...labels.map(([, label, icon]) => label ?? icon)].join(" ");
}

const wordsOn = ({ heading, title, caption, verdicts = [], faces }) => [
  ...[heading, title, caption, ...verdicts],
  ...faces.flatMap(({ card, note, line }) => [card?.text, card?.icon, note, line]),
];

/** Four go through a turn, a yield, an attack, a choice to hold back and the hits. Gives all that anyone met on the way. */
async function playToTheEnd(stakes: string, weapons: Record<string, object>) {
  const owners = { vera: ["ana"], jonah: ["ben"], mags: [], lenny: [] };
  const figures = Object.entries(owners).map(([uuid, players]) => [
    uuid,
    { owners: players, storyPoints: 0, weapon: weapons[uuid] ?? weapons.all },
  ]);
  const { table, gm, ana, ben, cy } = await openScreens({ figures: { ...Object.fromEntries(figures), finch: {} } });
  const met = { words: [], sounds: new Set(), marks: new Set() };
  let before;
  const look = () => {
    const staredown = structuredClone(table.staredown());
    for (const viewer of [gm, ana, ben, cy]) {
      const window = viewer.panel();
      if (viewer === gm && staredown.phase.kind !== "ended") window.unfold("GM's tools");
      const cards = table.cards().map(({ id }) => viewer.card(id));
      met.words.push(...[window, ...cards].map(({ html }) => wordsIn(html)));
    }
    if (staredown.phase.kind !== "ended") met.words.push(wordsIn(ben.actions("jonah").html));
    met.words.push(...table.cards().map(fallbackText));
    const beat = beatBetween(before, staredown);
    const cuts = beat ? fullScript(beat, staredown) : [];
    met.words.push(...cuts.flatMap(wordsOn));
    for (const { sound } of cuts) met.sounds.add(sound);
    met.sounds.add(soundOfLock(staredown)).add(beat && soundOfBeat(beat, staredown));
    const spotOf = (uuid) => ({ x: 200 * Object.keys(owners).indexOf(uuid), y: 0, radius: 50 });
    for (const { kind } of marksOf(staredown, { spotOf, pixel: 1 }).lines) met.marks.add(kind);
    before = staredown;
  };

  const entrants = [
    { uuid: "vera", situation: 3, demand: "Names." },
    { uuid: "jonah", situation: 2 },
    { uuid: "mags", situation: 1, hostage: { uuid: "finch" }, demand: "Leave me be." },
    { uuid: "lenny", situation: 0 },
  ];
  await table.gm.does({ kind: "start", combat: null, entrants, stakes });
  look();
  const aims = { vera: "mags", jonah: "lenny", mags: "vera", lenny: "vera" };
  await quietTurn(table, aims);
  look();
  await threats(table, aims);
  look();
  await actions(table, { vera: "attack", jonah: "tactical", mags: "offensive", lenny: "yield" });
  look();
  table.secretDice(...FAILS);
  await table.as("ben").declare("jonah", { kind: "holdFire", hold: true });
  expect(table.staredown().phase).toMatchObject({ kind: "ended", by: "volley" });
  look();
  const sentences = met.words.flatMap((text) => text?.split(/\s{2,}|\n/) ?? []);
  return { ...met, matching: (pattern) => [...new Set(sentences.filter((one) => pattern.test(one)))] };
}

test("a gunfight is told, drawn and heard as one", async () => {
  const { matching, sounds, marks } = await playToTheEnd("wounds", { all: { ...PISTOL, name: "Revolver" } });
  expect(matching(GUN_WORDS)).toEqual(expect.arrayContaining(["Hold fire", "Fires", "fa-crosshairs"]));
  expect([sounds.has("shot"), sounds.has("lock"), marks.has("shot")]).toEqual([true, true, true]);
});

test("nobody fires a cricket bat", async () => {
  const { matching, sounds } = await playToTheEnd("lives", { all: BAT });
  expect(matching(GUN_WORDS)).toEqual([]);
  expect(matching(/strikes/)).not.toEqual([]);
  expect([sounds.has("shot"), sounds.has("lock"), sounds.has("blow")]).toEqual([false, false, true]);
});

test("nor does the one with the bat in a gunfight", async () => {
  const { matching } = await playToTheEnd("wounds", { all: PISTOL, jonah: BAT });
  expect(matching(/jonah (fires|strikes)/).join()).toMatch(/jonah strikes/);
  expect(matching(/jonah fires/)).toEqual([]);
});

test("an argument has no shot, blow or wound in it, though everyone in it is armed", async () => {
  const { matching, sounds, marks } = await playToTheEnd("words", { all: { ...PISTOL, name: "Revolver" } });
  expect([...matching(GUN_WORDS), ...matching(WOUND_WORDS)]).toEqual([]);
  expect(matching(/mags loses the argument to vera/)).not.toEqual([]);
  expect(["shot", "lock", "blow"].filter((sound) => sounds.has(sound))).toEqual([]);
  expect([...marks]).toEqual(["threat", "argument"]);
});
