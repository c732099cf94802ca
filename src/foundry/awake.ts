import { followAim } from "./actions/mounting";
import { type GivenEntry, registerEntries } from "./api/entries";
import { announceCard, fireHooks } from "./api/hooks";
import { changed, onChange } from "./base/changes";
import { guard } from "./base/guard";
import { isSystem } from "./base/package";
import { followCards } from "./cards/follow";
import { announceReveal, announceReveals } from "./cards/live-region";
import { keepNamesakesNumbered } from "./data/kept-numbers";
import { offerBackDeletions } from "./deletions";
import { connect, passOnEvents } from "./events";
import { warnOfProblems } from "./host/warnings";
import { encountersChangedSinceLoad } from "./ports/at-load";
import { followScene } from "./scene/follow";
import { answerProbe, answerTwins } from "./self-check/probe";
import { tab } from "./session/session";
import { giveCues } from "./staredown/cues/cue";
import { hearTrap } from "./staredown/prepared/calls";
import { followOrder } from "./tracker/tracker";
import { welcomeOnce } from "./welcome/once";

// The rest of Staredown, which `start/wake.ts` loads when it is first wanted. These exports are all that `start` sees.

export { addAnswer, addPanel } from "./actions/mounting";
export { calls } from "./api/all";
export { refuseLateEntry } from "./api/entries";
export { showCard } from "./cards/follow";
export { openProfile } from "./host/open-profile";
export { makeMacro } from "./hotbar/macros";
export { forgetLapsedWeapon } from "./profile/actor";
export { drawMap } from "./scene/follow";
export { tab } from "./session/session";
export { drawParts, patchParts } from "./sheets/parts";
export { declareByKey } from "./staredown/cues/keybindings";
export { goToMyMove } from "./staredown/cues/prompt";
export { ROW_MENU } from "./tracker/menu";
export { TrackerPanel } from "./tracker/tracker";
export { WINDOWS } from "./windows";

/** Runs once, after Foundry's `ready`. */
export function begin(entries: readonly GivenEntry[]): void {
  registerEntries(entries);
  passOnEvents();
  connect();
  offerBackDeletions();
  keepNamesakesNumbered();
  fireHooks();
  answerTwins();
  followOrder();
  followAim();
  void guard("stage", followScene);
  giveCues();
  followCards();
  announceReveals();
  for (const id of encountersChangedSinceLoad()) changed({ kind: "encounter", id });
  if (!game.user.isGM) return;
  void welcomeOnce();
  if (isSystem) return;
  onChange(warnOfProblems);
  warnOfProblems({ kind: "world" });
}

/** A message on our socket channel. Each of these passes over what is not meant for it. */
export function receive(payload: unknown, senderId: unknown): void {
  const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
  tab().receive(payload, sender ? { id: sender.id, gm: sender.isGM } : null);
  answerProbe(payload, senderId);
  hearTrap(payload);
}

/** A card that was posted or changed before `begin` was there to hear of it. */
export function cardCame(message: ChatMessage, isNew: boolean): void {
  const id = message.id ?? "";
  changed({ kind: "card", id });
  if (isNew) announceCard(id);
  announceReveal(message);
}
