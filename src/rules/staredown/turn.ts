import type { Tuning } from "../tuning";
import { type ActionRule, exitOf, isOver, type Participant, stayers, type Turn } from "./actions";
import { playsLeverage } from "./leverage";
import { type ManoeuvreResult, type NerveDice, type NerveRoll, nerveRoll, resolveManoeuvres } from "./manoeuvres";
import { isVolley, mayHoldFire, type Shot, volley } from "./volley";

interface Aftermath {
  readonly left: readonly string[];
  readonly yielded: readonly string[];
  /** Those whose Defence fell to 0. */
  readonly broken: readonly string[];
  /** Those whose leverage was spent. In a volley no manoeuvre is rolled, so nobody's is. */
  readonly spent: readonly string[];
  /** Those still in, with their new Defence. */
  readonly remaining: readonly Participant[];
  readonly ended: boolean;
}

export type TurnResult = Aftermath &
  (
    | { readonly kind: "manoeuvres"; readonly results: Readonly<Record<string, ManoeuvreResult>> }
    | {
        readonly kind: "volley";
        readonly holdRolls: Readonly<Record<string, NerveRoll>>;
        readonly heldFire: readonly string[];
        readonly waves: readonly (readonly Shot[])[];
      }
  );

/** `wantToHold` are those who would hold fire if it came to a volley and they had the choice. */
export function resolveTurn(turn: Turn, wantToHold: readonly string[], diceFor: NerveDice, tuning: Tuning): TurnResult {
  const whoHave = (exit: ActionRule["exit"]): string[] =>
    turn.participants.map(({ id }) => id).filter((id) => exitOf(id, turn) === exit);
  const departures = { left: whoHave("left"), yielded: whoHave("yielded") };

  if (isVolley(turn)) {
    const trying = turn.participants.filter(({ id }) => wantToHold.includes(id) && mayHoldFire(id, turn));
    const rolls = trying.map((who) => [who.id, nerveRoll(who, diceFor(who.id), tuning)] as const);
    const heldFire = rolls.filter(([, roll]) => roll.degree > 0).map(([id]) => id);
    return {
      kind: "volley",
      ...departures,
      broken: [],
      spent: [],
      remaining: stayers(turn),
      ended: true,
      holdRolls: Object.fromEntries(rolls),
      heldFire,
      waves: volley(turn, heldFire),
    };
  }

  const results = resolveManoeuvres(turn, diceFor, tuning);
  const after = stayers(turn).map((who) => ({ ...who, defence: results[who.id]?.defence ?? who.defence }));
  const remaining = after.filter((who) => who.defence > 0);
  const broken = after.filter((who) => who.defence === 0).map(({ id }) => id);
  const spent = after.map(({ id }) => id).filter((id) => playsLeverage(id, turn));
  return { kind: "manoeuvres", ...departures, broken, spent, remaining, ended: isOver(remaining), results };
}
