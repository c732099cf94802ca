import type { Preset } from "./preset-entry";

/** By the id of the game system that each is for. It stands apart, so that asking it loads no preset and no formula. */
export const registeredPresets = new Map<string, Preset>();
