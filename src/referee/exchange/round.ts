import { combatById, roundOf } from "../model/combats";
import { ensure } from "../model/refusal";
import type { RoundFacts, RoundOrder } from "../model/round-facts";
import { rolledParts, roundStateOf } from "../storage/round-queries";
import type { Context } from "../handling/context";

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
