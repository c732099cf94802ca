import type { Command } from "../../referee/model/commands";
import type { Staredown } from "../../referee/model/staredown";
import type { Who } from "../hotbar/who";
import { latestRecords, tab } from "../session/session";
import { participantIn, refuse, uuidOf } from "./people";

// The callers are untyped macros. Whatever is merely passed on from them, the referee checks.

interface Found {
  readonly staredown: Staredown;
  /** What a command names to reach this participant in the phase that they are in. */
  readonly at: Record<"combat" | "staredown" | "phase" | "who", string>;
  readonly idOf: (other: Who) => string;
}

/** The running staredown that someone is in. */
export function find(who: Who): Found {
  const { combat, staredown } = latestRecords().staredownOf(uuidOf(who)) ?? refuse("notParticipant");
  const idOf = (one: Who): string => participantIn(staredown, one)?.id ?? "";
  return { staredown, at: { combat, staredown: staredown.id, phase: staredown.phase.id, who: idOf(who) }, idOf };
}

export async function obey(command: Command): Promise<void> {
  const result = await tab().send(command);
  if (!result.ok) refuse(result.refusal);
}
