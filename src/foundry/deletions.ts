import { inStaredown, isRunning, stillIn } from "../referee/model/staredown";
import { membersOf } from "../rules/exchange/exchange";
import { blowOf } from "../rules/exchange/outcome";
import { listed, t } from "./base/i18n";
import { tellRefusal } from "./base/notify";
import { uuidOf } from "./base/documents";
import { world } from "./ports/world";
import { latestRecords } from "./session/session";
import { confirm } from "./ui/confirm";

/** By document id: whom it matters to, for what this user is about to delete. A deleted record cannot be read. */
const atStake = new Map<string, readonly string[]>();
/** The waiting cards of one deletion, so that clearing the chat asks one question. */
let lostCards: { readonly message: ChatMessage; readonly victims: readonly string[] }[] = [];

/**
 * Deleting an encounter ends its staredowns, and deleting a card drops the damage that waits on it. Neither is held
 * up, since a macro may mean it. Whoever did it is told what went with it, and can bring it back.
 */
export function registerDeletions(): void {
  Hooks.on("preDeleteCombat", ({ id }) => note(id, staringIn(id ?? "")));
  Hooks.on("preDeleteChatMessage", ({ id }) => note(id, victimsOn(id ?? "")));
  Hooks.on("deleteCombat", (combat) => {
    const names = takeNote(combat.id);
    if (names) void offerEncounter(combat, listed(names));
  });
  Hooks.on("deleteChatMessage", (message) => {
    const victims = takeNote(message.id);
    if (victims && lostCards.push({ message, victims }) === 1) setTimeout(() => void offerCards());
  });
}

function note(id: string | null, names: readonly string[]): void {
  if (id && names.length > 0 && game.user.isGM) atStake.set(id, names);
  else atStake.delete(id ?? "");
}

function takeNote(id: string | null): readonly string[] | undefined {
  const names = atStake.get(id ?? "");
  atStake.delete(id ?? "");
  return names;
}

function staringIn(combat: string): string[] {
  const running = latestRecords().encounterOrEmpty(combat).staredowns.filter(isRunning);
  return running.flatMap(stillIn).map(({ name }) => name);
}

function victimsOn(card: string): string[] {
  const { parts = [], hostHits = [] } = latestRecords().cardOrNull(card) ?? {};
  const blows = parts.flatMap((part) => (part.status === "waiting" ? (blowOf(part) ?? []) : []));
  const own = blows.map(({ victim }) => parts.flatMap(membersOf).find(({ id }) => id === victim.id));
  // A hit on hit points that we cannot find is applied by hand, so nothing says whether it still waits.
  const hosts = hostHits.flatMap(({ state, victim }) => {
    const canBeApplied = world.figure(victim.actor)?.hitPoints !== undefined;
    return state.kind === "asked" || (state.kind === "ready" && canBeApplied) ? [victim] : [];
  });
  return [...own, ...hosts].map((victim) => victim?.name || t("Told.someone"));
}

async function offerEncounter(combat: Combat, names: string): Promise<void> {
  const data = combat.toObject();
  const ended = t("Deleted.encounter", { names });
  const content = `<p>${Handlebars.escapeExpression(ended)}</p>`;
  const notice = await ChatMessage.implementation.create({ speaker: { alias: t("title") }, content });
  if (!(await confirm(`${ended} ${t("Deleted.bringEncounterBack")}`))) return;
  const staredowns = latestRecords()
    .runningEncounters()
    .flatMap(({ body }) => body.staredowns.filter(isRunning));
  const isBusy = (uuid: string | null): boolean => staredowns.some((one) => inStaredown(one, uuid ?? ""));
  if (combat.combatants.map(uuidOf).some(isBusy)) return tellRefusal("inStaredown");
  await Combat.implementation.create(data, { keepId: true });
  if (notice && game.messages.has(notice.id)) await notice.delete();
}

async function offerCards(): Promise<void> {
  const lost = lostCards;
  lostCards = [];
  const dropped = t("Deleted.cards", { names: listed([...new Set(lost.flatMap(({ victims }) => victims))]) });
  ui.notifications.warn(Handlebars.escapeExpression(dropped));
  if (!(await confirm(`${dropped} ${t("Deleted.bringCardsBack")}`))) return;
  await ChatMessage.implementation.createDocuments(
    lost.map(({ message }) => message.toObject()),
    { keepId: true },
  );
}
