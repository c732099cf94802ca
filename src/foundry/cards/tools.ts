import { canBeUndone, injuryOf, isRolled, type Part, type RolledPart } from "../../referee/model/card";
import { tooLateToSpread } from "../../referee/storage/card-deadlines";
import { ATTRIBUTES } from "../../rules/character";
import { isUnopposed, memberIn } from "../../rules/exchange/exchange";
import { upshotOf } from "../../rules/exchange/outcome";
import { totalOf } from "../../rules/injury";
import { recordOf } from "../../rules/lists";
import { t } from "../base/i18n";
import { figureFor, world } from "../session/world";
import { type Button, button } from "../ui/button";
import type { Control } from "../ui/form";
import { hiddenDifficulty } from "./call";
import { owns, type PartContext, standsIn } from "./context";
import { correctionForm } from "./correction";

/** The view model of the "cards/fold" partial. */
export interface Fold {
  readonly key: string;
  readonly summary: string;
  readonly controls: readonly Control[];
  readonly buttons: readonly Button[];
}

/** The victim's own spread, and what only a GM can do. */
export interface ToolsView {
  readonly spread: Fold | null;
  readonly buttons: readonly Button[];
  readonly corrections: Fold | null;
}

export function toolsView(context: PartContext, part: Part): ToolsView {
  const spread = isRolled(part) ? spreadFold(context, part) : null;
  if (!game.user.isGM || part.status === "void") return { spread, buttons: [], corrections: null };
  return { spread, buttons: gmButtons(context, part), corrections: correctionsFold(context, part) };
}

function gmButtons({ card, offer }: PartContext, part: Part): Button[] {
  const { status, sides } = part;
  if (status === "waiting" || status === "undone")
    return [offer("close", t(`Card.Close.${status}`), { kind: "close" })];
  if (canBeUndone(part) && (injuryOf(part)?.harm !== 0 || upshotOf(part) === "trickWorks"))
    return [offer("undo", t("Card.undo"), { kind: "undo" })];
  const hasSecrets = sides.some(({ locked, byGm, members }) => locked && !byGm && members.some(standsIn));
  return status === "open" && hasSecrets && !card.looked
    ? [offer("look", t("Card.look"), { kind: "lookAtStances" })]
    : [];
}

function spreadFold({ card, index, offer, ...context }: PartContext, part: RolledPart): Fold | null {
  const { injury } = part;
  if (!injury || totalOf(injury.lost) === 0 || !owns({ id: injury.victim })) return null;
  const victim = memberIn(part, injury.victim);
  const vitals = victim && figureFor(victim)?.stats?.vitals;
  if (!vitals || tooLateToSpread({ world, gm: game.user.isGM }, card, part, vitals)) return null;
  const form = context.form("spread");
  const lost = recordOf(ATTRIBUTES, (name) => form.number(name, t(`Attribute.${name}`), injury.lost[name], { min: 0 }));
  return {
    key: `${index}.spread`,
    summary: t("Card.respread", { points: totalOf(injury.lost) }),
    controls: form.controls,
    buttons: [form.guard(offer("spread", t("Card.spread"), { kind: "spread", lost }))],
  };
}

function correctionsFold(context: PartContext, part: Part): Fold | null {
  const { id, index, offer } = context;
  const form = context.form("correct");
  const buttons = [];
  // A call has one Difficulty, so before anyone has rolled it is offered once.
  if (isRolled(part) ? !isUnopposed(part) : index === 0) {
    const changes = correctionForm(form, context.card, part, hiddenDifficulty(context));
    if (form.controls.length > 0)
      buttons.push(form.guard(offer("correct", t("Card.correct"), { kind: "correct", ...changes }, { primary: true })));
  }
  if (part === context.card.parts.find(({ status }) => status !== "void"))
    buttons.push(button("void", t("Card.void"), { kind: "void", card: id }, { hint: t("Card.voidHint") }));
  if (buttons.length === 0) return null;
  return { key: `${index}.corrections`, summary: t("Card.corrections"), controls: form.controls, buttons };
}
