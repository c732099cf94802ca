import { ACTIONS } from "../../rules/staredown/actions";
import { actorOf, uuidOf } from "../base/documents";
import { menuEntry } from "../base/version";
import { ifAwake, type Rest, whenAwake } from "./wake";

type Entry = ReturnType<typeof menuEntry>;
type Act = (menu: Rest["ROW_MENU"], uuid: string) => unknown;

/** Our entries in a combatant's context menu. Foundry asks for them once, so each decides for itself when it shows. */
export function rowMenu(): Entry[] {
  const isOwned = (uuid: string): boolean => actorOf(uuid)?.isOwner ?? false;
  const isStaring = (uuid: string): boolean => ifAwake()?.ROW_MENU.isStaring(uuid) ?? false;
  return [
    entry("Act.menu", "hand-fist", isOwned, (menu, uuid) => menu.openActions(uuid)),
    entry(
      "Act.start",
      "eye",
      (uuid) => isOwned(uuid) && !isStaring(uuid),
      (menu, uuid) => menu.start(uuid),
    ),
    entry("Act.window", "eye", isStaring, (menu, uuid) => menu.openWindowOf(uuid)),
    ...[...ACTIONS, "keep", "fire", "hold"].map((choice) =>
      entry(
        `Tracker.declare.${choice}`,
        "lock",
        (uuid) => ifAwake()?.ROW_MENU.mayDeclare(uuid, choice) ?? false,
        (menu, uuid) => menu.declare(uuid, choice),
      ),
    ),
  ];
}

function entry(key: string, icon: string, visible: (uuid: string) => boolean, act: Act): Entry {
  const uuidAt = ({ dataset }: HTMLElement): string => {
    const combatant = game.combat?.combatants.get(dataset.combatantId ?? "");
    return (combatant && uuidOf(combatant)) ?? "";
  };
  return menuEntry({
    label: `STAREDOWN.${key}`,
    icon: `fa-solid fa-${icon}`,
    visible: (row) => visible(uuidAt(row)),
    onClick: (row) => whenAwake(({ ROW_MENU }) => act(ROW_MENU, uuidAt(row))),
  });
}
