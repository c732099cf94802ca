import type { Phase, Staredown } from "../../referee/model/staredown";
import { awaited, threatsOf, yetToAccept } from "../../referee/model/staredown-questions";
import type { OwnView } from "../../referee/secrets/own-view";
import type { Manoeuvre } from "../../rules/staredown/actions";
import type { Exit } from "../../rules/staredown/fates";
import type { HunchAnswer } from "../../rules/staredown/hunch";
import type { Stakes } from "../../rules/staredown/stakes";
import type { Who } from "../hotbar/who";
import { identify, participantIn, uuidIn } from "./people";

/** It is built anew on each call, so a macro cannot change what is drawn. */
export function viewOf(staredown: Staredown, own: Readonly<Record<string, OwnView>>, who: Who): ApiView {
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

// What macros are given. Fields may be added here, but never renamed or removed.

export interface ApiHunch {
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

export interface ApiView {
  readonly id: string;
  readonly turn: number;
  readonly phase: Phase["kind"];
  readonly stakes: Stakes;
  readonly demands: readonly { readonly side: string; readonly words: string }[];
  readonly offer: ApiOffer | null;
  readonly self: ApiParticipant | undefined;
  readonly participants: readonly ApiParticipant[];
}
