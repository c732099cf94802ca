import { PACKAGE_ID, SOCKET_CHANNEL } from "./base/package";
import { CHOSEN_PICTURE } from "./data/picture";
import { registerUpgrades } from "./data/upgrade";
import { registerDeletions } from "./deletions";
import { tellAlert } from "./base/notify";
import { registerKeyNames } from "./ports/key-names";
import { watchRecords } from "./ports/record-store";
import { registerTrust } from "./ports/trust";
import { tab } from "./session/session";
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
export function registerEvents(): void {
  game.settings.register(PACKAGE_ID, "referee", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: () => game.ready && tab().resume(),
  });
  game.settings.register(PACKAGE_ID, "compendiumFormat", { scope: "world", config: false, type: Number, default: 1 });
  registerUpgrades();
  watchRecords();
  registerTrust();
  registerKeyNames();
  Hooks.once("ready", connect);
  registerDeletions();

  for (const hook of FIGURE_HOOKS) Hooks.on(hook, worldChanged);
  // Tokens move all the time, and that changes nothing of ours.
  Hooks.on("updateToken", (_token, changes) => {
    if (FIGURE_KEYS.some((key) => foundry.utils.hasProperty(changes, key))) worldChanged();
  });
  // Foundry's tracker follows an encounter that is made active, but may not follow one that is created so.
  Hooks.on("createCombat", (combat) => {
    if (combat.active && combat.flags[PACKAGE_ID]) ui.combat.viewed = game.combats.get(combat.id ?? "") ?? null;
  });
  for (const hook of ["createCombat", "updateCombat", "deleteCombat"] as const) {
    Hooks.on(hook, ({ id }: Combat) => changed({ kind: "encounter", id: id ?? "" }));
  }
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, ({ id, flags }: ChatMessage) => void (flags[PACKAGE_ID] && changed({ kind: "card", id: id ?? "" })));
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => void (key.startsWith(`${PACKAGE_ID}.`) && worldChanged()));
  }
  Hooks.on("updateUser", (_user, changes) => {
    if (!("role" in changes) || !game.ready) return;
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
  if (!game.ready) return;
  tab().referee?.worldChanged();
  changed({ kind: "world" });
}

function connect(): void {
  game.socket.on(SOCKET_CHANNEL, (payload: unknown, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    tab().receive(payload, sender ? { id: sender.id, gm: sender.isGM } : null);
  });
  game.socket.on("disconnect", () => tab().disconnected());
  game.socket.on("connect", () => void tab().reconnected());
  let isOffered = false;
  onChange(() => {
    if (isOffered || !tab().isStale) return;
    isOffered = true;
    void confirm(inSentences([t("Alert.stale"), t("Alert.reloadNow")])).then((yes) => yes && location.reload());
  });
  void tab().start();
}
