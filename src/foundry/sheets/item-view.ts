import { ATTRIBUTES, MOVES, SKILLS } from "../../rules/character";
import { harmOf, VOLLEY_STEPS } from "../../rules/damage";
import { parseDamage } from "../../rules/damage-text";
import { AVERAGE_ATTRIBUTE, dataOf } from "../data/actors";
import type { GearData, OwnItemData, TraitData, WeaponData } from "../data/items";
import { t } from "../base/i18n";
import { currentTuning } from "../base/settings";
import { scoreName } from "../words/scores";
import { saveEntry, Saves, takeEntry } from "./entries";
import itemPart from "../../../templates/sheets/item.hbs";
import prosePart from "../../../templates/sheets/prose.hbs";

export const PARTS = { item: itemPart, prose: prosePart };

interface Checkbox {
  readonly key: string;
  readonly label: string;
  readonly checked: boolean;
}

interface DamagePreview {
  readonly caption: string;
  readonly steps: readonly { readonly label: string; readonly harm: string | number }[];
}

/** Of the last four, an item has the one or two that its type calls for. */
export interface ItemView {
  readonly title: string;
  /** The schema's fields, from which Foundry draws labelled inputs, and their stored values. */
  readonly fields: OwnItemData["schema"]["fields"];
  readonly stored: OwnItemData["_source"];
  readonly is: Partial<Record<OwnItemData["itemType"], true>>;
  readonly preview?: DamagePreview | null;
  readonly scores?: readonly Checkbox[];
  readonly moves?: readonly Checkbox[];
  readonly tricks?: string;
}

export function itemView(item: OwnItemData): ItemView {
  const common = {
    title: t(`ItemType.${item.itemType}`),
    fields: item.schema.fields,
    stored: item._source,
    is: { [item.itemType]: true },
  };
  switch (item.itemType) {
    case "weapon":
      return { ...common, preview: damagePreview(item) };
    case "armour":
      return common;
    case "trait":
    case "gear":
      return { ...common, scores: bonusScores(item) };
    case "expertise":
      return {
        ...common,
        title: item.moves.length + item.tricks.length > 1 ? t("Sheet.style") : common.title,
        moves: MOVES.map((key) => ({ key, label: t(`Move.${key}`), checked: item.moves.includes(key) })),
        tricks: item.tricks.join("\n"),
      };
  }
}

function bonusScores({ bonus }: TraitData | GearData): Checkbox[] {
  return [...ATTRIBUTES, ...SKILLS].map((key) => ({ key, label: scoreName(key), checked: bonus.to.includes(key) }));
}

function damagePreview({ damage, parent }: WeaponData): DamagePreview | null {
  const form = parseDamage(damage)?.form;
  if (!form) return null;
  const strength = (parent.actor && dataOf(parent.actor)?.body.current.strength) ?? AVERAGE_ATTRIBUTE;
  const harmAt = (steps: number): string | number => {
    if (form === "formula") return t(`Sheet.Rolled.${steps}`);
    const harm = harmOf({ damage, strength }, steps, 0, currentTuning());
    return typeof harm === "number" ? harm : t(`Harm.${harm}`);
  };
  return {
    caption: t(form === "strength" ? "Sheet.previewAt" : "Sheet.preview", { strength }),
    steps: [1, 2, 3, VOLLEY_STEPS].map((steps) => ({ label: t(`Sheet.Step.${steps}`), harm: harmAt(steps) })),
  };
}

interface Sheet {
  readonly document: Item;
  readonly isEditable: boolean;
  render(): unknown;
}

/** What an item's sheet does when one of its controls is changed. */
export function saveChangesOf(sheet: Sheet): (event: Event) => void {
  const saves = new Saves(sheet);
  return (event) => {
    const entry = takeEntry(event);
    if (entry.name && sheet.isEditable) saves.add(() => saveEntry(sheet.document, entry), event);
  };
}
