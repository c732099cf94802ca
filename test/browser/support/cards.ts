/** Builders and small moves for tests that read and click chat cards. */
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { ATTRIBUTES } from "../../../src/rules/character";
import { actorData } from "../../../tools/content/actors";
import { chatCards } from "./foundry";
import { send } from "./staredown";
import { idOf, openTable, userId } from "./table";

const SCENE = idOf("Yard");

/**
 * An actor with every attribute at 3, Fighting and Marksman at 3, and a readied weapon of damage 4.
 * With an `owner` it is a player character. `tokens` names its tokens, which are unlinked for an NPC.
 */
export function fighter(name, { owner, points = 0, damage = "4", ranged = false, tokens = [name], ...system } = {}) {
  const { type, img } = actorData("system", owner ? (ranged ? "detective" : "fencer") : "guard");
  const weapon = { _id: idOf("weapon"), name: ranged ? "Pistol" : "Sword", type: "weapon", system: { damage, ranged } };
  const actor = {
    _id: idOf(name),
    name,
    type,
    img,
    ownership: { default: 0, ...(owner && { [userId(owner)]: 3 }) },
    items: [weapon],
    system: {
      attributes: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, { full: 3, lost: 0 }])),
      skills: { fighting: 3, marksman: 3 },
      storyPoints: points,
      readied: weapon._id,
      ...system,
    },
  };
  return { actor, tokens };
}

/** A world in which the fighters' tokens stand side by side in a row. */
export function yard(...fighters) {
  const tokens = fighters
    .flatMap(({ actor, tokens: names }) => names.map((name) => ({ actor, name })))
    .map(({ actor, name }, index) => ({
      _id: idOf(name),
      name,
      actorId: actor._id,
      actorLink: actor.type === "character",
      texture: { src: actor.img },
      x: 200 + 100 * index,
      y: 200,
    }));
  const scene = { _id: SCENE, name: "Yard", active: true, width: 1000, height: 600, grid: { size: 100 }, tokens };
  return { actors: fighters.map(({ actor }) => actor), scenes: [scene] };
}

/** Opens a table in the yard, with the GM and Ana at it. */
export async function openYard(...fighters) {
  const table = await openTable({ world: yard(...fighters) });
  return { table, gm: await table.join("Gamemaster"), ana: await table.join("Ana") };
}

/** The figure of a token in the yard. */
export const figure = (name: string) => `Scene.${SCENE}.Token.${idOf(name)}`;

/** The faces of the next public dice, which are rolled in the browser of the GM who referees. */
export function loadDice(gm: Page, ...faces: number[]) {
  return gm.evaluate((left) => {
    CONFIG.Dice.randomUniform = () => {
      if (left.length === 0) throw new Error("More dice were rolled than the test loaded.");
      return 1 - (left.shift() - 0.5) / 6;
    };
  }, faces);
}

/** Sends a command as that user, and expects it to be obeyed. */
export async function command(page: Page, order: object) {
  expect(await send(page, order)).toEqual({ ok: true });
}

/** Opens an exchange between tokens of the yard, by default a melee attack, and returns its card's id. */
export async function engage(page: Page, who: string | string[], targets: string | string[], more = {}) {
  const [first, second] = [who, targets].map((names) => [names].flat().map(figure));
  const plan = { stance: "attack" };
  await command(page, { kind: "engage", combat: null, how: "melee", who: first, targets: second, plan, ...more });
  return lastCardId(page);
}

export const lastCardId = (page: Page) => page.evaluate(() => game.messages.contents.at(-1).id);

/** A card in the sidebar's log: the one with this id, or else the last. */
export function card(page: Page, id?: string) {
  return id ? page.locator(`#chat .chat-message[data-message-id="${id}"]`) : chatCards(page).last();
}

/** What a user reads there, less the time of any message: at 12:17 every card has a 17 on it. */
export function textOf(on: Locator) {
  return on.evaluate((element) =>
    [...element.querySelectorAll("time")]
      .reduce((text, time) => text.replace(time.innerText, ""), element.innerText)
      .replace(/\s+/g, " "),
  );
}

/** Waits until a card shows each of these. */
export async function expectShown(on: Locator, ...texts: string[]) {
  for (const text of texts) await expect.poll(() => textOf(on)).toContain(text);
}

/** Every button and field that a user could reach on a card, folded or not. */
export const controlsOn = (on: Locator) => on.locator(".message-content :is(button, input, select)");

/** Waits for the Story Points of a token's actor. */
export function expectPoints(page: Page, name: string) {
  return expect.poll(() => page.evaluate((uuid) => fromUuidSync(uuid).actor.system.storyPoints, figure(name)));
}

/** Waits for the attribute points that a token's actor has lost, such as `{ strength: 2 }`. */
export function expectLost(page: Page, name: string) {
  return expect.poll(() =>
    page.evaluate((uuid) => {
      const attributes = Object.entries(fromUuidSync(uuid).actor.system.attributes);
      return Object.fromEntries(attributes.flatMap(([key, { lost }]) => (lost ? [[key, lost]] : [])));
    }, figure(name)),
  );
}
