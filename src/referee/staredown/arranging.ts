import { isOver } from "../../rules/staredown/actions";
import { sideNamed } from "../../rules/staredown/sides";
import type { OrderOf } from "../model/commands";
import { isRunning, present } from "../model/staredown";
import { ensure } from "../model/refusal";
import { hasGone } from "../model/temperaments";
import { unlock } from "./choices";
import { announce, participantOf, secretOf, type StaredownDraft } from "./draft";
import { holdHostage, hostageFrom } from "./hostages";
import { isBetweenTurns, isOneSided, noteRestorePoint, openTurn, reopenThreats } from "./phases";
import { giveLines } from "./speech";

/** Among three or more, a player who has seen this turn's threats is asked from the next turn on. */
export function chooseThreats(draft: StaredownDraft, order: OrderOf<"chooseThreats">): void {
  const { staredown, context } = draft;
  const who = participantOf(draft, order.who);
  who.choosesThreat = order.on;
  if (!order.on) return;
  if (staredown.phase.kind === "threats") {
    if (staredown.locked[who.id] === "auto") unlock(draft, who.id);
  } else if (isBetweenTurns(draft) && (context.sender.gm || present(staredown).length === 2)) {
    reopenThreats(draft, (id) => id !== who.id);
  }
}

export function arrange(draft: StaredownDraft, order: OrderOf<"arrange">): void {
  const { staredown } = draft;
  const who = participantOf(draft, order.who);
  ensure(!hasGone(order.temperament), "unknownTemperament");
  const losesWayOut = who.mayLeave && order.mayLeave === false && staredown.phase.kind === "actions";
  who.mayLeave = order.mayLeave ?? who.mayLeave;
  who.weapon.imprecise = order.imprecise ?? who.weapon.imprecise;
  if (order.temperament !== undefined) secretOf(draft, who.id).temperament = order.temperament;
  if (order.lines) giveLines(draft, who, order.lines);
  if (order.hostage !== undefined) holdHostage(draft, who, hostageFrom(draft, who.uuid, order.hostage));
  if (order.side !== undefined) {
    const others = staredown.participants.filter((other) => other !== who);
    const side = sideNamed(
      order.side,
      others.map((other) => other.side),
    );
    if (isOver([{ side }, ...present(staredown).filter((other) => other !== who)])) noteRestorePoint(draft, []);
    who.side = side;
  }
  // Whoever loses their way out chooses again whatever they locked, or the table would learn that it was Leave.
  if (losesWayOut || staredown.locked[who.id] === "auto") unlock(draft, who.id);
  const changesThreats = order.side !== undefined || order.hostage !== undefined;
  if (isOneSided(draft) || (changesThreats && isBetweenTurns(draft))) openTurn(draft, staredown.turn);
  if (!isRunning(staredown)) announce(draft, "ended");
}
