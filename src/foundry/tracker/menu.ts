import type { Command } from "../../referee/model/commands";
import { ACTIONS } from "../../rules/staredown/actions";
import { pointedAt, targeted } from "../actions/aim";
import { openActions } from "../actions/mounting";
import { actorOf, uuidOf } from "../base/documents";
import { send, sendPressed } from "../session/send";
import { records } from "../session/session";
import { declarationButtons } from "../staredown/seats/declarations";
import { openWindowOf } from "../staredown/panel/open";
import { openSetup } from "../staredown/setup/open";
import { menuEntry } from "../base/version";

type Entry = ReturnType<typeof menuEntry>;

/** Our entries in a combatant's context menu. Foundry asks for them once, so each decides for itself when it shows. */
export function rowMenu(): Entry[] {
  const isOwned = (uuid: string): boolean => actorOf(uuid)?.isOwner ?? false;
  const isStaring = (uuid: string): boolean => records().staredownOf(uuid) !== null;
  return [
    entry("Act.menu", "hand-fist", isOwned, openActions),
    entry("Act.start", "eye", (uuid) => isOwned(uuid) && !isStaring(uuid), start),
    entry("Act.window", "eye", isStaring, openWindowOf),
    ...[...ACTIONS, "keep", "fire", "hold"].map((choice) =>
      entry(
        `Tracker.declare.${choice}`,
        "lock",
        (uuid) => declaration(uuid, choice) !== undefined,
        (uuid) => {
          const command = declaration(uuid, choice);
          if (command) void send(command);
        },
      ),
    ),
  ];
}

function entry(key: string, icon: string, visible: (uuid: string) => boolean, act: (uuid: string) => unknown): Entry {
  const uuidAt = ({ dataset }: HTMLElement): string => {
    const combatant = game.combat?.combatants.get(dataset.combatantId ?? "");
    return (combatant && uuidOf(combatant)) ?? "";
  };
  return menuEntry({
    label: `STAREDOWN.${key}`,
    icon: `fa-solid fa-${icon}`,
    visible: (row) => visible(uuidAt(row)),
    onClick: (row) => void act(uuidAt(row)),
  });
}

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
