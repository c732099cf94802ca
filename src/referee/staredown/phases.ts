import type { Game, PublicGame } from "./game";
import type { Phase } from "./state";

type Unnamed<Each> = Each extends unknown ? Omit<Each, "id"> : never;

/** Every phase gets an id that was never used before, so a click meant for an earlier one is refused. */
export function enterPhase(game: Game | PublicGame, phase: Unnamed<Phase>): void {
  const { staredown, context } = game;
  staredown.phase = { ...phase, id: context.newId() };
  staredown.locked = {};
  staredown.looked = false;
  if (phase.kind === "ended") staredown.interruption = null;
  if ("secrets" in game) for (const secret of Object.values(game.secrets)) secret.choice = null;
}

export function openTurn(game: Game, turn: number): void {
  game.staredown.turn = turn;
  game.staredown.actedFor = [];
  enterPhase(game, { kind: "threats" });
}

export function anyoneChose({ staredown }: PublicGame): boolean {
  return Object.values(staredown.locked).some((by) => by !== "auto");
}

/** True until a person has chosen anything this turn. Until then the turn can begin again at no cost. */
export function isBetweenTurns(game: PublicGame): boolean {
  const { phase } = game.staredown;
  return !anyoneChose(game) && (phase.kind === "threats" || (phase.kind === "actions" && phase.automatic));
}
