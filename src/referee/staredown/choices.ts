import { pick } from "../../rules/lists";
import { barTo, opponentsOf } from "../../rules/staredown/actions";
import { chooseAction, choosesToHoldFire, chooseThreat } from "../../rules/staredown/temperament";
import { type Refusal, refuseIf } from "../refusal";
import { type Game, secretOf } from "./game";
import { ownView, sightOf } from "./own-view";
import type { Choice } from "./secrets";
import { awaited, choosers, type Participant, present, type Staredown, threatsOf } from "./state";

const CHOICE_IN = { threats: "threat", actions: "action", holdFire: "holdFire", ended: null } as const;

/** Judged on public facts alone, so that a button can say why it is not allowed. */
export function refuseChoice(staredown: Staredown, who: Participant, choice: Choice, waive = false): Refusal | null {
  if (CHOICE_IN[staredown.phase.kind] !== choice.kind) return "late";
  if (!choosers(staredown).some(({ id }) => id === who.id)) return "notAwaited";
  if (choice.kind === "action") return waive ? null : barTo(choice.action, who, staredown.turn, threatsOf(staredown));
  if (choice.kind === "holdFire") return null;
  if (choice.target === who.id || !present(staredown).some(({ id }) => id === choice.target)) return "badTarget";
  return choice.throughHostage && !who.hostage ? "noHostage" : null;
}

export function lockChoice(
  game: Game,
  who: Participant,
  choice: Choice,
  by: "own" | "gm" | "auto",
  waive = false,
): void {
  refuseIf(refuseChoice(game.staredown, who, choice, waive));
  secretOf(game, who.id).choice = choice;
  game.staredown.locked[who.id] = by;
}

export function unlock(game: Game, id: string): void {
  secretOf(game, id).choice = null;
  game.staredown.locked = pick(game.staredown.locked, (other) => other !== id);
}

/** Locks in everyone whose choice needs no person: lone opponents' threats, and NPCs who play themselves. */
export function lockAutomaticChoices(game: Game): void {
  for (const who of awaited(game.staredown)) {
    const choice = temperamentChoice(game, who) ?? automaticThreat(game.staredown, who);
    if (choice) lockChoice(game, who, choice, "auto");
  }
}

function automaticThreat(staredown: Staredown, who: Participant): Choice | null {
  if (staredown.phase.kind !== "threats" || who.choosesThreat) return null;
  const [only, another] = opponentsOf(who, present(staredown));
  return only && !another ? { kind: "threat", target: only.id, throughHostage: who.hostage !== null } : null;
}

function temperamentChoice(game: Game, who: Participant): Choice | null {
  const { staredown, context } = game;
  const secret = secretOf(game, who.id);
  const { temperament } = secret;
  if (!temperament || (staredown.phase.kind === "threats" && who.choosesThreat)) return null;
  const sight = sightOf(staredown, who, ownView(secret, { choice: true, temperament: true }));
  if (staredown.phase.kind === "actions") {
    return { kind: "action", action: chooseAction(temperament, sight, context.die), line: "" };
  }
  if (staredown.phase.kind === "holdFire") {
    return { kind: "holdFire", hold: choosesToHoldFire(temperament, sight, context.die) };
  }
  const { target, hostage } = chooseThreat(temperament, sight, context.die);
  return { kind: "threat", target, throughHostage: hostage !== null };
}
