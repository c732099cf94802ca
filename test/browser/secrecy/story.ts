/** One public story, and two sets of secrets to play it with. Ana plays Vera and Odile against them, and Cy looks on. */
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { holdCuts } from "../../../tools/driver/cuts";
import { setSetting } from "../scene/watching";
import { command } from "../support/cards";
import { showTab } from "../support/foundry";
import { unfold, unfoldAll } from "../support/pages";
import {
  bankWorld,
  control,
  declare,
  HOPELESS,
  start,
  stateOf,
  threaten,
  UNSHAKEABLE,
  uuidOf,
} from "../support/staredown";
import { idOf, openTable, userId, type OpenOptions } from "../support/table";
import { Observer } from "./observer";
import { joinOnHeldTime, passTime, quiet } from "./quiet";

/**
 * Jonah's roll against Vera and Silas's against Odile differ within one degree, since Ana is entitled to their effect.
 * Mags plays herself, on six d100 an action. Hers lead to Offensive on turn 1 both times. On turn 2 they part, behind
 * the same tell. Her temperament is the same in both, because it colours what she says.
 */
export const SECRETS = [
  {
    mags: { situation: 1, temperament: "cautious" },
    jonahsModifier: [6, 1],
    replacedThreat: "Mags",
    magsFirstAction: [99, 5, 50, 50, 50, 50],
    adjustment: -1,
    replacedAction: { action: "yield", line: "" },
    nerve: { Jonah: [3, 3], Mags: [6, 6] },
    magsSecondAction: [99, 5, 50, 50, 50, 50],
    unrevealedAction: { action: "attack", line: "No." },
    stance: { stance: "attack" },
    silasNerve: [3, 3],
    difficulty: 9,
    ambush: { cast: ["Odile", "Lenny"], modifier: "1", temperament: "bully", lines: "" },
  },
  {
    mags: { situation: 120, temperament: "cautious" },
    jonahsModifier: [2, 3],
    replacedThreat: "Vera",
    magsFirstAction: [40, 19, 7, 70, 1, 99],
    adjustment: 250,
    replacedAction: { action: "defensive", line: "Tell the sheriff… 我不会放下枪. ".repeat(5) },
    nerve: { Jonah: [4, 6], Mags: [1, 1] },
    magsSecondAction: [60, 99, 1, 100, 1, 80],
    unrevealedAction: { action: "tactical", line: '"🔫" '.repeat(28) },
    stance: { stance: "trick", trick: "stunt", modifier: -12 },
    silasNerve: [5, 2],
    difficulty: 180,
    ambush: {
      cast: ["Odile", "Wendell", "Silas", "Lenny"],
      modifier: "-40",
      temperament: "cornered",
      lines: "The sheriff is one of us. 🔫\n".repeat(12),
    },
  },
];

const MENTAL_STRENGTH = { Jonah: UNSHAKEABLE, Silas: UNSHAKEABLE, Mags: 11, Odile: HOPELESS };
const OBSERVER = 2;
const ALWAYS = 50;

/** Cy has Observer rights on Mags, whose bars everyone can see. */
export function watchedBank() {
  const world = bankWorld();
  for (const token of world.scenes[0].tokens) {
    const actor = world.actors.find(({ _id }) => _id === token.actorId);
    actor.system = { ...actor.system, mentalStrengthOverride: MENTAL_STRENGTH[token.name] ?? null };
    if (token.name !== "Mags") continue;
    actor.ownership[userId("Cy")] = OBSERVER;
    Object.assign(token, { displayBars: ALWAYS, bar1: { attribute: "condition" } });
  }
  // Foundry breaks ties in the tracker by id, so the ids are not left to chance.
  const [scene] = world.scenes;
  const combatants = scene.tokens.map(({ _id, actorId }) => ({ _id, tokenId: _id, sceneId: scene._id, actorId }));
  return { ...world, combats: [{ _id: idOf("Fight"), active: true, round: 1, turn: 0, combatants }] };
}

/** Runs in the GM's page. A secret die is a draw of four bytes, which nothing else is. */
function scriptSecretDice() {
  const random = crypto.getRandomValues.bind(crypto);
  globalThis.secretDice = [];
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint8Array) || array.length !== 4) return random(array);
    if (secretDice.length === 0) throw new Error("More secret dice were rolled than the story loaded.");
    array.set([0, 0, 0, secretDice.shift() - 1]);
    return array;
  };
}

const act = (page: Page, name: string, choice: object) => declare(page, name, { kind: "action", line: "", ...choice });

async function onLastCard(page: Page, order: object) {
  const { id, record } = await page.evaluate(() => {
    const { id, flags } = game.messages.contents.at(-1);
    return { id, record: Object.values(flags.staredown.records).at(-1).text };
  });
  await command(page, { card: id, part: 0, phase: JSON.parse(record).body.parts[0].phase, ...order });
}

async function prepareAmbush(gm: Page, { cast, modifier, temperament, lines }) {
  await control(await showTab(gm, "combat"), "Staredown").click();
  const setup = gm.locator(".sd-setup-window");
  for (const name of cast) await control(setup, name).click();
  await setup.getByRole("button", { name: /^Lenny.*Defence/ }).click();
  await setup.getByLabel("Secret modifier").fill(modifier);
  await setup.getByLabel("Temperament").selectOption(temperament);
  await unfold(setup, "Lines to say");
  await setup.getByLabel("Write one to a line").fill(lines);
  await control(setup, "Save for later").click();
  await control(setup, "Saved").waitFor();
}

/** Leaves first, so that the others always see one departure and one arrival. */
async function comeBack(page: Page, name: string, gm: Page) {
  const address = page.url();
  await page.goto("about:blank");
  await gm.waitForFunction((id) => !game.users.get(id).active, userId(name));
  await page.goto(address);
  await page.waitForFunction("globalThis.game?.ready");
}

/** Each step is its name, the secret dice that it rolls, and what is done. */
function steps({ gm, ana, ben, cy }: Record<string, Page>, secrets) {
  const aimed = { combat: null, targets: [uuidOf("Odile")] };
  const cast = { Vera: { situation: 4 }, Jonah: { situation: "roll" }, Mags: secrets.mags };
  const adjust = async () =>
    command(gm, { kind: "adjust", ...(await stateOf(gm, "Jonah")).at, by: secrets.adjustment });
  const melee = { kind: "engage", ...aimed, how: "melee", who: [uuidOf("Lenny")], plan: secrets.stance };
  const proposal = { kind: "propose", ...aimed, who: uuidOf("Silas"), plan: { stance: "staredown" } };
  const call = { kind: "call", who: [uuidOf("Odile")], using: ["awareness", "resolve"], hidden: true };
  return [
    ["three sides face off", [...secrets.jonahsModifier, 1], () => start(gm, cast, { pace: "free" })],
    ["Jonah locks a threat", [], () => threaten(ben, "Jonah", secrets.replacedThreat)],
    ["Jonah settles on Vera", [], () => threaten(ben, "Jonah", "Vera")],
    ["the threats are revealed", secrets.magsFirstAction, () => threaten(ana, "Vera", "Mags")],
    ["the GM adjusts a Defence", [], adjust],
    ["Jonah locks an action", [], () => act(ben, "Jonah", secrets.replacedAction)],
    ["Jonah changes his mind", [], () => act(ben, "Jonah", { action: "offensive", line: "Back off." })],
    [
      "turn 1 is revealed",
      [4, 4, ...secrets.nerve.Jonah, ...secrets.nerve.Mags, 1],
      () => act(ana, "Vera", { action: "offensive" }),
    ],
    ["Jonah keeps his threat", [], () => threaten(ben, "Jonah", "Vera")],
    ["Vera keeps hers", secrets.magsSecondAction, () => threaten(ana, "Vera", "Mags")],
    ["Jonah locks an action for turn 2", [], () => act(ben, "Jonah", secrets.unrevealedAction)],
    ["Lenny locks a stance against Odile", [], () => command(gm, melee)],
    ["Silas tries to stare Odile down", [], () => command(gm, proposal)],
    ["the GM allows it", [], () => onLastCard(gm, { kind: "rule", unmet: [], animal: false })],
    [
      "Odile resists",
      [...secrets.silasNerve, 1, 1],
      () => onLastCard(ana, { kind: "lock", side: 1, plan: { stance: "resist" } }),
    ],
    ["the GM calls for a roll", [], () => command(gm, { ...call, difficulty: secrets.difficulty })],
    ["the GM prepares an ambush", [], () => prepareAmbush(gm, secrets.ambush)],
    ["Ana reloads", [], () => comeBack(ana, "Ana", gm)],
    ["Cy reloads", [], () => comeBack(cy, "Cy", gm)],
  ];
}

interface Staging extends Pick<OpenOptions, "prepare"> {
  /** Runs in the GM's page before the story. */
  inGmPage?: () => void;
  stepsPlayed?: number;
}

/** Returns what each browser saw, by channel and step. The GM's and Ben's show that the secrets were there to see. */
export async function play(secrets, { prepare, inGmPage, stepsPlayed }: Staging = {}) {
  // With the echo, the referee's own views pass through the socket, where the test can read them.
  const table = await openTable({ world: watchedBank(), prepare, echo: true });
  const pages: Record<string, Page> = {};
  for (const [key, name] of Object.entries({ gm: "Gamemaster", ben: "Ben", ana: "Ana", cy: "Cy" })) {
    pages[key] = await joinOnHeldTime(table, name);
  }
  const { gm, ana, ben, cy } = pages;
  await gm.evaluate(scriptSecretDice);
  if (inGmPage) await gm.evaluate(inGmPage);
  for (const page of [ana, cy]) {
    await setSetting(page, "stage", "full");
    await holdCuts(page);
  }
  await showTab(cy, "combat");
  // A pointer left on the tab would bring up its tooltip.
  await cy.mouse.move(0, 0);

  // No secret exists yet, and the answers to a first arrival come in any order. The reloads cover arriving among secrets.
  const players = [ana, ben, cy];
  await quiet(table, gm, players);
  const observers = Object.fromEntries(Object.entries(pages).map(([key, page]) => [key, new Observer(table, page)]));
  for (const [name, dice, step] of steps(pages, secrets).slice(0, stepsPlayed)) {
    await gm.evaluate((faces) => void secretDice.push(...faces), dice);
    await step();
    await quiet(table, gm, players);
    await Promise.all([observers.ana.noteScene(name), observers.cy.noteScene(name)]);
    await quiet(table, gm, players);
    for (const page of [ana, cy]) await unfoldAll(page.locator(".sd-table"));
    await quiet(table, gm, players);
    await Promise.all([observers.ana.note(name), observers.cy.note(name)]);
    for (const insider of [observers.gm, observers.ben]) insider.noteFrames(name);
    expect(await gm.evaluate("secretDice"), `dice left after "${name}"`).toEqual([]);
    await passTime(table, gm, players);
  }
  await table.close();
  return Object.fromEntries(Object.entries(observers).map(([key, { seen }]) => [key, seen]));
}
