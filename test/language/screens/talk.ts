import { Help, LEVERAGE_SOURCES } from "../../../src/referee/model/staredown-moments";

export const FAMILIES = {
  "Talk.Help": Help.entries.state.options,
  "Talk.Gains": LEVERAGE_SOURCES,
};
