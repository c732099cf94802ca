import type { Bar } from "../../rules/staredown/actions";
import type { HunchBar } from "../../rules/staredown/hunch";
import type { LeverageBar } from "../../rules/staredown/leverage";
import type { SpendRefusal } from "../../rules/exchange/story-points";

/** Why a command changed nothing. Each is also the key of a message. */
export type Refusal =
  | Bar
  | HunchBar
  | LeverageBar
  | SpendRefusal
  | ("malformed" | "tooLarge" | "tooFast" | "noSenderId" | "gmOnly" | "notYours" | "late")
  | ("gone" | "damaged" | "newer" | "locked" | "notLocked" | "broken")
  | ("unknownFigure" | "hiddenFigure" | "defeated" | "twice" | "tooMany" | "needsTwoSides" | "inStaredown")
  | "unknownTemperament"
  | ("notParticipant" | "notAwaited" | "badTarget" | "noHostage" | "badHostage" | "nextRound" | "stillAwaited")
  | ("nothingToStepBack" | "damageStands" | "ended" | "noHunches" | "hunchNotNow" | "badHunch")
  | ("stillRunning" | "alreadyShown" | "noHitPoints" | "hitUnknown" | "cannotPutBack" | "volleyBegun")
  | ("nothingSaid" | "talkedOut" | "tellNotNow" | "tellShown" | "noOffer" | "ownOffer" | "attackRevealed")
  | ("leverageFull" | "alreadyLanded" | "alreadyBought" | "alreadyHelped" | "helperIsIn" | "hiddenHelper")
  | ("needsPair" | "noHelp")
  | ("volleyCardGone" | "surrendered" | "targetSurrendered" | "stillWaiting")
  | ("victimGone" | "noHitPointsToRestore")
  | ("ownGift" | "resetSince" | "tooManyPoints")
  | ("needsSheet" | "badStance" | "mustDefend" | "noRangedWeapon" | "evasionFixed" | "noExtraDice")
  | ("closed" | "roundOver" | "nothingToUndo" | "badSpread" | "healed" | "badDamage" | "alreadyEscaped");

export type Result = { readonly ok: true } | { readonly ok: false; readonly refusal: Refusal };

export const DONE: Result = { ok: true };

export function refused(refusal: Refusal): Result {
  return { ok: false, refusal };
}

/** Abandons a command's draft. It never leaves the referee, which answers with a `Result`. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal);
  }
}

/** A write was not made, or may not have been. Nothing is answered, so the sender tries again. */
export class Unsaved extends Error {}

export function ensure(condition: unknown, refusal: Refusal): asserts condition {
  if (!condition) throw new Refused(refusal);
}

export function refuseIf(refusal: Refusal | null): void {
  if (refusal) throw new Refused(refusal);
}
