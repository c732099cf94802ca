import { send } from "./session";

/** Gives macros and other modules `game.staredown`. */
export function registerApi(): void {
  Object.assign(game, { staredown: { send } });
}
