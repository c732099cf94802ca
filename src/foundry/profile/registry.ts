import { type Preset, readPreset } from "./preset-entry";

/** By the id of the game system that each is for. */
const registered = new Map<string, Preset>();

/** It takes the place of any that the system had. It throws a BadEntry. */
export function registerPreset(entry: unknown): void {
  const preset = readPreset(entry);
  registered.set(preset.system, preset);
}

export function presets(): ReadonlyMap<string, Preset> {
  return registered;
}
