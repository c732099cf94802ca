import { membersOf } from "../../rules/exchange/exchange";
import { combatById, roundOf } from "../model/combats";
import type { OrderOf } from "../model/commands";
import { ensure } from "../model/refusal";
import type { KeptCard, RoundFacts, RoundOrder, Trace } from "../model/round-facts";
import { rolledParts, roundStateOf } from "../storage/round-queries";
import type { Context } from "../handling/context";

const MOST_KEPT = 200;

/** Changes the draft `facts` as the order says, or throws a refusal. */
export function decideRound(context: Context, combat: string, facts: RoundFacts, order: RoundOrder): void {
  const { who } = order;
  ensure(context.need(who).stats, "needsSheet");
  ensure(context.owns(who), "notYours");
  const round = roundOf(combatById(context.world, combat));
  switch (order.kind) {
    case "evade": {
      const { evasionFixed } = roundStateOf(context.world, rolledParts(context.records, combat), who, round);
      ensure(order.waive || !evasionFixed, "evasionFixed");
      const others = facts.evading.filter((uuid) => context.world.personOf(uuid) !== context.world.personOf(who));
      facts.evading = order.on ? [...others, who] : others;
      break;
    }
    case "intend":
      facts.intents = facts.intents.filter((said) => said.who !== who && said.round === round);
      facts.intents.push({ who, round, intent: order.intent });
      break;
    case "takeCover":
      facts.covered = facts.covered.filter((one) => one.who !== who);
      if (order.cover > 0) facts.covered.push({ who, cover: order.cover });
      break;
    default:
      order satisfies never;
  }
  context.add({ kind: "enlist", combat, figures: [who], create: false });
}

/** Keeps what deleted cards leave behind, for as long as the fight can still depend on it. */
export function keepCards({ world }: Context, facts: RoundFacts, { combat, cards }: OrderOf<"keepCards">): void {
  const fight = combatById(world, combat);
  ensure(fight, "gone");
  const all = [...(facts.kept ?? []).filter(({ id }) => !cards.some((card) => card.id === id)), ...cards];
  // Who won the last exchange between two people counts however long ago it was.
  const latest = new Map(all.flatMap(({ traces }) => traces).map((trace) => [lineupOf(trace), trace]));
  const counts = (trace: Trace): boolean => trace.round >= roundOf(fight) - 1 || latest.get(lineupOf(trace)) === trace;
  const isNeeded = ({ traces, harmlessVolley }: KeptCard): boolean => Boolean(harmlessVolley) || traces.some(counts);
  facts.kept = all.filter(isNeeded).slice(-MOST_KEPT);
}

function lineupOf(trace: Trace): string {
  return [trace.kind, ...membersOf(trace).map(({ id }) => id)].join();
}
