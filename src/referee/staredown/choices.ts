import { pick } from "../../rules/lists";
import { loneOpponent } from "../../rules/staredown/actions";
import { refuseIf } from "../model/refusal";
import { refuseChoice } from "../model/staredown-choices";
import { secretOf, type StaredownDraft } from "./draft";
import type { Choice } from "../model/staredown-secrets";
import { awaited, type Participant, present, type Staredown } from "../model/staredown";
import { chooseFeint } from "../../rules/staredown/feints";
import { ownTellLine } from "../../rules/staredown/tells";
import { chooseMove, choosesToHoldFire, chooseThreat } from "../../rules/staredown/temperament";
import { temperamentCalled } from "../model/temperaments";
import { ownView, sightOf } from "../secrets/own-view";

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

/** What an NPC that plays itself chooses in this phase. With an action it shows its tell. Null for anyone else. */
function npcChoice(draft: StaredownDraft, who: Participant): Choice | null {
  const { staredown, context } = draft;
  const secret = secretOf(draft, who.id);
  const temperament = temperamentCalled(secret.temperament);
  if (!temperament || (staredown.phase.kind === "threats" && who.choosesThreat)) return null;
  const { habits, tells } = temperament;
  const sight = sightOf(staredown, who, ownView(staredown, who.id, secret, { choice: true, gmOnly: false }));

  if (staredown.phase.kind === "holdFire") {
    return { kind: "holdFire", hold: choosesToHoldFire(habits, sight, context.die) };
  }
  if (staredown.phase.kind === "threats") {
    const { target, hostage } = chooseThreat(habits, sight, context.die);
    return { kind: "threat", target, throughHostage: hostage !== null };
  }
  // A tell is shown once a turn. If the NPC has to choose again, it keeps to the manoeuvre that went with it.
  const shown = who.tell !== null && secret.feint?.turn === staredown.turn ? secret.feint : null;
  secret.feint = shown ?? chooseFeint(habits, sight, secret.feint, context.die);
  who.tell = secret.feint.tell;
  if (!shown) who.tellLine = ownTellLine(tells[who.tell], who.uuid, staredown.turn);
  return { kind: "action", ...chooseMove(habits, sight, secret.feint.manoeuvre, context.die), line: "" };
}
