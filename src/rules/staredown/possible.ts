import type { Tuning } from "../tuning";
import { DEFAULT_STAKES, STAKE_RULES, type Stakes } from "./stakes";

export const CHECKS = ["reach", "defence", "cover", "isolation", "threat", "mind"] as const;
export type Check = (typeof CHECKS)[number];

/** An argument needs no weapon's reach and no clear line. */
const CHECKS_OF_WORDS: readonly Check[] = ["threat", "mind"];

export const REACHES = ["close", "pointBlank", "far"] as const;
export type Reach = (typeof REACHES)[number];

export const MINDS = ["person", "animal", "mindless"] as const;
export type Mind = (typeof MINDS)[number];

export interface Circumstances {
  readonly ranged: boolean;
  readonly reach: Reach;
  readonly initiatorDefence: number;
  readonly opponentDefence: number;
  readonly wonLastExchange: boolean;
  readonly cover: "none" | "hostage" | "cover";
  readonly isolated: boolean;
  readonly threat: boolean;
  readonly mind: Mind;
  readonly animalRollPassed: boolean;
}

export function checksFor(stakes: Stakes): readonly Check[] {
  return STAKE_RULES[stakes].violent ? CHECKS : CHECKS_OF_WORDS;
}

/** A staredown is possible when this is empty. */
export function unmetChecks(facts: Circumstances, stakes: Stakes = DEFAULT_STAKES): Check[] {
  const holds: Record<Check, boolean> = {
    reach: canReach(facts),
    defence: facts.ranged || facts.wonLastExchange || facts.initiatorDefence >= facts.opponentDefence,
    cover: !facts.ranged || facts.cover !== "cover",
    isolation: facts.isolated,
    threat: facts.threat,
    mind: facts.mind === "person" || (facts.mind === "animal" && facts.animalRollPassed),
  };
  return checksFor(stakes).filter((check) => !holds[check]);
}

export function canReach({ ranged, reach }: Pick<Circumstances, "ranged" | "reach">): boolean {
  return reach === "close" || (ranged && reach === "pointBlank");
}

export function reachAt(spaces: number, tuning: Tuning): Reach {
  return spaces <= 1 ? "close" : spaces <= tuning.pointBlankSpaces ? "pointBlank" : "far";
}
