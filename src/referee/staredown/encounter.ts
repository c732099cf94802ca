import { pick } from "../../rules/lists";
import { REMEMBERED_TURNS } from "../../rules/staredown/sight";
import { combatById, roundOf } from "../combats";
import type { OrderOf } from "../commands";
import type { Context } from "../context";
import { roundState, rolledParts } from "../exchange/round";
import { ensure } from "../refusal";
import { advance } from "./advance";
import { enterAfresh } from "./afresh";
import { start } from "./entering";
import { announce, type Game, type PublicGame } from "./game";
import { play, type StaredownOrder } from "./handle";
import { review } from "./leaving";
import { waitsForRound } from "./pace";
import { enterPhase } from "./phases";
import { lockOf, sealSize } from "./secrets";
import { type Encounter, isRunning } from "./state";

/** Ended staredowns are kept for their private lines, and so that the GM can step back into one. */
const ENDED_KEPT = 3;

export type EncounterOrder = StaredownOrder | OrderOf<"start" | "evade">;

const FOR_PLAYERS: readonly EncounterOrder["kind"][] = ["declare", "chooseThreats", "evade"];

/** Changes the draft `encounter` as the order says, or throws a refusal. */
export function decideEncounter(context: Context, combat: string, encounter: Encounter, order: EncounterOrder): void {
  if (!FOR_PLAYERS.includes(order.kind) || ("waive" in order && order.waive)) context.ensureGm();
  if (order.kind === "evade") evade(context, combat, encounter, order);
  else if (order.kind === "start") {
    const game = start(context, combat, order);
    advance(game);
    reseal(game);
    encounter.staredowns.push(game.staredown);
  } else decideStaredown(context, combat, encounter, order);

  const forgotten = encounter.staredowns.filter((staredown) => !isRunning(staredown)).slice(0, -ENDED_KEPT);
  encounter.staredowns = encounter.staredowns.filter((staredown) => !forgotten.includes(staredown));
}

/** True if anything changed. `enlisted` is false while participants may still be on their way into the Combat. */
export function reviewEncounter(context: Context, combat: string, encounter: Encounter, enlisted: boolean): boolean {
  const changed = encounter.staredowns.filter(isRunning).filter((staredown) => {
    const game = unseal({ context, combat, staredown });
    if (!game || !review(game, enlisted)) return false;
    advance(game);
    reseal(game);
    return true;
  });
  return changed.length > 0;
}

function decideStaredown(context: Context, combat: string, encounter: Encounter, order: StaredownOrder): void {
  const staredown = encounter.staredowns.find(({ id }) => id === order.staredown);
  ensure(staredown, "gone");
  if ("who" in order)
    ensure(context.owns(staredown.participants.find(({ id }) => id === order.who)?.uuid ?? ""), "notYours");
  ensure(!("phase" in order) || order.phase === staredown.phase.id, "late");
  ensure(isRunning(staredown) || order.kind === "stepBack", "ended");
  const sealed: PublicGame = { context, combat, staredown };
  const game = unseal(sealed);

  if (order.kind === "end") {
    // Without the key it still ends, and the seal is left as it is.
    enterPhase(game ?? sealed, { kind: "ended", by: "gm" });
    announce(sealed, "ended");
    if (game) reseal(game);
    return;
  }
  if (order.kind === "afresh") {
    ensure(!game, "notLocked");
    reseal(enterAfresh(sealed, order.defences));
    return;
  }
  ensure(game, "locked");
  const takesTurn = order.kind === "proceed" || (order.kind === "declare" && !order.waive);
  ensure(!takesTurn || !waitsForRound(context.world, combat, encounter, staredown), "nextRound");
  play(game, order);
  reseal(game);
}

function evade(context: Context, combat: string, encounter: Encounter, { who, on, waive }: OrderOf<"evade">): void {
  ensure(context.need(who).sheet, "needsSheet");
  ensure(context.owns(who), "notYours");
  const round = roundOf(combatById(context.world, combat));
  ensure(waive || !roundState(rolledParts(context.records, combat), who, round).evasionFixed, "evasionFixed");
  encounter.evading = [...encounter.evading.filter((uuid) => uuid !== who), ...(on ? [who] : [])];
  context.add({ kind: "enlist", combat, figures: [who], create: false });
}

function unseal(game: PublicGame): Game | null {
  const secrets = game.context.vault.open(game.staredown.seal, lockOf(game.combat, game.staredown));
  return secrets && { ...game, secrets };
}

/** Forgets what is beyond stepping back, so that a long staredown stores no more than a short one. */
function reseal({ context, combat, staredown, secrets }: Game): void {
  staredown.participants = staredown.participants.filter(
    ({ out }) => !out || out.turn >= staredown.turn - REMEMBERED_TURNS,
  );
  const kept = pick(secrets, (id) => staredown.participants.some((who) => who.id === id));
  for (const secret of Object.values(kept)) {
    secret.log = secret.log.filter((line) => staredown.history.some(({ id }) => id === line.id));
  }
  staredown.seal = context.vault.seal(kept, lockOf(combat, staredown), sealSize(staredown), staredown.seal);
}
