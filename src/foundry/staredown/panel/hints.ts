import { t } from "../../base/i18n";
import { PACKAGE_ID } from "../../base/package";
import { isMyMove, type Seat, type Seating } from "../seats/seats";
import { type Dossier, dossierOf } from "./dossier";

/** When each hint applies, most pressing first. `rival` is the first opponent. */
const HINTS: Readonly<Record<string, (seat: Seat, rival: Dossier) => boolean>> = {
  leverage: ({ who }) => who.leverage.length > 0,
  tell: (_seat, { tell }) => tell !== null,
  bluff: (_seat, { past }) => past.some(({ misled }) => misled),
  attack: ({ staredown, who }) => staredown.turn > who.firstTurn,
  talk: ({ staredown, who }) => staredown.turn > who.firstTurn,
};

/** By phase, the hint that was shown in it. It stays until that phase ends, and no other follows it there. */
const shown = new Map<string, string>();

const seen = (): string[] => game.settings.get(PACKAGE_ID, "hintsSeen").split(" ");

export interface Hint {
  readonly name: string;
  readonly phase: string;
  readonly text: string;
}

/** For someone who plays one character, and has yet to choose an action. */
export function hintFor({ staredown, seats }: Seating): Hint | null {
  const { id: phase, kind } = staredown.phase;
  const [seat, ...more] = seats.filter(({ played }) => played);
  const rival = seats.find(({ who }) => who.side !== seat?.who.side);
  if (!seat || !rival || more.length > 0 || kind !== "actions" || !isMyMove(seat)) return null;
  const applies = (name: string): boolean => HINTS[name]?.(seat, dossierOf(rival, [seat])) ?? false;
  const name = shown.get(phase) ?? Object.keys(HINTS).find((one) => !seen().includes(one) && applies(one));
  return name ? { name, phase, text: t(`Hint.${name}`) } : null;
}

/** A hint counts as seen only once it has been drawn where the user can see it. */
export function noteHint(root: HTMLElement): void {
  const hint = root.querySelector<HTMLElement>("[data-hint]");
  const { hint: name, phase } = hint?.dataset ?? {};
  if (!name || !phase || shown.has(phase) || !hint?.checkVisibility()) return;
  shown.set(phase, name);
  void game.settings.set(PACKAGE_ID, "hintsSeen", [...seen(), name].join(" ").trim());
}
