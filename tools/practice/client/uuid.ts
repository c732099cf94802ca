import type { Data } from "../common/objects";
import type { CompendiumCollection } from "./compendium";
import type { Document } from "./documents/document";
import { game } from "./game";

export function parseUuid(uuid: string): { pack: CompendiumCollection | undefined; steps: [string, string][] } {
  const [, packId, path = ""] = /^(?:Compendium\.([^.]+\.[^.]+)\.)?(.*)$/s.exec(uuid) ?? [];
  const pack = game.packs.get(packId);
  const steps = [...path.matchAll(/([^.]+)\.([^.]+)/g)].map(([, type = "", id = ""]): [string, string] => [type, id]);
  return { pack, steps: packId && !pack ? [] : steps };
}

/** The document of a UUID, if it is in memory. */
export function loadedDocument(uuid: string): Document | null {
  const { pack, steps } = parseUuid(uuid);
  const [[type, id] = ["", ""], ...rest] = steps;
  const root = (pack ?? game.collections.get(type))?.get(id);
  return rest.reduce((parent, step) => parent?.getEmbeddedDocument(...step), root) ?? null;
}

/** A compendium document that has not been loaded gives only its index entry. */
export function fromUuidSync(uuid: string | null | undefined): Document | Data | null {
  if (!uuid) return null;
  const { pack, steps } = parseUuid(uuid);
  return loadedDocument(uuid) ?? (steps.length === 1 ? pack?.index.get(steps[0]?.[1]) : null) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid) return null;
  const { pack, steps } = parseUuid(uuid);
  await pack?.getDocument(steps[0]?.[1] ?? "");
  return loadedDocument(uuid);
}
