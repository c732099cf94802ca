import { temperamentCalled } from "../../../referee/model/temperaments";
import { waitsForRound } from "../../../referee/model/staredown-pace";
import type { OwnView } from "../../../referee/secrets/own-view";
import { awaited, isRunning, type Participant, type Staredown, stillIn } from "../../../referee/model/staredown";
import { world } from "../../session/world";
import { behindCurtain } from "../../session/curtain";
import { knownOf, records } from "../../session/session";
import { type Fields, memoryOf } from "../../ui/memory";
import { isInPlay } from "./in-play";
import { isSharedScreen } from "../../base/own-screen";

/** One staredown as this user sees it. */
export interface Seating {
  readonly staredown: Staredown;
  /** What a command names to reach this staredown in this phase. */
  readonly at: { readonly combat: string; readonly staredown: string; readonly phase: string };
  /** The referee cannot open its secrets. */
  readonly keyMissing: boolean;
  /** Its next turn comes with the next round. */
  readonly waits: boolean;
  /** This user's stage is telling what came of it, and until then it is shown as it was. */
  readonly isRevealing: boolean;
  readonly seats: readonly Seat[];
}

/** One participant as this user sees them. */
export interface Seat extends Omit<Seating, "seats"> {
  readonly who: Participant;
  /** Starts the names of this participant's controls. */
  readonly key: string;
  readonly own: OwnView | undefined;
  /** This user is the one who normally chooses for them. A GM can also act for any player. */
  readonly mine: boolean;
  /** They are this user's, and do not play themselves. */
  readonly played: boolean;
  readonly awaited: boolean;
}

export function seatingsOf(combat: string): Seating[] {
  const encounter = records().encounterOrEmpty(combat);
  return encounter.staredowns.map((staredown) => {
    const { keyMissing, own } = knownOf(combat, staredown);
    const at = { combat, staredown: staredown.id, phase: staredown.phase.id };
    const isRevealing = behindCurtain().some((held) => held.staredown === staredown);
    const waits = waitsForRound(world, combat, encounter, staredown);
    const seating = { staredown, at, keyMissing, waits, isRevealing };
    const waitingFor = awaited(staredown);
    const seats = stillIn(staredown).map((who): Seat => {
      const mine = isMine(who.uuid);
      const isAwaited = waitingFor.includes(who);
      return {
        ...seating,
        who,
        key: `${staredown.id}.${who.id}`,
        own: own[who.id],
        mine,
        played: mine && (isAwaited || !temperamentCalled(own[who.id]?.temperament)),
        awaited: isAwaited,
      };
    });
    return { ...seating, seats };
  });
}

/** A player chooses for those whom they own, and a GM for those whom no player does. */
export function isMine(uuid: string): boolean {
  if (isSharedScreen()) return false;
  const owners = world.ownersOf(uuid);
  return game.user.isGM ? owners.length === 0 : owners.includes(game.user.id);
}

export function isMyMove({ played, awaited, waits, keyMissing, staredown }: Seat): boolean {
  return played && awaited && !keyMissing && (!waits || staredown.interruption === "volley");
}

/** Every seat of every running staredown. */
export function allSeats(): Seat[] {
  return records()
    .runningEncounters()
    .flatMap(({ id }) => seatingsOf(id))
    .flatMap(({ staredown, seats }) => (isRunning(staredown) ? seats : []));
}

/** Those on the scene in view. A staredown left running on another map takes no keys and gives no cues. */
export function seatsInPlay(): Seat[] {
  return allSeats().filter(({ staredown }) => isInPlay(staredown));
}

/** The seat that a portrait or a key chooses for, when a user has several. */
export function nextSeat(seats: readonly Seat[]): Seat | undefined {
  const played = seats.filter((seat) => seat.played);
  return played.find((seat) => seat.awaited) ?? played[0];
}

export const panelKey = (combat: string): string => `staredown.${combat}`;

/** What has been typed in the panel also goes with a choice that is made by key or from a menu. */
export const fieldsOf = ({ at }: Pick<Seating, "at">): Fields => memoryOf(panelKey(at.combat)).fields;

/** What is folded away is not worked out, since the GM's forms list everyone on the map. */
export function isUnfolded({ at }: Pick<Seating, "at">, key: string): boolean {
  return memoryOf(panelKey(at.combat)).isUnfolded(key);
}
