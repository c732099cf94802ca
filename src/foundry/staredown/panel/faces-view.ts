import { present, type Staredown, stillIn, threatsOf } from "../../../referee/model/staredown";
import { type Declaration, declarations } from "../seats/declarations";
import { type Dossier, dossierOf, lockedThreat } from "./dossier";
import { type RingView, ringView } from "../display/ring";
import { nextSeat, type Seat, type Seating } from "../seats/seats";
import { bySide, sideName } from "../display/sides";
import { wordingOf } from "../../words/wording";
import { iconOf } from "../display/icons";
import { showsGmTools } from "../../base/own-screen";

/** With more participants than this, the ring shows them all and only the one who matters most has a close-up. */
export const MOST_CLOSE_UPS = 4;

interface Face extends Dossier {
  readonly isAlly: boolean;
  /** Someone whom this user plays threatens them. */
  readonly isTarget: boolean;
  /** They have no seat further down, so their face says all that is known of them. */
  readonly standsAlone: boolean;
  /** A click on the face threatens them. */
  readonly threaten: Declaration | undefined;
}

/** The view model of the "staredown/faces" partial, which is the picture at the top of the panel. */
export interface FacesView {
  readonly faces: readonly Face[];
  readonly ring: RingView | null;
  /** Marks the one who is threatened. */
  readonly aimIcon: string;
}

/** A player of a few sees the others as faces only. The GM has tools for everyone, and a crowd is listed. */
export function hasSeat({ played, staredown }: Seat): boolean {
  return played || showsGmTools() || isCrowd(staredown);
}

export function isCrowd(staredown: Staredown): boolean {
  return stillIn(staredown).length > MOST_CLOSE_UPS;
}

export function facesView(seating: Seating): FacesView {
  const { seats } = seating;
  const played = seats.filter((seat) => seat.played);
  const chooser = nextSeat(seats);
  const offered = chooser ? declarations(chooser).filter(({ why }) => !why) : [];
  const faceOf = (seat: Seat): Face => ({
    ...dossierOf(seat, played),
    isAlly: played.length < seats.length && played.some(({ who }) => who.side === seat.who.side),
    isTarget: played.some(({ staredown, who }) => threatsOf(staredown)[who.id]?.target === seat.who.id),
    standsAlone: !hasSeat(seat),
    threaten: offered.find(({ name }) => name === seat.who.id),
  });
  const aimIcon = iconOf(
    "attack",
    wordingOf(
      seating.staredown.stakes,
      played.map(({ who }) => who),
    ),
  );
  if (isCrowd(seating.staredown)) {
    const opponent = chooser && opponentOf(chooser, seats);
    return { faces: opponent ? [faceOf(opponent)] : [], ring: ringOf(seating, chooser, offered), aimIcon };
  }
  const others = seats.filter((seat) => !seat.played);
  const shown = (others.length > 0 ? others : seats).map((seat) => ({ seat, side: seat.who.side }));
  return { faces: bySide(shown).map(({ seat }) => faceOf(seat)), ring: null, aimIcon };
}

/** The one whom they threaten, or last threatened, or else the first on another side. */
function opponentOf(seat: Seat, seats: readonly Seat[]): Seat | undefined {
  const { staredown, who } = seat;
  const threat = threatsOf(staredown)[who.id] ?? lockedThreat(seat) ?? staredown.history.at(-1)?.threats[who.id];
  return seats.find((other) => other.who.id === threat?.target) ?? seats.find((other) => other.who.side !== who.side);
}

function ringOf({ staredown, seats }: Seating, chooser: Seat | undefined, offered: readonly Declaration[]): RingView {
  const locked = seats.flatMap((seat) => {
    const threat = lockedThreat(seat);
    return threat ? [[seat.who.id, threat] as const] : [];
  });
  return ringView({
    sideName: (side) => sideName(side, staredown.participants),
    cast: present(staredown),
    threats: threatsOf(staredown),
    locked: Object.fromEntries(locked),
    ready: Object.keys(staredown.locked),
    chooser: chooser?.who.id,
    commandFor: ({ id }) => offered.find(({ name }) => name === id)?.sends,
  });
}
