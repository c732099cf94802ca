import { recordOf } from "../../rules/lists";
import { openingDefence } from "../../rules/staredown/defence";
import { figureDocument } from "../base/documents";
import { dealerFor } from "../data/host-harm";
import { hostSystem } from "../systems/systems";
import { t } from "../base/i18n";
import { temperamentLabel } from "../base/temperaments";
import type { Fields } from "../ui/memory";
import { hostRows, readActor } from "../profile/actor";
import { valueAt } from "../formula/paths";
import { presets } from "../profile/presets";
import { type WeaponPicker, weaponPicker } from "./weapon-picker";
import { problemText } from "../profile/messages";
import { FORMULA_LENGTH, type Formulas, ROW_NAMES, type RowName, ROWS } from "../profile/rows";
import { defaultProfile, overridesProfile, storedProfile } from "../profile/stored";
import { type ActorValue, search, valuesOf } from "../profile/values";
import { typedDamage } from "../words/typed";

/** A longer list is quicker to search than to read. */
const MOST_LISTED = 40;

interface PickerView {
  readonly values: readonly (ActorValue & { readonly label: string })[];
  readonly note: string;
}

interface RowView {
  readonly name: RowName;
  readonly label: string;
  readonly formula: string;
  /** By value, for a row that shows a list instead of a box. */
  readonly options: Readonly<Record<string, string>> | null;
  readonly placeholder: string;
  readonly result: string;
  /** The row's own formula is at fault, so the profile cannot be saved. */
  readonly faulty: boolean;
  /** Why an inherited formula gives nothing for this actor. */
  readonly note: string;
  readonly picker: PickerView | null;
}

export interface ProfileView {
  readonly rows: readonly RowView[];
  readonly warning: string;
  readonly presets: readonly { readonly id: string; readonly label: string }[];
  readonly weapon: WeaponPicker | null;
  readonly maxLength: number;
  readonly defence: number;
  /** What fills blank rows. */
  readonly source: string;
  readonly faulty: boolean;
  readonly maySave: boolean;
  readonly save: string;
  /** For an unlinked token with a profile of its own, the actor whom it could follow instead. */
  readonly follow: { readonly name: string } | null;
  readonly gm: { readonly hasDefault: boolean; readonly mayMakeDefault: boolean } | null;
}

/** The actor's stored rows, as far as they have not been typed over. */
export function typedRows(actor: Actor, fields: Fields): Record<RowName, string> {
  const { formulas } = storedProfile(actor);
  const rows = recordOf(ROW_NAMES, (name) => String(fields[name] ?? formulas[name] ?? ""));
  return { ...rows, damage: typedDamage(rows.damage) };
}

export function profileView(actor: Actor, fields: Fields): ProfileView {
  const own = typedRows(actor, fields);
  const { values, problems, profile } = readActor(actor, own);
  const [inherited, stored, worldDefault] = [hostRows(), storedProfile(actor), defaultProfile()];
  // A game system that deals damage itself has its own armour.
  const needsArmour = !dealerFor(actor, values.hitPoints) && !hostSystem().hasNoArmourPoints;
  const shown = ROW_NAMES.filter((name) => name !== "armour" || needsArmour || own.armour !== "");
  const rows = shown.map((name): RowView => {
    const { words, average } = ROWS[name];
    const [formula, problem] = [own[name], problems[name]];
    const why = problem ? problemText(problem, name) : "";
    // A temperament whose package has gone keeps its place, and the other rows can still be saved.
    const hasGone = name === "temperament" && problem?.kind === "word" && formula === stored.formulas.temperament;
    const faulty = Boolean(problem && formula.trim()) && !hasGone;
    return {
      name,
      label: t(`Profile.row.${name}`),
      formula,
      options: words && (!formula || words.includes(formula)) ? optionsOf(name, words) : null,
      placeholder: inherited[name] ?? String(average),
      result: faulty ? why : resultText(actor, name, values[name]),
      faulty,
      note: faulty ? "" : why,
      picker: fields.picking === name ? pickerView(actor, name, String(fields.search ?? "")) : null,
    };
  });

  const unreadable = stored.unreadable ?? worldDefault.unreadable;
  const faulty = rows.some((row) => row.faulty);
  const hasDefault = Object.keys(worldDefault.formulas).length > 0;
  return {
    rows,
    warning: unreadable ? t(`Profile.${unreadable}`) : "",
    presets: [...presets()].map(([id, { label }]) => ({ id, label: game.i18n.localize(label) })),
    weapon: weaponPicker(figureDocument(actor).uuid, actor.name),
    maxLength: FORMULA_LENGTH,
    defence: openingDefence(profile.nerve, 0).defence,
    source: sourceText(worldDefault.formulas),
    faulty,
    maySave: !faulty && stored.unreadable !== "newer",
    save: t(actor.isToken ? "Profile.saveToken" : "Profile.save"),
    follow:
      overridesProfile(actor) && stored.unreadable !== "newer" ? { name: actor.token?.baseActor?.name ?? "" } : null,
    gm: game.user.isGM ? { hasDefault, mayMakeDefault: !faulty && worldDefault.unreadable !== "newer" } : null,
  };
}

function wordLabel(name: RowName, word: string): string {
  return name === "temperament" && word !== "none" ? temperamentLabel(word) : t(`Profile.word.${word}`);
}

function optionsOf(name: RowName, words: readonly string[]): Record<string, string> {
  return {
    "": t("Profile.inherit"),
    ...recordOf(words, (word) => wordLabel(name, word)),
    "@": t("Profile.formula"),
  };
}

function resultText(actor: Actor, name: RowName, value: string | number): string {
  if (ROWS[name].words) return wordLabel(name, String(value));
  if (name === "hitPoints" && value)
    return ["value", "max"].map((key) => valueAt(`${value}.${key}`, actor)).join(" / ");
  if (value !== "") return String(value);
  return name === "damage" || name === "armour" ? t("Profile.asked") : t("Profile.word.none");
}

function sourceText(worldDefault: Formulas): string {
  const rows = ROW_NAMES.filter((name) => worldDefault[name]).map((name) => t(`Profile.row.${name}`));
  if (rows.length > 0) return t("Profile.hasDefault", { names: rows });
  const preset = presets().get(game.system.id);
  return preset ? t("Profile.hasPreset", { system: game.i18n.localize(preset.label) }) : t("Profile.noDefault");
}

function pickerView(actor: Actor, row: RowName, query: string): PickerView {
  const values = valuesOf(actor.system, (value) => value instanceof foundry.abstract.Document);
  const labelled = values.map((value) => ({ ...value, label: labelOf(actor.system, value.path) }));
  const found = search(labelled, row, query);
  let note = "";
  if (found.length === 0) note = t("Profile.noValues");
  else if (found.length > MOST_LISTED) note = t("Profile.moreValues", { count: found.length - MOST_LISTED });
  return { values: found.slice(0, MOST_LISTED), note };
}

/** What the host's own schema calls a value, where it has a schema. */
function labelOf(system: object, path: string): string {
  if (!(system instanceof foundry.abstract.DataModel)) return "";
  return game.i18n.localize(system.schema.getField(path)?.label ?? "");
}
