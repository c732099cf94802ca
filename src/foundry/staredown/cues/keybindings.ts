import { t } from "../../base/i18n";
import { confirm } from "../../ui/confirm";
import { type Declaration, declarations, sendChoice } from "../seats/declarations";
import { nextSeat, type Seat, seatsInPlay } from "../seats/seats";

/** Taps that follow each other more closely than this are one gesture, as a double click is. */
const ONE_GESTURE_MS = 1000;

let lastTap = { name: "", turn: "", at: 0 };
let isAsking = false;

/** False if the key means nothing just now. */
export function declareByKey(name: string, event: KeyboardEvent | undefined): boolean {
  const seat = nextSeat(seatsInPlay());
  const declaration = seat && declarations(seat).find((one) => one.name === name);
  if (!seat || !declaration) return false;
  if (isAsking || isSecondTap(name, seat)) return true;
  // Nothing comes of a barred choice but its refusal, or of a key during a reveal but a skip.
  const question = declaration.why || seat.isRevealing ? "" : questionOn(seat, declaration, event?.key ?? "");
  void (question ? askFirst(question, declaration) : sendChoice(declaration));
  return true;
}

/** Against an NPC who plays itself, the first tap has already opened the next turn. */
function isSecondTap(name: string, { staredown }: Seat): boolean {
  const tap = { name, turn: `${staredown.id}.${staredown.turn}`, at: Date.now() };
  const isSecond = tap.at - lastTap.at < ONE_GESTURE_MS && (name === lastTap.name || tap.turn !== lastTap.turn);
  lastTap = isSecond ? { ...lastTap, at: tap.at } : tap;
  return isSecond;
}

/** On French and Czech keyboards, among others, Shift is how a digit is typed, so the key may not be meant for us. */
function questionOn({ who }: Seat, { name, label, confirm: asked }: Declaration, typed: string): string {
  if (asked) return asked;
  const words = { name: who.name, choice: label };
  if (name === "yield" || name === "leave") return t("KeyAsks.exit", words);
  return /^\p{Nd}$/u.test(typed) ? t("KeyAsks.digit", words) : "";
}

async function askFirst(question: string, declaration: Declaration): Promise<void> {
  isAsking = true;
  const isMeant = await confirm(question).finally(() => (isAsking = false));
  if (isMeant) await sendChoice(declaration);
}
