import { t } from "../base/i18n";
import { isInAudience } from "../ports/audience";
import { isTrusted } from "../ports/trust";
import { isHeld, untilShown } from "../session/curtain";
import { records } from "../session/session";
import { mountPointsLine } from "../story-points/line";
import { mountCard } from "./card";
import { usePlayersDice } from "./dice-so-nice";
import { announceReveals } from "./live-region";
import { waitsOn } from "../staredown/seats/waiting-cards";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.renderChatMessage": typeof nameRoller;
    }
  }
}

export function registerCards(): void {
  Hooks.once("ready", announceReveals);
  Hooks.on("diceSoNiceRollStart", usePlayersDice);
  Hooks.on("renderChatMessageHTML", async (message, html) => {
    if (isHeld(message)) await untilShown(message);
    const content = html.querySelector(".message-content");
    if (!content) return;
    // A forgery loses its record once a GM has touched it, and must not look like a card after that either.
    if (!isTrusted(message) || records().card(message.id ?? "").state === "gone") {
      for (const forged of content.querySelectorAll(".staredown")) forged.classList.remove("staredown");
      return;
    }
    if (isPrivate(message)) mask(message, html, content);
    // Until then it shows its stored words, which a search of the page and a screen reader still find.
    else if (isBacklog(message)) whenNear(html, () => draw(message, content));
    else draw(message, content);
  });
  // dnd5e writes the header again after Foundry's hook.
  Hooks.on("dnd5e.renderChatMessage", (message, html) => {
    if (isTrusted(message) && isPrivate(message)) nameRoller(message, html);
  });
}

function draw(message: ChatMessage, content: Element): void {
  const root = content.ownerDocument.createElement("div");
  content.replaceChildren(root);
  if (records().cardOrNull(message.id ?? "")?.points) mountPointsLine(root, message.id ?? "");
  else mountCard(root, message);
}

function isPrivate(message: ChatMessage): boolean {
  return !message.isContentVisible || !isInAudience(message);
}

function mask(message: ChatMessage, html: HTMLElement, content: Element): void {
  if (message.isContentVisible) content.textContent = t("Card.private");
  nameRoller(message, html);
}

/** The referee is every card's author, so Foundry would say that they rolled it. */
function nameRoller(message: ChatMessage, html: HTMLElement): void {
  const name = game.users.get(records().cardOrNull(message.id ?? "")?.by ?? "")?.name;
  if (!name) return;
  html.querySelector(".message-sender")?.replaceChildren(name);
  html.querySelector(".flavor-text")?.replaceChildren(t("Card.rolledPrivately", { name }));
}

/** These fill the chat when a page opens. */
const LATEST_MESSAGES = 10;
/** `scrollMargin` reaches past the edge of the log, so that a card has grown before it comes into view. */
const NEARBY = { rootMargin: "800px", scrollMargin: "800px" };

let latest: readonly ChatMessage[] | undefined;

/** Whether this is one of the hundred or so old messages that Foundry draws as it loads, and waits for nobody. */
function isBacklog(message: ChatMessage): boolean {
  if (game.ready) return false;
  latest ??= game.messages.contents.slice(-LATEST_MESSAGES);
  return !latest.includes(message) && waitsOn(message.id ?? "").length === 0;
}

/** Calls `draw` once, when the reader has scrolled nearly as far as `element`. */
function whenNear(element: Element, draw: () => void): void {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    draw();
  }, NEARBY);
  observer.observe(element);
}
