import { isRolled } from "../../referee/model/card";
import { inSentences } from "../base/i18n";
import { isInAudience } from "../base/whispers";
import { shownHere } from "../ports/audience";
import { untilShown } from "../session/curtain";
import { records } from "../session/session";
import { resultText } from "../words/account";
import { watchDice } from "./dice-so-nice";
import { reportText } from "../words/report-text";

/** There is one live region, so a reveal is read once however many copies of its card are drawn. */
let region: HTMLElement | undefined;
const lastRead = new WeakMap<ChatMessage, string[]>();

export function announceReveals(): void {
  const host = document.body.appendChild(document.createElement("div"));
  host.className = "staredown";
  region = host.appendChild(document.createElement("div"));
  region.className = "sd-unseen";
  region.role = "log";
  region.ariaLive = "polite";
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.on(hook, announceReveal);
}

export function announceReveal(message: ChatMessage): void {
  // Dice So Nice marks the message in the same hook, perhaps after us.
  queueMicrotask(async () => {
    await untilShown(message);
    const isRolling = records().cardOrNull(message.id ?? "") && watchDice(message, () => announce(message));
    if (isRolling && !isRolling()) announce(message);
  });
}

function announce(message: ChatMessage): void {
  const card = records().cardOrNull(message.id ?? "");
  if (!region || !card || !isInAudience(message)) return;
  const results = card.parts
    .map((part) => isRolled(part) && shownHere(card, part) !== "nothing" && resultText(part))
    .map((one) => (one ? inSentences([one.verdict, ...one.consequences]) : ""));
  const texts = [reportText(card), ...results];
  const news = texts.filter((text, index) => text && text !== lastRead.get(message)?.[index]);
  lastRead.set(message, texts);
  if (news.length === 0) return;
  // One command can write two cards, and the second must not wipe the first before it is read.
  region.appendChild(document.createElement("p")).textContent = inSentences(news);
  if (region.children.length > 3) region.firstChild?.remove();
}
