import { recordOf } from "../../rules/lists";
import { FORMAT, isOutOfDate, upgrade } from "../../referee/storage/migrations";
import { isNewer, storedField, unsavedUpgradeOf } from "./upgrade";
import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Token: { staredown: { format: number } };
  }
  interface SettingConfig {
    "staredown.compendiumFormat": number;
  }
}

export type Save = () => Promise<unknown>;

/**
 * Saves the upgrades that were made as actors and items were read. Each takes its new format in the same write as its
 * new data, so a run that stops part-way is simply run again. Records are upgraded as they are read, and need no saving.
 */
export async function migrateWorld(mayGoOn: () => boolean, first: Iterable<Save> = []): Promise<void> {
  const documents = [...game.actors, ...game.items].flatMap(withItems);
  try {
    for (const save of first) if (mayGoOn()) await save();
    // A token stores only how it differs from its actor, whose format says how old that is. So tokens go first.
    for (const save of [...tokenSaves(), ...documents.flatMap(saveOf)]) if (mayGoOn()) await save();
    for await (const save of compendiumSaves()) if (mayGoOn()) await save();
  } catch (error) {
    console.warn(error);
    ui.notifications.warn(t("Migration.stopped"), { permanent: true });
  }
  const untouched = new Set(documents.filter(isNewer).map(({ name }) => name));
  if (untouched.size === 0) return;
  const names = [...untouched].slice(0, 10).map((name) => foundry.utils.escapeHTML(name));
  ui.notifications.warn(t("Migration.untouched", { names }));
}

function withItems(document: Actor | Item): (Actor | Item)[] {
  return [document, ...(document instanceof Actor ? document.items : [])];
}

/** Only the upgraded fields are written, so that even a write that lands late undoes nothing else. */
function saveOf(document: Actor | Item): Save[] {
  const unsaved = unsavedUpgradeOf(document);
  if (!unsaved) return [];
  const system = { ...recordOf(unsaved.fields, (name) => storedField(document, name)), unsavedUpgrade: null };
  // In memory these are the values already, so Foundry would find no difference to send.
  return [() => document.update({ system }, { diff: false })];
}

/** It reads stored data alone: asking a token for its actor makes Foundry build one. */
function tokenSaves(): Save[] {
  const formats = new Map(game.actors.map((actor) => [actor.id, unsavedUpgradeOf(actor)?.from ?? FORMAT]));
  if (![...formats.values()].some((format) => isOutOfDate("token", format))) return [];
  return game.scenes.contents
    .flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink))
    .flatMap((token) => {
      const format = Math.max(formats.get(token.actorId ?? "") ?? FORMAT, token.flags[PACKAGE_ID]?.format ?? 1);
      const overrides = token._source.delta?.system ?? {};
      const upgraded = upgrade("token", JSON.stringify({ ...overrides, format }));
      if (upgraded.state !== "ok" || !upgraded.changed || foundry.utils.isEmpty(overrides)) return [];
      const system = Object.fromEntries(Object.entries(upgraded.data).filter(([name]) => name !== "format"));
      return () => token.update({ delta: { system }, flags: { [PACKAGE_ID]: { format: FORMAT } } });
    });
}

/** The world's own unlocked compendia are loaded once for each format, or at each start while a locked one waits. */
async function* compendiumSaves(): AsyncGenerator<Save> {
  const format = game.settings.get(PACKAGE_ID, "compendiumFormat");
  if (!isOutOfDate("actor", format) && !isOutOfDate("item", format)) return;
  const packs = game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && (documentName === "Actor" || documentName === "Item"),
  );
  for (const pack of packs.filter(({ locked }) => !locked)) {
    for (const document of await pack.getDocuments()) {
      if (document instanceof Actor || document instanceof Item) yield* withItems(document).flatMap(saveOf);
    }
  }
  if (packs.length > 0 && !packs.some(({ locked }) => locked))
    yield () => game.settings.set(PACKAGE_ID, "compendiumFormat", FORMAT);
}
