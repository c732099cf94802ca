import * as v from "valibot";
import { Wound } from "../../referee/model/card";
import { byId, Text, Texts, Whole } from "../../referee/model/schemas";
import { BLANK_VITALS, type Status, STATUSES, type Vitals } from "../../referee/model/vitals";
import type { ActorStore } from "../../referee/ports/ports";
import {
  type ActorCopy,
  type ActorMarks,
  type ActorState,
  latestCopy,
  type StatusEffect,
} from "../../referee/ports/actor-copies";
import { ATTRIBUTES } from "../../rules/character";
import { pick, recordOf } from "../../rules/lists";
import { dataOf } from "../data/actors";
import { hasWhiteFlag, statusId } from "../data/status";
import { drainedList } from "../data/writes";
import { PACKAGE_ID } from "../base/package";
import { deletionOf } from "../base/version";
import { actorOf } from "../base/documents";
import { HIT_POINT_MARKS, hitPointMarksOf } from "./hit-point-marks";
import { WHITE_FLAG_ID } from "./statuses";

const COPIES = `flags.${PACKAGE_ID}.copies`;

/** The fields of an actor that a referee writes, as they are stored. */
const Fields = v.object({
  attributes: v.object(recordOf(ATTRIBUTES, () => v.object({ lost: Whole }))),
  lethal: Whole,
  stun: Whole,
  storyPoints: Whole,
  drained: v.array(v.object({ gadget: Text, points: Whole })),
  wounds: v.array(Wound),
  ledger: Texts,
  readied: Text,
});
type Fields = v.InferOutput<typeof Fields>;

/** Marks name their actor, because flags and status effects pass to its duplicates and to its unlinked tokens. */
const StoredCopy = v.object({ actor: Text, system: Fields, statusTerms: v.object(recordOf(STATUSES, () => Text)) });
const StatusMark = v.object({ actor: Text, term: Text });
/** Where a token has lost an effect that its actor has, Foundry stores little more than the id. */
const StoredStatus = v.object({ _id: Text, statuses: v.optional(Texts, []), flags: v.optional(v.unknown()) });
const StoredStatuses = v.fallback(v.array(StoredStatus), []);

export const actors: ActorStore = {
  read(uuid) {
    const actor = actorOf(uuid);
    if (!actor) return null;
    const data = dataOf(actor);
    const marks = marksOf(uuid, actor._source);
    const whiteFlag: StatusEffect[] = hasWhiteFlag(actor)
      ? [{ id: WHITE_FLAG_ID, status: "surrendered", term: null }]
      : [];
    const state = { vitals: data?.vitals ?? BLANK_VITALS, readied: data?._source.readied || null };
    return { ...state, ...marks, statuses: [...marks.statuses, ...whiteFlag] };
  },

  withMarks(test) {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    const sources = [
      ...game.actors.map(({ uuid, _source }) => ({ uuid, source: _source })),
      ...tokens.map(({ uuid, actorId, _source }) => ({
        uuid: `${uuid}.Actor.${actorId}`,
        source: _source.delta ?? {},
      })),
    ];
    const marked = sources.filter(({ source }) =>
      [COPIES, HIT_POINT_MARKS].some((key) => foundry.utils.hasProperty(source, key)),
    );
    return marked.filter(({ uuid, source }) => test(marksOf(uuid, source))).map(({ uuid }) => uuid);
  },

  watch(listener) {
    Hooks.on("updateActor", ({ uuid }) => listener(uuid));
    Hooks.on("createActiveEffect", ({ parent }) => void (parent instanceof Actor && listener(parent.uuid)));
  },
};

/** An edit by hand goes into the referee's copy in the same write, so that putting that copy back does not undo it. */
export function keepCopiesInStep(): void {
  Hooks.on("preUpdateActor", (actor, changes) => {
    const latest = latestCopy(marksOf(actor.uuid, actor._source));
    if (!latest || !dataOf(actor) || !changes.system || foundry.utils.hasProperty(changes, COPIES)) return;
    const edited = pick({ ...changes.system }, (name) => name in Fields.entries);
    if (foundry.utils.isEmpty(edited)) return;
    foundry.utils.setProperty(changes, `${COPIES}.${latest.term}.system`, foundry.utils.deepClone(edited));
  });
}

export async function saveActor(uuid: string, copy: ActorCopy): Promise<void> {
  const actor = actorOf(uuid);
  const now = actors.read(uuid);
  if (!actor || !now) return;
  const system = fieldsOf(copy);
  const earlier = now.copies.map(({ term }) => term).filter((term) => term < copy.term);
  const copies = { ...deletionOf(earlier), [copy.term]: { actor: uuid, system, statusTerms: copy.statusTerms } };
  const edited = foundry.utils.diffObject(fieldsOf(now), system);
  const changes: object = { ...(!foundry.utils.isEmpty(edited) && { system: edited }), [COPIES]: copies };
  // The copy must be sent whole, or a late write would not be known by it.
  await actor.update(changes, { diff: false });
}

function marksOf(uuid: string, source: object): ActorMarks {
  const stored = v.parse(v.fallback(byId(v.unknown()), {}), foundry.utils.getProperty(source, COPIES));
  const copies = Object.entries(stored).flatMap(([term, copy]) =>
    v.is(StoredCopy, copy) && copy.actor === uuid
      ? [{ term, statusTerms: copy.statusTerms, ...stateOf(copy.system) }]
      : [],
  );
  const effects = v.parse(StoredStatuses, foundry.utils.getProperty(source, "effects"));
  const statuses = effects.flatMap(({ _id: id, statuses: ids, flags }) => {
    const mark: unknown = foundry.utils.getProperty(flags ?? {}, PACKAGE_ID);
    const term = v.is(StatusMark, mark) && mark.actor === uuid ? mark.term : null;
    const isThis = (status: Status): boolean => ids.length === 1 && ids[0] === statusId(status);
    return STATUSES.filter(isThis).map((status): StatusEffect => ({ id, status, term }));
  });
  return { copies, statuses, hitPoints: hitPointMarksOf(uuid, source) };
}

function fieldsOf({ vitals: { lost, drained = {}, wounds = [], ledger, ...counts }, readied }: ActorState): Fields {
  const attributes = recordOf(ATTRIBUTES, (key) => ({ lost: lost[key] }));
  return {
    ...counts,
    attributes,
    drained: drainedList(drained),
    wounds: [...wounds],
    ledger: [...ledger],
    readied: readied ?? "",
  };
}

function stateOf({
  attributes,
  lethal,
  stun,
  storyPoints,
  drained: list,
  wounds,
  ledger,
  readied,
}: Fields): ActorState {
  const lost = recordOf(ATTRIBUTES, (key) => attributes[key].lost);
  const drained = Object.fromEntries(list.map(({ gadget, points }) => [gadget, points]));
  const vitals: Required<Vitals> = { lost, lethal, stun, storyPoints, drained, wounds, ledger };
  return { vitals, readied: readied || null };
}
