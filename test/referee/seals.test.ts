import * as v from "valibot";
import { expect, test } from "vitest";
import { secretDie } from "../../src/referee/ports/chance";
import { cardSealSize, cardSealSpec } from "../../src/referee/model/card-secrets";
import { Keyring } from "../../src/referee/secrets/keyring";
import { LIMITS } from "../../src/referee/model/limits";
import { staredownSealSpec, EARLIER_TURNS, sealSize } from "../../src/referee/model/staredown-secrets";
import { Vault } from "../../src/referee/secrets/vault";
import { MAX_SWITCHES } from "../../src/referee/model/card";
import { longestJson, roomFor } from "../../src/referee/model/room";
import { TRAITS } from "../../src/rules/character";
import { REMEMBERED_TURNS } from "../../src/rules/staredown/sight";
import { SeededChance } from "../../tools/simulation/chance";
import { memorySlot } from "../../tools/simulation/server";
import { openDuel } from "./duel";
import { OK, openTable } from "./table";

const LOCK = { kind: "cardSeal", binding: "here", schema: v.string() };
const LONGEST_LINES = ["語", "😀", '"', "\\", "\u2028", "\u0000", "\ud800"].map((letter) =>
  letter.repeat(LIMITS.speechLength / letter.length),
);

function newVault(seed = 1) {
  const chance = new SeededChance(seed);
  return new Vault(new Keyring(memorySlot(), chance, () => {}), chance);
}

test("a seal opens only with its key, on its own document, and unaltered", () => {
  const vault = newVault();
  const seal = vault.seal("Defence 9", LOCK, 64, null);
  expect(vault.open(seal, LOCK)).toBe("Defence 9");
  expect(atob(seal.box)).not.toContain("Defence");
  expect(newVault(2).open(seal, LOCK)).toBeNull();
  expect(vault.open(seal, { ...LOCK, binding: "there" })).toBeNull();
  const altered = seal.box.slice(0, 40) + (seal.box[40] === "A" ? "B" : "A") + seal.box.slice(41);
  for (const box of [altered, seal.box.slice(0, 8), "", "not base 64!"])
    expect(vault.open({ ...seal, box }, LOCK)).toBeNull();
});

test("the same secret is sealed under a fresh nonce each time", () => {
  const vault = newVault();
  const nonces = Array.from({ length: 100 }, () => atob(vault.seal("same", LOCK, 64, null).box).slice(0, 24));
  expect(new Set(nonces).size).toBe(100);
});

test("a secret that outgrows its room is an error, never a longer seal", () => {
  expect(() => newVault().seal("x".repeat(63), LOCK, 64, null)).toThrow(RangeError);
});

test("a seal of an earlier format takes its steps as it is opened, and one of a later format stays shut", () => {
  const nerve = { mentalStrength: 10, traits: [], traitModifier: 0, woundLines: 0 };
  const old = { nerve, situation: 0, adjustment: 0, defence: 9, ceiling: 10, temperament: null, choice: null, log: [] };
  const [vault, lock] = [newVault(), staredownSealSpec("combat", { id: "staredown" })];
  const seal = vault.seal({ p1: old }, lock, 1000, null);
  expect(vault.open({ ...seal, format: 2 }, lock)).toMatchObject({
    p1: { defence: 9, opened: 9, hunch: null, lines: [] },
  });
  expect(vault.open({ ...seal, format: seal.format + 1 }, lock)).toBeNull();
});

test("a seal's room follows from its schema, and a part with no bound is an error", () => {
  const Said = v.object({ lines: roomFor("turns", v.array(v.pipe(v.string(), v.maxLength(5)))), shouted: v.boolean() });
  const longest = JSON.stringify({ lines: Array(3).fill("語".repeat(5)), shouted: false });
  expect(longestJson(Said, { turns: 3 }) - Buffer.byteLength(longest)).toBeOneOf([0, 1, 2]);
  expect(() => longestJson(v.object({ line: v.string() }))).toThrow("needs a bound");
});

test("what is stored is as long whatever was chosen or said", async () => {
  const lengths = new Set();
  for (const [action, line] of [["yield", ""], ...LONGEST_LINES.map((line) => ["offensive", line])]) {
    const table = await openDuel(["gm", "ana"]);
    expect(await table.as("ana").act("vera", action, line)).toEqual(OK);
    lengths.add(table.server.documents.combats.get(table.combat).text.length);
  }
  expect(lengths.size).toBe(1);
});

test.each([0, 1, REMEMBERED_TURNS])("the longest secrets of 32 participants fit after %i turns", (turns) => {
  const number = -999_999;
  const roll = { dice: [6, 6, 6, 6], degree: -3 };
  const manoeuvre = {
    ...roll,
    cancelled: false,
    gained: number,
    lost: number,
    rattled: number,
    rattledByAlly: number,
    defence: number,
  };
  const line = { id: "x".repeat(16), before: { defence: number, ceiling: number }, manoeuvre, holdRoll: null };
  const secret = {
    nerve: { mentalStrength: number, traits: TRAITS, traitModifier: number, woundLines: number },
    ...{ situation: number, adjustment: number, defence: number, ceiling: number, temperament: "x".repeat(32) },
    ...{ situationDue: false, opened: number },
    choice: { kind: "action", action: "offensive", line: LONGEST_LINES[0], leverage: false },
    feint: { turn: number, baits: false, manoeuvre: "offensive", tell: "defensive" },
    log: Array(turns).fill(line),
    noticed: { wounds: { onSheet: number, binding: number }, charge: "x".repeat(24), dealt: 9999 },
    unbroken: { defence: number, ceiling: number, adjustment: number, woundLines: number },
    hunch: { about: "p100000", answer: "behind", turn: number, die: 100 },
    lines: Array(LIMITS.npcLines).fill({ written: LONGEST_LINES[0].slice(0, LIMITS.lineLength), said: false }),
  };
  const ids = Array.from({ length: LIMITS.participants }, (_, index) => `p${100_000 + index}`);
  const participants = ids.map(() => ({ linesGiven: LIMITS.npcLines }));
  const isLong = turns === REMEMBERED_TURNS;
  const earlier = {
    pressure: Object.fromEntries(isLong ? ids.map((id) => [id, number]) : []),
    defences: Array(isLong ? EARLIER_TURNS : 0).fill(number),
  };
  const history = Array(turns).fill({ turn: isLong ? 500 : 1 });
  const secrets = Object.fromEntries(ids.map((id) => [id, { ...secret, earlier }]));
  const [vault, lock] = [newVault(), staredownSealSpec("combat", { id: "staredown" })];
  expect(vault.open(vault.seal(secrets, lock, sealSize({ participants, history, turn: 1 }), null), lock)).toEqual(
    secrets,
  );
});

test("the longest stances and nerve rolls fit a card's seal", () => {
  const plan = {
    ...{ stance: "staredown", trick: "grapple", needs: 3, harms: false, modifier: -LIMITS.number },
    ...{ extraDice: false, extraAction: false, using: ["coordination", "coordination"] },
    ...{ namedTrick: "語".repeat(LIMITS.nameLength), switchedOn: Array(MAX_SWITCHES).fill("x".repeat(16)) },
    ...{ paidBy: 31, waived: false },
  };
  const secrets = Array(2).fill({ plan, nerve: { dice: [6, 6, 6, 6], mentalStrength: 999_999 } });
  const [vault, lock] = [newVault(), cardSealSpec("card")];
  expect(
    vault.open(vault.seal(secrets, lock, cardSealSize({ items: true, nerve: true, call: true }), null), lock),
  ).toEqual(secrets);
});

test("a staredown that runs on stores no more after 14 turns than after 12", async () => {
  const table = await openTable({ users: ["gm"], figures: { mags: {}, lenny: {} } });
  await table.gm.start("mags", "lenny");
  const lengths = [];
  while (lengths.length < 14) {
    for (const uuid of ["mags", "lenny"]) await table.gm.act(uuid, "defensive");
    lengths.push(table.staredown().seal.box.length);
  }
  expect(table.staredown().turn).toBe(15);
  expect(lengths[13]).toBe(lengths[11]);
});

test("a secret die draws again rather than favour the low faces", () => {
  const draws = [
    [255, 255, 255, 255],
    [255, 255, 255, 252],
    [255, 255, 255, 251],
  ];
  expect(secretDie({ bytes: () => Uint8Array.from(draws.shift()) })(6)).toBe(6);
  expect(draws).toEqual([]);
});

test("a secret die shows each face about as often as the next", () => {
  const die = secretDie(new SeededChance(1));
  const counts = [0, 0, 0, 0, 0, 0];
  for (let roll = 0; roll < 60_000; roll++) counts[die(6) - 1]++;
  const chiSquared = counts.reduce((total, count) => total + (count - 10_000) ** 2 / 10_000, 0);
  // Fair dice stay under this 999 times in 1,000.
  expect(chiSquared).toBeLessThan(20.5);
});
