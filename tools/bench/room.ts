import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { actorData } from "../content/actors";
import { idOf } from "../content/documents";
import { loadDice, send } from "../driver/referee";
import { type DrivenTable, driveTable } from "../driver/table";
import { watchTimers } from "./in-page";

/** Each player, by the ready-made character that they play. */
const PLAYERS = { fencer: "Ana", boxer: "Ben", detective: "Cy", doctor: "Di" };
const CAST = ["fencer", "boxer", "guard", "crook", "detective", "doctor", "robber"] as const;
const SCENE = idOf("room");
const [ROLE, OWNER] = [{ player: 1, gm: 4 }, 3];
/** The socket library's ping and pong. */
const HEARTBEAT = /^[23]$/;

export type Key = (typeof CAST)[number];
export type PlayerKey = keyof typeof PLAYERS;

/** Five browsers at a practice table that runs the built system: the GM's, and one for each player's character. */
export interface Room {
  readonly table: DrivenTable;
  readonly pages: Readonly<Record<"gm" | PlayerKey, Page>>;
  /** Every request and socket frame of any browser, in or out, but for heartbeats. */
  readonly traffic: readonly string[];
}

export const uuidOf = (key: Key): string => `Scene.${SCENE}.Token.${idOf(key)}`;
export const nameOf = (key: Key): string => actorData("system", key).name;

export async function inRoom<Value>(measure: (room: Room) => Promise<Value>): Promise<Value> {
  const table = await driveTable({ world: world() });
  const traffic: string[] = [];
  const join = (name: string): Promise<Page> => table.join(name, { beforeLoad: (page) => watch(page, traffic) });
  try {
    const gm = await join("GM");
    const [fencer, boxer, detective, doctor] = await Promise.all(Object.values(PLAYERS).map(join));
    assert(fencer && boxer && detective && doctor);
    return await measure({ table, traffic, pages: { gm, fencer, boxer, detective, doctor } });
  } finally {
    await table.close();
  }
}

/** Opens a melee attack. `faces` are the public dice that it will roll. */
export async function attack({ pages }: Room, who: PlayerKey, target: Key, faces: number[]): Promise<void> {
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

function world(): Record<string, object[]> {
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
    journal: [{ name: "Notes" }],
  };
}
