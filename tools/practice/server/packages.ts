import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { applyChanges, asData, type Data } from "../common/objects";
import type { Manifest, Package } from "../common/protocol";

export function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

const namesIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

/** Each type has the data of the shared templates that it names, under its own. */
function modelsOf(section: Data): Record<string, Data> {
  const models = namesIn(section.types).map((type): [string, Data] => {
    const { templates, ...own } = asData(section[type]);
    const shared = namesIn(templates).map((name) => asData(asData(section.templates)[name]));
    return [type, [...shared, own].reduce(applyChanges, {})];
  });
  return Object.fromEntries(models);
}

function readModel(folder: string): Package["model"] {
  const file = join(folder, "template.json");
  if (!existsSync(file)) return undefined;
  const sections = Object.entries(asData(readJson(file)));
  return Object.fromEntries(sections.map(([documentName, section]) => [documentName, modelsOf(asData(section))]));
}

export function readThirdPartySystem(folder: string): Package {
  // The command has checked what it can. A manifest that is wrong in another way fails where it is used.
  const manifest = readJson(join(folder, "system.json")) as Manifest;
  return { kind: "system", path: `systems/${manifest.id}`, manifest, model: readModel(folder), isThirdParty: true };
}

export function readPackage(root: string, kind: Package["kind"], id: string): Package {
  const path = `${kind}s/${id}`;
  const file = join(root, path, `${kind}.json`);
  if (!existsSync(file)) throw new Error(`The world needs the ${kind} "${id}", but there is no ${file}.`);
  // Only the id is checked. A manifest that is wrong in another way fails where it is used.
  const manifest = readJson(file) as Manifest;
  if (manifest.id !== id) throw new Error(`The id in ${file} must be the name of its folder.`);
  return { kind, path, manifest, model: kind === "system" ? readModel(join(root, path)) : undefined };
}

export interface SubType {
  documentName: string;
  type: string;
  gmOnlyFields: string[];
}

export function subTypesOf(packages: Package[]): SubType[] {
  const core = {
    ActiveEffect: "base",
    ChatMessage: "base",
    Combat: "base",
    Combatant: "base",
    JournalEntryPage: "text",
  };
  const declared = packages.flatMap(({ kind, manifest }) =>
    Object.entries(manifest.documentTypes ?? {}).flatMap(([documentName, types]) =>
      Object.entries(types).map(([name, { gmOnlyFields = [] }]) => {
        return { documentName, type: kind === "module" ? `${manifest.id}.${name}` : name, gmOnlyFields };
      }),
    ),
  );
  const templated = packages
    .flatMap(({ model = {} }) => Object.entries(model))
    .flatMap(([documentName, types]) => Object.keys(types).map((type) => ({ documentName, type, gmOnlyFields: [] })))
    .filter(
      (one) => !declared.some(({ documentName, type }) => documentName === one.documentName && type === one.type),
    );
  return [
    ...Object.entries(core).map(([documentName, type]) => ({ documentName, type, gmOnlyFields: [] })),
    ...["script", "chat"].map((type) => ({ documentName: "Macro", type, gmOnlyFields: [] })),
    ...templated,
    ...declared,
  ];
}
