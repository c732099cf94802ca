import type { RolledPart } from "../../referee/model/card";
import type { Command } from "../../referee/model/commands";
import type { Figure } from "../../referee/model/figure";
import { isMidAction, partsInChat } from "../../referee/storage/round-queries";
import { valueIn } from "../../rules/exchange/addends";
import { type LastAction, lastActionOf } from "../../rules/exchange/again";
import { ENGAGED_KINDS, KINDS } from "../../rules/exchange/kinds";
import { t } from "../base/i18n";
import { refusalText } from "../base/notify";
import { actorOf } from "../base/documents";
import { figuresOf } from "../session/world";
import { records } from "../session/session";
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
export function repeatFor(figure: Figure, combat: string): Repeat | null {
  const last = lastActionOf(partsInChat(records(), combat), figure.uuid);
  if (!last) return null;
  const repeat = last.exchange.kind === "test" ? repeatTest(figure, last) : repeatFight(figure, last, combat);
  if (repeat && figure.surrendered) return { ...repeat, why: refusalText("surrendered") };
  if (repeat && isMidAction(records(), combat, figure.uuid)) return { ...repeat, why: refusalText("stillWaiting") };
  return repeat;
}

function repeatTest({ uuid: who, defeated }: Figure, { exchange }: LastAction<RolledPart>): Repeat | null {
  const [{ plan, terms, difficulty }] = exchange.sides;
  if (!plan?.using) return null;
  const { using, switchedOn } = plan;
  const numbers = { modifier: valueIn(terms, "modifier"), difficulty: valueIn(difficulty, "difficulty") };
  return {
    what: t("Round.test"),
    command: { kind: "test", who, using, switchedOn, ...numbers, visibility: visibilityMode() },
    why: defeated ? refusalText("defeated") : "",
  };
}

function repeatFight(figure: Figure, last: LastAction<RolledPart>, combat: string): Repeat | null {
  const { exchange, side, who } = last;
  const how = ENGAGED_KINDS.find((kind) => kind === exchange.kind);
  const { plan: played, terms, difficulty } = exchange.sides[side];
  if (!how || !played || !KINDS[how].roles[0].stances.some((stance) => stance === played.stance)) return null;
  const { extraDice, extraAction, needs, harms, ...chosen } = played;
  // The numbers come from the sum, which has the GM's corrections in it.
  const plan = { ...chosen, modifier: valueIn(terms, "modifier"), ...(game.user.isGM && { needs, harms }) };
  const harder = valueIn(difficulty, "harder");

  // The GM may speak for anyone, but does not commit a player's character to an NPC's group.
  const goesAlong = (one: Figure): boolean =>
    isFighting(one) &&
    actorOf(one.uuid)?.isOwner === true &&
    one.stats?.pc === figure.stats?.pc &&
    !isMidAction(records(), combat, one.uuid);
  const group = figuresOf(who).filter((one) => one.uuid === figure.uuid || goesAlong(one));
  const foes = figuresOf(last.targets).filter(({ hidden }) => game.user.isGM || !hidden);
  const standing = foes.filter(isFighting);
  const situation = situationOf(figure, group, standing, false);
  const names = (standing.length > 0 ? standing : foes).map(({ name }) => name);
  const refusal = situation.barTo(how, plan.stance);
  const noTarget = foes.some(({ surrendered }) => surrendered)
    ? refusalText("targetSurrendered")
    : t("Round.targetOut");
  return {
    what: t("Round.at", {
      action: t(`Act.${how}.${plan.stance}`),
      names: names.length > 0 ? names : [t("Told.someone")],
    }),
    command: situation.answer(how, plan) ?? {
      kind: "engage",
      ...situation.aimed,
      how,
      who: situation.who,
      plan,
      harder,
      again: true,
    },
    why: standing.length === 0 ? noTarget : refusal ? refusalText(refusal) : "",
  };
}

function isFighting({ defeated, surrendered }: Figure): boolean {
  return !defeated && !surrendered;
}
