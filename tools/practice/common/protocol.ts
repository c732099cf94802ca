import type { Data } from "./objects";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

/** The world's collections: the name of each kind of document, and of the file that holds it. */
export const COLLECTIONS = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  JournalEntry: "journal",
  Macro: "macros",
} as const;

/** For each kind of document, the kinds that it embeds and the field that holds them. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Wall: "walls" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** Stored documents, by the name of their kind. */
export type WorldData = Record<string, Data[]>;

export interface Operation {
  action: Action;
  type: string;
  parentUuid: string | null;
  pack: string | null;
  /** Whole documents to create, changes with an `_id` to update, or just an `_id` to delete. */
  entries: Data[];
  options: Data;
}

export type Outcome = Operation & { userId: string };
export type Reply<T> = { result: T } | { error: string };

export interface PackMetadata {
  id: string;
  name: string;
  label: string;
  type: string;
  packageName: string;
  packageType: "system" | "module";
  path: string;
  system?: string;
  ownership?: Partial<Record<keyof typeof ROLES, keyof typeof OWNERSHIP>>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string | number; maximum?: string | number };
  scripts?: string[];
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { gmOnlyFields?: string[] }>>;
  packs?: { name: string; label: string; type: string; path?: string; system?: string }[];
  socket?: boolean;
  initiative?: string;
  grid?: { distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Package {
  kind: "system" | "module";
  /** Where its files are on the server. */
  path: string;
  manifest: Manifest;
  /** From a system's `template.json`: the data that a new document starts with, by kind of document and type. */
  model?: Record<string, Record<string, Data>>;
  /** A system that was not written for this table, and needs more of Foundry than the table usually has. */
  isThirdParty?: boolean;
}

export interface WorldManifest {
  id: string;
  title: string;
  system: string;
  modules?: string[];
}

/** What a browser is sent when it joins. */
export interface Welcome {
  generation: Generation;
  userId: string;
  activeUsers: string[];
  world: WorldManifest;
  system: Package;
  modules: Package[];
  documentTypes: Record<string, string[]>;
  packs: { metadata: PackMetadata; index: Data[] }[];
  documents: WorldData;
}
