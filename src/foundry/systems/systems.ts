import { coc7 } from "./coc7";
import { dnd5e } from "./dnd5e";
import { drawSteel } from "./draw-steel";
import type { HostSystem } from "./host-system";
import { pf2e } from "./pf2e";
import { wfrp4e } from "./wfrp4e";

/** By the id of each game system. */
const SYSTEMS: Readonly<Record<string, HostSystem>> = { dnd5e, pf2e, CoC7: coc7, "draw-steel": drawSteel, wfrp4e };

const UNKNOWN: HostSystem = { dealerFor: () => null };

export function hostSystem(): HostSystem {
  return SYSTEMS[game.system.id] ?? UNKNOWN;
}
