import { isRolled, isUnrolled, type Part } from "../../referee/model/card";
import { rulesOf } from "../../rules/exchange/kinds";
import { SIDES } from "../../rules/exchange/standing";
import { inSentences, t } from "../base/i18n";
import { shownHere } from "../ports/audience";
import { tab } from "../session/session";
import { madeGoodLines, type ResultText, resultText, statusText } from "../words/account";
import { type AlliesView, alliesView } from "./allies";
import { answerView } from "./call";
import { type ChecksView, checksView } from "./checks";
import type { PartContext } from "./context";
import { type SideView, sideView } from "./side";
import { type SpendingView, spendingView } from "./spends";
import { type StancesView, stancesView } from "./stances";
import { type ToolsView, toolsView } from "./tools";
import { namesOf } from "../words/members";

export interface PartView extends Pick<Part, "kind" | "status"> {
  readonly index: number;
  /** Null on a card that has one head for all its parts. */
  readonly heading: { readonly title: string; readonly tag: string | null; readonly round: string | null } | null;
  readonly sides: readonly SideView[];
  readonly checks: ChecksView | null;
  readonly hint: string;
  /** Stands in the place of a result. */
  readonly notice: string | null;
  readonly stances: readonly StancesView[];
  readonly allies: AlliesView | null;
  readonly account: ResultText | null;
  readonly spending: SpendingView | null;
  readonly tools: ToolsView | null;
  /** It can still change with the game around it: its round, or someone's Story Points. */
  readonly live: boolean;
}

export function partView(context: PartContext, part: Part): PartView {
  const { id, card, index } = context;
  const secrets = index === 0 ? tab().views.privateView({ kind: "card", id })?.sides : undefined;
  const isInAir = context.rolling && isRolled(part);
  const isPrivate = isRolled(part) && shownHere(card, part) === "nothing";
  const shown = isRolled(part) && !isInAir && !isPrivate ? part : null;
  const spending = shown && spendingView(context, shown);
  const hasHead = card.report !== null || card.reason !== undefined;
  const sides =
    rulesOf(part).decidedBy === "certainty" ? [] : SIDES.filter((side) => part.sides[side].members.length > 0);
  const isFirstOfVoidCard = index === 0 && card.parts.every(({ status }) => status === "void");
  const voided = part.status === "void" && !card.report && (!hasHead || isFirstOfVoidCard) ? statusText(part) : null;
  const stances =
    card.call && isUnrolled(part)
      ? [answerView(context, part)]
      : SIDES.map((side) => stancesView(context, part, side, secrets?.[side]?.plan));
  const tools = isInAir || isPrivate ? null : toolsView(context, part);
  return {
    index,
    kind: part.kind,
    status: isPrivate ? "rolled" : part.status,
    heading: hasHead ? null : headingOf(part),
    sides: sides.map((side) => sideView(context, part, side, secrets?.[side])),
    checks: part.kind === "start" && isUnrolled(part) ? checksView(context, part) : null,
    hint: inSentences([hintOn(context, part), ...(part.status === "void" ? madeGoodLines(part) : [])]),
    notice: isPrivate ? t("Card.unseenRoll") : isInAir ? t("Card.rolling") : voided,
    stances: stances.filter((view) => view !== null),
    allies: part.status === "open" ? alliesView(context, part) : null,
    account: shown && resultText(shown),
    spending,
    tools,
    live: part.status === "checks" || part.status === "open" || Boolean(spending?.live || tools?.spread),
  };
}

function headingOf(part: Part): PartView["heading"] {
  return {
    title: t(`Card.Kind.${part.kind}`),
    tag: "unaware" in part && part.unaware ? t("Card.unaware") : null,
    round: rulesOf(part).enlists ? t("Card.round", { round: part.round }) : null,
  };
}

function hintOn({ card }: PartContext, part: Part): string | null {
  const [first, second] = part.sides;
  if (part.status === "void" && part.lapsed === "victimGone" && (card.report ?? card.reason !== undefined))
    return t("Card.victimGone", { name: namesOf(second.members) });
  if (part.status === "void" && card.report)
    return t("Card.voidHit", { first: namesOf(first.members), second: namesOf(second.members) });
  return part.kind === "melee" && part.status === "open" && part.start ? t("Card.backToMelee") : null;
}
