import { ACTIONS } from "../../rules/staredown/actions";
import { PACKAGE_ID } from "../package";
import { send } from "../session";
import { declarations } from "./declarations";
import { allSeats, nextSeat } from "./seats";
import { openStaredownWindow } from "./window";

/** Shift and a digit, in this order from 0. Foundry keeps the plain digits, and Alt with them, for the hotbar. */
const BINDINGS = ["open", ...ACTIONS, "keep", "hold", "fire"];

export function registerKeybindings(): void {
  for (const [digit, name] of BINDINGS.entries()) {
    game.keybindings.register(PACKAGE_ID, name, {
      name: `STAREDOWN.Keybinding.${name}`,
      editable: [{ key: `Digit${digit}`, modifiers: ["SHIFT"] }],
      onDown: () => (name === "open" ? open() : declare(name)),
    });
  }
}

function open(): boolean {
  const seats = allSeats();
  const combat = (nextSeat(seats) ?? seats[0])?.at.combat ?? game.combat?.id;
  openStaredownWindow(combat ?? "");
  return true;
}

function declare(name: string): boolean {
  const seat = nextSeat(allSeats());
  const declaration = seat && declarations(seat).find((one) => one.name === name);
  if (declaration) void send(declaration.order);
  return Boolean(declaration);
}
