import * as v from "valibot";
import { STAKES } from "../../rules/staredown/stakes";
import { Flag, listOf, Name, Seal, Text } from "./schemas";
import { PACES } from "./staredown";
import { Entrant } from "./staredown-commands";

/** Enough to say who a figure was once it has been deleted, and to find another token of the same person. */
const Someone = v.object({ uuid: Text, person: Text, name: Text });
export type Someone = v.InferOutput<typeof Someone>;

/** A staredown as the GM has planned it. `people` are its entrants and their hostages. */
export const StandOff = v.object({
  stakes: v.picklist(STAKES),
  pace: v.picklist(PACES),
  hunches: Flag,
  entrants: listOf(Entrant, 2),
  people: v.array(Someone),
});
export type StandOff = v.InferOutput<typeof StandOff>;

/** A stand-off that is saved for later. Every browser has this, so the whole of the plan is in the seal. */
export const Prepared = v.object({
  name: Name,
  /** Null if nobody in it has a token. */
  scene: v.nullable(Text),
  /** While it is set, a script in anyone's browser may start it, once. */
  trap: v.picklist(["unset", "set", "sprung"]),
  seal: Seal,
});
export type Prepared = v.InferOutput<typeof Prepared>;
