import { choosersOf, isRolled, isUnrolled, type Part } from "../../../referee/model/card";
import { membersOf } from "../../../rules/exchange/exchange";
import { SIDES } from "../../../rules/exchange/standing";
import { canAffordAny, couldSpend } from "../../../rules/exchange/story-points";
import { isAsked } from "../../../referee/model/card-starts";
import { isInAudience } from "../../base/whispers";
import { shownHere } from "../../ports/audience";
import { records } from "../../session/session";
import { currentTuning } from "../../base/settings";
import { showTab } from "../../ui/sidebar";
import { isMine } from "./seats";
import { purseOfMember } from "../../session/world";

/** What a card waits for, and from whom. */
export interface Wait {
  readonly card: string;
  readonly need: "stance" | "points" | "ruling";
  /** A figure's uuid and name, or empty for the GM's own ruling. */
  readonly uuid: string;
  readonly name: string;
  /** It is this user who is awaited, and not a player for whom a GM could act. */
  readonly mine: boolean;
}

const unfinished = new Set<string>();

/** Cards are noted as they change, so that nothing has to search the log. */
export function noteCard(id: string): void {
  const parts = records().cardOrNull(id)?.parts ?? [];
  if (parts.some((part) => isUnrolled(part) || part.status === "waiting")) unfinished.add(id);
  else unfinished.delete(id);
}

export function myWaits(): Wait[] {
  return [...unfinished].flatMap(waitsOn).filter(({ mine }) => mine);
}

/** Nothing for a card that this user may not read. */
export function waitsOn(id: string): Wait[] {
  const [card, message] = [records().cardOrNull(id), game.messages.get(id)];
  if (!card || !message?.isContentVisible || !isInAudience(message)) return [];
  const waits = card.parts
    .filter((part) => !isRolled(part) || shownHere(card, part) !== "nothing")
    .flatMap(waitsIn)
    .map((wait) => ({ ...wait, card: id }));
  return waits.filter((wait) => wait === waits.find(({ uuid, need }) => uuid === wait.uuid && need === wait.need));
}

function waitsIn(part: Part): Omit<Wait, "card">[] {
  const ruling = { need: "ruling", uuid: "", name: "", mine: game.user.isGM } as const;
  if (part.status === "checks") return [ruling];
  if (part.status === "waiting") {
    const able = couldSpend(part, currentTuning());
    const spenders = membersOf(part).filter(
      (member) => able.includes(member.id) && canAffordAny(part, member.id, purseOfMember(member), currentTuning()),
    );
    if (spenders.length === 0) return [ruling];
    return spenders.map(({ id, name }) => ({ need: "points", uuid: id, name, mine: isMine(id) }));
  }
  return SIDES.filter((side) => isAsked(part, side) && !part.sides[side].locked)
    .flatMap((side) => choosersOf(part, side))
    .map(({ id, name }) => ({ need: "stance", uuid: id, name, mine: isMine(id) }));
}

export function isChatShowing(): boolean {
  return Boolean((ui.sidebar.expanded && ui.chat.active) || ui.chat.popout?.rendered);
}

/** Brings a card into sight, with the focus on the first button for the one who is awaited. */
export function goToCard({ card, uuid }: Pick<Wait, "card" | "uuid">): void {
  const log = ui.chat.popout?.rendered ? ui.chat.popout : ui.chat;
  if (log === ui.chat) showTab(ui.chat);
  const message = log.element.querySelector(`[data-message-id="${card}"]`);
  const buttons = [...(message?.querySelectorAll<HTMLElement>("[data-command]:not([aria-disabled])") ?? [])];
  const shown = buttons.filter((button) => button.checkVisibility());
  const first = shown.find(({ dataset }) => uuid && dataset.command?.includes(uuid)) ?? shown[0];
  (first ?? message)?.scrollIntoView({ block: "center" });
  first?.focus({ preventScroll: true });
}
