import { isVolley, revealedDefences } from "../../rules/staredown/volley";
import { lockAutomaticChoices } from "./choices";
import { type StaredownDraft, secretOf } from "./draft";
import { anyoneChose, enterPhase, isBetweenTurns } from "./phases";
import { resolve, rulesTurn } from "./resolve";
import { rollDueSituations } from "./situation";
import { speak } from "./speech";
import { strikeDeal } from "./talk";
import { awaited, isRunning, type Phase, present, type Revealed } from "../model/staredown";

/** Moves through every phase that waits for nobody. `proceed` is the GM's go-ahead for a turn that no person chose in. */
export function advance(draft: StaredownDraft, proceed = false): void {
  const { staredown } = draft;
  strikeDeal(draft);
  if (isRunning(staredown)) rollDueSituations(draft);
  for (let goAhead = proceed; staredown.phase.kind !== "ended"; goAhead = false) {
    lockAutomaticChoices(draft);
    const { phase, interruption } = staredown;
    // A volley that the GM calls needs the threats, but nobody's action.
    const called = interruption === "volley" && phase.kind === "actions";
    if (interruption === "asking" || (!called && awaited(staredown).length > 0)) return;
    if (phase.kind === "actions" && !called && !goAhead && !anyoneChose(draft)) return;

    const forPlayers = Object.keys(staredown.locked).filter((id) => staredown.locked[id] === "gm");
    staredown.actedFor = [...new Set([...staredown.actedFor, ...forPlayers])];
    if (phase.kind === "threats") revealThreats(draft, phase);
    else if (phase.kind === "holdFire") resolve(draft, phase);
    else revealActions(draft, phase.threats, called);
  }
}

function revealThreats(draft: StaredownDraft, phase: Extract<Phase, { kind: "threats" }>): void {
  const threats = { ...phase.threats };
  for (const who of present(draft.staredown)) {
    const { choice } = secretOf(draft, who.id);
    if (choice?.kind !== "threat") continue;
    threats[who.id] = { target: choice.target, hostage: choice.throughHostage ? (who.hostage?.name ?? null) : null };
  }
  enterPhase(draft, { kind: "actions", threats, automatic: isBetweenTurns(draft) });
}

function revealActions(draft: StaredownDraft, threats: Revealed["threats"], called: boolean): void {
  const revealed: Revealed = { threats, actions: {}, lines: {}, remarks: {}, tells: {}, tellLines: {}, leverage: [] };
  for (const { id, tell, tellLine, leverage } of called ? [] : present(draft.staredown)) {
    const { choice } = secretOf(draft, id);
    if (choice?.kind !== "action") continue;
    revealed.actions[id] = choice.action;
    if (choice.line) revealed.lines[id] = choice.line;
    if (tell) revealed.tells[id] = tell;
    if (tell && tellLine) revealed.tellLines[id] = tellLine;
    if (choice.leverage && leverage.length > 0) revealed.leverage.push(id);
  }
  const { lines, remarks } = speak(draft, revealed);
  Object.assign(revealed, { lines: { ...revealed.lines, ...lines }, remarks });
  const turn = rulesTurn(draft, revealed);
  if (!isVolley(turn)) return resolve(draft, revealed);
  enterPhase(draft, { kind: "holdFire", ...revealed, defences: revealedDefences(turn), armour: armourWorn(draft) });
}

function armourWorn({ staredown, context }: StaredownDraft): Record<string, number> {
  const uuids = present(staredown).flatMap(({ uuid, hostage }) => (hostage?.uuid ? [uuid, hostage.uuid] : [uuid]));
  const figures = uuids.flatMap((uuid) => context.figure(uuid) ?? []);
  return Object.fromEntries(figures.flatMap(({ actor, stats }) => (stats ? [[actor, stats.armour]] : [])));
}
