import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { awaited, type Participant, present, type Staredown } from "../../src/referee/model/staredown";
import { decodeEncounter } from "../../src/referee/storage/encoding";
import { PACKAGE_ID } from "../paths";
import type { Game } from "./in-page";
import type { Wiretap } from "./secrecy";
import type { Party, Seat } from "./visitor";

declare const game: Game;

/** What the players choose on each turn. From then on they attack, which ends any staredown. */
const MANOEUVRES = ["offensive", "defensive"];
const PATIENCE_MS = 60_000;
const POLL_MS = 200;

interface Placed {
  readonly temperament?: string | null;
  readonly actor: { _id: string; ownership?: object };
  readonly guest?: { _id: string; ownership?: object };
}

/** The part of a ready scene's file that is changed here. */
interface ReadyScene {
  readonly scene: { _id: string };
  readonly cast: readonly Placed[];
  readonly bystanders: readonly Placed[];
}

export async function openMenu(page: Page, key: string): Promise<void> {
  await page.evaluate(async (id) => {
    const menu = game.settings.menus.get(id);
    if (!menu) throw new Error(`Staredown has not registered its menu "${id}".`);
    await new menu.type().render({ force: true });
  }, `${PACKAGE_ID}.${key}`);
}

/** Starts a ready scene from the welcome, and has the players press their own buttons until it ends. */
export async function play(party: Party, id: string, title: string, wiretap: Wiretap): Promise<string> {
  const gm = party.gm.visitor;
  const everyone = [party.gm, ...party.players].map(({ visitor }) => visitor);
  for (const visitor of everyone) await visitor.closeWindows();
  const { scene, heroes } = await serveCopy(party, id);
  await openMenu(gm.page, "welcome");
  await gm.page.locator(`.sd-welcome [data-do="start"][data-key="${id}"]`).last().press("Enter");

  const read = (): Promise<Staredown | undefined> => staredownOn(gm.page, scene);
  let staredown = await until(read, "The scene did not start.");
  const seats = new Map(heroes.map(({ index, seat }) => [staredown.participants[index]?.id, seat]));
  for (const [who, seat] of seats) wiretap.allow(seat, `${staredown.id}.${who}`);

  while (staredown.phase.kind !== "ended") {
    const { phase, turn } = staredown;
    const choosing = awaited(staredown).flatMap((who) => {
      const seat = seats.get(who.id);
      return seat ? [{ who, seat }] : [];
    });
    const isFirstChoice = phase.kind === "actions" && turn === 1;
    for (const { who, seat } of choosing) {
      const button = `button[data-command*="${phase.id}"][data-choice="${choiceOf(staredown, who)}"]:visible`;
      await seat.visitor.page.locator(button).first().waitFor({ timeout: PATIENCE_MS });
      if (isFirstChoice) await seat.visitor.photograph(`${title}, turn 1`);
      const waiting = choosing.at(-1)?.seat ?? seat;
      if (isFirstChoice && waiting !== seat) await lockWithLine(who, seat, waiting, wiretap);
      else await lockIn(seat.visitor.page, button, who, read, phase.id);
    }
    const stuck = `Turn ${turn} stayed in its "${phase.kind}" phase after the players had chosen.`;
    staredown = await until(async () => {
      const now = await read();
      return now?.phase.id === phase.id ? undefined : now;
    }, stuck);
  }
  for (const visitor of everyone) await visitor.photograph(`${title}, at the end`);
  return `It ended on turn ${staredown.turn}, by "${staredown.phase.by}".`;
}

/**
 * The welcome uses any scene and actors that the world has from an earlier try. This has it make new ones, so that those
 * are left alone, and gives each hero to a player.
 */
async function serveCopy(
  { gm, players, kind }: Party,
  id: string,
): Promise<{ scene: string; heroes: { index: number; seat: Seat }[] }> {
  const path = `${kind}s/${PACKAGE_ID}/scenes/${id}.json`;
  const { page } = gm.visitor;
  const { en: ready }: { en: ReadyScene } = await page.evaluate(async (file) => (await fetch(file)).json(), path);
  const newId = (): string => randomBytes(8).toString("hex");
  ready.scene._id = newId();
  const played = ready.cast.filter(({ temperament }) => !temperament);
  const heroes = [];
  for (const [index, placed] of [...ready.cast, ...ready.bystanders].entries()) {
    const seat = players[played.indexOf(placed)];
    const changes = { _id: newId(), ownership: { default: 0, ...(seat && { [seat.id]: 3 }) } };
    Object.assign(placed.actor, changes);
    Object.assign(placed.guest ?? {}, changes);
    if (seat) heroes.push({ index, seat });
  }
  await page.route(`**/${path}`, (route) => route.fulfill({ json: { en: ready } }), { times: 1 });
  return { scene: ready.scene._id, heroes };
}

async function staredownOn(page: Page, scene: string): Promise<Staredown | undefined> {
  const texts = await page.evaluate(() =>
    game.combats.contents.map(({ flags }) => {
      const records = flags.staredown?.records ?? {};
      return records[Object.keys(records).sort().at(-1) ?? ""]?.text ?? null;
    }),
  );
  return texts
    .map((text) => decodeEncounter(text))
    .flatMap((record) => (record.state === "ok" ? record.body.staredowns : []))
    .find(({ participants }) => participants.some(({ uuid }) => uuid.includes(scene)));
}

/** The name of a button. */
function choiceOf(staredown: Staredown, who: Participant): string | undefined {
  if (staredown.phase.kind === "holdFire") return "fire";
  if (staredown.phase.kind === "actions") return MANOEUVRES[staredown.turn - 1] ?? "attack";
  return present(staredown).find(({ side }) => side !== who.side)?.id;
}

/** A press during a reveal only skips it, so this presses until the choice is in. Keys reach a button that is covered. */
async function lockIn(
  page: Page,
  button: string,
  who: Participant,
  read: () => Promise<Staredown | undefined>,
  phase: string,
): Promise<void> {
  await until(async () => {
    const now = await read();
    if (now && (now.phase.id !== phase || !awaited(now).some(({ id }) => id === who.id))) return true;
    // The button goes as soon as the phase moves on.
    const free = page.locator(`${button}:not([aria-busy="true"])`).first();
    await free.press("Enter", { timeout: 1000 }).catch(() => undefined);
    return undefined;
  }, `${who.name}'s choice did not reach the GM.`);
}

/** Locks in a line that can be looked for in all that reaches the player who has yet to choose. */
async function lockWithLine(who: Participant, seat: Seat, waiting: Seat, wiretap: Wiretap): Promise<void> {
  const line = `Try box number ${randomBytes(4).readUInt32BE()}.`;
  const choice = { action: MANOEUVRES[0], line };
  await seat.visitor.page.evaluate((sent) => game.staredown.declare(sent.uuid, sent.choice), {
    uuid: who.uuid,
    choice,
  });
  await waiting.visitor.page.waitForFunction((uuid) => game.staredown.view(uuid)?.self?.awaited === false, who.uuid);
  wiretap.noteUnspoken(waiting, line);
}

async function until<Value>(read: () => Promise<Value | undefined>, otherwise: string): Promise<Value> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const value = await read();
    if (value !== undefined) return value;
  }
  throw new Error(otherwise);
}
