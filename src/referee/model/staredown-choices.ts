import { barTo } from "../../rules/staredown/actions";
import { barToHunch } from "../../rules/staredown/hunch";
import { barToLeverage } from "../../rules/staredown/leverage";
import type { Refusal } from "./refusal";
import { choosers, type Participant, present, type Staredown, threatsOf } from "./staredown";
import type { Choice } from "./staredown-secrets";
import { temperamentCalled } from "./temperaments";

const CHOICE_IN = { threats: "threat", actions: "action", holdFire: "holdFire", ended: null } as const;

/** Judged on public facts alone, so that a button can say why it is not allowed. */
export function refuseChoice(staredown: Staredown, who: Participant, choice: Choice, waive = false): Refusal | null {
  if (CHOICE_IN[staredown.phase.kind] !== choice.kind) return "late";
  if (!choosers(staredown).some(({ id }) => id === who.id)) return "notAwaited";
  if (choice.kind === "action") {
    const toLeverage = choice.leverage ? barToLeverage(choice.action, who.leverage.length) : null;
    return toLeverage ?? (waive ? null : barTo(choice.action, who, staredown.turn, threatsOf(staredown)));
  }
  if (choice.kind === "holdFire") return null;
  if (choice.target === who.id || !present(staredown).some(({ id }) => id === choice.target)) return "badTarget";
  return choice.throughHostage && !who.hostage ? "noHostage" : null;
}
/** `own` is what the participant's owners know, or their secrets. */
export function refuseHunch(
  staredown: Staredown,
  who: Participant,
  own: { readonly hunch: object | null; readonly temperament: string | null } | undefined,
): Refusal | null {
  if (!staredown.hunches) return "noHunches";
  const playsItself = Boolean(temperamentCalled(own?.temperament));
  const taker = { firstTurn: who.firstTurn, hasTaken: Boolean(own?.hunch), playsItself };
  return barToHunch(taker, staredown.turn) ?? (staredown.phase.kind === "actions" ? null : "hunchNotNow");
}
