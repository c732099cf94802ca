import type { Part } from "../../referee/model/card";
import { animalHandler, isCleared } from "../../referee/model/card-starts";
import { membersOf } from "../../rules/exchange/exchange";
import { type Check, checksFor } from "../../rules/staredown/possible";
import { DEFAULT_STAKES, STAKES } from "../../rules/staredown/stakes";
import { type WeaponPicker, weaponPicker } from "../host/weapon-picker";
import { labelled, t } from "../base/i18n";
import { world } from "../session/world";
import type { Button } from "../ui/button";
import { type Control, optionsOf } from "../ui/form";
import { owns, type PartContext } from "./context";
import { nameList, namesOf } from "../words/members";

type UnrolledStart = Extract<Part, { kind: "start"; status: "checks" | "impossible" | "open" }>;

export interface ChecksView {
  readonly key: string;
  readonly ruling: string;
  readonly suggestion: string | null;
  readonly joins: string | null;
  readonly hostage: { readonly text: string; readonly buttons: readonly Button[] } | null;
  /** The GM picks them, unless this is a way into a staredown that has its own. Others are told unusual ones. */
  readonly stakes: { readonly controls: readonly Control[]; readonly text: string };
  readonly weapons: readonly WeaponPicker[];
  readonly unfolded: boolean;
  readonly rows: readonly { check: Check; met: boolean; text: string; overrule: Button | null }[];
  readonly buttons: readonly Button[];
  readonly survival: { prompt: string; controls: readonly Control[]; buttons: readonly Button[] } | null;
}

/** Whether a staredown is possible, with no numbers. Each of the GM's rulings is one click. */
export function checksView(context: PartContext, part: UnrolledStart): ChecksView {
  const { status, start, sides } = part;
  const { animal, stakes: ruled = DEFAULT_STAKES } = start;
  const form = context.form(part.phase);
  const picksStakes = game.user.isGM && !start.joins;
  const options = optionsOf(STAKES, (one) => t(`Setup.Stakes.${one}.label`));
  const stakes = picksStakes ? form.choice("stakes", t("Setup.stakes"), options, ruled) : ruled;
  const unmet = checksFor(stakes).filter((check) => start.unmet.includes(check));
  const isDoubtful = unmet.length > 0;
  const ruling = (key: string, label: string, failed: Check[]): Button =>
    context.offer(key, label, { kind: "rule", unmet: failed, animal, stakes }, { primary: key === "confirm" });
  const rows = checksFor(stakes).map((check) => {
    const met = !unmet.includes(check);
    const flipped = met ? [...unmet, check] : unmet.filter((one) => one !== check);
    const text = t(`Card.Check.${check}.${met ? "met" : "unmet"}`);
    return { check, met, text, overrule: game.user.isGM ? ruling(check, t("Card.overrule"), flipped) : null };
  });
  const buttons = [];
  if (status === "checks" || form.changed)
    buttons.push(ruling("confirm", isDoubtful ? t("Card.refuse") : t("Card.confirm"), unmet));
  if (isDoubtful) buttons.push(ruling("allow", t("Card.allow"), []));
  const suggestion = isDoubtful ? t("Card.looksImpossible") : t("Card.looksPossible");
  return {
    key: `checks.${status}`,
    ruling: t(`Card.Ruling.${status}`),
    suggestion: status === "checks" ? suggestion : null,
    joins: start.joins && t("Card.joinsRunning", { name: namesOf(sides[1].members.slice(0, 1)) }),
    hostage: hostageView(context, part),
    stakes: {
      controls: form.controls,
      text: picksStakes || ruled === DEFAULT_STAKES ? "" : t(`Setup.Stakes.${ruled}.hint`),
    },
    weapons: status === "impossible" ? [] : membersOf(part).flatMap(({ id, name }) => namedPicker(id, name)),
    unfolded: status !== "open",
    rows,
    buttons: game.user.isGM ? buttons : [],
    survival: status === "open" && !isCleared(context.card, part) ? survivalView(context, part) : null,
  };
}

function hostageView({ offer }: PartContext, { start, sides }: UnrolledStart): ChecksView["hostage"] {
  const { hostage, unmet, animal } = start;
  if (!hostage) return null;
  const ruleOut = offer("noHostage", t("Held.ruleOut"), { kind: "rule", unmet, animal, noHostage: true });
  const text = t("Held.holds", { name: namesOf(sides[0].members.slice(0, 1)), hostage: hostage.name });
  return { text, buttons: game.user.isGM ? [ruleOut] : [] };
}

/** Another game system makes its own rolls, so the GM says how this one went. */
function hostHandlingView({ offer }: PartContext, name: string): ChecksView["survival"] {
  const buttons = [
    offer("passed", t("Handling.passed"), { kind: "rule", unmet: [], animal: false }, { primary: true }),
    offer("failed", t("Handling.failed"), { kind: "rule", unmet: ["mind"], animal: true }),
  ];
  return { prompt: t("Handling.prompt", { name }), controls: [], buttons: game.user.isGM ? buttons : [] };
}

function survivalView(context: PartContext, part: UnrolledStart): ChecksView["survival"] {
  const { card, offer } = context;
  const handler = animalHandler(card, part);
  if (handler && !world.figure(handler.id)?.stats) return hostHandlingView(context, handler.name);
  const form = context.form("animal");
  const buttons = [];
  if (handler && owns(handler)) {
    const extraDice = form.tick("dice", t("Card.extraDice"));
    buttons.push(offer("animalRoll", t("Card.animalRoll"), { kind: "animalRoll", extraDice }, { primary: true }));
  }
  if (game.user.isGM) buttons.push(offer("waiveRoll", t("Card.waiveRoll"), { kind: "rule", unmet: [], animal: false }));
  return { prompt: t("Card.needsRoll", { names: nameList(part.sides[0].members) }), controls: form.controls, buttons };
}

/** A card lists several, so a note with no list of weapons above it says whose it is. */
function namedPicker(uuid: string, name: string): WeaponPicker[] {
  const picker = weaponPicker(uuid, name);
  if (!picker) return [];
  return [picker.note && picker.options.length === 0 ? { ...picker, note: labelled(name, picker.note) } : picker];
}
