import { pick } from "../../rules/lists";
import { moveDefence } from "../../rules/staredown/defence";
import { type Participant, present, stillIn } from "../model/staredown";
import { unlock } from "./choices";
import { announce, markSurrendered, secretOf, type StaredownDraft } from "./draft";
import { isOneSided, noteRestorePoint, openTurn, reopenThreats } from "./phases";

/** Takes people out between reveals. Whoever was threatening them chooses again. */
export function takeOut(draft: StaredownDraft, leavers: readonly Participant[], how: "removed" | "broken"): void {
  if (leavers.length === 0) return;
  noteRestorePoint(draft, leavers);
  const gone = new Set(present(draft.staredown).flatMap((who) => (leavers.includes(who) ? [who.id] : [])));
  for (const who of leavers) {
    who.out = { how, turn: draft.staredown.turn };
    unlock(draft, who.id);
    if (how === "broken") markSurrendered(draft, who, true);
  }
  if (isOneSided(draft)) openTurn(draft, draft.staredown.turn);
  else if (gone.size > 0) dropThreatsAt(draft, gone);
  const visible = leavers.filter(({ uuid }) => !draft.context.figure(uuid)?.hidden);
  announce(draft, how === "broken" ? "surrendered" : "removed", visible);
}

/** Call it before its cause is written down. Defence stops at 0, so a move that gets there has no opposite. */
export function moveDefenceOf(draft: StaredownDraft, who: Participant, by: number): void {
  const secret = secretOf(draft, who.id);
  const { defence, ceiling, adjustment, nerve } = secret;
  Object.assign(secret, moveDefence(secret, by));
  if (secret.defence === 0) secret.unbroken = { defence, ceiling, adjustment, woundLines: nerve.woundLines };
}

export function surrenderTheBroken(draft: StaredownDraft): void {
  const broken = stillIn(draft.staredown).filter(({ id }) => secretOf(draft, id).defence === 0);
  takeOut(draft, broken, "broken");
}

function dropThreatsAt(draft: StaredownDraft, gone: ReadonlySet<string>): void {
  const { staredown } = draft;
  const { phase } = staredown;
  if (phase.kind === "ended") return;
  // In a volley, someone who was threatened by the one who went still fires.
  const stays = (maker: string): boolean => phase.kind === "holdFire" || !gone.has(maker);
  phase.threats = pick(phase.threats, (maker, { target }) => stays(maker) && !gone.has(target));
  // Secret threats are all made again, or else the table would learn whose named the one who went.
  const lacksThreat = phase.kind === "actions" && present(staredown).some(({ id }) => !phase.threats[id]);
  if (phase.kind === "threats" || lacksThreat) reopenThreats(draft, () => true);
}
