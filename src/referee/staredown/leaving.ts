import { moveDefence } from "../../rules/staredown/defence";
import { combatById } from "../combats";
import { endIfOver } from "./advance";
import { lockChoice, unlock } from "./choices";
import { announce, type Game, markSurrendered, secretOf } from "./game";
import { enterPhase } from "./phases";
import { type Participant, present, stillIn } from "./state";

/** Takes people out between reveals. Whoever was threatening them chooses again. */
export function takeOut(game: Game, leavers: readonly Participant[], how: "removed" | "broken"): void {
  if (leavers.length === 0) return;
  for (const who of leavers) {
    who.out = { how, turn: game.staredown.turn };
    unlock(game, who.id);
    if (how === "broken") markSurrendered(game, who, true);
  }
  if (!endIfOver(game)) dropThreatsAt(game, new Set(leavers.map(({ id }) => id)));
  const visible = leavers.filter(({ uuid }) => !game.context.figure(uuid)?.hidden);
  announce(game, how === "broken" ? "surrendered" : "removed", visible);
}

export function moveDefenceOf(game: Game, who: Participant, by: number): void {
  const secret = secretOf(game, who.id);
  Object.assign(secret, moveDefence(secret, by));
}

export function surrenderTheBroken(game: Game): void {
  takeOut(
    game,
    stillIn(game.staredown).filter(({ id }) => secretOf(game, id).defence === 0),
    "broken",
  );
}

/** Catches up with the world: deleted, hidden and defeated figures, and wounds. True if anything changed. */
export function review(game: Game, enlisted: boolean): boolean {
  const { context, staredown } = game;
  const members = combatById(context.world, game.combat)?.members ?? [];
  const gone: Participant[] = [];
  let wounded = false;
  for (const who of stillIn(staredown)) {
    const figure = context.figure(who.uuid);
    const { nerve } = secretOf(game, who.id);
    if (!figure || figure.hidden || figure.defeated || (enlisted && !members.includes(who.uuid))) gone.push(who);
    else if (figure.nerve.woundLines !== nerve.woundLines) {
      moveDefenceOf(game, who, nerve.woundLines - figure.nerve.woundLines);
      nerve.woundLines = figure.nerve.woundLines;
      wounded = true;
    }
  }
  takeOut(game, gone, "removed");
  if (staredown.phase.kind !== "ended") surrenderTheBroken(game);
  return wounded || gone.length > 0;
}

function dropThreatsAt(game: Game, gone: ReadonlySet<string>): void {
  const { staredown } = game;
  const { phase } = staredown;
  if (phase.kind === "threats") {
    // Everyone chooses again, or else the table would learn whose locked threat named the one who went.
    enterPhase(game, { kind: "threats" });
  } else if (phase.kind === "holdFire") {
    phase.threats = Object.fromEntries(Object.entries(phase.threats).filter(([, { target }]) => !gone.has(target)));
  } else if (phase.kind === "actions") {
    const kept = Object.entries(phase.threats).filter(([id, { target }]) => !gone.has(id) && !gone.has(target));
    phase.threats = Object.fromEntries(kept);
    if (present(staredown).every(({ id }) => phase.threats[id])) return;
    enterPhase(game, { kind: "threats" });
    for (const who of present(staredown)) {
      const threat = phase.threats[who.id];
      if (!threat) continue;
      const throughHostage = threat.hostage !== null && who.hostage !== null;
      lockChoice(
        game,
        who,
        { kind: "threat", target: threat.target, throughHostage },
        phase.automatic ? "auto" : "own",
      );
    }
  }
}
