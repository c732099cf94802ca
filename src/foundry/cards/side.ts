import { isRolled, type Part, type Plan } from "../../referee/model/card";
import type { SideSecret } from "../../referee/model/card-secrets";
import { sumOf } from "../../rules/exchange/addends";
import { isUnopposed } from "../../rules/exchange/exchange";
import { roleOf } from "../../rules/exchange/kinds";
import { standingOf } from "../../rules/exchange/outcome";
import { rollOf, totalOfRoll } from "../../rules/exchange/roll";
import type { SideIndex } from "../../rules/exchange/standing";
import { sum } from "../../rules/lists";
import { isAsked } from "../../referee/model/card-starts";
import { t } from "../base/i18n";
import { currentTuning } from "../base/settings";
import { shownHere } from "../ports/audience";
import { pairName } from "../words/scores";
import type { PartContext } from "./context";
import { addendTexts, namesOf, trickName } from "../words/members";

export interface SideView {
  readonly side: SideIndex;
  readonly name: string;
  /** Empty for someone unseen. */
  readonly portraits: readonly string[];
  readonly won: boolean;
  readonly caption: { readonly icon?: string; readonly text: string } | null;
  readonly byGm: boolean;
  readonly roll: RollView | null;
  /** What this user may know about a nerve roll. */
  readonly nerveNote: string | null;
  readonly against: { readonly text: string; readonly addends: readonly string[] } | null;
}

interface RollView {
  readonly total: number;
  readonly dice: readonly { readonly face: number; readonly marked: boolean }[];
  readonly addends: readonly string[];
}

export function sideView(
  { card, rolling }: PartContext,
  part: Part,
  side: SideIndex,
  secret?: SideSecret | null,
): SideView {
  const { members, byGm = false, difficulty } = part.sides[side];
  const showsDice = !rolling && shownHere(card, part) === "all";
  const isShown = isRolled(part) && showsDice;
  const hasNerveRoll = isShown && !isUnopposed(part) && rollOf(part, side) === "nerve";
  const nerveNote = secret?.nerve
    ? t("Card.nerve", { against: currentTuning().nerveDifficulty })
    : t("Card.secretRoll");
  const against = {
    text: t("Card.against", { against: sumOf(difficulty) }),
    addends: difficulty.length > 1 ? addendTexts(difficulty) : [],
  };
  return {
    side,
    name: namesOf(members),
    portraits: members.map(({ img }) => img),
    won: isShown && standingOf(part).winner === side,
    caption: captionOf(part, side, secret?.plan),
    byGm,
    roll: showsDice ? rollView(part, side, secret?.nerve) : null,
    nerveNote: hasNerveRoll ? nerveNote : null,
    against: difficulty.length > 0 && !card.call ? against : null,
  };
}

function rollView(part: Part, index: SideIndex, nerve?: SideSecret["nerve"]): RollView | null {
  const side = part.sides[index];
  if (!nerve && side.dice.length === 0) return null;
  return {
    total: totalOfRoll(side) + (nerve ? sum(nerve.dice) + nerve.mentalStrength : 0),
    // A nerve roll has a die of another colour.
    dice: (nerve?.dice ?? side.dice).map((face, place) => ({ face, marked: Boolean(nerve) && place === 0 })),
    addends: addendTexts(nerve ? [["mentalStrength", nerve.mentalStrength], ...side.terms] : side.terms),
  };
}

function captionOf(part: Part, side: SideIndex, chosen?: Plan | null): SideView["caption"] {
  const { plan, announced, locked, members } = part.sides[side];
  if (plan) {
    if (roleOf(part, side).stances.length === 0 || plan.stance === "contest") return null;
    if (plan.stance === "stand") return { text: t("Card.notEvading") };
    const weapons = plan.stance === "attack" ? members.filter(({ name }) => name).map(({ weapon }) => weapon.name) : [];
    const words = [t(`Card.Stance.${plan.stance}`), trickName(plan), ...weapons];
    return { text: words.filter(Boolean).join(" · ") };
  }
  if (part.status === "void") return null;
  if (announced) return { text: pairName(announced) };
  if (locked) {
    const text = chosen ? t("Card.chosen", { stance: t(`Card.Stance.${chosen.stance}`) }) : t("Card.ready");
    return { icon: "fa-lock", text };
  }
  const text = roleOf(part, side).stances.length > 0 ? t("Card.choosing") : t("Call.yetToRoll");
  return isAsked(part, side) ? { icon: "fa-hourglass-half", text } : null;
}
