import * as v from "valibot";
import { STAKE_RULES } from "../../rules/staredown/stakes";
import type { Context } from "../handling/context";
import { isKeptPristine } from "../model/figure";
import { ensure } from "../model/refusal";
import type { NOTICES, Report } from "../model/staredown-report";
import type { Moment } from "../model/staredown-moments";
import { dealOf, demandsOf, outcomesOf } from "../model/staredown-outcomes";
import type { Secret, Secrets } from "../model/staredown-secrets";
import { isRunning, type Participant, Portrait, type Staredown } from "../model/staredown";

/** One staredown with its secrets open: the draft that a command changes. */
export interface StaredownDraft {
  readonly context: Context;
  readonly combat: string;
  readonly staredown: Staredown;
  readonly secrets: Secrets;
}

export type SealedDraft = Omit<StaredownDraft, "secrets">;

export function secretOf({ secrets }: StaredownDraft, id: string): Secret {
  const secret = secrets[id];
  ensure(secret, "damaged");
  return secret;
}

export function participantOf({ staredown }: SealedDraft, id: string): Participant {
  const participant = staredown.participants.find((who) => who.id === id && !who.out);
  ensure(participant, "notParticipant");
  return participant;
}

/** The part that all reports share. Parsing copies each portrait and drops the rest. */
export function reportOn(
  { combat, staredown }: SealedDraft,
  cast: readonly Participant[],
  moments: Moment[] = [],
): Omit<Extract<Report, { kind: "opening" }>, "kind"> {
  const { id, phase } = staredown;
  const ended = phase.kind === "ended" ? phase.by : null;
  return {
    combat,
    staredown: id,
    cast: cast.map((who) => v.parse(Portrait, who)),
    stakes: staredown.stakes,
    demands: demandsOf(staredown),
    moments,
    ended,
    deal: dealOf(staredown),
    outcomes: outcomesOf(staredown),
  };
}

/** The part that all moments share. */
export function momentOf({ staredown, context }: SealedDraft, who: Participant): Pick<Moment, "id" | "turn" | "who"> {
  const { id, uuid, name, side } = who;
  return { id: context.newId(), turn: staredown.turn, who: { id, uuid, name, side } };
}

/** Hands what has been heard to the card that is about to be posted. */
export function takeMoments({ staredown }: SealedDraft): Moment[] {
  staredown.lastMoments = staredown.moments;
  staredown.moments = [];
  return staredown.lastMoments;
}

/** A notice that ends the staredown keeps the talk of the turn that never resolved. */
export function announce(
  draft: SealedDraft,
  notice: (typeof NOTICES)[number],
  cast: readonly Participant[] = [],
): void {
  const { staredown } = draft;
  const moments = !isRunning(staredown) && staredown.moments.length > 0 ? takeMoments(draft) : [];
  const report: Report = { kind: "notice", ...reportOn(draft, cast, moments), notice, turn: staredown.turn };
  draft.context.followUp({ kind: "post", report });
}

/** An argument neither leaves the mark nor clears it, so a prisoner who is questioned is a prisoner still. */
export function markSurrendered({ context, staredown }: SealedDraft, who: Participant, active: boolean): void {
  if (!STAKE_RULES[staredown.stakes].marksSurrender) return;
  const figure = context.figure(who.uuid);
  if (figure && !(active && isKeptPristine(figure)))
    context.add({ kind: "status", actor: figure.actor, status: "surrendered", active });
}

export function enlist({ context, combat }: SealedDraft, cast: readonly Participant[]): void {
  context.add({ kind: "enlist", combat, figures: cast.map(({ uuid }) => uuid), create: false });
}
