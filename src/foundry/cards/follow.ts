import { t } from "../base/i18n";
import { isPrivate } from "../base/whispers";
import { isTrusted, showAsPlain } from "../ports/trust";
import { isHeld, untilShown } from "../session/curtain";
import { records } from "../session/session";
import { mountPointsLine } from "../story-points/line";
import { mountCard } from "./card";
import { usePlayersDice } from "./dice-so-nice";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.renderChatMessage": typeof nameRoller;
    }
  }
}

export function followCards(): void {
  Hooks.on("diceSoNiceRollStart", usePlayersDice);
  // dnd5e writes the header again after Foundry's hook.
  Hooks.on("dnd5e.renderChatMessage", (message, html) => {
    if (isTrusted(message) && isPrivate(message)) nameRoller(message, html);
  });
}

/** Puts a card's face in the place of its stored words, which are in `content`. */
export async function showCard(message: ChatMessage, html: HTMLElement, content: Element): Promise<void> {
  if (isHeld(message)) await untilShown(message);
  if (isPrivate(message)) return nameRoller(message, html);
  const id = message.id ?? "";
  if (records().card(id).state === "gone") return showAsPlain(content);
  const root = content.ownerDocument.createElement("div");
  content.replaceChildren(root);
  if (records().cardOrNull(id)?.points) mountPointsLine(root, id);
  else mountCard(root, message);
}

/** The referee is every card's author, so Foundry would say that they rolled it. */
function nameRoller(message: ChatMessage, html: HTMLElement): void {
  const name = game.users.get(records().cardOrNull(message.id ?? "")?.by ?? "")?.name;
  if (!name) return;
  html.querySelector(".message-sender")?.replaceChildren(name);
  html.querySelector(".flavor-text")?.replaceChildren(t("Card.rolledPrivately", { name }));
}
