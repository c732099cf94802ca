import { awaited, type Phase, type Staredown, threatsOf } from "../../referee/model/staredown";
import type { Entrant } from "../../referee/model/staredown-commands";
import type { Choice } from "../../referee/model/staredown-secrets";
import { yetToAccept } from "../../referee/model/staredown-talk";
import type { OwnView } from "../../referee/secrets/own-view";
import type { Action, Manoeuvre } from "../../rules/staredown/actions";
import type { Exit } from "../../rules/staredown/fates";
import type { HunchAnswer } from "../../rules/staredown/hunch";
import type { Stakes } from "../../rules/staredown/stakes";
import type { Who } from "../hotbar/who";
import { latestRecords, tab } from "../session/session";
import { find, obey, participantIn, refuse, uuidOf } from "./address";
import { identify, uuidIn } from "./people";

interface Entry extends Pick<Entrant, "side" | "temperament" | "lines" | "leverage" | "demand"> {
  readonly who: Who;
  readonly modifier?: Entrant["situation"];
  readonly hostage?: Who;
}

type Declaration =
  | { readonly threaten: Who; readonly throughHostage?: boolean }
  | { readonly action: Action; readonly line?: string; readonly leverage?: boolean }
  | { readonly holdFire: boolean };

export async function start(
  entries: readonly (Who | Entry)[],
  options?: { readonly hunches?: boolean; readonly stakes?: Stakes },
): Promise<string | undefined> {
  if (!Array.isArray(entries) || entries.length < 2) refuse("needsTwoSides");
  const entrants = entries.map((entry: Who | Entry): Entrant => {
    const { who, side, modifier, hostage, temperament, lines, leverage, demand }: Entry = isEntry(entry)
      ? entry
      : { who: entry };
    const held = hostage ? { uuid: uuidOf(hostage) } : null;
    return { uuid: uuidOf(who), side, situation: modifier, hostage: held, temperament, lines, leverage, demand };
  });
  const { hunches, stakes } = { ...options };
  await obey({ kind: "start", combat: game.combat?.id ?? null, entrants, hunches, stakes });
  return latestRecords().staredownOf(entrants[0]?.uuid ?? "")?.staredown.id;
}

export async function declare(who: Who, declaration: Declaration): Promise<void> {
  const { at, idOf } = find(who);
  await obey({ kind: "declare", ...at, choice: choiceOf({ ...declaration }, idOf) });
}

export async function hunch(who: Who, about: Who): Promise<ApiHunch | null> {
  const { at, idOf } = find(who);
  await obey({ kind: "hunch", ...at, about: idOf(about) });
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
    tell: one.tell,
    leverage: one.leverage.length,
  }));
  const self = participants[staredown.participants.findIndex((one) => one === participantIn(staredown, who))];
  return {
    id: staredown.id,
    turn: staredown.turn,
    phase: staredown.phase.kind,
    stakes: staredown.stakes,
    demands: staredown.demands.map((demand) => ({ ...demand })),
    offer: offerOf(staredown),
    self,
    participants,
  };
}

function offerOf(staredown: Staredown): ApiOffer | null {
  const { offer, participants } = staredown;
  const awaiting = yetToAccept(staredown).map(({ uuid }) => uuid);
  return offer && { by: uuidIn(participants, offer.by), terms: offer.terms, awaiting };
}

function hunchOf(own: OwnView | undefined, { participants }: Staredown): ApiHunch | null {
  return own?.hunch ? { about: uuidIn(participants, own.hunch.about), answer: own.hunch.answer } : null;
}

function choiceOf(declaration: Declaration, idOf: (who: Who) => string): Choice {
  if (["threaten", "action", "holdFire"].filter((key) => key in declaration).length !== 1) refuse("malformed");
  if ("action" in declaration) {
    const { action, line, leverage } = declaration;
    return { kind: "action", action, line: line ?? "", leverage };
  }
  if ("holdFire" in declaration) return { kind: "holdFire", hold: declaration.holdFire };
  return { kind: "threat", target: idOf(declaration.threaten), throughHostage: declaration.throughHostage ?? false };
}

function isEntry(entry: Who | Entry): entry is Entry {
  return "who" in Object(entry);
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
  readonly tell: Manoeuvre | null;
  readonly leverage: number;
}

interface ApiOffer {
  readonly by: string | null;
  readonly terms: string;
  readonly awaiting: readonly string[];
}

interface ApiView {
  readonly id: string;
  readonly turn: number;
  readonly phase: Phase["kind"];
  readonly stakes: Stakes;
  readonly demands: readonly { readonly side: string; readonly words: string }[];
  readonly offer: ApiOffer | null;
  readonly self: ApiParticipant | undefined;
  readonly participants: readonly ApiParticipant[];
}
