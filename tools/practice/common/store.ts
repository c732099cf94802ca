import { applyChanges, asData, asList, asText, deepClone, equals, type Data } from "./objects";
import { EMBEDDED, type Operation, type WorldData } from "./protocol";

/** A stored document and the name of its kind. */
export interface Stored {
  type: string;
  data: Data;
}

const ACTOR_COLLECTIONS = ["items", "effects"];
export const byId = (list: Data[], id: unknown): Data | undefined => list.find(({ _id }) => _id === id);

/** An unlinked token's actor: the base actor under the token's delta. */
export function syntheticSource(base: Data, token: Data): Data {
  const delta = asData(token.delta);
  const overrides = Object.entries(delta).filter(([key, value]) => key !== "_id" && value !== null);
  const source = applyChanges(deepClone(base), Object.fromEntries(overrides));
  for (const field of ACTOR_COLLECTIONS) {
    const members = new Map([...asList(base[field]), ...asList(delta[field])].map((member) => [member._id, member]));
    source[field] = deepClone([...members.values()].filter((member) => !member._tombstone));
  }
  return source;
}

function childrenOf(world: WorldData, parent: Stored | undefined, type: string): Data[] {
  if (!parent) return (world[type] ??= []);
  if (parent.type === "Token" && type === "Actor") {
    const base = byId(world.Actor ?? [], parent.data.actorId);
    return base ? [syntheticSource(base, parent.data)] : [];
  }
  const field = EMBEDDED[parent.type]?.[type];
  if (!field) throw new Error(`A ${parent.type} holds no ${type}.`);
  return (parent.data[field] = asList(parent.data[field]));
}

/** The ancestors of an operation's documents, outermost first, and the list in which those documents are. */
export function locate(world: WorldData, { parentUuid, type }: Operation): { ancestors: Stored[]; list: Data[] } {
  const ancestors: Stored[] = [];
  const path = parentUuid?.replace(/^Compendium\.[^.]+\.[^.]+\./, "") ?? "";
  for (const [, kind = "", id] of path.matchAll(/([^.]+)\.([^.]+)/g)) {
    const data = byId(childrenOf(world, ancestors.at(-1), kind), id);
    if (!data) throw new Error(`${kind} "${id}" does not exist.`);
    ancestors.push({ type: kind, data });
  }
  return { ancestors, list: childrenOf(world, ancestors.at(-1), type) };
}

/** Like `applyChanges`, except that embedded documents are matched by id. */
export function updateStored({ type, data }: Stored, changes: Data): Data {
  const plain = { ...changes };
  for (const [kind, field] of Object.entries(EMBEDDED[type] ?? {})) {
    if (!(field in changes)) continue;
    const members = asList(data[field]);
    for (const change of asList(changes[field])) {
      const member = byId(members, change._id);
      if (member) updateStored({ type: kind, data: member }, change);
      else members.push(change);
    }
    plain[field] = members;
  }
  return applyChanges(data, plain);
}

function recordInDelta(world: WorldData, token: Data, actor: Data, changes: Data): void {
  const base = byId(world.Actor ?? [], asText(token.actorId)) ?? {};
  const delta = applyChanges(asData(token.delta), changes);
  for (const field of ACTOR_COLLECTIONS) {
    const [inherited, members] = [asList(base[field]), asList(actor[field])];
    delta[field] = [
      ...members.filter((member) => !equals(member, byId(inherited, member._id))),
      ...inherited.filter(({ _id }) => !byId(members, _id)).map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
  token.delta = delta;
}

/** The server and every browser run this on their own copy of the world. */
export function applyOperation(world: WorldData, operation: Operation): void {
  const { action, type, entries } = operation;
  const { ancestors, list } = locate(world, operation);
  for (const entry of entries) {
    const data = byId(list, entry._id);
    if (action === "create") list.push(deepClone(entry));
    else if (data && action === "update") updateStored({ type, data }, entry);
    else if (data) list.splice(list.indexOf(data), 1);
  }
  const [, token, actor] = ancestors;
  if (token?.type !== "Token") return;
  recordInDelta(world, token.data, actor?.data ?? asData(list[0]), actor ? {} : asData(entries[0]));
}
