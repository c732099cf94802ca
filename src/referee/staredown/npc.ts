import { chooseFeint } from "../../rules/staredown/feints";
import { HABITS } from "../../rules/staredown/habits";
import { chooseMove, choosesToHoldFire, chooseThreat } from "../../rules/staredown/temperament";
import type { Participant } from "../model/staredown";
import type { Choice } from "../model/staredown-secrets";
import { ownView, sightOf } from "../secrets/own-view";
import { secretOf, type StaredownDraft } from "./draft";

/** What an NPC that plays itself chooses in this phase. With an action it shows its tell. Null for anyone else. */
export function npcChoice(draft: StaredownDraft, who: Participant): Choice | null {
  const { staredown, context } = draft;
  const secret = secretOf(draft, who.id);
  if (!secret.temperament || (staredown.phase.kind === "threats" && who.choosesThreat)) return null;
  const habits = HABITS[secret.temperament];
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
  return { kind: "action", ...chooseMove(habits, sight, secret.feint.manoeuvre, context.die), line: "" };
}
