import { PASTE_LIMITS } from "../../rules/stat-block/block";
import { complete, type Completed } from "../../rules/stat-block/complete";
import { readStatBlocks } from "../../rules/stat-block/read";
import { writeStatBlock } from "../../rules/stat-block/write";
import type { ActorData } from "../data/actors";
import { unlessCutOff } from "../base/connection";
import { t } from "../base/i18n";
import { type KnownItems, openLibrary } from "./catalogue";
import { blockOf } from "./from-documents";
import { leftOutText, previewOf } from "./preview";
import { ACTOR_TYPES, actorDataOf, type ActorType, typeIn } from "./to-documents";

export type ImportFault = "tooLong" | "tooMany" | "notText" | "badType" | "notAllowed";

export interface NewActor extends Completed {
  readonly type: ActorType;
}

export function faultText(fault: ImportFault): string {
  const characters = PASTE_LIMITS.characters.toLocaleString(game.i18n.lang);
  return t(`StatBlock.fault.${fault}`, { characters, blocks: PASTE_LIMITS.blocks });
}

/** Without `ids`, Foundry picks them. */
export function createActors(cast: readonly NewActor[], known: KnownItems, ids?: readonly string[]): Promise<Actor[]> {
  const data = cast.map(({ block, type }, at) => ({
    ...actorDataOf(block, type, known),
    ...(ids && { _id: ids[at] }),
  }));
  return unlessCutOff(Actor.implementation.createDocuments(data, { keepId: ids !== undefined }));
}

/** For macros. There is no preview, so what it would have pointed out is said in notifications. */
export async function importStatBlocks(text: unknown, options: { type?: unknown } = {}): Promise<Actor[]> {
  if (!game.user.can("ACTOR_CREATE")) refuse("notAllowed");
  if (typeof text !== "string") refuse("notText");
  const type = ACTOR_TYPES.find((one) => one === (options.type ?? "npc")) ?? refuse("badType");
  const { vocabularies, itemsFor } = await openLibrary();
  const reading = readStatBlocks(text, vocabularies);
  if (!reading.ok) refuse(reading.fault);
  if (reading.blocks.length === 0) {
    ui.notifications.warn(t("StatBlock.nothing"));
    return [];
  }
  const known = itemsFor(reading.language);
  const cast = reading.blocks.map((block) => ({ ...complete(block, known.catalogue), type: typeIn(block) ?? type }));
  // Once they are made, each would be its own namesake.
  const remarks = [leftOutText(reading.leftOut), ...cast.map(remarksOn)].filter(Boolean);
  const actors = await createActors(cast, known);
  tell(remarks);
  return actors;
}

/** How many characters' remarks fit in a notification. */
const MOST_TOLD = 3;

function remarksOn(one: NewActor): string {
  const { name, missing, checks, unread } = previewOf(one, one.type);
  const all = [...missing, ...checks, ...(unread.length > 0 ? [t("StatBlock.seeBiography")] : [])];
  return all.length > 0 ? `${name}: ${all.join(" ")}` : "";
}

function tell(remarks: readonly string[]): void {
  for (const remark of remarks) console.info(remark);
  const more = remarks.length > MOST_TOLD ? [t("StatBlock.moreRemarks")] : [];
  const told = [...remarks.slice(0, MOST_TOLD), ...more].join(" ");
  if (told) ui.notifications.info(foundry.utils.escapeHTML(told));
}

export async function copyStatBlock(data: ActorData): Promise<void> {
  const { vocabularies, itemsFor } = await openLibrary();
  const [own] = vocabularies;
  await game.clipboard.copyPlainText(writeStatBlock(blockOf(data), itemsFor(own.language).catalogue, own));
  ui.notifications.info(foundry.utils.escapeHTML(t("StatBlock.copied", { name: data.parent.name })));
}

function refuse(code: ImportFault): never {
  throw Object.assign(new Error(faultText(code)), { code });
}
