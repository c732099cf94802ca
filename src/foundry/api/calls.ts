import type { Command } from "../../referee/model/commands";
import type { Refusal } from "../../referee/model/refusal";
import type { Entrant } from "../../referee/model/staredown-commands";
import type { Choice } from "../../referee/model/staredown-secrets";
import {
  awaited,
  isFigure,
  type Participant,
  type Phase,
  type Staredown,
  stillIn,
  threatsOf,
} from "../../referee/model/staredown";
import type { OwnView } from "../../referee/secrets/own-view";
import type { Action } from "../../rules/staredown/actions";
import { refusalText } from "../base/notify";
import { personOf } from "../base/people";
import { latestRecords, tab } from "../session/session";
import { identify, uuidIn } from "./people";
import { findFigure, type Who } from "../hotbar/who";
import type { Exit } from "../../rules/staredown/fates";
import type { HunchAnswer } from "../../rules/staredown/hunch";

interface Entry extends Pick<Entrant, "side" | "temperament" | "lines"> {
  readonly who: Who;
  readonly modifier?: Entrant["situation"];
  readonly hostage?: Who;
}

type Declaration =
  | { readonly threaten: Who; readonly throughHostage?: boolean }
  | { readonly action: Action; readonly line?: string }
  | { readonly holdFire: boolean };

// The callers are untyped macros. Whatever is merely passed on here, the referee checks.

export async function start(
  entries: readonly (Who | Entry)[],
  options?: { readonly hunches?: boolean },
): Promise<string | undefined> {
  if (!Array.isArray(entries) || entries.length < 2) refuse("needsTwoSides");
  const entrants = entries.map((entry: Who | Entry): Entrant => {
    const { who, side, modifier, hostage, temperament, lines }: Entry = isEntry(entry) ? entry : { who: entry };
    const held = hostage ? { uuid: uuidOf(hostage) } : null;
    return { uuid: uuidOf(who), side, situation: modifier, hostage: held, temperament, lines };
  });
  await obey({ kind: "start", combat: game.combat?.id ?? null, entrants, hunches: options?.hunches });
  return latestRecords().staredownOf(entrants[0]?.uuid ?? "")?.staredown.id;
}

export async function declare(who: Who, declaration: Declaration): Promise<void> {
  const { at, idOf } = addressOf(who);
  await obey({ kind: "declare", ...at, who: idOf(who), choice: choiceOf({ ...declaration }, idOf) });
}

export async function hunch(who: Who, about: Who): Promise<ApiHunch | null> {
  const { at, idOf } = addressOf(who);
  await obey({ kind: "hunch", ...at, who: idOf(who), about: idOf(about) });
  return view(who)?.self?.hunch ?? null;
}

/** It is built anew on each call, so a macro cannot change what is drawn. */
export function view(who: Who): ApiView | null {
  const found = latestRecords().staredownOf(uuidOf(who));
  if (!found) return null;
  const { combat, staredown } = found;
  const { own } = tab().views.ofStaredown(combat, staredown);
  const participants = staredown.participants.map((one) => ({
    ...identify(one),
    out: one.out?.how ?? null,
    awaited: awaited(staredown).includes(one),
    threatens: uuidIn(staredown.participants, threatsOf(staredown)[one.id]?.target),
    defence: own[one.id]?.defence ?? null,
    ceiling: own[one.id]?.ceiling ?? null,
    hunch: hunchOf(own[one.id], staredown),
  }));
  const self = participants[staredown.participants.findIndex((one) => one === participantIn(staredown, who))];
  return {
    id: staredown.id,
    turn: staredown.turn,
    phase: staredown.phase.kind,
    self,
    participants,
  };
}

/** What a command names to reach the staredown that someone is in, and the people in it. */
function addressOf(who: Who): { at: Record<"combat" | "staredown" | "phase", string>; idOf: (one: Who) => string } {
  const { combat, staredown } = latestRecords().staredownOf(uuidOf(who)) ?? refuse("notParticipant");
  return {
    at: { combat, staredown: staredown.id, phase: staredown.phase.id },
    idOf: (one) => participantIn(staredown, one)?.id ?? "",
  };
}

function participantIn(staredown: Staredown, who: Who): Participant | undefined {
  const uuid = uuidOf(who);
  const isThem = (one: Participant): boolean => isFigure(one, uuid, personOf(uuid));
  return stillIn(staredown).find(isThem) ?? staredown.participants.findLast(isThem);
}

function hunchOf(own: OwnView | undefined, { participants }: Staredown): ApiHunch | null {
  return own?.hunch ? { about: uuidIn(participants, own.hunch.about), answer: own.hunch.answer } : null;
}

function choiceOf(declaration: Declaration, idOf: (who: Who) => string): Choice {
  if (["threaten", "action", "holdFire"].filter((key) => key in declaration).length !== 1) refuse("malformed");
  if ("action" in declaration) return { kind: "action", action: declaration.action, line: declaration.line ?? "" };
  if ("holdFire" in declaration) return { kind: "holdFire", hold: declaration.holdFire };
  return { kind: "threat", target: idOf(declaration.threaten), throughHostage: declaration.throughHostage ?? false };
}

function isEntry(entry: Who | Entry): entry is Entry {
  return "who" in Object(entry);
}

function uuidOf(who: Who | undefined): string {
  return findFigure(who) ?? refuse("unknownFigure");
}

async function obey(command: Command): Promise<void> {
  const result = await tab().send(command);
  if (!result.ok) refuse(result.refusal);
}

function refuse(code: Refusal): never {
  throw Object.assign(new Error(refusalText(code)), { code });
}

// What macros are given. Fields may be added here, but never renamed or removed.

interface ApiHunch {
  /** A uuid. */
  readonly about: string | null;
  readonly answer: HunchAnswer;
}

interface ApiParticipant {
  readonly uuid: string;
  readonly name: string;
  readonly side: string;
  readonly out: Exit | null;
  readonly awaited: boolean;
  readonly threatens: string | null;
  readonly defence: number | null;
  readonly ceiling: number | null;
  readonly hunch: ApiHunch | null;
}

interface ApiView {
  readonly id: string;
  readonly turn: number;
  readonly phase: Phase["kind"];
  readonly self: ApiParticipant | undefined;
  readonly participants: readonly ApiParticipant[];
}
