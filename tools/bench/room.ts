import type { Page } from "playwright-core";
import { actorData } from "../content/actors";
import { idOf } from "../content/documents";
import { loadDice } from "../driver/dice";
import { send } from "../driver/referee";
import { type DrivenTable, driveTable, type Stage } from "../driver/table";
import { watchTimers } from "./in-page";

/** Each player, by the ready-made character that they play. */
const PLAYERS = { fencer: "Ana", boxer: "Ben", detective: "Cy", doctor: "Di" };
const CAST = ["fencer", "boxer", "guard", "crook", "detective", "doctor", "robber"] as const;
const SCENE = idOf("room");
const [ROLE, OWNER] = [{ player: 1, gm: 4 }, 3];
/** The largest worlds are slow to load. */
export const PATIENCE_MS = 120_000;
/** The socket library's ping and pong. */
const HEARTBEAT = /^[23]$/;

export type Key = (typeof CAST)[number];
export type PlayerKey = keyof typeof PLAYERS;

export const PLAYER_KEYS = ["fencer", "boxer", "detective", "doctor"] as const;

/** Browsers at a practice table that runs the built system: the GM's, and one for each player's character. */
export interface Room<Player extends PlayerKey = PlayerKey> {
  readonly table: DrivenTable;
  readonly pages: Readonly<Record<"gm" | Player, Page>>;
  /** If it is watched: every request and socket frame of any browser, in or out, but for heartbeats. */
  readonly traffic: readonly string[];
}

export interface RoomOptions {
  /** Documents to add to the world, by collection. */
  readonly history?: World;
  readonly stage?: Stage;
  /** Notes traffic and timers, which takes time of its own. */
  readonly watched?: boolean;
}

export type World = Record<string, object[]>;

export const uuidOf = (key: Key): string => `Scene.${SCENE}.Token.${idOf(key)}`;

export async function inRoom<Player extends PlayerKey, Value>(
  players: readonly Player[],
  { history, stage = "off", watched }: RoomOptions,
  measure: (room: Room<Player>) => Promise<Value>,
): Promise<Value> {
  const table = await driveTable({ world: joined(world(), history ?? {}), stage, unsaved: Boolean(history) });
  const traffic: string[] = [];
  const beforeLoad = async (page: Page): Promise<void> => {
    page.setDefaultTimeout(PATIENCE_MS);
    if (watched) await watch(page, traffic);
  };
  try {
    const gm = await table.join("GM", { beforeLoad });
    const others = players.map(async (key) => [key, await table.join(PLAYERS[key], { beforeLoad })]);
    return await measure({ table, traffic, pages: { gm, ...Object.fromEntries(await Promise.all(others)) } });
  } finally {
    await table.close();
  }
}

export function joined(one: World, other: World): World {
  const names = Object.keys({ ...one, ...other });
  return Object.fromEntries(names.map((name) => [name, [...(one[name] ?? []), ...(other[name] ?? [])]]));
}

/** Opens a melee attack. `faces` are the public dice that it will roll. */
export async function attack<Player extends PlayerKey>(
  { pages }: Room<Player>,
  who: Player,
  target: Key,
  faces: number[],
): Promise<void> {
  await loadDice(pages.gm, faces);
  const sides = { who: [uuidOf(who)], targets: [uuidOf(target)] };
  await send(pages[who], { kind: "engage", how: "melee", combat: null, ...sides, plan: { stance: "attack" } });
}

async function watch(page: Page, traffic: string[]): Promise<void> {
  const note = ({ payload }: { payload: string | Buffer }): unknown =>
    HEARTBEAT.test(String(payload)) || traffic.push(String(payload));
  page.on("websocket", (socket) => socket.on("framesent", note).on("framereceived", note));
  page.on("request", (request) => traffic.push(request.url()));
  await page.addInitScript(watchTimers);
}

export function world(): World {
  const players = Object.entries(PLAYERS).map(([key, name]) => ({
    _id: idOf(name),
    name,
    role: ROLE.player,
    character: idOf(key),
  }));
  const actors = CAST.map((key) => {
    const player = players.find(({ character }) => character === idOf(key));
    return { ...actorData("system", key), ownership: { default: 0, ...(player && { [player._id]: OWNER }) } };
  });
  const tokens = actors.map(({ _id, prototypeToken }, index) => ({
    ...prototypeToken,
    _id,
    actorId: _id,
    x: 500 + 100 * index,
    y: 300,
  }));
  return {
    users: [{ _id: idOf("GM"), name: "GM", role: ROLE.gm }, ...players],
    actors,
    scenes: [{ _id: SCENE, name: "Room", active: true, width: 1300, height: 700, tokens }],
  };
}
