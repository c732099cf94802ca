import type { UnrolledPart } from "../../referee/model/card";
import { characterOf } from "../../referee/model/figure";
import { basisOf } from "../../rules/exchange/roll";
import { joinableSides } from "../../rules/exchange/stances";
import { chooseSwitches } from "../actions/roll-choices";
import { t } from "../base/i18n";
import { world } from "../session/world";
import type { Button } from "../ui/button";
import type { Control } from "../ui/form";
import { figuresNear, owns, type PartContext } from "./context";
import { namesOf } from "../words/members";

export interface AlliesView {
  /** Says that the roll is being held, if it is. */
  readonly gathering: string | null;
  readonly controls: readonly Control[];
  readonly buttons: readonly Button[];
  readonly roll: Button | null;
}

/** Who of this user's could join, and the opener's Roll. */
export function alliesView({ card, offer, ...context }: PartContext, part: UnrolledPart): AlliesView {
  const { sides, gathering } = part;
  const joinable = joinableSides(part);
  const [first, ...rest] = (joinable.length > 0 ? figuresNear(card, part) : [])
    .filter(({ uuid, defeated, surrendered }) => !defeated && !surrendered && owns({ id: uuid }))
    .map(({ uuid, name }) => ({ key: uuid, label: name, value: uuid }));
  const form = context.form("allies");
  const buttons = [];
  if (first) {
    const who = [form.choice("who", t("Card.ally"), [first, ...rest])];
    const stats = world.figure(who[0] ?? "")?.stats;
    const scores = joinable.flatMap((side) => basisOf(part, side).using);
    const switchedOn = chooseSwitches(form, stats ? [characterOf(stats)] : [], scores);
    const waive = game.user.isGM && form.tick("waive", t("Card.waiveAlly"));
    for (const side of joinable) {
      const label = t("Card.join", { name: namesOf(sides[side].members) });
      buttons.push(form.guard(offer(`join.${side}`, label, { kind: "ally", side, who, switchedOn, waive })));
    }
  }
  const mayRoll = gathering && sides[0].members.slice(0, 1).some(owns);
  return {
    gathering: gathering ? t("Card.gathering", { name: namesOf(sides[0].members) }) : null,
    controls: form.controls,
    buttons,
    roll: mayRoll ? offer("roll", t("Card.roll"), { kind: "roll" }, { primary: true }) : null,
  };
}
