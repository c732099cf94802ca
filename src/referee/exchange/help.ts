import { standingOf } from "../../rules/exchange/outcome";
import { type Card, isRolled } from "../model/card";
import type { OrderOf } from "../model/commands";
import { ensure, refuseIf } from "../model/refusal";
import { barToPayingOff } from "../model/staredown-talk";
import type { CardDraft } from "./draft";
import { test } from "./opening";

/** An ordinary test, whose result is reported to the staredown. After another action it is an extra one. */
export async function testHelp(
  draft: CardDraft,
  { helping, how, rollMode, ...order }: OrderOf<"testHelp">,
): Promise<void> {
  draft.card.helping = helping;
  draft.card.reason = how;
  await test(draft, { ...order, extraAction: draft.stateOf(order.who).acted }, rollMode);
  reportHelp(draft, null);
}

/** Whether a friend's test stands as passed. Null if the card is void. */
export function helpWorked({ parts: [part] }: Card): boolean | null {
  return part && isRolled(part) ? standingOf(part).winner === 0 : null;
}

/** Tells the staredown if the result is no longer what it `was`. */
export function reportHelp({ card, context }: CardDraft, was: boolean | null): void {
  const worked = helpWorked(card);
  if (!card.helping || worked === was) return;
  const { combat, staredown, help } = card.helping;
  context.followUp({ kind: "helpTested", combat, staredown, help, worked });
}

/** Nobody spends Story Points on a friend's test that can no longer win anything. */
export function ensureWorthSpending({ card: { helping }, encounter }: CardDraft): void {
  if (!helping) return;
  const staredown = encounter.staredowns.find(({ id }) => id === helping.staredown);
  const help = staredown?.helps.find(({ id }) => id === helping.help);
  ensure(staredown && help, "ended");
  refuseIf(barToPayingOff(staredown, help));
}
