import { clamp } from "../../rules/lists";
import { isOver } from "../../rules/staredown/actions";
import { ensure } from "../refusal";
import { announce, type Game, markSurrendered, secretOf } from "./game";
import { openTurn } from "./phases";
import { isRunning, type PastTurn, stillIn } from "./state";

/** Takes back the last resolved turn. If the staredown was ended in mid-turn, that turn begins again instead. */
export function stepBack(game: Game): void {
  const { staredown, context } = game;
  const last = staredown.history.at(-1);
  const wasRunning = isRunning(staredown);
  const undone = wasRunning || last?.turn === staredown.turn ? last : undefined;
  ensure(undone ?? !wasRunning, "nothingToStepBack");
  const turn = undone?.turn ?? staredown.turn;
  if (undone?.volley) withdrawVolley(game, undone);
  if (undone) staredown.history.pop();

  for (const who of staredown.participants) {
    const secret = secretOf(game, who.id);
    const before = secret.log.find(({ id }) => id === undone?.id)?.before;
    // Wounds and adjustments since then have moved the ceiling, and they stand.
    if (before) secret.defence = before.defence + secret.ceiling - before.ceiling;
    const returns = who.out && who.out.turn >= turn && who.out.how !== "removed";
    if (returns && !stillIn(staredown).some(({ uuid }) => uuid === who.uuid)) {
      who.out = null;
      markSurrendered(game, who, false);
    }
    if (who.out) continue;
    secret.defence = clamp(secret.defence, 1, secret.ceiling);
    ensure((context.records.staredownOf(who.uuid)?.staredown.id ?? staredown.id) === staredown.id, "inStaredown");
  }
  ensure(!isOver(stillIn(staredown)), "needsTwoSides");
  staredown.lastRound = 0;
  staredown.interruption = null;
  openTurn(game, turn);
  announce(game, "steppedBack");
}

function withdrawVolley({ context, combat }: Game, { id }: PastTurn): void {
  const encounter = context.records.encounter(combat);
  const unposted =
    encounter.state === "ok" && encounter.pending.some((effect) => effect.kind === "order" && effect.id === id);
  const parts = context.records.cardOrNull(id)?.parts ?? [];
  ensure(!unposted && !parts.some(({ injury }) => injury && injury.harm !== 0), "damageStands");
  if (parts.length > 0) context.followUp({ kind: "void", card: id });
}
