import type { Command } from "../../referee/model/commands";
import { refused, type Result } from "../../referee/model/refusal";
import { t } from "../base/i18n";
import { tellRefusal } from "../base/notify";
import { skipsReveal } from "./curtain";
import { tab } from "./session";
import { changed } from "../base/changes";
import { visibilityMode } from "../base/version";

/** The commands that this user has given and the referee has not answered, written as their buttons carry them. */
const unanswered: string[] = [];

/** Sends a command, and tells the user if it is refused. */
export async function send(command: Command): Promise<Result> {
  const result = await tab().send(command);
  if (!result.ok) tellRefusal(result.refusal);
  return result;
}

/** The same from a screen. Until it is answered, every button that would send it shows as pressed but unsaved. */
export async function sendPressed(command: Command): Promise<Result> {
  if ((command.kind === "declare" || command.kind === "tell") && skipsReveal(command.phase)) return refused("late");
  const json = JSON.stringify(command);
  unanswered.push(json);
  try {
    return await send(withRollMode(command));
  } finally {
    unanswered.splice(unanswered.indexOf(json), 1);
    changed({ kind: "outbox" });
  }
}

export function unsavedCommands(): readonly string[] {
  return unanswered;
}

export function markUnsaved(tree: ParentNode): void {
  if (unanswered.length === 0) return;
  for (const button of tree.querySelectorAll("[data-command]")) {
    if (!unanswered.includes(button.getAttribute("data-command") ?? "")) continue;
    button.setAttribute("aria-busy", "true");
    button.setAttribute("aria-description", t("Ui.unsaved"));
    if (button.hasAttribute("aria-pressed")) button.setAttribute("aria-pressed", "true");
  }
}

/** Whether a button still shows as unsaved, though its command has been answered. */
export function hasStaleMark(tree: ParentNode): boolean {
  const marked = [...tree.querySelectorAll("[data-command][aria-busy]")];
  return marked.some((button) => !unanswered.includes(button.getAttribute("data-command") ?? ""));
}

/** Foundry redraws nothing when the user picks another roll mode, so it is read as a command is sent. */
function withRollMode(command: Command): Command {
  switch (command.kind) {
    case "engage":
    case "propose":
    case "call":
    case "answerCall":
    case "rollForRest":
    case "help":
    case "harm":
    case "heal":
      return { ...command, visibility: command.visibility ?? visibilityMode() };
    case "test":
      return { ...command, visibility: visibilityMode() };
    default:
      return command;
  }
}
