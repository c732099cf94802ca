import { changeAt, type Data, isData } from "../../referee/formats/step";
import { decodeCard, decodeEncounter } from "../../referee/storage/encoding";
import { tagsOf } from "../../referee/storage/tags";
import { actorOf } from "../base/documents";
import { PACKAGE_ID } from "../base/package";
import { deletionOf } from "../base/version";
import type { Save } from "../data/migration";
import { store } from "./record-store";
import { isTrusted } from "./trust";

// The part of a world's migration that no step can do, since it concerns where things are kept and not their shape.

/** It sorts before every term, so that whatever a referee writes comes after it. */
const NO_TERM = "0";
const ACTOR_FLAGS = ["copies", "hitPoints", "hits"];
const SAVED_AT_ONCE = 100;

/** A card gets its notes before its victim loses them. */
export function* oldFlagSaves(): Generator<Save> {
  const encounters = game.combats.contents.flatMap((combat) => movedRecord(combat, decodeEncounter));
  if (encounters.length > 0) yield () => Combat.implementation.updateDocuments(encounters);
  // Asking a token for its actor makes Foundry build one, so its stored data is looked at first.
  const tokens = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ _source }) => hasOldFlags(_source.delta)),
  );
  const actors = [...tokens.map((token) => (token.actorLink ? null : token.actor)), ...game.actors].flatMap((actor) =>
    actor && hasOldFlags(actor._source) ? actor : [],
  );
  // The log may be long, so its cards are read only if an actor still has notes for them.
  const isOld = (flags: object | undefined): boolean => flags !== undefined && (actors.length > 0 || "record" in flags);
  const ours = game.messages.filter((message) => isOld(message.flags[PACKAGE_ID]) && isTrusted(message));
  const cards = ours.flatMap((message) => [...movedRecord(message, decodeCard), ...withNotes(message)]);
  while (cards.length > 0) {
    const batch = cards.splice(-SAVED_AT_ONCE);
    yield () => ChatMessage.implementation.updateDocuments(batch);
  }
  for (const actor of actors) {
    const flags: object = { [PACKAGE_ID]: deletionOf(ACTOR_FLAGS) };
    yield () => actor.update({ flags });
  }
}

/** Format 2 kept its guards against late writes on actors, a host's among them. */
function hasOldFlags(source: object | null | undefined): boolean {
  const flags: unknown = foundry.utils.getProperty(source ?? {}, `flags.${PACKAGE_ID}`);
  return isData(flags) && ACTOR_FLAGS.some((flag) => flag in flags);
}

/** Format 1 kept a record in the flag `record`, with no term and no tags. Its text is moved as it is. */
function movedRecord(holder: Combat | ChatMessage, decode: typeof decodeCard | typeof decodeEncounter): object[] {
  const text: unknown = foundry.utils.getProperty(holder, `flags.${PACKAGE_ID}.record`);
  if (typeof text !== "string") return [];
  const record = decode(text);
  const records = { [NO_TERM]: { text, tags: record.state === "ok" ? tagsOf(record) : [] } };
  return [{ _id: holder.id, flags: { [PACKAGE_ID]: { ...deletionOf(["record"]), records } } }];
}

/** Format 2 noted what a hit took on its victim. */
function withNotes({ id }: ChatMessage): object[] {
  const copy = store.read({ kind: "card", id: id ?? "" });
  if (!copy?.text.includes('"change":') || decodeCard(copy.text).state !== "ok") return [];
  const record = changeAt(JSON.parse(copy.text), "body.hostHits.*", (hit): Data => {
    const { victim, state } = hit;
    const actor = isData(victim) && actorOf(String(victim.actor));
    if (!actor || !isData(state)) return hit;
    const note: unknown = foundry.utils.getProperty(actor, `flags.${PACKAGE_ID}.hits.${String(state.change)}`);
    return { ...hit, state: { ...state, note: note ?? state.note } };
  });
  const text = JSON.stringify(record);
  return text === copy.text ? [] : [{ _id: id, flags: { [PACKAGE_ID]: { records: { [copy.term]: { text } } } } }];
}
