import { guard } from "../base/guard";
import { t } from "../base/i18n";
import { isPrivate } from "../base/whispers";
import { recordOn } from "../ports/record-store";
import { showAsPlain } from "../ports/trust";
import { whenAwake } from "./wake";

export function registerChat(): void {
  Hooks.once("setup", noteBacklog);
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const content = html.querySelector(".message-content");
    if (!content) return;
    const question = game.user.isGM && content.querySelector(".sd-asks-who");
    if (question) whenAwake(({ addAnswer }) => guard("tokenMenu", () => addAnswer(question)));
    const record = recordOn(message);
    if (!record) return showAsPlain(content);
    if (message.isContentVisible && isPrivate(message)) content.textContent = t("Card.private");
    const draw = (): void => whenAwake(({ showCard }) => showCard(message, html, content));
    // Until then it shows its stored words, which a search of the page and a screen reader still find.
    if (isBacklog(message, record.tags)) whenNear(html, draw);
    else draw();
  });
}

/** These fill the chat when a page opens. */
const LATEST_MESSAGES = 10;
/** `scrollMargin` reaches past the edge of the log, so that a card has grown before it comes into view. */
const NEARBY = { rootMargin: "800px", scrollMargin: "800px" };

/** The old messages that Foundry has yet to draw as it loads, which it may do before or after `ready`. */
let backlog = new Set<ChatMessage>();

function noteBacklog(): void {
  const shown = game.messages.filter(({ visible }) => visible);
  backlog = new Set(shown.slice(-CONFIG.ChatMessage.batchSize, -LATEST_MESSAGES));
}

/** Whether this is the first drawing of one of those, and it waits for nobody. */
function isBacklog(message: ChatMessage, tags: readonly string[]): boolean {
  return backlog.delete(message) && !tags.includes("open") && !tags.includes("waiting");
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
