import * as v from "valibot";
import { FORMAT, upgrade } from "../../referee/storage/migrations";
import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";

/** An upgrade that was made in memory: the format that is still stored, and the fields that differ from it. */
const UnsavedUpgrade = v.object({ from: v.number(), fields: v.array(v.string()) });
export type UnsavedUpgrade = v.InferOutput<typeof UnsavedUpgrade>;

export type UpgradeField = foundry.data.fields.ObjectField<{ nullable: true; initial: null }>;

export function upgradeField(): UpgradeField {
  return new foundry.data.fields.ObjectField({ nullable: true, initial: null });
}

/**
 * For a model's `migrateData`, so that old data is upgraded wherever it comes from: the world, a compendium or a file.
 * Foundry also passes it the changes of an update, which name no format and are left alone.
 */
export function upgradeSource<Source extends Record<string, unknown>>(kind: "actor" | "item", source: Source): Source {
  if (typeof source.format !== "number" || source.format >= FORMAT) return source;
  const upgraded = upgrade(kind, JSON.stringify(source));
  if (upgraded.state !== "ok") return source;
  const { data, from, changed } = upgraded;
  const fields = Object.keys(data).filter((key) => JSON.stringify(data[key]) !== JSON.stringify(source[key]));
  return Object.assign(source, data, { unsavedUpgrade: changed ? { from, fields } : null });
}

/** Foundry does not save what `migrateData` did, so this says what is left to write. */
export function unsavedUpgradeOf(document: Actor | Item): UnsavedUpgrade | null {
  const unsaved = storedField(document, "unsavedUpgrade");
  return v.is(UnsavedUpgrade, unsaved) ? unsaved : null;
}

/** It was saved by a later version, whose fields this one would drop or misread. */
export function isNewer(document: Actor | Item): boolean {
  return Number(storedField(document, "format")) > FORMAT;
}

export function registerUpgrades(): void {
  for (const hook of ["preCreateActor", "preCreateItem"] as const) {
    // A new document is saved whole, upgrade and all.
    Hooks.on(hook, (document: Actor | Item) => {
      if (unsavedUpgradeOf(document)) document.updateSource({ system: { unsavedUpgrade: null } });
    });
  }
  for (const hook of ["preUpdateActor", "preUpdateItem"] as const) {
    Hooks.on(hook, (document: Actor | Item, changes: object) => {
      if (!("system" in changes) || !isNewer(document)) return true;
      ui.notifications.warn(t("Migration.readOnly", { name: foundry.utils.escapeHTML(document.name) }));
      return false;
    });
  }
}

/** Undefined for a document of a host system's type. */
export function storedField(document: Actor | Item, name: string): unknown {
  const isOurs = game.system.id === PACKAGE_ID || document.type.startsWith(`${PACKAGE_ID}.`);
  return isOurs ? foundry.utils.getProperty(document._source.system, name) : undefined;
}
