import { guarded } from "../base/guard";
import { t } from "../base/i18n";
import { records } from "../session/session";
import { afterStage, isStaging } from "./beats/curtain";

const held = new Set<string>();

/** A staredown's own card, or the damage that the referee rolls for a host system's actors. */
function tellsOutcome(message: ChatMessage): boolean {
  const card = records().cardOrNull(message.id ?? "");
  if (card) return card.report ? isStaging(card.report.staredown) : false;
  return message.rolls.length > 0 && message.author?.isGM === true;
}

function noteMessage(message: ChatMessage): void {
  if (!isStaging() || !tellsOutcome(message)) return;
  held.add(message.id ?? "");
  void afterStage().then(() => held.clear());
}

async function turnFaceDown(message: ChatMessage, element: HTMLElement): Promise<void> {
  if (!held.has(message.id ?? "")) return;
  element.classList.add("staredown-part");
  element.dataset.sdHeld = t("title");
  await afterStage();
  delete element.dataset.sdHeld;
}

/** A message that arrives during a reveal, and would give it away, lies face down until the reveal is over. */
export function holdCardsBack(): void {
  Hooks.on("createChatMessage", guarded("stage", noteMessage));
  Hooks.on("renderChatMessageHTML", guarded("stage", turnFaceDown));
}
