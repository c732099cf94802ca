import { t } from "../../base/i18n";
import { playFile } from "../../scene/beats/sound";
import { onChange } from "../../base/changes";
import { mount } from "../../ui/widget";
import { promptWidget, waitKey } from "./prompt";
import { isMyMove, seatsInPlay } from "../seats/seats";
import { isChatShowing, myWaits, noteCard } from "../seats/waiting-cards";
import { closeStaredownWindow, isShowing, onWindowToggled, openStaredownWindow } from "../panel/window";
import { isSharedScreen } from "../../base/own-screen";

/** A browser that has just loaded looks this far back in the chat for a card that waits. */
const MESSAGES_AT_LOAD = 50;

/** The staredowns and phases that this user has already been told about. */
const told = new Set<string>();
const isNews = (id: string): boolean => !told.has(id) && Boolean(told.add(id));

/** What cards wanted of this user when they last changed. */
let wanted = new Set<string>();

/** Tells this user when it is their move, in a staredown or on a card. */
export function giveCues(): void {
  Hooks.on("deleteCombat", ({ id }) => closeStaredownWindow(id ?? ""));
  for (const { id } of game.messages.contents.slice(-MESSAGES_AT_LOAD)) noteCard(id);
  // By then the tracker has its panel, so it is known whether a staredown is in sight, and an opening is on the stage.
  setTimeout(cueStaredowns);
  cueCards();
  onChange((change) => {
    if (change.kind === "card") noteCard(change.id);
    if (change.kind === "encounter" || (change.kind === "world" && isSharedScreen())) cueStaredowns();
    if (change.kind === "card" || change.kind === "encounter") cueCards();
  });
  Hooks.on("canvasReady", cueStaredowns);
  keepInSight();
  const redrawPrompt = mount(document.body.appendChild(document.createElement("div")), promptWidget);
  for (const hook of ["changeSidebarTab", "collapseSidebar", "canvasReady"] as const) Hooks.on(hook, redrawPrompt);
  onWindowToggled(redrawPrompt);
}

/**
 * Monk's Combat Details turns from the tracker to the chat whenever an encounter changes in its first round, as it does
 * at every lock-in. A tab that changes within the same task as an encounter was not changed by the user.
 */
function keepInSight(): void {
  const heard = new Set<string>();
  for (const hook of ["updateCombat", "changeSidebarTab"] as const) {
    Hooks.on(hook, () => {
      heard.add(hook);
      queueMicrotask(() => {
        const lost = heard.size > 1 ? seatsInPlay().filter(({ at }) => !isShowing(at.combat)) : [];
        heard.clear();
        for (const { at } of lost) openStaredownWindow(at.combat, false);
      });
    });
  }
}

function cueStaredowns(): void {
  for (const seat of seatsInPlay()) {
    const { staredown, at, mine } = seat;
    const unseen = !isShowing(at.combat);
    if (isSharedScreen() && isNews(`${at.staredown}.shared`)) openStaredownWindow(at.combat, false);
    const question = `${at.staredown}.interrupted`;
    if (staredown.interruption !== "asking") told.delete(question);
    else if (game.user.isGM && isNews(question) && unseen) openStaredownWindow(at.combat, false);
    if (!mine) continue;
    const entering = isNews(at.staredown);
    if (entering && unseen) openStaredownWindow(at.combat, false);
    if (!isMyMove(seat) || !isNews(at.phase)) continue;
    chime();
    if (unseen && !entering) ui.notifications.info(t("Panel.cue"));
  }
}

function cueCards(): void {
  const before = wanted;
  wanted = new Set(myWaits().map(waitKey));
  if ([...wanted].every((key) => before.has(key))) return;
  chime();
  if (!isChatShowing()) ui.notifications.info(t("Prompt.cue"));
}

function chime(): void {
  playFile(CONFIG.sounds.notification);
}
