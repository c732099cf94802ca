import { isRolled, isUnopposed, type Member, membersOf, type Part, type Side } from "../../referee/exchange/card";
import { resultOf } from "../../referee/exchange/result";
import { doubledWoundCode } from "../../rules/damage";
import type { Harm } from "../../rules/damage-text";
import type { Standing } from "../../rules/standing";
import { listed, t } from "../i18n";
import { currentTuning } from "../settings";

export function namesOf(members: readonly Pick<Member, "name">[]): string {
  return listed(members.map(({ name }) => name || t("Card.unseen")));
}

export function termTexts(terms: readonly (readonly [string, number])[]): string[] {
  return terms.map(([key, value]) => {
    const group = ["Attribute", "Skill"].find((name) => game.i18n.has(`STAREDOWN.${name}.${key}`)) ?? "Card.Term";
    return `${t(`${group}.${key}`)} ${value < 0 ? "−" : key === "difficulty" ? "" : "+"}${Math.abs(value)}`;
  });
}

export function harmText(harm: Harm): string {
  return t(`Card.Harm.${typeof harm === "string" ? harm : harm ? "points" : "none"}`, { harm });
}

/** A test or a shot is told from the roller's side, so the Difficulty's win is a degree of failure. */
export function degreeKey({ kind }: Part, { winner, degree }: Standing): number {
  return winner === 1 && (kind === "test" || kind === "shot") ? -degree : degree;
}

export interface Account {
  /** How the dice fell, if Story Points then changed that, and each spend. */
  readonly spends: readonly string[];
  readonly verdict: string;
  readonly consequences: readonly string[];
  readonly notes: readonly string[];
}

/** A part's public result in words, for the card and for its plain text. */
export function accountOf(part: Part): Account | null {
  if (!isRolled(part)) return null;
  const { kind, sides, status, spends, injury, edits } = part;
  const outcome = resultOf(part, currentTuning());
  const { winner, effect, hit } = outcome;
  const member = (id: string): Member[] => membersOf(part).filter((one) => one.id === id);
  const about = (id: string, key: string, words?: Parameters<typeof t>[1]): string =>
    t(`Card.${key}`, { name: namesOf(member(id)), ...words });
  const verdictOn = (standing: Standing): string => {
    const degree = degreeKey(part, standing);
    const way = isUnopposed(part) ? (part.start?.joins ? "joins" : "agreed") : standing.winner;
    return t(way === null ? "Card.nobody" : `Card.Verdict.${kind}.${way}`, {
      first: namesOf(sides[0].members),
      second: namesOf(kind === "volley" && hit ? member(hit.victim) : sides[1].members),
      degree: t(`Card.Degree.${degree}`),
      answer: t(`Card.Answer.${degree}`),
    });
  };

  const consequences: string[] = [];
  const won: Side | undefined = winner === null ? undefined : sides[winner];
  const key =
    effect === "advantage" ? (part.advantage ?? "edge") : (effect ?? (won?.plan?.stance === "trick" && "trickFails"));
  if (won && key) {
    const trick = t(`Move.${won.plan?.trick ?? "stunt"}`);
    consequences.push(t(`Card.Effect.${key}`, { name: namesOf(won.members), trick }));
  }
  if (hit) {
    const code = kind === "volley" && doubledWoundCode(member(hit.by)[0]?.weapon.damage ?? "");
    const armour = member(hit.victim)[0]?.armour;
    const lost = Object.entries(injury?.lost ?? {}).flatMap(([name, points]) =>
      points ? [[name, -points] as const] : [],
    );
    if (code) consequences.push(t("Card.woundCode", { code }));
    consequences.push(about(hit.victim, `Hit.${status}`, { harm: harmText(hit.harm) }));
    if (lost.length > 0) consequences.push(termTexts(lost).join(", "));
    if (armour && hit.steps && typeof hit.harm === "number" && !edits.includes("harm"))
      consequences.push(t("Card.armour", { armour }));
  }

  return {
    spends: [
      ...(spends.some((spend) => spend.kind === "shift")
        ? [t("Card.asRolled", { verdict: verdictOn(part.rolled) })]
        : []),
      ...spends.map(({ by, kind: spend, points }) => about(by, `Spent.${spend}`, { points })),
    ],
    verdict: verdictOn(outcome),
    consequences,
    notes: [
      ...sides.flatMap(({ payer }) => (payer ? about(payer, "Spent.dice") : [])),
      ...part.passed.map((id) => about(id, "passed")),
      ...(part.actedFor ?? []).map((id) => about(id, "actedFor")),
      ...(part.outOfPoints ?? []).map((id) => about(id, "outOfPoints")),
      ...edits.map((edit) => t(`Card.Edit.${edit}`)),
    ],
  };
}
