import type { Part, RolledPart } from "../../referee/model/card";
import { isUnopposed } from "../../rules/exchange/exchange";
import { type ExchangeKind, rulesOf } from "../../rules/exchange/kinds";
import { outcomeOf, victimAmong } from "../../rules/exchange/outcome";
import { otherSide, type Standing } from "../../rules/exchange/standing";
import { sum } from "../../rules/lists";
import { inSentences, t } from "../base/i18n";
import { currentTuning } from "../base/settings";
import { consequencesOf } from "./consequences";
import { degreeKey, memberName, nameList } from "./members";

export interface ResultText {
  /** How the dice fell, if Story Points then changed that, and each spend. */
  readonly spends: readonly string[];
  readonly verdict: string;
  readonly consequences: readonly string[];
  readonly notes: readonly string[];
}

/** What is said when each side wins. */
const VERDICTS: Record<ExchangeKind, readonly [string, string]> = {
  test: ["gets", "gets"],
  called: ["gets", "gets"],
  melee: ["wins", "wins"],
  shot: ["hits", "misses"],
  psychic: ["prevails", "resists"],
  clash: ["wins", "wins"],
  contest: ["wins", "wins"],
  start: ["wins", "wins"],
  volley: ["hitsVictim", "wins"],
  harm: ["harms", "wins"],
  healing: ["heals", "wins"],
};

/** A part's public result in words, for the card and for its plain text. */
export function resultText(part: RolledPart): ResultText {
  const { sides, spends, edits } = part;
  const outcome = outcomeOf(part, currentTuning());
  const wasShifted = spends.some(({ kind }) => kind === "shift");
  const named = (id: string): { name: string } => ({ name: memberName(part, id) });
  return {
    spends: [
      ...(wasShifted ? [t("Card.asRolled", { verdict: verdictOn(part, part.rolled) })] : []),
      ...spends.map(({ by, kind, points, drained }) =>
        withGadgets(t(`Card.Spent.${kind}`, { ...named(by), count: points }), drained),
      ),
    ],
    verdict: verdictOn(part, outcome),
    consequences: consequencesOf(part, outcome),
    notes: [
      ...sides.flatMap(({ forced, members }) => (forced ? t("Card.forced", { names: nameList(members) }) : [])),
      ...sides.flatMap(({ payer, drained }) => (payer ? withGadgets(t("Card.Spent.dice", named(payer)), drained) : [])),
      ...part.passed.map((id) => t("Card.passed", named(id))),
      ...(part.actedFor ?? []).map((id) => t("Card.actedFor", named(id))),
      ...(part.outOfPoints ?? []).map((id) => t("Card.outOfPoints", named(id))),
      ...madeGoodLines(part),
      ...edits.map((edit) => t(`Card.Edit.${edit}`)),
    ],
  };
}

export function madeGoodLines(part: Part): string[] {
  const ids = Object.entries(part.madeGood ?? {}).flatMap(([id, points]) => (points > 0 ? [id] : []));
  return ids.map((id) => t("Card.madeGood", { name: memberName(part, id) }));
}

/** What stands in the place of a result. */
export function statusText(part: Exclude<Part, RolledPart>): string {
  if (part.status !== "void" || !part.lapsed) {
    const runsOn = part.kind === "start" && part.start.runsOn;
    return inSentences([t(`Card.Status.${part.status}`), runsOn && t("Card.Start.runsOn")]);
  }
  return t(`Card.Lapsed.${part.lapsed}`, { names: nameList(part.sides[0].members) });
}

function withGadgets(text: string, drained: Readonly<Record<string, number>> = {}): string {
  const count = sum(Object.values(drained));
  return inSentences([text, count > 0 && t("Card.Spent.gadget", { count })]);
}

function verdictOn(part: RolledPart, standing: Standing): string {
  const { kind, sides } = part;
  const { winner } = standing;
  if (winner === null) return t("Card.nobody");
  if (kind === "start" && isUnopposed(part))
    return part.start.joins ? t("Card.Start.joins", { names: nameList(sides[0].members) }) : t("Card.Start.agreed");
  const degree = degreeKey(part, standing);
  const subjects = sides[rulesOf(part).decidedBy === "difficulty" ? 0 : winner].members;
  return t(`Card.Verdict.${VERDICTS[kind][winner]}`, {
    names: nameList(subjects),
    victim: memberName(part, victimAmong(sides[otherSide(winner)].members, part.victim)?.id ?? ""),
    degree: t(`Card.Degree.${degree}`),
    answer: t(`Card.Answer.${degree}`),
  });
}
