import { EXTRA_DICE_PRICE } from "../../rules/exchange/story-points";
import type { OrderOf } from "../model/commands";
import { characterOf } from "../model/figure";
import { gadgetsOn, purseOf } from "../model/purse";
import { ensure, refuseIf } from "../model/refusal";
import { isRunning } from "../model/staredown";
import type { Help } from "../model/staredown-moments";
import { barToGaining, barToHelping, barToPayingOff } from "../model/staredown-talk";
import { momentOf, participantOf, type SealedDraft } from "./draft";
import { gain, takeBackLeverage } from "./leverage";

/** The try is noted here first, so that it is made once. Its test follows on a card of its own. */
export function help(draft: SealedDraft, order: OrderOf<"help">): void {
  const { staredown, context, combat } = draft;
  const { how, using, modifier, extraDice, switchedOn } = order;
  const who = participantOf(draft, order.helps);
  const figure = context.need(order.friend);
  const { uuid, name, img, stats } = figure;
  const person = context.world.personOf(uuid);
  ensure(context.owns(uuid), "notYours");
  refuseIf(barToHelping(staredown, figure, person) ?? barToGaining(staredown, who));
  ensure(!context.records.staredownOf(uuid), "inStaredown");
  ensure(how, "nothingSaid");

  const id = context.newId();
  const friend = { uuid, person, name, img };
  const made: Help = { id, friend, who: who.id, how, tested: stats !== null, state: "trying", paidOff: false };
  staredown.helps.push(made);
  tellOf(draft, made);
  if (!stats) return;

  ensure(using, "needsPair");
  const character = characterOf(stats);
  const purse = purseOf(character, gadgetsOn(character, { using, switchedOn }));
  ensure(!extraDice || purse >= EXTRA_DICE_PRICE, "noExtraDice");
  const helping = { combat, staredown: staredown.id, help: id, name: who.name };
  const roll = { who: uuid, using, modifier, extraDice, switchedOn, rollMode: order.visibility };
  context.followUp({ kind: "testHelp", helping, how, ...roll }, id);
}

/** The GM's word on a roll that was made in another game system. It can be given again, to mend a slip. */
export function judgeHelp(draft: SealedDraft, { help: id, worked }: OrderOf<"judgeHelp">): void {
  const judged = draft.staredown.helps.find((one) => one.id === id);
  ensure(judged, "noHelp");
  ensure(!judged.tested, "closed");
  if (worked && !judged.paidOff) refuseIf(barToPayingOff(draft.staredown, judged));
  settleHelp(draft, id, worked);
}

/** Makes a try's leverage follow its result. With null it never happened, and the friend may try again. */
export function settleHelp(draft: SealedDraft, id: string, worked: boolean | null): void {
  const { staredown } = draft;
  const settled = staredown.helps.find((one) => one.id === id);
  const who = staredown.participants.find((one) => one.id === settled?.who);
  if (!settled || !who) return;
  if (!worked) takeBackLeverage(draft, who, id);
  const isSuperseded = (state: Help["state"]): boolean => worked === null || state !== "trying";
  staredown.moments = staredown.moments.filter(
    (moment) => moment.kind !== "help" || moment.help !== id || !isSuperseded(moment.state),
  );
  settled.state = worked ? "worked" : "failed";
  if (worked === null && !settled.paidOff) staredown.helps = staredown.helps.filter((one) => one !== settled);
  if (worked === null || !isRunning(staredown)) return;
  tellOf(draft, settled);
  if (!worked || settled.paidOff || barToGaining(staredown, who)) return;
  settled.paidOff = true;
  gain(draft, who, { id, source: "friend", name: settled.friend.name });
}

function tellOf(draft: SealedDraft, { id, who, friend, how, state }: Help): void {
  const helped = draft.staredown.participants.find((one) => one.id === who);
  if (helped) draft.staredown.moments.push({ kind: "help", ...momentOf(draft, helped), friend, how, state, help: id });
}
