import type { Checks, RolledPart } from "../../referee/model/card";
import { doubledWoundCode, VOLLEY_STEPS } from "../../rules/damage";
import { memberIn } from "../../rules/exchange/exchange";
import { rulesOf } from "../../rules/exchange/kinds";
import { type Outcome, victimAmong } from "../../rules/exchange/outcome";
import { otherSide } from "../../rules/exchange/standing";
import { lossIn } from "../../rules/wounds";
import { inCommas, t } from "../base/i18n";
import { refusalText } from "../base/notify";
import { addendTexts, harmText, memberName, nameList, namesOf, trickName } from "./members";

/** What a result has done, or is about to do, in words. */
export function consequencesOf(part: RolledPart, outcome: Outcome): string[] {
  if (part.kind === "healing") return healingLines(part);
  const start = part.kind === "start" ? startLines(part, part.start, outcome) : [];
  return [...start, ...upshotLines(part, outcome), ...hitLines(part, outcome)];
}

/** Says what did become of the staredown, which a win alone does not settle. */
function startLines({ status }: RolledPart, start: Checks, { winner }: Outcome): string[] {
  if (start.runsOn) return [t("Card.Start.runsOn")];
  if (start.begun) return [t("Card.Start.on")];
  if (start.failed) return [t("Card.Start.failed", { reason: refusalText(start.failed) })];
  return [winner === 0 && status === "waiting" ? t("Card.Start.pending") : t("Card.Start.none")];
}

function upshotLines(part: RolledPart, { winner, upshot }: Outcome): string[] {
  if (winner === null) return [];
  const { plan, members } = part.sides[winner];
  if (upshot === "mustDefend") return [t("Card.mustDefend", { names: nameList(members) })];
  if (upshot === "advantage") {
    const edge = rulesOf(part).fightOf === "wills" ? "clashEdge" : "edge";
    return [t(`Card.Advantage.${part.advantage === "breakAway" ? "breakAway" : edge}`, { names: nameList(members) })];
  }
  if (plan?.stance !== "trick") return [];
  const trick = trickName(plan);
  const way = upshot === null ? "fails" : part.status;
  const text = trick ? t(`Card.NamedTrick.${way}`, { trick }) : t(`Card.Trick.${way}`);
  const victim = victimAmong(part.sides[otherSide(winner)].members, part.victim);
  const { marked } = part;
  return marked && victim ? [text, t(`Card.Marked.${marked.mark}`, { name: namesOf([victim]) })] : [text];
}

function healingLines({ status, mended }: Extract<RolledPart, { kind: "healing" }>): string[] {
  if (!mended) return status === "undone" ? [t("Card.Healing.undone")] : [];
  const regained = Object.entries(lossIn(mended.hurt)).filter(([, points]) => points > 0);
  const lines = regained.length > 0 ? [inCommas(addendTexts(regained))] : [];
  if (mended.hurt.stun > 0) lines.push(t("Card.Healing.wakes"));
  return lines.length > 0 ? lines : [t("Card.Healing.nothing")];
}

function hitLines(part: RolledPart, { hit, degree }: Outcome): string[] {
  if (!hit) return [];
  const { status, injury, edits } = part;
  const name = memberName(part, hit.victim);
  const code = degree === VOLLEY_STEPS && doubledWoundCode(memberIn(part, hit.by)?.weapon.damage ?? "");
  const armour = memberIn(part, hit.victim)?.armour;
  const lost = Object.entries(injury?.lost ?? {}).flatMap(([key, points]) => (points ? [[key, -points] as const] : []));
  const lines = code ? [t("Card.woundCode", { code })] : [];
  lines.push(t(`Card.Hit.${status}`, { name, harm: harmText(hit.harm) }));
  if (lost.length > 0) lines.push(inCommas(addendTexts(lost)));
  if (part.healed?.victim === hit.victim) lines.push(t("Card.healedSince"));
  if (armour && hit.steps && typeof hit.harm === "number" && !edits.includes("harm"))
    lines.push(t("Card.armour", { armour }));
  if (injury?.out) lines.push(t("Card.out", { name }));
  return lines;
}
