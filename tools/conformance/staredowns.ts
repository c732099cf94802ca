import * as v from "valibot";
import { type Action, ACTIONS, barTo, type Participant } from "../../src/rules/staredown/actions";
import { openingDefence } from "../../src/rules/staredown/defence";
import { hunchAnswer } from "../../src/rules/staredown/hunch";
import { MINDS, REACHES, unmetChecks } from "../../src/rules/staredown/possible";
import { resolveTurn, type TurnResult } from "../../src/rules/staredown/turn";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { adapter, amount, dice, flag, idsOf } from "./adapter";

export const possible = adapter(
  v.object({
    ranged: flag,
    reach: v.picklist(REACHES),
    initiatorDefence: amount,
    opponentDefence: amount,
    wonLastExchange: flag,
    cover: v.nullish(v.picklist(["none", "hostage", "cover"]), "none"),
    isolated: flag,
    threat: flag,
    mind: v.picklist(MINDS),
    animalRollPassed: flag,
  }),
  (facts) => ({ unmet: unmetChecks(facts).sort() }),
);

export const hunch = adapter(v.object({ own: amount, theirs: amount, die: amount }), ({ own, theirs, die }) => ({
  answer: hunchAnswer(own, theirs, die, DEFAULT_TUNING),
}));

const entrant = v.object({
  id: v.string(),
  side: v.string(),
  mentalStrength: amount,
  cool: flag,
  fearless: flag,
  coward: flag,
  woundLines: amount,
  situation: amount,
  imprecise: flag,
});

const turn = v.object({
  join: v.nullish(v.array(entrant), []),
  threats: v.record(v.string(), v.object({ target: v.string(), hostage: v.nullish(v.string(), null) })),
  actions: v.record(v.string(), v.object({ do: v.picklist(ACTIONS), dice, holdFire: flag, leverage: flag })),
});

export const staredown = adapter(v.object({ participants: v.array(entrant), turns: v.array(turn) }), (given) => {
  const opening = new Map<string, number>();
  const firstTurns = new Map<string, number>();
  const enter = (who: v.InferOutput<typeof entrant>, firstTurn: number): Participant => {
    const traits = (["cool", "fearless", "coward"] as const).filter((trait) => who[trait]);
    const defence = openingDefence({ ...who, traits, traitModifier: 0 }, who.situation);
    opening.set(who.id, defence.defence);
    firstTurns.set(who.id, firstTurn);
    return { ...who, ...defence };
  };

  let standing: readonly Participant[] = given.participants.map((who) => enter(who, 1));
  const turns = given.turns.map(({ join, threats, actions }, index) => {
    const participants = [...standing, ...join.map((who) => enter(who, index + 1))];
    const may = (action: Action): string[] =>
      idsOf(participants).filter(
        (id) => !barTo(action, { id, firstTurn: firstTurns.get(id) ?? 1, mayLeave: true }, index + 1, threats),
      );
    const choices = Object.entries(actions);
    const whoSay = (key: "holdFire" | "leverage"): string[] =>
      choices.filter(([, choice]) => choice[key]).map(([id]) => id);
    const chosen = Object.fromEntries(choices.map(([id, choice]) => [id, choice.do]));
    const unrolled = new Map(choices.map(([id, choice]) => [id, [...choice.dice]]));
    const result = resolveTurn(
      { participants, threats, actions: chosen, leverage: whoSay("leverage") },
      whoSay("holdFire"),
      (id) => unrolled.get(id)?.splice(0, 2) ?? [],
      DEFAULT_TUNING,
    );
    standing = result.remaining;
    return { mayAttack: may("attack"), mayLeave: may("leave"), ...reshape(result) };
  });
  return { opening: Object.fromEntries(opening), turns };
});

function reshape(result: TurnResult): object {
  const defences =
    result.kind === "volley" ? result.remaining.map((who) => [who.id, who] as const) : Object.entries(result.results);
  const waves = result.kind === "volley" ? result.waves : null;
  return {
    left: result.left.toSorted(),
    surrendered: [...result.yielded, ...result.broken].sort(),
    defence: Object.fromEntries(defences.map(([id, { defence }]) => [id, defence])),
    ended: result.ended,
    volley:
      waves?.map((wave) =>
        wave.map(({ by, hits, atRisk }) => ({ by, hits, atRisk })).sort((a, b) => (a.by < b.by ? -1 : 1)),
      ) ?? null,
  };
}
