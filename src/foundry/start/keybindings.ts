import type { Action } from "../../rules/staredown/actions";
import { PACKAGE_ID } from "../base/package";
import { ifAwake, whenAwake } from "./wake";

/** Each is pressed with Shift, because Foundry keeps the plain digits for the hotbar. A new action may have no key. */
const KEYS: Record<"open" | Action | "keep" | "hold" | "fire", string | null> = {
  open: "Digit0",
  offensive: "Digit1",
  tactical: "Digit2",
  defensive: "Digit3",
  attack: "Digit4",
  leave: "Digit5",
  yield: "Digit6",
  keep: "Digit7",
  hold: "Digit8",
  fire: "Digit9",
};

export function registerKeybindings(): void {
  for (const [name, key] of Object.entries(KEYS)) {
    game.keybindings.register(PACKAGE_ID, name, {
      name: `STAREDOWN.Keybinding.${name}`,
      editable: key ? [{ key, modifiers: ["SHIFT"] }] : [],
      onDown: ({ event }) => (name === "open" ? open() : (ifAwake()?.declareByKey(name, event) ?? false)),
    });
  }
}

function open(): boolean {
  whenAwake(({ goToMyMove }) => goToMyMove());
  return true;
}
