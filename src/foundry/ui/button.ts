import type { Command } from "../../referee/model/commands";
import type { Refusal } from "../../referee/model/refusal";
import { refusalText } from "../base/notify";

/** The view model of the "ui/button" partial. */
export interface Button {
  /** Unique within its widget and the same on every redraw, so that focus stays on it. */
  readonly key: string;
  readonly label: string;
  readonly command: string;
  /** Why it is not allowed. Such a button stays focusable, so that the reason can be read. */
  readonly why: string;
  readonly img?: string;
  readonly hint?: string;
  readonly pressed?: boolean;
  readonly primary?: boolean;
  /** A question to which the user must say yes before the command is sent. */
  readonly confirm?: string;
}

/** A button that sends a command. */
export function button(
  key: string,
  label: string,
  command: Command,
  { refusal, ...looks }: { refusal?: Refusal | null } & Pick<Button, "hint" | "pressed" | "primary" | "confirm"> = {},
): Button {
  return { key, label, command: JSON.stringify(command), why: refusal ? refusalText(refusal) : "", ...looks };
}
