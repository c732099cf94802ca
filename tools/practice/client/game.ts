import type { Socket } from "socket.io-client";
import type { Generation, Manifest, Welcome, WorldManifest } from "../common/protocol";
import type { Collection } from "./collection";
import type { Combats, Scenes, Users, WorldCollection } from "./collections";
import type { CompendiumCollection } from "./compendium";
import type { Actor } from "./documents/actor";
import type { ChatMessage } from "./documents/chat-message";
import type { Combat } from "./documents/combat";
import type { Document } from "./documents/document";
import type { Item } from "./documents/item";
import type { Folder, JournalEntry } from "./documents/journal";
import type { User } from "./documents/user";
import type { Localization } from "./i18n";
import type { Keybindings } from "./keybindings";
import { strict } from "./namespace";
import type { Settings } from "./settings";
import type { VideoHelper } from "./video";

export interface Game {
  data: Welcome;
  ready: boolean;
  version: string;
  release: { generation: Generation; build: number; version: string };
  world: WorldManifest;
  system: Manifest;
  modules: Collection<Manifest & { active: boolean }>;
  documentTypes: Record<string, string[]>;
  socket: Socket;
  i18n: Localization;
  settings: Settings;
  keybindings: Keybindings;
  audio: { readonly locked: boolean };
  clipboard: { copyPlainText(text: string): Promise<void> };
  video: VideoHelper;
  userId: string;
  user: User;
  users: Users;
  folders: WorldCollection<Folder>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: Combats;
  messages: WorldCollection<ChatMessage>;
  journal: WorldCollection<JournalEntry>;
  collections: Collection<WorldCollection<Document>>;
  packs: Collection<CompendiumCollection>;
  readonly combat: Combat | null;
}

/** Foundry makes these after the `init` hook, so they read as undefined until then. */
const AFTER_INIT = ["user", "users", "folders", "actors", "items", "scenes", "combats", "messages", "journal"];

// Starting up fills this in. It begins empty so that every file can import it without a cycle.
export const game = strict("game", {} as Game, [...AFTER_INIT, "dice3d"]);
