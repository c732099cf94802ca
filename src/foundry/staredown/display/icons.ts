import type { Action } from "../../../rules/staredown/actions";
import type { Wording } from "../../words/wording";

/** Font Awesome's name for each choice's picture. */
export const ICONS: Readonly<Record<Action | "hold" | "fire", string>> = {
  offensive: "fa-hand-fist",
  tactical: "fa-chess-knight",
  defensive: "fa-shield-halved",
  attack: "fa-crosshairs",
  leave: "fa-person-walking",
  yield: "fa-flag",
  hold: "fa-hand",
  fire: "fa-crosshairs",
};

const ATTACKS: Readonly<Record<Wording, string>> = { shots: ICONS.attack, blows: "fa-burst", words: "fa-gavel" };

/** The same, with an attack that fits what it is made with. */
export function iconOf(choice: keyof typeof ICONS, wording: Wording): string {
  return choice === "attack" || choice === "fire" ? ATTACKS[wording] : ICONS[choice];
}
