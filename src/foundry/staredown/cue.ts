import { accountOf } from "../cards/account";
import { reportText } from "../cards/report";

import { t } from "../i18n";
import { records } from "../session";
import { onChange } from "../ui/changes";
import { allSeats } from "./seats";
import { closeStaredownWindow, isShowing, openStaredownWindow } from "./window";

/** The staredowns and phases that this user has already been told about. */
const told = new Set<string>();
const isNews = (id: string): boolean => !told.has(id) && Boolean(told.add(id));

export function registerCues(): void {
  Hooks.on("deleteCombat", ({ id }) => closeStaredownWindow(id ?? ""));
  Hooks.once("ready", () => {
    announceReveals();
    cue();
    // The tracker hears of a new encounter after we do, and may turn to it.
    onChange(({ kind }) => kind === "encounter" && queueMicrotask(cue));
  });
}

function cue(): void {
  for (const { staredown, at, mine, awaited, waits } of allSeats()) {
    const unseen = !isShowing(at.combat);
    const question = `${at.staredown}.interrupted`;
    if (staredown.interruption !== "asking") told.delete(question);
    else if (game.user.isGM && isNews(question) && unseen) openStaredownWindow(at.combat, false);
    if (!mine) continue;
    const entering = isNews(at.staredown);
    if (entering && unseen) openStaredownWindow(at.combat, false);
    if (!awaited || waits || !isNews(at.phase)) continue;
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, channel: "interface" });
    if (unseen && !entering) ui.notifications.info(t("Panel.cue"));
  }
}

/** There is one live region, so a reveal is read once however many copies of its card are drawn. */
function announceReveals(): void {
  const host = document.body.appendChild(document.createElement("div"));
  host.className = "staredown";
  const region = host.appendChild(document.createElement("div"));
  region.className = "sd-unseen";
  region.role = "log";
  region.ariaLive = "polite";

  const lastRead = new WeakMap<ChatMessage, string[]>();
  const announce = (message: ChatMessage): void => {
    const { id, whisper } = message;
    const card = records().cardOrNull(id ?? "");
    if (!card || (whisper.length > 0 && !whisper.includes(game.user.id))) return;
    const results = card.parts.map(accountOf).map((one) => (one ? [one.verdict, ...one.consequences].join(" ") : ""));
    const texts = [reportText(card), ...results];
    const news = texts.filter((text, index) => text && text !== lastRead.get(message)?.[index]);
    lastRead.set(message, texts);
    if (news.length === 0) return;
    // One command can write two cards, and the second must not wipe the first before it is read.
    region.appendChild(document.createElement("p")).textContent = news.join(" ");
    if (region.children.length > 3) region.firstChild?.remove();
  };
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.on(hook, announce);
}
