import { pick } from "../../rules/lists";
import { loneOpponent } from "../../rules/staredown/actions";
import { refuseIf } from "../model/refusal";
import { refuseChoice } from "../model/staredown-choices";
import { type StaredownDraft, secretOf } from "./draft";
import { npcChoice } from "./npc";
import type { Choice } from "../model/staredown-secrets";
import { awaited, type Participant, present, type Staredown } from "../model/staredown";

export function lockChoice(
  draft: StaredownDraft,
  who: Participant,
  choice: Choice,
  by: "own" | "gm" | "auto",
  waive = false,
): void {
  refuseIf(refuseChoice(draft.staredown, who, choice, waive));
  secretOf(draft, who.id).choice = choice;
  draft.staredown.locked[who.id] = by;
}

export function unlock(draft: StaredownDraft, id: string): void {
  secretOf(draft, id).choice = null;
  draft.staredown.locked = pick(draft.staredown.locked, (other) => other !== id);
}

/** Locks in everyone whose choice needs no person: lone opponents' threats, and NPCs who play themselves. */
export function lockAutomaticChoices(draft: StaredownDraft): void {
  for (const who of awaited(draft.staredown)) {
    const choice = npcChoice(draft, who) ?? automaticThreat(draft.staredown, who);
    if (choice) lockChoice(draft, who, choice, "auto");
  }
}

function automaticThreat(staredown: Staredown, who: Participant): Choice | null {
  if (staredown.phase.kind !== "threats" || who.choosesThreat) return null;
  const only = loneOpponent(who, present(staredown));
  return only ? { kind: "threat", target: only.id, throughHostage: who.hostage !== null } : null;
}
