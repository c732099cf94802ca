import { offersOurActors, PACKAGE_ID, SOCKET_CHANNEL } from "../base/package";
import { noteEncountersAtLoad } from "../ports/at-load";
import { slot } from "../ports/browser";
import { recordOn, watchRecords } from "../ports/record-store";
import { ifAwake, wake, whenAwake } from "./wake";

/** Wakes the rest when something of ours is going on. A window, a card or a key that needs it wakes it by itself. */
export function registerSigns(): void {
  watchRecords();
  Hooks.once("setup", () => {
    // Any GM's tab may have to referee.
    if (game.user.isGM || game.combats.some(hasStaredownRunning) || hasUnsentCommands()) void wake();
    game.socket.on(SOCKET_CHANNEL, (payload: unknown, sender: unknown) =>
      whenAwake(({ receive }) => receive(payload, sender)),
    );
    // Only the rest can find out what was missed.
    game.socket.on("disconnect", () => whenAwake(({ tab }) => tab().disconnected()));
    game.socket.on("connect", () => whenAwake(({ tab }) => tab().reconnected()));
  });
  Hooks.once("ready", noteEncountersAtLoad);
  // Dice So Nice asks whose dice to throw as a card comes, and one of our actors may roll at any time.
  if (offersOurActors()) Hooks.once("diceSoNiceReady", () => void wake());

  for (const hook of ["createCombat", "updateCombat"] as const) {
    Hooks.on(hook, (combat: Combat) => void (hasStaredownRunning(combat) && wake()));
  }
  // Foundry's tracker follows an encounter that is made active, but may not follow one that is created so.
  Hooks.on("createCombat", (combat) => {
    if (combat.active && combat.flags[PACKAGE_ID]) ui.combat.viewed = game.combats.get(combat.id ?? "") ?? null;
  });
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage) => {
      if (!ifAwake() && recordOn(message)) whenAwake(({ cardCame }) => cardCame(message, hook === "createChatMessage"));
    });
  }
}

function hasStaredownRunning(combat: Combat): boolean {
  return recordOn(combat)?.tags.includes("running") ?? false;
}

/** The outbox keeps them across a reload. */
function hasUnsentCommands(): boolean {
  try {
    return (slot(sessionStorage, "outbox").load() ?? "[]") !== "[]";
  } catch {
    // A browser that denies us its storage has kept none.
    return false;
  }
}
