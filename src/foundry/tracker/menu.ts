import type { Command } from "../../referee/model/commands";
import { pointedAt, targeted } from "../actions/aim";
import { openActions } from "../actions/mounting";
import { send, sendPressed } from "../session/send";
import { records } from "../session/session";
import { declarationButtons } from "../staredown/seats/declarations";
import { openWindowOf } from "../staredown/panel/window";
import { openSetup } from "../staredown/setup/open";

/** What the entries of a combatant's context menu ask and do, given the uuid of its figure. */
export const ROW_MENU = {
  openActions,
  start,
  openWindowOf,
  isStaring: (uuid: string): boolean => records().staredownOf(uuid) !== null,
  mayDeclare: (uuid: string, choice: string): boolean => declaration(uuid, choice) !== undefined,
  declare(uuid: string, choice: string): void {
    const command = declaration(uuid, choice);
    if (command) void send(command);
  },
};

/** A player with nobody targeted picks their opponent from the list. */
function start(uuid: string): unknown {
  if (game.user.isGM) return openSetup(pointedAt(uuid));
  const targets = targeted().map((target) => target.uuid);
  if (targets.length === 0) return openActions(uuid);
  return sendPressed({
    kind: "propose",
    combat: game.combat?.id ?? null,
    who: uuid,
    targets,
    plan: { stance: "staredown" },
  });
}

function declaration(uuid: string, choice: string): Command | undefined {
  return declarationButtons(uuid).find(({ name }) => name === choice)?.sends;
}
