import { ACTIONS } from "../../../src/rules/staredown/actions";
import { DAMAGE_WORDS } from "../../../src/rules/typed";
import { declared, keysOf } from "../source";

export const FAMILIES = {
  // The manifest asks for this one.
  Pack: ["rules"],
  Typed: [...DAMAGE_WORDS, ...ACTIONS],
  "StatBlock.row": keysOf("rows", "src/foundry/stat-blocks"),
  "StatBlock.field": declared("CHOICE_FIELDS", "src/foundry/stat-blocks"),
  "StatBlock.doubt": declared("kind", "src/rules/stat-block/block"),
  "StatBlock.assumed": declared("AssumptionKind"),
  "StatBlock.fault": declared("ImportFault", "src/foundry/stat-blocks"),
};
