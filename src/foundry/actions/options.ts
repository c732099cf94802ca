import type { Plan } from "../../referee/model/card";
import { characterOf, type Figure } from "../../referee/model/figure";
import { ENGAGED_KINDS, type EngagedKind, KINDS, roleOf, type Stance } from "../../rules/exchange/kinds";
import { actorOf } from "../base/documents";
import { t } from "../base/i18n";
import { Form } from "../ui/form";
import type { Fields } from "../ui/memory";
import { chooseSwitches, chooseTrick, mayAffordDice } from "./roll-choices";
import { choosePair } from "../ui/pair-choice";

/** Where an actor's options are remembered. Their sheet, their token's menu and the tracker all share them. */
export function actionsKey(uuid: string): string {
  return `actions.${actorOf(uuid)?.uuid ?? uuid}`;
}

/** What the user has set for their next action. */
export interface Options {
  readonly form: Form;
  /** The pair for a contest, which is picked in plain sight. */
  readonly contest: Form;
  readonly switchedOn: string[] | undefined;
  readonly shot: { readonly cover: number | undefined; readonly harder: number; readonly unaware: boolean };
  readonly gather: boolean;
  readonly waive: boolean;
  planFor(kind: EngagedKind | "start", stance: Stance): Plan;
}

export function optionsFor({ stats }: Figure, fields: Fields): Options {
  const form = new Form(fields);
  const contest = new Form(fields);
  const characters = stats ? [characterOf(stats)] : [];
  const points = stats?.vitals.storyPoints ?? 0;
  const modifier = form.number("modifier", t("Act.modifier"));
  const extraAction = form.choice("extraAction", t("Act.extraAction.label"), [
    { key: "", label: t("Act.extraAction.auto"), value: undefined },
    { key: "yes", label: t("Act.extraAction.yes"), value: true },
    { key: "no", label: t("Act.extraAction.no"), value: false },
  ]);
  const trick = chooseTrick(form, characters, true);
  const cover = form.choice<number | undefined>("cover", t("Act.cover.label"), [
    { key: "", label: t("Round.coverAsSet"), value: undefined },
    { key: "0", label: t("Act.cover.none"), value: 0 },
    { key: "2", label: t("Act.cover.light"), value: 2 },
    { key: "4", label: t("Act.cover.heavy"), value: 4 },
    { key: "10", label: t("Act.cover.most"), value: 10 },
  ]);
  const shot = {
    cover,
    harder: form.number("harder", t("Act.harder")),
    unaware: form.tick("unaware", t("Act.unaware")),
  };
  const extraDice = characters.some(mayAffordDice) && form.tick("extraDice", t("Act.extraDice", { count: points }));
  const gather = form.tick("gather", t("Act.gather"));
  const waive = game.user.isGM && form.tick("waive", t("Act.waive"));
  const pairs: Partial<Record<EngagedKind | "start", Plan["using"]>> = {
    psychic: choosePair(form, "psychic", KINDS.psychic.roles[0].rolls, {
      second: t("Act.skill"),
      attribute: t("Act.attribute"),
    }),
    contest: choosePair(contest, "contest", KINDS.contest.roles[0].rolls, {
      second: t("Act.contestSkill"),
      attribute: t("Act.contestAttribute"),
    }),
  };
  const rolls = ENGAGED_KINDS.map((kind) => pairs[kind] ?? roleOf({ kind }, 0).rolls);
  const scores = rolls.flatMap((roll) => (typeof roll === "string" ? [] : roll));
  const usualControls = form.controls.splice(0);
  const switchedOn = chooseSwitches(form, characters, scores);
  // The character's own traits and gear head the list, though what is on offer depends on the pairs below them.
  form.controls.push(...usualControls);
  return {
    form,
    contest,
    switchedOn,
    shot,
    gather,
    waive,
    planFor: (kind, stance) => ({
      stance,
      modifier,
      extraDice,
      extraAction,
      ...(stance === "trick" && trick),
      using: pairs[kind],
      switchedOn,
    }),
  };
}
