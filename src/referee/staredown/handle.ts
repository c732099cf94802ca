import type { Order, OrderOf } from "../commands";
import { ensure } from "../refusal";
import { advance } from "./advance";
import { lockChoice, unlock } from "./choices";
import { hostageFrom, join } from "./entering";
import { announce, type Game, participantOf, secretOf } from "./game";
import { moveDefenceOf, surrenderTheBroken, takeOut } from "./leaving";
import { isBetweenTurns, isOneSided, openTurn } from "./phases";
import { awaited, isRunning } from "./state";
import { stepBack } from "./step-back";

export type StaredownOrder = Extract<Order, { staredown: string }>;

/** Carries out an order on a staredown whose secrets are open. */
export function play(game: Game, order: Exclude<StaredownOrder, { kind: "end" | "afresh" }>): void {
  const { staredown } = game;
  switch (order.kind) {
    case "declare":
      declare(game, order);
      break;
    case "chooseThreats":
      chooseThreats(game, order);
      break;
    case "arrange":
      arrange(game, order);
      break;
    case "adjust":
      moveDefenceOf(game, participantOf(game, order.who), order.by);
      secretOf(game, order.who).adjustment += order.by;
      surrenderTheBroken(game);
      break;
    case "remove":
      takeOut(game, [participantOf(game, order.who)], "removed");
      break;
    case "look":
      if (!staredown.looked) announce(game, "looked");
      staredown.looked = true;
      break;
    case "stepBack":
      stepBack(game);
      break;
    case "proceed":
      ensure(awaited(staredown).length === 0, "stillAwaited");
      break;
    case "interrupt":
      // Once the volley has begun there is nothing left to interrupt.
      if (staredown.phase.kind !== "holdFire") staredown.interruption = "asking";
      break;
    case "resume":
      ensure(staredown.interruption === "asking", "late");
      staredown.interruption = order.volley ? "volley" : null;
      break;
    case "pace":
      staredown.pace = order.pace;
      break;
    case "join":
      join(game, order.entrant);
      break;
  }
  advance(game, order.kind === "proceed");
}

function declare(game: Game, order: OrderOf<"declare">): void {
  const who = participantOf(game, order.who);
  lockChoice(game, who, order.choice, game.context.actsForPlayer(who.uuid) ? "gm" : "own", order.waive);
}

function chooseThreats(game: Game, order: OrderOf<"chooseThreats">): void {
  const { staredown } = game;
  const who = participantOf(game, order.who);
  who.choosesThreat = order.on;
  if (!order.on) return;
  if (staredown.phase.kind === "threats") {
    if (staredown.locked[who.id] === "auto") unlock(game, who.id);
  } else if (isBetweenTurns(game)) openTurn(game, staredown.turn);
}

function arrange(game: Game, order: OrderOf<"arrange">): void {
  const { staredown } = game;
  const who = participantOf(game, order.who);
  const losesWayOut = who.mayLeave && order.mayLeave === false && staredown.phase.kind === "actions";
  who.side = order.side ?? who.side;
  who.mayLeave = order.mayLeave ?? who.mayLeave;
  who.weapon.imprecise = order.imprecise ?? who.weapon.imprecise;
  if (order.temperament !== undefined) secretOf(game, who.id).temperament = order.temperament;
  if (order.hostage !== undefined) {
    who.hostage = hostageFrom(game, who.uuid, order.hostage);
    const threat = "threats" in staredown.phase ? staredown.phase.threats[who.id] : undefined;
    if (threat?.hostage) threat.hostage = who.hostage?.name ?? null;
  }
  // Whoever loses their way out chooses again whatever they locked, or the table would learn that it was Leave.
  if (losesWayOut || staredown.locked[who.id] === "auto") unlock(game, who.id);
  const changesThreats = order.side !== undefined || order.hostage !== undefined;
  if (isOneSided(game) || (changesThreats && isBetweenTurns(game))) openTurn(game, staredown.turn);
  if (!isRunning(staredown)) announce(game, "ended");
}
