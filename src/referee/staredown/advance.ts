import { isOver } from "../../rules/staredown/actions";
import { mayHoldFire } from "../../rules/staredown/volley";
import { lockAutomaticChoices } from "./choices";
import { type Game, secretOf } from "./game";
import { anyoneChose, enterPhase } from "./phases";
import { defencesOf, type Revealed, resolve, rulesTurn } from "./resolve";
import { awaited, present } from "./state";

/** Moves through every phase that waits for nobody. `proceed` is the GM's go-ahead for a turn that no person chose in. */
export function advance(game: Game, proceed = false): void {
  const { staredown } = game;
  for (let goAhead = proceed; staredown.phase.kind !== "ended"; goAhead = false) {
    lockAutomaticChoices(game);
    const { phase, interruption } = staredown;
    // A volley that the GM calls needs the threats, but nobody's action.
    const called = interruption === "volley" && phase.kind === "actions";
    if (interruption === "asking" || (!called && awaited(staredown).length > 0)) return;
    if (phase.kind === "actions" && !called && !goAhead && !anyoneChose(game)) return;

    const forPlayers = Object.keys(staredown.locked).filter((id) => staredown.locked[id] === "gm");
    staredown.actedFor = [...new Set([...staredown.actedFor, ...forPlayers])];
    if (phase.kind === "threats") revealThreats(game);
    else if (phase.kind === "holdFire") resolve(game, phase, true);
    else revealActions(game, { threats: phase.threats, actions: {}, lines: {} }, called);
  }
}

/** Ends a staredown that a change outside the turn has left with one side. */
export function endIfOver(game: Game): boolean {
  const over = isOver(present(game.staredown)) && game.staredown.phase.kind !== "holdFire";
  if (over) enterPhase(game, { kind: "ended", by: "oneSide" });
  return over;
}

function revealThreats(game: Game): void {
  const threats: Revealed["threats"] = {};
  for (const who of present(game.staredown)) {
    const { choice } = secretOf(game, who.id);
    if (choice?.kind !== "threat") continue;
    threats[who.id] = { target: choice.target, hostage: choice.throughHostage ? (who.hostage?.name ?? null) : null };
  }
  enterPhase(game, { kind: "actions", threats, automatic: !anyoneChose(game) });
}

function revealActions(game: Game, revealed: Revealed, called: boolean): void {
  for (const { id } of called ? [] : present(game.staredown)) {
    const { choice } = secretOf(game, id);
    if (choice?.kind !== "action") continue;
    revealed.actions[id] = choice.action;
    if (choice.line) revealed.lines[id] = choice.line;
  }
  const isVolley = called || Object.values(revealed.actions).includes("attack");
  const turn = rulesTurn(game, revealed, isVolley);
  if (mayHoldFire(turn).length > 0) enterPhase(game, { kind: "holdFire", ...revealed, defences: defencesOf(turn) });
  else resolve(game, revealed, isVolley);
}
