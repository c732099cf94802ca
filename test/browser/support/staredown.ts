/** Sets staredowns up by command, and plays them by clicking. */
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { actorData } from "../../../tools/content/actors";
import { unfold } from "./pages";
import { idOf, openTable, userId, type OpenOptions } from "./table";
import { recordIn } from "./records";

/** Each token's name, its ready-made actor, and the player who owns it. */
const CAST = {
  Vera: ["detective", "Ana"],
  Jonah: ["boxer", "Ben"],
  Odile: ["fencer", "Ana"],
  Mags: ["robber"],
  Lenny: ["crook"],
  Silas: ["gunslinger"],
  Wendell: ["teller"],
};

const SCENE = idOf("Bank");

export const uuidOf = (name: string) => `Scene.${SCENE}.Token.${idOf(name)}`;

export function bankWorld() {
  const cast = Object.entries(CAST).map(([name, [key, owner]], index) => {
    const actor = { ...actorData("system", key), ownership: { default: 0, ...(owner && { [userId(owner)]: 3 }) } };
    const token = {
      ...actor.prototypeToken,
      _id: idOf(name),
      name,
      actorId: actor._id,
      x: 500 + 100 * (index % 4),
      y: index < 4 ? 300 : 400,
    };
    return { actor, token };
  });
  return {
    actors: cast.map(({ actor }) => actor),
    scenes: [
      { _id: SCENE, name: "Bank", active: true, width: 1000, height: 700, tokens: cast.map(({ token }) => token) },
    ],
  };
}

/** `const { table, gm, ana } = await openBank(["Ana"])`. The GM always joins. */
export async function openBank(players: string[] = [], options: OpenOptions = {}) {
  const table = await openTable({ world: bankWorld(), ...options });
  const pages: Record<string, Page> = { gm: await table.join("Gamemaster") };
  for (const name of players) pages[name.toLowerCase()] = await table.join(name);
  return { table, ...pages };
}

export function send(page: Page, command: object) {
  return page.evaluate((sent) => game.staredown.send(sent), command);
}

/**
 * A request for views is answered only after all the work that was ahead of it. It names a card that does not exist,
 * since one that is the same as a request already in line is answered at once.
 */
export async function refereeIsIdle(page: Page) {
  await catchUp(page);
  expect(await send(page, { kind: "sync", addresses: [{ kind: "card", id: idOf("nothing") }] })).toEqual({ ok: true });
}

/** `start(gm, { Vera: {}, Mags: { situation: 5, side: "robbers" } })`. Each is on a side of their own unless told. */
export async function start(gm: Page, cast: Record<string, object>, rest: object = {}) {
  const entrants = Object.entries(cast).map(([name, entrant]) => ({ uuid: uuidOf(name), situation: 0, ...entrant }));
  expect(await send(gm, { kind: "start", combat: null, entrants, ...rest })).toEqual({ ok: true });
}

/** The public record of the latest staredown that someone has been in, and what a command about them names. */
export async function stateOf(page: Page, name: string) {
  const records = await page.evaluate(() => game.combats.map(({ id, flags }) => [id, flags]));
  const all = records.flatMap(([combat, flags]) =>
    (recordIn(flags)?.body.staredowns ?? []).map((staredown) => ({ combat, staredown })),
  );
  const isThem = ({ uuid }) => uuid === uuidOf(name);
  const { combat, staredown } = all.findLast((one) => one.staredown.participants.some(isThem));
  const at = {
    combat,
    staredown: staredown.id,
    phase: staredown.phase.id,
    who: staredown.participants.findLast(isThem).id,
  };
  return { ...staredown, at };
}

/** Where a user plays: the staredown window if it is open, and else the tracker. */
export function panel(page: Page) {
  return page.locator(".sd-staredown-window, body:not(:has(.sd-staredown-window)) #combat");
}

export function seat(page: Page, name: string) {
  return panel(page).getByRole("group", { name, exact: true });
}

/** A button's name runs on into its hint, so it is found by how it starts. */
export function control(within: Locator, label: string) {
  return within.locator("button:visible").filter({ hasText: new RegExp(`^\\s*${label}`) });
}

/** One browser's command can be answered before another has heard of it. The server answers after all that it has sent. */
function catchUp(page: Page) {
  return page.evaluate(async () => {
    if (game.socket.connected) await game.socket.emitWithAck("readPack", "");
  });
}

/** Clicks a choice, such as "Offensive" or "Threaten Mags", and waits until the referee has it. */
export async function choose(page: Page, name: string, label: string) {
  await catchUp(page);
  const before = JSON.stringify(await stateOf(page, name));
  const { phase } = JSON.parse(before);
  await control(seat(page, name), label)
    .and(page.locator(`[data-command*="${phase.id}"]`))
    .click();
  await expect.poll(async () => JSON.stringify(await stateOf(page, name))).not.toBe(before);
}

export async function gmTool(gm: Page, label: string) {
  await unfold(panel(gm), "GM's tools");
  await control(panel(gm), label).click();
}

export async function defenceOf(page: Page, name: string) {
  return Number(await seat(page, name).locator(".sd-big").innerText());
}

/** Waits until an element's text includes these words. */
export function shows(within: Locator, words: string | RegExp) {
  const text = async () => (await within.allTextContents()).join(" ").replace(/\s+/g, " ");
  return expect.poll(text).toMatch(typeof words === "string" ? words.replace(/\s/g, " ") : words);
}

export const atTurn = (page: Page, turn: number, phase = "Actions") => shows(panel(page), `Turn ${turn} · ${phase}`);

/** Mental Strengths at which no dice can change whether a nerve roll succeeds. */
export const UNSHAKEABLE = 14;
export const HOPELESS = 3;

export function changeActor(gm: Page, name: string, changes: object) {
  return gm.evaluate(
    async ([uuid, data]) => void (await fromUuidSync(uuid).actor.update(data)),
    [uuidOf(name), changes],
  );
}

export const setMentalStrength = (gm: Page, name: string, value: number) =>
  changeActor(gm, name, { "system.mentalStrengthOverride": value });

/** Attribute points lost, in all. */
export function harmTo(page: Page, name: string) {
  return page.evaluate(
    (uuid) => Object.values(fromUuidSync(uuid).actor.system.attributes).reduce((sum, { lost }) => sum + lost, 0),
    uuidOf(name),
  );
}

export const eventually = (read: () => unknown) => expect.poll(read);

/** Plays a turn's actions by command, for a scene in which that turn is not the point. */
export async function playTurn(gm: Page, actions: Record<string, string>) {
  for (const [name, action] of Object.entries(actions)) await declare(gm, name, { kind: "action", action, line: "" });
}

export async function declare(page: Page, name: string, choice: object) {
  await catchUp(page);
  expect(await send(page, { kind: "declare", ...(await stateOf(page, name)).at, choice })).toEqual({ ok: true });
}

export async function threaten(page: Page, name: string, target: string, throughHostage = false) {
  await declare(page, name, { kind: "threat", target: (await stateOf(page, target)).at.who, throughHostage });
}
