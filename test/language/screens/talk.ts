import { Help, LEVERAGE_SOURCES } from "../../../src/referee/model/staredown-moments";
import { keysOf } from "../source";

export const FAMILIES = {
  Hint: keysOf("HINTS", "src/foundry/staredown"),
  "Talk.Help": Help.entries.state.options,
  "Talk.Gains": LEVERAGE_SOURCES,
};
