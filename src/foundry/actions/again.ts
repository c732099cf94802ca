import type { RolledPart } from "../../referee/model/card";
import type { Command } from "../../referee/model/commands";
import type { Figure } from "../../referee/model/figure";
import { type LastAction, lastActionOf } from "../../rules/exchange/again";
import { ENGAGED_KINDS, KINDS } from "../../rules/exchange/kinds";
import { listed, t } from "../base/i18n";
import { refusalText } from "../base/notify";
import { actorOf } from "../base/documents";
import { figuresOf } from "../session/world";
import { visibilityMode } from "../base/version";
import { situationOf } from "./situation";

/** Someone's last action, ready to be sent again. */
export interface Repeat {
  /** What it is and at whom, such as "Shoot: Vera". */
  readonly what: string;
  readonly command: Command;
  /** Why it cannot be repeated now, or else empty. */
  readonly why: string;
}

/** Null if they have done nothing in this encounter that can be done twice. Extra dice are never bought again. */
export function repeatFor(figure: Figure, rolled: readonly RolledPart[]): Repeat | null {
  const last = lastActionOf(rolled, figure.uuid);
  if (!last) return null;
  return last.exchange.kind === "test" ? repeatTest(figure, last) : repeatFight(figure, last);
}

function repeatTest({ uuid: who, defeated }: Figure, { exchange }: LastAction<RolledPart>): Repeat | null {
  const [{ plan, difficulty }] = exchange.sides;
  if (!plan?.using) return null;
  const { stance, extraDice, extraAction, ...chosen } = plan;
  const against = difficulty.find(([key]) => key === "difficulty")?.[1];
  return {
    what: t("Round.test"),
    command: { ...chosen, kind: "test", who, using: plan.using, difficulty: against, visibility: visibilityMode() },
    why: defeated ? refusalText("defeated") : "",
  };
}

function repeatFight(figure: Figure, { exchange, side, who, targets }: LastAction<RolledPart>): Repeat | null {
  const how = ENGAGED_KINDS.find((kind) => kind === exchange.kind);
  const { plan: played, difficulty } = exchange.sides[side];
  if (!how || !played || !KINDS[how].roles[0].stances.some((stance) => stance === played.stance)) return null;
  const { extraDice, extraAction, needs, harms, ...chosen } = played;
  const plan = game.user.isGM ? { ...chosen, needs, harms } : chosen;

  // The GM may speak for anyone, but does not commit a player's character to an NPC's group.
  const goesAlong = (one: Figure): boolean =>
    one.uuid === figure.uuid ||
    (!one.defeated && actorOf(one.uuid)?.isOwner === true && one.stats?.pc === figure.stats?.pc);
  const foes = figuresOf(targets).filter(({ hidden }) => game.user.isGM || !hidden);
  const standing = foes.filter(({ defeated }) => !defeated);
  const situation = situationOf(figure, figuresOf(who).filter(goesAlong), standing, false);
  const harder = difficulty.find(([key]) => key === "harder")?.[1];
  const refusal = situation.barTo(how, plan.stance);
  const names = listed((standing.length > 0 ? standing : foes).map(({ name }) => name)) || t("Act.someone");
  return {
    what: t("Round.at", { action: t(`Act.${how}.${plan.stance}`), names }),
    command: situation.answer(how, plan) ?? {
      kind: "engage",
      ...situation.aimed,
      how,
      who: situation.who,
      plan,
      harder,
    },
    why: standing.length === 0 ? t("Round.targetOut") : refusal ? refusalText(refusal) : "",
  };
}
