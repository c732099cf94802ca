import type { Card } from "../../referee/model/card";
import { isKeptPristine } from "../../referee/model/figure";
import {
  afterArmour,
  armourAgainst,
  barToHitPoints,
  type HostHit,
  MAX_TOTAL,
  mayStand,
  sharesVictim,
} from "../../referee/model/host-hits";
import { sum } from "../../rules/lists";
import { t } from "../base/i18n";
import { actorOf } from "../base/documents";
import { world } from "../session/world";
import { type Button, button } from "../ui/button";
import { type Control, Form } from "../ui/form";
import type { Fields } from "../ui/memory";
import { hitPointsOf } from "../ports/hit-points";
import { hitText } from "../words/hit-text";

/** The view model of the "host/hit" partial. */
export interface HitView {
  readonly key: string;
  readonly text: string;
  /** For the GM alone, since it tells how many hit points the victim had. */
  readonly note: string;
  readonly controls: readonly Control[];
  readonly buttons: readonly Button[];
}

interface On {
  readonly card: string;
  readonly hit: number;
  readonly phase: string;
}

export function hitViews(id: string, { hostHits = [] }: Card, fields: Fields): HitView[] {
  return hostHits.flatMap((hit, index) => {
    // What was typed belongs to one phase, so that a new total shows in the box.
    const forms = { total: new Form(fields, `hit.${hit.phase}.`), armour: new Form(fields, `hit.${hit.phase}.`) };
    const buttons = buttonsFor(hit, { card: id, hit: index, phase: hit.phase }, forms, sharesVictim(hit, hostHits));
    const view = {
      key: `hit.${index}`,
      text: hitText(hit, hostHits),
      note: noteOn(hit),
      controls: [...forms.total.controls, ...forms.armour.controls],
      buttons,
    };
    return view.text || buttons.length + view.controls.length > 0 ? [view] : [];
  });
}

function buttonsFor(hit: HostHit, on: On, forms: Record<"total" | "armour", Form>, isShared: boolean): Button[] {
  const { state, victim, shooter } = hit;
  const [gm, key, name] = [game.user.isGM, `hit.${on.hit}`, victim.name || t("Report.someone")];
  const label = (what: "apply" | "undo" | "total" | "armour", total = 0): string =>
    t(isShared ? `Host.From.${what}` : `Host.To.${what}`, {
      name,
      total,
      shooter: shooter.name || t("Report.someone"),
    });
  const figure = world.figure(victim.uuid) ?? world.figure(victim.actor);
  if (state.kind === "applied") {
    if (!gm) return [];
    const refusal = mayStand(hit) ? barToHitPoints(figure, "undo") : null;
    const confirm =
      mayStand(hit) && !refusal && hasChangedSince(victim.actor, state.left) ? t("Host.confirmUndo", { name }) : "";
    return [button(key, label("undo"), { kind: "undoHit", ...on }, { confirm, refusal })];
  }
  if ("unknown" in state) {
    const answers = gm && state.unknown ? (["yes", "no"] as const) : [];
    return answers.map((answer) =>
      button(`${key}.${answer}`, t(`Host.Answer.${state.kind}.${answer}`), {
        kind: "answerHit",
        ...on,
        landed: answer === "yes",
      }),
    );
  }
  if (state.kind === "void" || state.kind === "told" || !(gm || (hit.byHand && actorOf(shooter.uuid)?.isOwner)))
    return [];

  const given = state.kind === "ready" ? state.total : undefined;
  const form = forms.total;
  const total = form.optionalNumber("total", label("total"), given, { min: 0, max: MAX_TOTAL });
  if (gm && given !== undefined && !form.changed) {
    const refusal = barToHitPoints(figure, "apply");
    const worn = armourAgainst(hit, figure);
    const armour =
      worn === undefined
        ? undefined
        : forms.armour.number("armour", label("armour"), worn === "unknown" ? 0 : worn, { min: 0, max: MAX_TOTAL });
    const apply = label("apply", afterArmour(given, armour));
    return [forms.armour.guard(button(key, apply, { kind: "applyHit", ...on, armour }, { primary: true, refusal }))];
  }
  if (given !== undefined && !form.changed) return [];
  const enter = button(key, t("Host.enter"), { kind: "totalHit", ...on, total: total ?? 0 }, { primary: true });
  return [form.guard(total === undefined ? { ...enter, why: t("Host.totalFirst") } : enter)];
}

/** Hit points do not say which hit they were lost to, so after any other change an undo might heal a newer wound. */
function hasChangedSince(victim: string, left: readonly number[] | null): boolean {
  const actor = actorOf(victim);
  return left?.join() !== (actor && hitPointsOf(actor)?.left().join());
}

/** Why a hit waits for the GM, or that the host took more or less than it was asked to. */
function noteOn(hit: HostHit): string {
  const { state, victim } = hit;
  if (!game.user.isGM) return "";
  if (state.kind === "ready") {
    const figure = world.figure(victim.uuid);
    if (isKeptPristine(figure)) return t("Card.woundsOriginal", { name: victim.name });
    return armourAgainst(hit, figure) === "unknown" ? t("Host.armourAsked") : "";
  }
  if (state.kind !== "applied" || sum(state.lost) === afterArmour(state.total, hit.armour)) return "";
  if (sum(state.lost) === 0) return t("Host.tookNone");
  // Otherwise everyone is told the amount.
  return state.left?.[0] === 0 ? t("Host.tookOther", { count: sum(state.lost) }) : "";
}
