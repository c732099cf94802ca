import { PACKAGE_ID } from "./base/package";
import { CHOSEN_PICTURE } from "./data/picture";
import { tellAlert } from "./base/notify";
import { recordChanged, tab } from "./session/session";
import { inSentences, t } from "./base/i18n";
import { confirm } from "./ui/confirm";
import { changed, onChange } from "./base/changes";

/** Changes to these can alter a figure: its wounds, owners, weapon, or whether it is there at all. */
const FIGURE_HOOKS = [
  ...(["createItem", "createActiveEffect", "createToken", "createCombatant"] as const),
  ...(["updateActor", "updateItem", "updateActiveEffect", "updateCombatant"] as const),
  ...(["deleteActor", "deleteItem", "deleteActiveEffect", "deleteToken", "deleteScene", "deleteCombatant"] as const),
];

const FIGURE_KEYS = ["name", "hidden", "texture", "actorId", "actorLink", "delta", "ring", CHOSEN_PICTURE];

/** Passes on what happens in Foundry to the referee and to whatever is drawn. */
export function passOnEvents(): void {
  for (const hook of FIGURE_HOOKS) Hooks.on(hook, worldChanged);
  // Tokens move all the time, and that changes nothing of ours.
  Hooks.on("updateToken", (_token, changes) => {
    if (FIGURE_KEYS.some((key) => foundry.utils.hasProperty(changes, key))) worldChanged();
  });
  Hooks.on("updateCombat", ({ id }, _changes, options) => {
    if (PACKAGE_ID in options) recordChanged(id ?? "");
    else changed({ kind: "encounter", id: id ?? "" });
  });
  for (const hook of ["createCombat", "deleteCombat"] as const) {
    Hooks.on(hook, ({ id }: Combat) => changed({ kind: "encounter", id: id ?? "" }));
  }
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, ({ id, flags }: ChatMessage) => void (flags[PACKAGE_ID] && changed({ kind: "card", id: id ?? "" })));
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => void (key.startsWith(`${PACKAGE_ID}.`) && worldChanged()));
  }
  // The sheet tells of the tracker's skull, which is not on the actor.
  Hooks.on("updateCombatant", (combatant, changes) => void ("defeated" in changes && combatant.actor?.render()));
  Hooks.on("updateUser", (_user, changes) => {
    if (!("role" in changes)) return;
    tab().resume();
    worldChanged();
  });
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && connected) tab().resume();
    if (user.isGM && !tab().hasGm && tab().isWaiting) tellAlert("noGm");
    changed({ kind: "world" });
  });
}

function worldChanged(): void {
  tab().referee?.worldChanged();
  changed({ kind: "world" });
}

export function connect(): void {
  let isOffered = false;
  onChange(() => {
    if (isOffered || !tab().isStale) return;
    isOffered = true;
    void confirm(inSentences([t("Alert.stale"), t("Alert.reloadNow")])).then((yes) => yes && location.reload());
  });
  void tab().start();
}
