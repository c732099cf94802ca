import { pick } from "../../rules/lists";
import { isOver, type Threat } from "../../rules/staredown/actions";
import type { StaredownDraft, SealedDraft } from "./draft";
import { type Participant, type Phase, present, stillIn, threatsOf } from "../model/staredown";

const RESTORE_POINTS_KEPT = 8;

type Unnamed<Each> = Each extends unknown ? Omit<Each, "id"> : never;

/** Every phase gets an id that was never used before, so a click meant for an earlier one is refused. */
export function enterPhase(draft: StaredownDraft | SealedDraft, phase: Unnamed<Phase>): void {
  const { staredown, context } = draft;
  staredown.phase = { ...phase, id: context.newId() };
  staredown.locked = {};
  staredown.looked = false;
  if (phase.kind === "ended") staredown.interruption = null;
  if (phase.kind === "ended" || phase.kind === "holdFire") staredown.offer = null;
  if ("secrets" in draft) for (const secret of Object.values(draft.secrets)) secret.choice = null;
}

/** Begins a turn, or begins it again. Joiners who were waiting enter now, and with one side left it ends instead. */
export function openTurn(draft: StaredownDraft, turn: number): void {
  const { staredown } = draft;
  if (isOver(stillIn(staredown))) return enterPhase(draft, { kind: "ended", by: "oneSide" });
  if (turn !== staredown.turn) forgetTells(draft);
  staredown.turn = turn;
  staredown.actedFor = [];
  for (const who of stillIn(staredown)) who.firstTurn = Math.min(who.firstTurn, turn);
  enterPhase(draft, { kind: "threats", threats: {}, automatic: true });
}

/** A tell lasts for its turn, even if that begins again because someone comes or goes. */
export function forgetTells({ staredown }: SealedDraft): void {
  for (const who of staredown.participants) who.tell = null;
}

/** Goes back to the threats. The revealed ones that `stands` accepts are not made again. */
export function reopenThreats(draft: StaredownDraft, stands: (id: string, threat: Threat) => boolean): void {
  const { phase } = draft.staredown;
  const threats = pick(threatsOf(draft.staredown), stands);
  const automatic = Object.keys(threats).length === 0 || ("automatic" in phase && phase.automatic);
  enterPhase(draft, { kind: "threats", threats, automatic });
}

/** Notes how the turn stands, before something that may be a slip changes it. */
export function noteRestorePoint({ staredown }: SealedDraft, leavers: readonly Participant[]): void {
  const sides = Object.fromEntries(present(staredown).map(({ id, side }) => [id, side]));
  const point = { who: leavers.map(({ id }) => id), sides, phase: structuredClone(staredown.phase) };
  staredown.restorePoints = [...staredown.restorePoints, point].slice(-RESTORE_POINTS_KEPT);
}

/** A turn with one side left in it cannot go on, unless its volley has begun. */
export function isOneSided({ staredown }: SealedDraft): boolean {
  return staredown.phase.kind !== "holdFire" && isOver(present(staredown));
}

export function anyoneChose({ staredown }: SealedDraft): boolean {
  return Object.values(staredown.locked).some((by) => by !== "auto");
}

/** True until a person has chosen anything this turn. Until then the turn can begin again at no cost. */
export function isBetweenTurns(draft: SealedDraft): boolean {
  const { phase } = draft.staredown;
  return !anyoneChose(draft) && "automatic" in phase && phase.automatic;
}
