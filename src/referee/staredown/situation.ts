import { rollSituation } from "../../rules/dice";
import { isSituationRolled, withSituation } from "../../rules/staredown/defence";
import { type Participant, stillIn } from "../model/staredown";
import { secretOf, type StaredownDraft } from "./draft";

/** Puts a modifier that the GM gives, or has rolled, in place of the one that someone had. */
export function setSituation(draft: StaredownDraft, who: Participant, given: number | "roll"): void {
  const secret = secretOf(draft, who.id);
  const situation = given === "roll" ? rollSituation(draft.context.die, draft.staredown.tuning) : given;
  Object.assign(secret, withSituation(secret, situation), { situation, situationDue: false });
}

/** Rolls for those who were given no modifier, as soon as their sheet would give their Defence away. */
export function rollDueSituations(draft: StaredownDraft): void {
  const { staredown, context } = draft;
  // A volley has shown every Defence.
  if (staredown.phase.kind === "holdFire") return;
  const due = stillIn(staredown).filter(({ id }) => secretOf(draft, id).situationDue);
  const seen = ({ uuid, side }: Participant): { side: string; isPlayers: boolean } => ({
    side,
    isPlayers: context.world.ownersOf(uuid).length > 0,
  });
  const cast = due.length > 0 ? stillIn(staredown).map(seen) : [];
  for (const who of due) if (isSituationRolled(seen(who), cast)) setSituation(draft, who, "roll");
}
