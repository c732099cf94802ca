import * as v from "valibot";
import type { Context } from "../context";
import { ensure } from "../refusal";
import type { NOTICES, Report } from "./report";
import type { Secret, Secrets } from "./secrets";
import { type Participant, Portrait, type Staredown } from "./state";

/** One staredown with its secrets open: the draft that a command changes. */
export interface Game {
  readonly context: Context;
  readonly combat: string;
  readonly staredown: Staredown;
  readonly secrets: Secrets;
}

export type PublicGame = Omit<Game, "secrets">;

export function secretOf({ secrets }: Game, id: string): Secret {
  const secret = secrets[id];
  ensure(secret, "damaged");
  return secret;
}

export function participantOf({ staredown }: PublicGame, id: string): Participant {
  const participant = staredown.participants.find((who) => who.id === id && !who.out);
  ensure(participant, "notParticipant");
  return participant;
}

/** The part that all reports share. Parsing copies each portrait and drops the rest. */
export function reportOn(
  { combat, staredown }: PublicGame,
  cast: readonly Participant[],
): Pick<Report, "combat" | "staredown" | "cast" | "ended"> {
  const { id, phase } = staredown;
  const ended = phase.kind === "ended" ? phase.by : null;
  return { combat, staredown: id, cast: cast.map((who) => v.parse(Portrait, who)), ended };
}

export function announce(game: PublicGame, notice: (typeof NOTICES)[number], cast: readonly Participant[] = []): void {
  const report: Report = { kind: "notice", ...reportOn(game, cast), notice, turn: game.staredown.turn };
  game.context.followUp({ kind: "post", report });
}

export function markSurrendered({ context }: PublicGame, who: Participant, active: boolean): void {
  const figure = context.figure(who.uuid);
  // Another system's statuses are not ours to set.
  if (figure?.sheet) context.add({ kind: "status", actor: figure.actor, status: "surrendered", active });
}
