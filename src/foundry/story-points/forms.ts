import type { Command } from "../../referee/model/commands";
import { LIMITS } from "../../referee/model/limits";
import { isPointsOrder } from "../../referee/model/points";
import { labelled, t } from "../base/i18n";
import { world } from "../session/world";
import { type Button, button } from "../ui/button";
import type { Fields } from "../ui/memory";
import { readBox } from "../ui/number-box";
import type { Widget } from "../ui/widget";
import { party } from "./party";
import template from "../../../templates/story-points/sheet.hbs";

/** The view model of the "story-points/form" partial. */
export interface PointsForm {
  readonly title: string;
  readonly status: string;
  /** Why the number of points cannot be read, or blank. */
  readonly why: string;
  readonly reasonLength: number;
  readonly buttons: readonly Button[];
  /** One for each character whom points can be given to. */
  readonly gifts: readonly Button[];
}

interface Amount {
  readonly points: number;
  readonly reason: string;
}

/** What one character's points can be used for outside a roll. */
export function pointsWidget(uuid: string): Widget<{ form: PointsForm | null }> {
  return {
    key: `points.${uuid}`,
    template,
    view: (fields) => ({ form: ownForm(uuid, fields) }),
    watches: ({ kind }) => kind === "world",
    sent: clearAmount,
  };
}

function ownForm(who: string, fields: Fields): PointsForm | null {
  const figure = world.figure(who);
  if (!figure?.stats) return null;
  const { amount, why } = amountIn(fields);
  const offer = (key: string, label: string, command: Command): Button => ({ ...button(key, label, command), why });
  const gms = [
    offer("award", t("Points.award"), { kind: "awardPoints", who: [who], ...amount }),
    offer("charge", t("Points.charge"), { kind: "chargePoints", who: [who], ...amount }),
    button("reset", t("Points.reset", { usual: figure.stats.usualStoryPoints }), { kind: "resetPoints", who: [who] }),
  ];
  const spend = offer("spend", t("Points.spend"), { kind: "spendPoints", who, ...amount });
  const others = party().filter(({ actor }) => actor !== figure.actor);
  return {
    title: t(game.user.isGM ? "Points.gmTitle" : "Points.title"),
    status: "",
    why,
    reasonLength: LIMITS.lineLength,
    buttons: game.user.isGM ? [...gms, spend] : [spend],
    gifts: others.map(({ uuid: to, name }) =>
      offer(`give.${to}`, t("Points.give", { name }), { kind: "givePoints", who, to, ...amount }),
    ),
  };
}

/** Null in a world with no player characters. */
export function partyForm(fields: Fields): PointsForm | null {
  const members = party();
  if (members.length === 0) return null;
  const who = members.map(({ uuid }) => uuid);
  const { amount, why } = amountIn(fields);
  const pools = members.map(({ name, stats }) => labelled(name, stats?.vitals.storyPoints ?? 0));
  return {
    title: t("Points.partyTitle"),
    status: pools.join(" · "),
    why,
    reasonLength: LIMITS.lineLength,
    buttons: [
      { ...button("award.all", t("Points.awardAll"), { kind: "awardPoints", who, ...amount }), why },
      button("reset.all", t("Points.resetAll"), { kind: "resetPoints", who }),
    ],
    gifts: [],
  };
}

/** An amount and its reason serve once. */
export function clearAmount(command: Command, fields: Fields): void {
  if (isPointsOrder(command)) Object.assign(fields, { points: undefined, reason: undefined });
}

function amountIn({ points = "1", reason = "" }: Fields): { amount: Amount; why: string } {
  const reading = readBox(points, { label: t("Points.points"), min: 1, max: LIMITS.number });
  return {
    amount: { points: reading.ok ? reading.value : 0, reason: String(reason) },
    why: reading.ok ? "" : reading.why,
  };
}
