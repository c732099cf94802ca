import type { Missed } from "../../referee/ports/ports";
import { changed } from "../base/changes";
import { PACKAGE_ID } from "../base/package";
import { fetchAll, fetchUsers, listMessages } from "./database";
import { holderOf, keepFetched, keepFetchedTerm, recordOn } from "./record-store";

// Foundry does not send a browser what it missed while it was cut off. This fetches our records into our own store, and
// finds out what else is out of date. It changes none of Foundry's documents, here or on the server.

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a, inOrder) !== JSON.stringify(b, inOrder);

/** A document that has taken updates need not have its keys in the order of one that has just been fetched. */
function inOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)));
}

export async function fetchMissed(): Promise<Missed> {
  const users = await fetchUsers();
  // Each answer is compared as it arrives, so that it keeps its place among the changes that are broadcast meanwhile.
  const [settingsDiffer, encounters, cards, actors] = await Promise.all([
    fetchSettings(),
    fetchEncounters(),
    fetchCards(),
    game.user.isGM ? changedActors() : [],
  ]);
  changed({ kind: "world" });
  const records = [...encounters.records, ...cards];
  // Only Foundry can put a card into the chat or an encounter into the tracker, or take one out.
  const cameOrWent = records.includes("cameOrWent");
  const rolesDiffer = users.some(({ id, role }) => game.users.get(id ?? "")?.role !== role);
  const ownersDiffer = actors.some(({ hasNewOwners }) => hasNewOwners);
  // Another referee has played on, and what that did to actors and trackers is not here.
  const missedPlay = records.length > 0 && (actors.length > 0 || encounters.trackersDiffer);
  const cannotReferee = settingsDiffer || rolesDiffer || ownersDiffer || missedPlay;
  return { needsReload: cameOrWent || (game.user.isGM && cannotReferee), actors: actors.map(({ uuid }) => uuid) };
}

/** Keeps the referee's term. True if any other setting of ours has changed. */
async function fetchSettings(): Promise<boolean> {
  const settings: Setting[] = await fetchAll(Setting.implementation);
  const ours = settings.filter(({ key }) => key.startsWith(`${PACKAGE_ID}.`));
  const term = ours.find(({ key }) => key === `${PACKAGE_ID}.referee`);
  keepFetchedTerm(String(term?.value ?? ""));
  // The Foundry types allow for the other scope's storage, which is the browser's.
  const held = game.settings.storage.get("world") as { get(id: string): Setting | undefined };
  return ours.some((one) => one !== term && held.get(one.id ?? "")?._source.value !== one._source.value);
}

type RecordChange = "changed" | "cameOrWent";

async function fetchEncounters(): Promise<{ records: RecordChange[]; trackersDiffer: boolean }> {
  const combats = await fetchAll(Combat.implementation);
  const tracker = (combat: Combat): unknown => [combat.id, combat.round, combat.active, [...combat.combatants.keys()]];
  const trackersDiffer = combats.some((combat) => {
    const held = game.combats.get(combat.id ?? "");
    return !held || differ(tracker(held), tracker(combat));
  });
  const deleted = game.combats.filter(({ id }) => !combats.some((combat) => combat.id === id));
  return { records: keepRecords("encounter", combats, deleted), trackersDiffer };
}

/** The log may be long, so it is listed first, and only what has changed is fetched. */
async function fetchCards(): Promise<RecordChange[]> {
  const times = new Map((await listMessages()).map(({ _id, _stats }) => [_id, _stats?.modifiedTime ?? 0]));
  const deleted = game.messages.filter(({ id }) => !times.has(id));
  const isCurrent = (id: string): boolean =>
    game.messages.has(id) && (game.messages.get(id)?._stats.modifiedTime ?? 0) === times.get(id);
  const ids = [...times.keys()].filter((id) => !isCurrent(id));
  const messages = ids.length > 0 ? await fetchAll(ChatMessage.implementation, { query: { _id__in: ids } }) : [];
  return keepRecords("card", messages, deleted);
}

type Holder = Combat | ChatMessage;

function keepRecords(
  kind: "encounter" | "card",
  fetched: readonly Holder[],
  deleted: readonly Holder[],
): RecordChange[] {
  const held = ({ id }: Holder): Holder | undefined => holderOf({ kind, id: id ?? "" });
  const newer = fetched.filter((holder) => recordOn(holder)?.text !== recordOn(held(holder))?.text);
  const gone = deleted.filter((holder) => recordOn(holder));
  const kept = [...newer.map((one) => [one.id, one] as const), ...gone.map((one) => [one.id, null] as const)];
  keepFetched(kind, new Map(kept));
  return kept.map(([, holder]) => (holder && held(holder) ? "changed" : "cameOrWent"));
}

/** The actors that this browser holds in an older state, with those of unlinked tokens on the scenes in play. */
export async function changedActors(): Promise<{ uuid: string; hasNewOwners: boolean }[]> {
  const fetched = new Map((await fetchAll(Actor.implementation)).map((actor) => [actor.id, actor._source]));
  const actors = game.actors
    .filter(({ id, _source }) => differ(_source, fetched.get(id)))
    .map(({ id, uuid, _source }) => ({ uuid, hasNewOwners: differ(_source.ownership, fetched.get(id)?.ownership) }));
  const fought = game.combats.contents.flatMap((combat) => combat.combatants.map(({ sceneId }) => sceneId));
  const ids = [...new Set([game.scenes.current?.id, game.scenes.active?.id, ...fought])].flatMap((id) => id ?? []);
  const scenes: Scene[] = await fetchAll(Scene.implementation, { query: { _id__in: ids } });
  const tokens: TokenDocument[] = scenes.flatMap(({ id, tokens: now }) =>
    (game.scenes.get(id ?? "")?.tokens.contents ?? []).filter(({ id: token, actorLink, actorId, _source }) => {
      const hasNewBase = actors.some(({ uuid }) => uuid === `Actor.${actorId}`);
      return !actorLink && (hasNewBase || differ(_source.delta, now.get(token ?? "")?._source.delta));
    }),
  );
  return [...actors, ...tokens.map(({ uuid, actorId }) => ({ uuid: `${uuid}.Actor.${actorId}`, hasNewOwners: false }))];
}
