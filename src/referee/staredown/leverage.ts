import { openingLeverage } from "../../rules/staredown/leverage";
import type { OrderOf } from "../model/commands";
import { ensure, refuseIf } from "../model/refusal";
import type { Participant, PastTurn } from "../model/staredown";
import type { Entrant } from "../model/staredown-commands";
import type { Leverage } from "../model/staredown-moments";
import { barToBuying, barToLanding, LEVERAGE_PRICE } from "../model/staredown-talk";
import { momentOf, participantOf, type SealedDraft } from "./draft";

/** Each landing needs room for its leverage, and one is played a turn, so this many lines go back a long way. */
const LANDED_KEPT = 200;

export function gain(draft: SealedDraft, who: Participant, leverage: Leverage): void {
  who.leverage.push(leverage);
  draft.staredown.moments.push({ kind: "leverage", ...momentOf(draft, who), leverage });
}

export function giveLeverage(draft: SealedDraft, order: OrderOf<"giveLeverage">): void {
  const { staredown, context } = draft;
  const { name = "", line } = order;
  const who = participantOf(draft, order.who);
  refuseIf(barToLanding(staredown, who, line));
  if (line) staredown.landed = [...staredown.landed, line].slice(-LANDED_KEPT);
  gain(draft, who, { id: context.newId(), source: name && !line ? "brought" : "line", name });
}

export function buyLeverage(draft: SealedDraft, order: OrderOf<"buyLeverage">): void {
  const { staredown, context } = draft;
  const who = participantOf(draft, order.who);
  const figure = context.need(who.uuid);
  refuseIf(barToBuying(staredown, who, figure));
  context.charge(figure, { storyPoints: -LEVERAGE_PRICE });
  who.boughtLeverage = true;
  gain(draft, who, { id: context.newId(), source: "storyPoint", name: "" });
}

/** Adds what the GM gives someone as they come in, and then as much of what their traits give as there is room for. */
export function bringLeverage(
  { staredown, context }: SealedDraft,
  who: Participant,
  given: Entrant["leverage"] = 0,
  fromTraits = 0,
): void {
  const { leverageLimit } = staredown.tuning;
  const unnamed = (count: number): string[] =>
    Array.from({ length: openingLeverage(count, staredown.tuning) }, () => "");
  const names = typeof given === "number" ? unnamed(given) : given;
  ensure((typeof given === "number" ? given : given.length) <= leverageLimit, "leverageFull");
  const brought = [...names, ...unnamed(fromTraits)].map((name): Leverage => ({
    id: context.newId(),
    source: "brought",
    name,
  }));
  who.leverage = [...who.leverage, ...brought].slice(0, leverageLimit);
}

/** Gives back what was spent on a turn that is taken back. What has been gained since makes way for it. */
export function returnLeverage(draft: SealedDraft, undone: PastTurn): void {
  const { participants, helps, tuning } = draft.staredown;
  for (const who of participants) {
    const spent = undone.spent[who.id];
    if (!spent) continue;
    who.leverage.unshift(spent);
    const help = helps.find(({ id }) => id === spent.id);
    if (help && help.state !== "worked") takeBackLeverage(draft, who, help.id);
    const newest = who.leverage[tuning.leverageLimit];
    if (newest) refund(draft, who, newest);
  }
}

/** Leverage that has been played stays played. */
export function takeBackLeverage({ staredown }: SealedDraft, who: Participant, id: string): void {
  if (!who.leverage.some((leverage) => leverage.id === id)) return;
  who.leverage = who.leverage.filter((leverage) => leverage.id !== id);
  staredown.moments = staredown.moments.filter((moment) => moment.kind !== "leverage" || moment.leverage.id !== id);
  for (const help of staredown.helps) help.paidOff &&= help.id !== id;
}

/** Whoever paid for it, with a Story Point or with their one try, has that back. */
function refund(draft: SealedDraft, who: Participant, { id, source }: Leverage): void {
  const { staredown, context } = draft;
  takeBackLeverage(draft, who, id);
  staredown.helps = staredown.helps.filter((help) => help.id !== id);
  if (source !== "storyPoint") return;
  const figure = context.figure(who.uuid);
  if (figure) context.charge(figure, { storyPoints: LEVERAGE_PRICE });
  who.boughtLeverage = false;
}
