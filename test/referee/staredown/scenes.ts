import { expect } from "vitest";
import { awaited } from "../../../src/referee/model/staredown";
import { totalOf } from "../../../src/rules/injury";
import { OK, openTable, type Table } from "../table";

export const PISTOL = { damage: "2", ranged: true };

/** Nerve dice for Mental Strength 10. */
export const [FAILS, SUCCEEDS, GOOD] = [
  [1, 1],
  [3, 3],
  [5, 5],
];

const CAST = {
  vera: { owners: ["ana"], storyPoints: 0, weapon: PISTOL },
  jonah: { owners: ["ben"], storyPoints: 0, weapon: PISTOL },
  mags: { weapon: PISTOL },
  lenny: { weapon: PISTOL },
  finch: {},
};

/** Starts a staredown between `entrants`, given by uuid. Ana plays Vera, Ben plays Jonah, and all have Defence 10. */
export async function standOff(entrants, figures = {}, settings = {}) {
  const table = await openTable({
    figures: Object.fromEntries(Object.entries(CAST).map(([uuid, traits]) => [uuid, { ...traits, ...figures[uuid] }])),
    settings,
  });
  const listed = Object.entries(entrants).map(([uuid, entrant]) => ({ uuid, situation: 0, ...entrant }));
  await table.gm.does({ kind: "start", combat: null, entrants: listed });
  return table;
}

export const duel = (figures = {}) => standOff({ vera: {}, mags: {} }, figures);
export const threeWay = (figures = {}) => standOff({ vera: {}, jonah: {}, mags: {} }, figures);

export function playerOf(table: Table, uuid: string) {
  return table.as(table.figure(uuid).owners[0] ?? "gm");
}

export async function threats(table: Table, targets) {
  for (const [who, target] of Object.entries(targets)) {
    expect(await playerOf(table, who).threaten(who, target)).toEqual(OK);
  }
}

/** `dice` are the turn's nerve rolls, in order of entry. */
export async function actions(table: Table, chosen, ...dice: number[][]) {
  table.secretDice(...dice.flat());
  for (const [who, action] of Object.entries(chosen)) expect(await playerOf(table, who).act(who, action)).toEqual(OK);
}

/** A turn in which every manoeuvre fails. */
export async function quietTurn(table: Table, targets = {}) {
  await threats(table, targets);
  const waiting = awaitedIn(table);
  await actions(table, Object.fromEntries(waiting.map((uuid) => [uuid, "defensive"])), ...waiting.map(() => FAILS));
}

export function awaitedIn(table: Table, uuid?: string) {
  return awaited(table.staredown(uuid)).map((who) => who.uuid);
}

export const participant = (table: Table, uuid: string) =>
  table.staredown(uuid).participants.findLast((who) => who.uuid === uuid);

export const defenceOf = (table: Table, uuid: string) => table.gm.knows(uuid).defence;

export const lastReport = (table: Table) => table.cards().findLast(({ report }) => report).report;

/** The last volley, wave by wave, as "shooter > victim". */
export function shots(table: Table) {
  const { history, participants } = table.staredown();
  const name = (id: string) => participants.find((who) => who.id === id)?.uuid ?? id;
  return history.at(-1).volley.waves.map((wave) => wave.map(({ by, hits }) => `${name(by)} > ${name(hits)}`));
}

export function pointsLost(table: Table, uuid: string) {
  return totalOf(table.figure(uuid).stats.vitals.lost);
}
