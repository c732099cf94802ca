import CoC7 from "../../../presets/CoC7.json";
import deltagreen from "../../../presets/deltagreen.json";
import dnd5e from "../../../presets/dnd5e.json";
import drawSteel from "../../../presets/draw-steel.json";
import other from "../../../presets/other.json";
import pf2e from "../../../presets/pf2e.json";
import wfrp4e from "../../../presets/wfrp4e.json";
import type { Formulas } from "./rows";

/** How to find one sort of weapon among an actor's items. Each entry is a formula, in which `@item` is the item. */
export interface WeaponKind {
  readonly when: string;
  readonly equipped: string;
  readonly ranged: string;
  readonly imprecise?: string;
  /** The first that works out is used. With `parts`, it is added up over the list there, each member being `@part`. */
  readonly damage: readonly { readonly parts?: string; readonly formula: string }[];
  /** Paths. The first word that is found at any of them is the host's name for the kind of damage. */
  readonly damageType?: readonly string[];
  /** Paths of the words that bear on resistance, such as the host's for "magical". */
  readonly properties?: readonly string[];
  /** The paths of names that the host's own damage formulas use. */
  readonly names?: Readonly<Record<string, string>>;
}

/** All that differs between host systems. */
export interface Preset {
  readonly rows: Formulas;
  readonly weapons: readonly WeaponKind[];
  /** The path of the temporary hit points that the host takes first. */
  readonly temporaryHitPoints?: string;
  /** A formula for the hit points that the host takes from, where they are not always the bar's own. */
  readonly hitPointsLeft?: string;
  /** The host's setting without which it hides no names. */
  readonly hidesNames?: string;
}

/** By the id of the game system that each is for. */
export const PRESETS: Readonly<Record<string, Preset>> = {
  dnd5e,
  pf2e,
  CoC7,
  deltagreen,
  wfrp4e,
  "draw-steel": drawSteel,
};

/** Wounds and stress count upwards in many systems, so only a bar with one of these names is taken on trust. */
const HIT_POINTS = /(?:^|\.)(?:hp|health|hit_?points|life|vitality)$/i;

/** A system that we do not know gets its main token bar for hit points, and its items of the type "weapon". */
export function presetFor(system: string, mainBar?: string | null): Preset {
  const rows = mainBar && HIT_POINTS.test(mainBar) ? { hitPoints: `@${mainBar}` } : {};
  return PRESETS[system] ?? { ...other, rows };
}
