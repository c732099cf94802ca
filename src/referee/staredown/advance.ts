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
    else revealActions(game, phase.threats, called);
  }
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

function revealActions(game: Game, threats: Revealed["threats"], called: boolean): void {
  const revealed: Revealed = { threats, actions: {}, lines: {} };
  for (const { id } of called ? [] : present(game.staredown)) {
    const { choice } = secretOf(game, id);
    if (choice?.kind !== "action") continue;
    revealed.actions[id] = choice.action;
    if (choice.line) revealed.lines[id] = choice.line;
  }
  const isVolley = called || Object.values(revealed.actions).includes("attack");
  if (isVolley)
    enterPhase(game, { kind: "holdFire", ...revealed, defences: defencesOf(rulesTurn(game, revealed, true)) });
  else resolve(game, revealed, false);
}
