import { commandId } from "../../src/referee/model/command-ids";
import { CALM, type Conditions } from "../../tools/simulation/server";
import { openTable, type UserTab, type Table } from "./table";

export const SHOT = {
  kind: "engage",
  how: "shot",
  combat: null,
  who: ["lenny"],
  targets: ["finch"],
  plan: { stance: "attack" },
};

/** Ana's Vera faces Mags, and both have yet to choose an action. Lenny and Finch stand by. */
export async function openDuel(users?: string[]) {
  const lenny = { weapon: { damage: "4", ranged: true } };
  const table = await openTable({ users, figures: { vera: { owners: ["ana"] }, mags: {}, lenny, finch: {} } });
  await table.gm.start("vera", "mags");
  return table;
}

export function changeConditions(table: Table, conditions: Partial<Conditions> = {}) {
  table.server.conditions = { ...CALM, ...conditions };
}

export function messagesTo(tab: UserTab, type: string) {
  return tab.browser.received.map((json) => JSON.parse(json).message).filter((message) => message.type === type);
}

let emits = 0;

/** Emits what a user's own tab never would, as from their console. */
export async function emit(table: Table, from: string, to: string[], message: unknown) {
  table.server.relay(table.as(from).browser.user, { id: commandId("byConsole0", emits++), to, message }, to);
  await table.wait(1);
}

/** Gives the answer to a command sent from a user's console. */
export async function emitCommand(table: Table, from: string, json: string, id = commandId("byConsole0", emits)) {
  await emit(table, from, ["gm"], { type: "command", id, json, term: "" });
  return messagesTo(table.as(from), "reply").findLast((reply) => reply.id === id)?.result;
}
