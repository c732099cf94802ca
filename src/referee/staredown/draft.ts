import * as v from "valibot";
import type { Context } from "../handling/context";
import { ensure } from "../model/refusal";
import type { NOTICES, Report } from "../model/staredown-report";
import { outcomesOf } from "../model/staredown-outcomes";
import type { Secret, Secrets } from "../model/staredown-secrets";
import { type Participant, Portrait, type Staredown } from "../model/staredown";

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
): Pick<Report, "combat" | "staredown" | "cast" | "ended" | "outcomes"> {
  const { id, phase } = staredown;
  const ended = phase.kind === "ended" ? phase.by : null;
  return {
    combat,
    staredown: id,
    cast: cast.map((who) => v.parse(Portrait, who)),
    ended,
    outcomes: outcomesOf(staredown),
  };
}

export function announce(
  draft: SealedDraft,
  notice: (typeof NOTICES)[number],
  cast: readonly Participant[] = [],
): void {
  const report: Report = { kind: "notice", ...reportOn(draft, cast), notice, turn: draft.staredown.turn };
  draft.context.followUp({ kind: "post", report });
}

export function markSurrendered({ context }: SealedDraft, who: Participant, active: boolean): void {
  const figure = context.figure(who.uuid);
  if (figure) context.add({ kind: "status", actor: figure.actor, status: "surrendered", active });
}

export function enlist({ context, combat }: SealedDraft, cast: readonly Participant[]): void {
  context.add({ kind: "enlist", combat, figures: cast.map(({ uuid }) => uuid), create: false });
}
