import { database } from "./database";
import type { Data } from "../common/objects";
import { OWNERSHIP, ROLES } from "../common/protocol";
import type { WorldCollection } from "./collections";
import type { TypeDataModel } from "./data/model";
import type { Roll } from "./dice/roll";
import type { Document } from "./documents/document";
import { notModelled, strict } from "./namespace";

export interface DocumentConfig {
  documentClass: typeof Document;
  collection?: typeof WorldCollection;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  [setting: string]: unknown;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface Config {
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  Dice: { rolls: (typeof Roll)[]; randomUniform: () => number; rollModes?: Record<string, Data> };
  [section: string]: unknown;
}

/** Each kind of document has its section here, which `documentConfig` reads. */
export const CONFIG: Config = strict("CONFIG", {
  DatabaseBackend: database,
  debug: { hooks: false },
  statusEffects: [
    { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
    { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
    { id: "stun", name: "Stunned", img: "icons/svg/daze.svg" },
    { id: "prone", name: "Prone", img: "icons/svg/falling.svg" },
    { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
    { id: "invisible", name: "Invisible", img: "icons/svg/invisible.svg" },
  ],
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  Dice: { rolls: [], randomUniform: Math.random },
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
});

export function documentConfig(documentName: string): DocumentConfig {
  // Only the sections of documents have a `documentClass`.
  const section = CONFIG[documentName] as Partial<DocumentConfig>;
  return section.documentClass ? (section as DocumentConfig) : notModelled(`the document ${documentName}`);
}

export const CONST = strict("CONST", {
  USER_ROLES: ROLES,
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  WALL_SENSE_TYPES: { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
});
