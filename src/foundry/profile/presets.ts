import CoC7 from "../../../presets/CoC7.json";
import deltagreen from "../../../presets/deltagreen.json";
import dnd5e from "../../../presets/dnd5e.json";
import drawSteel from "../../../presets/draw-steel.json";
import other from "../../../presets/other.json";
import pf2e from "../../../presets/pf2e.json";
import wfrp4e from "../../../presets/wfrp4e.json";
import { type Preset, readPreset } from "./preset-entry";
import { registeredPresets } from "./registry";

/** It takes the place of any that the system had. It throws a BadEntry. */
export function registerPreset(entry: unknown): void {
  const preset = readPreset(entry);
  registeredPresets.set(preset.system, preset);
}

export function presets(): ReadonlyMap<string, Preset> {
  return registeredPresets;
}

export const STOCK_PRESETS = { dnd5e, pf2e, CoC7, deltagreen, wfrp4e, "draw-steel": drawSteel };

for (const [system, entry] of Object.entries(STOCK_PRESETS)) {
  registerPreset({ system, label: `STAREDOWN.Profile.preset.${system}`, ...entry });
}

/** What a formula finds under `@preset`. */
export function recipes(): Record<string, Preset["recipes"]> {
  return Object.fromEntries([...presets()].map(([system, preset]) => [system, preset.recipes]));
}

const OTHER = readPreset({ system: "other", label: "other", ...other });

/** Wounds and stress count upwards in many systems, so only a bar with one of these names is taken on trust. */
const HIT_POINTS = /(?:^|\.)(?:hp|health|hit_?points|life|vitality)$/i;

/** A system that we do not know gets its main token bar for hit points, and its items of the type "weapon". */
export function presetFor(system: string, mainBar?: string | null): Preset {
  const rows = mainBar && HIT_POINTS.test(mainBar) ? { hitPoints: `@${mainBar}` } : {};
  return presets().get(system) ?? { ...OTHER, rows };
}
