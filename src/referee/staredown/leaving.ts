import { woundLines } from "../../rules/character";
import { pick } from "../../rules/lists";
import { moveDefence } from "../../rules/staredown/defence";
import { combatById } from "../combats";
import { characterOf, type Figure } from "../figure";
import { lockChoice, unlock } from "./choices";
import { announce, type Game, markSurrendered, participantOf, secretOf } from "./game";
import { enterPhase, isOneSided, openTurn } from "./phases";
import type { Choice } from "./secrets";
import { type Participant, present, stillIn } from "./state";

/** Takes people out between reveals. Whoever was threatening them chooses again. */
export function takeOut(game: Game, leavers: readonly Participant[], how: "removed" | "broken"): void {
  if (leavers.length === 0) return;
  const gone = new Set(present(game.staredown).flatMap((who) => (leavers.includes(who) ? [who.id] : [])));
  for (const who of leavers) {
    who.out = { how, turn: game.staredown.turn };
    unlock(game, who.id);
    if (how === "broken") markSurrendered(game, who, true);
  }
  if (isOneSided(game)) openTurn(game, game.staredown.turn);
  else if (gone.size > 0) dropThreatsAt(game, gone);
  const visible = leavers.filter(({ uuid }) => !game.context.figure(uuid)?.hidden);
  announce(game, how === "broken" ? "surrendered" : "removed", visible);
}

export function moveDefenceOf(game: Game, who: Participant, by: number): void {
  const secret = secretOf(game, who.id);
  Object.assign(secret, moveDefence(secret, by));
}

export function surrenderTheBroken(game: Game): void {
  const broken = stillIn(game.staredown).filter(({ id }) => secretOf(game, id).defence === 0);
  takeOut(game, broken, "broken");
}

/** Catches up with the world: deleted, hidden and defeated figures, and wounds. True if anything changed. */
export function review(game: Game, enlisted: boolean): boolean {
  const { context, staredown } = game;
  const members = combatById(context.world, game.combat)?.members ?? [];
  const gone: Participant[] = [];
  let wounded = false;
  for (const who of stillIn(staredown)) {
    const figure = context.figure(who.uuid);
    if (!figure || figure.hidden || figure.defeated || (enlisted && !members.includes(who.uuid))) gone.push(who);
    else if (followWounds(game, who, figure)) wounded = true;
  }
  takeOut(game, gone, "removed");
  if (staredown.phase.kind !== "ended") surrenderTheBroken(game);
  return wounded || gone.length > 0;
}

/** Lines are counted by the tuning that the staredown began with. True if Defence moved. */
function followWounds(game: Game, who: Participant, figure: Figure): boolean {
  const { nerve } = secretOf(game, who.id);
  const lines = figure.sheet ? woundLines(characterOf(figure.sheet), game.staredown.tuning) : figure.nerve.woundLines;
  if (lines === nerve.woundLines) return false;
  moveDefenceOf(game, who, nerve.woundLines - lines);
  nerve.woundLines = lines;
  return true;
}

function dropThreatsAt(game: Game, gone: ReadonlySet<string>): void {
  const { staredown } = game;
  const { phase } = staredown;
  if (phase.kind === "threats") {
    // Everyone chooses again, or else the table would learn whose locked threat named the one who went.
    enterPhase(game, { kind: "threats" });
  } else if (phase.kind === "holdFire") {
    phase.threats = pick(phase.threats, (_, { target }) => !gone.has(target));
  } else if (phase.kind === "actions") {
    phase.threats = pick(phase.threats, (id, { target }) => !gone.has(id) && !gone.has(target));
    if (present(staredown).every(({ id }) => phase.threats[id])) return;
    enterPhase(game, { kind: "threats" });
    for (const [id, { target, hostage }] of Object.entries(phase.threats)) {
      const kept: Choice = { kind: "threat", target, throughHostage: hostage !== null };
      lockChoice(game, participantOf(game, id), kept, phase.automatic ? "auto" : "own");
    }
  }
}
