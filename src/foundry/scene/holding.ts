import type { Command } from "../../referee/model/commands";
import { choosers, type Staredown } from "../../referee/model/staredown";
import { guarded } from "../base/guard";
import { t } from "../base/i18n";
import { behindCurtain, closePhase, type Held, isHeld, lowerCurtain, untilShown } from "../session/curtain";
import { unsavedCommands } from "../session/send";
import { latestRecords, tab } from "../session/session";
import { figuresOf } from "../session/world";

/**
 * Keeps this user's screens at the moment before the news. The referee saves a record before it sends any private view
 * or touches any actor, so when the record arrives those are still as they were.
 */
export function holdBack(combat: string, before: Staredown, after: Staredown, skip: () => void): void {
  const uuids = before.participants.flatMap(({ uuid, hostage }) => [uuid, hostage?.uuid]);
  const isClosed = before.phase.id !== after.phase.id;
  if (isClosed) closePhase(before.phase.id, skip);
  const staredown = isClosed && hasReveal(before, after) ? withEveryoneLocked(before) : before;
  lowerCurtain({
    combat,
    staredown,
    known: withOwnChoices(tab().views.ofStaredown(combat, before), before),
    figures: new Map(figuresOf(uuids).map((figure) => [figure.actor, figure])),
    messages: new Set(),
  });
}

function hasReveal(before: Staredown, after: Staredown): boolean {
  return after.phase.kind === "holdFire" || after.history.at(-1)?.id !== before.history.at(-1)?.id;
}

/** The last choice is saved together with what it sets off, so no record ever shows it as locked. */
function withEveryoneLocked(staredown: Staredown): Staredown {
  const everyone = Object.fromEntries(choosers(staredown).map(({ id }) => [id, "own" as const]));
  return { ...staredown, locked: { ...everyone, ...staredown.locked } };
}

/** If that last choice was this user's, its button stays pressed. */
function withOwnChoices(known: Held["known"], { phase }: Staredown): Held["known"] {
  const own = { ...known.own };
  for (const json of unsavedCommands()) {
    // It was written by sendPressed().
    const command = JSON.parse(json) as Command;
    if (command.kind !== "declare" || command.phase !== phase.id) continue;
    const view = own[command.who];
    if (view) own[command.who] = { ...view, choice: command.choice };
  }
  return { ...known, own };
}

/** Foundry draws a chat message as soon as it comes, so it is asked to wait too. */
export function holdMessagesBack(): void {
  Hooks.on("createChatMessage", guarded("stage", noteMessage));
  Hooks.on("renderChatMessageHTML", guarded("stage", turnFaceDown));
}

/** A staredown's own card tells its news, and so does the damage that the referee rolls for a host system's actors. */
function noteMessage(message: ChatMessage): void {
  const id = message.id ?? "";
  for (const { staredown, messages } of behindCurtain()) {
    const card = latestRecords().cardOrNull(id);
    const isDamage = message.rolls.length > 0 && message.author?.isGM === true;
    if (card ? card.report?.staredown === staredown.id : isDamage) messages.add(id);
  }
}

/** Its words are taken off the page, and its size says nothing. How many rolls there are would, so they have no place. */
async function turnFaceDown(message: ChatMessage, element: HTMLElement): Promise<void> {
  if (!isHeld(message)) return;
  const isCard = latestRecords().cardOrNull(message.id ?? "") !== null;
  if (isCard) element.querySelector(".message-content")?.replaceChildren();
  element.classList.add("staredown-part");
  element.dataset.sdHeld = isCard ? t("staredown") : "";
  await untilShown(message);
  delete element.dataset.sdHeld;
}
