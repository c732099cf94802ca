import { choosersOf, type Part, type Plan } from "../../referee/model/card";
import { rolledParts, roundStateOf } from "../../referee/storage/round-queries";
import { roleOf } from "../../rules/exchange/kinds";
import { basisOf, rollOf, withPlan } from "../../rules/exchange/roll";
import { barToStance, stancesFor } from "../../rules/exchange/stances";
import type { SideIndex } from "../../rules/exchange/standing";
import { hasUsualTricks } from "../../rules/exchange/tricks";
import { isAsked } from "../../referee/model/card-starts";
import { chooseSwitches, chooseTrick, mayAffordDice } from "../actions/roll-choices";
import { t } from "../base/i18n";
import { charactersOf, world } from "../session/world";
import { records } from "../session/session";
import type { Button } from "../ui/button";
import type { Control } from "../ui/form";
import { owns, type PartContext, standsIn } from "./context";
import { nameList, namesOf } from "../words/members";
import { choosePair } from "../ui/pair-choice";

export interface StancesView {
  readonly key: string;
  readonly group: string;
  readonly prompt: string | null;
  /** The choice is made, or is another's to make. */
  readonly folded: boolean;
  readonly hint: string | null;
  readonly buttons: readonly Button[];
  /** The pair and the bonuses, which are not folded away with the other options. */
  readonly inSight: readonly Control[];
  readonly controls: readonly Control[];
}

/** `chosen` is what this side has locked, if this user may know. */
export function stancesView(
  context: PartContext,
  part: Part,
  side: SideIndex,
  chosen?: Plan | null,
): StancesView | null {
  const { members, locked } = part.sides[side];
  const choosers = choosersOf(part, side);
  if (!isAsked(part, side) || !choosers.some(owns)) return null;

  const earlier = rolledParts(records(), context.card.combat);
  const states = members.map(({ id }) => ({
    ...roundStateOf(world, earlier, id, context.round ?? 1),
    inStaredown: records().staredownOf(id) !== null,
  }));
  const stances = stancesFor(part, side, (id) => Boolean(world.figure(id)?.stats));
  const role = roleOf(part, side);
  const rolls = role.rolls !== "nothing";
  const characters = charactersOf(choosers.filter(owns));

  const inSight = context.form(`pair${side}`);
  const usual = chosen?.using ?? rollOf(part, side);
  const using = role.picksPair && typeof usual !== "string" ? choosePair(inSight, "", usual) : undefined;
  const scores = stances.flatMap((stance) => basisOf(withPlan(part, side, { stance, using }), side).using);
  const switchedOn = chooseSwitches(inSight, characters, scores, chosen?.switchedOn);

  const form = context.form(`side${side}`);
  const trick = stances.includes("trick") && chooseTrick(form, characters, hasUsualTricks(part), chosen);
  const modifier = rolls ? form.number("modifier", t("Card.Term.modifier"), chosen?.modifier) : 0;
  const extraDice =
    rolls && characters.some(mayAffordDice) && form.tick("dice", t("Card.extraDice"), chosen?.extraDice);
  const waive = rolls && game.user.isGM && form.tick("waive", t("Card.waive"));

  const buttons = stances.map((stance) => {
    const plan = { stance, modifier, extraDice, using, switchedOn, ...(stance === "trick" && trick) };
    const bar = states.map((state) => barToStance({ kind: part.kind, side, stance }, state)).find(Boolean);
    const looks = { pressed: locked ? chosen?.stance === stance : undefined, refusal: waive ? null : bar };
    return context.offer(`${stance}.${side}`, t(`Card.Stance.${stance}`), { kind: "lock", side, waive, plan }, looks);
  });
  const name = namesOf(members);
  const isOthers = choosers.some(standsIn);
  const asking = isOthers
    ? t("Card.actFor", { name })
    : t(`Card.Ask.${part.kind}.${side}`, { names: nameList(part.sides[side].members) });
  return {
    key: String(side),
    group: t("Card.stanceOf", { name }),
    prompt: locked ? t("Card.change", { name }) : asking,
    folded: locked || isOthers,
    hint: stances.includes("evade") ? t("Card.evasionHint") : null,
    buttons: buttons.map((button) => inSight.guard(form.guard(button))),
    inSight: inSight.controls,
    controls: form.controls,
  };
}
