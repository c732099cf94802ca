import type { Card } from "../referee/model/card";
import { LIMITS } from "../referee/model/limits";
import type { KeptCard } from "../referee/model/round-facts";
import { isRunning, stillIn } from "../referee/model/staredown";
import { decodeCard, decodeEncounter } from "../referee/storage/encoding";
import { keptOf } from "../referee/storage/round-queries";
import { membersOf } from "../rules/exchange/exchange";
import { blowOf } from "../rules/exchange/outcome";
import { inSentences, t } from "./base/i18n";
import { messageWords } from "./words/messages";
import { tellRefusal } from "./base/notify";
import { uuidOf } from "./base/documents";
import { recordOn } from "./ports/record-store";
import { world } from "./ports/world";
import { latestRecords, tab } from "./session/session";
import { confirm } from "./ui/confirm";

interface LostCard {
  readonly message: ChatMessage;
  readonly card: Card;
}

/** The cards of one deletion, so that clearing the chat asks one question. */
const lostCards: LostCard[] = [];

/**
 * Deleting an encounter ends its staredowns, and deleting a card drops what still waits on it. Neither is held up,
 * since a macro may mean it. Whoever did it is told what went with it, and can bring it back. What a card has already
 * decided is handed to its encounter.
 */
export function offerBackDeletions(): void {
  // A deleted record is no longer in the store, so it is read off its document. The referee strikes out any that it deletes.
  const textOf = (holder: Combat | ChatMessage, userId: string): string | null =>
    (userId === game.user.id && game.user.isGM && recordOn(holder)?.text) || null;
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    const record = decodeEncounter(textOf(combat, userId));
    const staring = record.state === "ok" ? record.body.staredowns.filter(isRunning).flatMap(stillIn) : [];
    if (staring.length > 0)
      void offerEncounter(
        combat,
        staring.map(({ name }) => name),
      );
  });
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    const record = decodeCard(textOf(message, userId));
    if (record.state === "ok" && lostCards.push({ message, card: record.body }) === 1) setTimeout(afterDeletion);
  });
}

function afterDeletion(): void {
  const lost = lostCards.splice(0);
  for (const { id } of game.combats) {
    const own = lost.filter(({ card }) => card.combat === id && (card.parts.length > 0 || card.report?.ended));
    void handOver(
      id,
      own.map(({ message, card }) => keptOf(message.id ?? "", card)),
    );
  }
  void offerCards(lost.filter(({ card }) => victimsOn(card).length + othersWaitingOn(card).length > 0));
}

/** A long fight's cards are too many for one command. The outbox sends them in order. */
async function handOver(combat: string, cards: readonly KeptCard[]): Promise<void> {
  if (cards.length === 0) return;
  if (cards.length === 1 || JSON.stringify(cards).length < LIMITS.commandLength / 2) {
    await tab().send({ kind: "keepCards", combat, cards: [...cards] });
    return;
  }
  const half = Math.floor(cards.length / 2);
  await Promise.all([handOver(combat, cards.slice(0, half)), handOver(combat, cards.slice(half))]);
}

/** Those in a result that waits to do something other than damage, such as a trick or a start. */
function othersWaitingOn({ parts }: Card): string[] {
  const waiting = parts.filter((part) => part.status === "waiting" && !blowOf(part));
  return waiting.flatMap(membersOf).map(({ name }) => name || t("Told.someone"));
}

function victimsOn({ parts, hostHits = [] }: Card): string[] {
  const blows = parts.flatMap((part) => (part.status === "waiting" ? (blowOf(part) ?? []) : []));
  const own = blows.map(({ victim }) => parts.flatMap(membersOf).find(({ id }) => id === victim.id));
  // A hit on hit points that we cannot find is applied by hand, so nothing says whether it still waits.
  const hosts = hostHits.flatMap(({ state, victim }) => {
    const canBeApplied = world.figure(victim.actor)?.hitPoints !== undefined;
    return state.kind === "asked" || (state.kind === "ready" && canBeApplied) ? [victim] : [];
  });
  return [...own, ...hosts].map((victim) => victim?.name || t("Told.someone"));
}

async function offerEncounter(combat: Combat, names: readonly string[]): Promise<void> {
  const data = combat.toObject();
  const { text: ended, flags } = messageWords("Deleted.encounter", names);
  const content = `<p>${foundry.utils.escapeHTML(ended)}</p>`;
  const notice = await ChatMessage.implementation.create({ speaker: { alias: t("title") }, content, flags });
  if (!(await confirm(inSentences([ended, t("Deleted.bringEncounterBack")])))) return;
  const isBusy = (uuid: string | null): boolean => latestRecords().staredownOf(uuid ?? "") !== null;
  if (combat.combatants.map(uuidOf).some(isBusy)) return tellRefusal("inStaredown");
  await Combat.implementation.create(data, { keepId: true });
  if (notice && game.messages.has(notice.id)) await notice.delete();
}

async function offerCards(lost: readonly LostCard[]): Promise<void> {
  if (lost.length === 0) return;
  const namesBy = (find: (card: Card) => string[]): string[] => [...new Set(lost.flatMap(({ card }) => find(card)))];
  const [victims, others] = [namesBy(victimsOn), namesBy(othersWaitingOn)];
  const sentences = [
    victims.length > 0 && t("Deleted.cards", { names: victims }),
    others.length > 0 && t("Deleted.results", { names: others }),
  ];
  const dropped = inSentences(sentences);
  ui.notifications.warn(foundry.utils.escapeHTML(dropped));
  if (!(await confirm(inSentences([dropped, t("Deleted.bringCardsBack")])))) return;
  await ChatMessage.implementation.createDocuments(
    lost.map(({ message }) => message.toObject()),
    { keepId: true },
  );
}
