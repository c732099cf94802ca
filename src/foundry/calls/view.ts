import { LIMITS } from "../../referee/model/limits";
import type { Command } from "../../referee/model/commands";
import { eachActorOnce, type Figure } from "../../referee/model/figure";
import { ORDINARY_STEPS } from "../../rules/damage";
import { harmsByItself, hasNumberAbove, readDamage } from "../../rules/damage-text";
import { inSight } from "../actions/aim";
import { findFigure } from "../hotbar/who";
import { damageRefusal } from "../data/items";
import { t } from "../base/i18n";
import { refusalText } from "../base/notify";
import { figuresOf } from "../session/world";
import { currentTuning } from "../base/settings";
import { party } from "../story-points/party";
import { type Button, button } from "../ui/button";
import { type Control, Form } from "../ui/form";
import type { Fields } from "../ui/memory";
import { choosePair } from "../ui/pair-choice";
import { typedDamage } from "../words/typed";

export type CallPurpose = "call" | "harm" | "heal";

export interface CallView {
  readonly people: readonly Control[];
  readonly controls: readonly Control[];
  readonly hint: string;
  readonly send: Button;
}

interface Common {
  readonly who: string[];
  readonly reason: string;
}

const COMMANDS: Record<CallPurpose, (form: Form, common: Common) => Command> = {
  call(form, common) {
    const usual = currentTuning().difficulty;
    const using = choosePair(form, "", ["awareness", "ingenuity"]);
    const difficulty = form.optionalNumber("difficulty", t("Card.Term.difficulty"), undefined, {
      min: 0,
      placeholder: String(usual),
    });
    return { kind: "call", ...common, using, difficulty, hidden: form.tick("hidden", t("Call.hide")) };
  },
  harm(form, common) {
    const damage = typedDamage(form.text("damage", t("Card.damage"), t("Call.damageExample")));
    const reading = readDamage(damage);
    if (hasNumberAbove(damage, LIMITS.number))
      form.refuse(t("Number.tooHigh", { label: t("Card.damage"), text: damage, max: LIMITS.number }));
    if (!reading.ok && reading.fault !== "noForm") form.refuse(damageRefusal(reading.fault));
    if (!harmsByItself(damage)) form.refuse(refusalText("badDamage"));
    const steps = form.choice(
      "steps",
      t("Call.steps"),
      [
        { key: "1", label: t("Call.light"), value: 1 },
        { key: "2", label: t("Call.full"), value: 2 },
        { key: "3", label: t("Call.severe"), value: 3 },
      ],
      String(ORDINARY_STEPS),
    );
    return { kind: "harm", ...common, damage, steps, armour: form.tick("armour", t("Call.armour")) };
  },
  heal(form, common) {
    const points = form.number("points", t("Call.points"), 0, { min: 0 });
    const wakes = form.tick("wakes", t("Call.wakes"));
    if (points === 0 && !wakes) form.refuse(t("Call.noPoints"));
    return { kind: "heal", ...common, points, wakes };
  },
};

/** Those selected start ticked. With nobody selected, a call is to the whole party. */
export function callView(purpose: CallPurpose, selected: readonly string[], fields: Fields): CallView {
  const chosen = figuresOf(selected);
  const players = figuresOf(party().map(({ uuid }) => findFigure(uuid)));
  const ticked = chosen.length > 0 || purpose !== "call" ? chosen : players;
  const people = new Form(fields, "who.");
  const isTicked = ({ uuid, actor, name }: Figure): boolean =>
    people.tick(
      uuid,
      name,
      ticked.some((one) => one.actor === actor),
    );
  const who = eachActorOnce([...chosen, ...players, ...inSight()].filter(({ stats }) => stats))
    .filter(isTicked)
    .map(({ uuid }) => uuid);

  const form = new Form(fields);
  if (who.length === 0) form.refuse(t("Call.nobody"));
  const command = COMMANDS[purpose](form, {
    who,
    reason: form.text("reason", t("Call.reason"), t(`Call.Example.${purpose}`)),
  });
  return {
    people: people.controls,
    controls: form.controls,
    hint: t(`Call.Hint.${purpose}`),
    send: form.guard(button("send", t(`Call.Send.${purpose}`), command, { primary: true })),
  };
}
