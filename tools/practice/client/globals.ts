import { CONFIG, CONST, documentConfig, type DocumentConfig } from "./config";
import { Combats, Scenes, Users, WorldCollection } from "./collections";
import { CompendiumCollection } from "./compendium";
import * as fields from "./data/fields";
import { DataModel, TypeDataModel } from "./data/model";
import { ForcedDeletion, ForcedReplacement } from "./data/operators";
import { FunctionTerm } from "./dice/formula";
import { Roll } from "./dice/roll";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms";
import { ActiveEffect } from "./documents/active-effect";
import { Actor } from "./documents/actor";
import { ChatMessage, MODES } from "./documents/chat-message";
import { Combat } from "./documents/combat";
import { Combatant } from "./documents/combatant";
import { Document } from "./documents/document";
import { Item } from "./documents/item";
import { Folder, JournalEntry, JournalEntryPage } from "./documents/journal";
import { Macro } from "./documents/macro";
import { Scene, WallDocument } from "./documents/scene";
import { Setting } from "./documents/setting";
import { TokenDocument } from "./documents/token";
import { User } from "./documents/user";
import { game } from "./game";
import { Hooks } from "./hooks";
import { Localization } from "./i18n";
import { deprecated, deprecateGlobal, expose } from "./namespace";
import * as utils from "./utils";
import { VideoHelper } from "./video";

export const DOCUMENTS = {
  ...{ ActiveEffect, Actor, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage },
  ...{ Macro, Scene, Setting, TokenDocument, User, WallDocument },
};

/** Globals that v13 deprecates, by the namespace that they moved to. */
const MOVED = {
  "foundry.applications.handlebars": ["renderTemplate", "loadTemplates", "getTemplate"],
  "foundry.applications.ux": ["TextEditor", "ContextMenu", "DragDrop", "FormDataExtended"],
  "foundry.applications.sidebar.tabs": ["CombatTracker", "ChatLog"],
  "foundry.applications.hud": ["TokenHUD"],
  "foundry.applications.apps": ["DocumentSheetConfig", "FilePicker"],
  "foundry.documents.collections": ["Actors", "Items"],
  "foundry.canvas.placeables": ["Token"],
  "foundry.canvas.geometry": ["Ray", "ClockwiseSweepPolygon"],
  "foundry.appv1.api": ["Application", "FormApplication", "Dialog"],
  "foundry.appv1.sheets": ["ActorSheet", "ItemSheet"],
  "foundry.utils": ["mergeObject", "deepClone", "duplicate", "getProperty", "setProperty", "randomID"],
};

function configureDocuments(): void {
  for (const documentClass of Object.values(DOCUMENTS)) {
    const config: DocumentConfig = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {} };
    const name = documentClass.documentName;
    for (const type of game.documentTypes[name] ?? []) config.typeLabels[type] = `TYPES.${name}.${type}`;
    CONFIG[name] = config;
  }
  documentConfig("Actor").trackableAttributes = {};
  documentConfig("Combat").initiative = { formula: null, decimals: 2 };
  CONFIG.Dice.rolls.push(Roll);
}

function presentGeneration(): void {
  const labels = ["Public", "Private to the GM", "Blind to the GM", "Only to yourself"];
  const modes = (keys: string[]): Record<string, { label: string }> =>
    Object.fromEntries(keys.map((key, index) => [key, { label: labels[index] ?? "In character" }]));
  const rollModes = modes(Object.keys(MODES));
  if (game.release.generation < 14) return void Object.assign(CONFIG.Dice, { rollModes });

  documentConfig("ChatMessage").modes = modes([...Object.values(MODES), "ic"]);
  Object.defineProperty(CONFIG.Dice, "rollModes", {
    get(): object {
      deprecated("CONFIG.Dice.rollModes", "CONFIG.ChatMessage.modes");
      return rollModes;
    },
  });
  expose("foundry.data.operators", { ForcedDeletion, ForcedReplacement });
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: (value: unknown) => ForcedReplacement.create(value),
  });
}

/** Browsers treat `*.localhost` as secure, but most players reach a game over plain HTTP. */
function removeSecureContext(): void {
  for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["locks", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
  Object.defineProperty(globalThis, "isSecureContext", { value: false });
}

function extendPrimitives(): void {
  const add = (target: object, name: string, value: unknown): unknown =>
    Object.defineProperty(target, name, { value, configurable: true, writable: true });
  add(Math, "clamp", (value: number, min: number, max: number) => Math.min(Math.max(value, min), max));
  add(Set.prototype, "first", function (this: Set<unknown>) {
    return this.values().next().value;
  });
}

export function installGlobals(): void {
  removeSecureContext();
  extendPrimitives();
  configureDocuments();
  const { fromUuid, fromUuidSync } = utils;
  const getDocumentClass = (name: string): typeof Document => documentConfig(name).documentClass;
  Object.assign(globalThis, { game, CONFIG, CONST, Hooks, Roll, fromUuid, fromUuidSync, getDocumentClass }, DOCUMENTS);
  expose("foundry", { CONST });
  expose("foundry.utils", { ...utils, getDocumentClass });
  expose("foundry.abstract", { DataModel, TypeDataModel, Document });
  expose("foundry.data.fields", { ...fields });
  expose("foundry.dice", { Roll });
  expose("foundry.dice.terms", { Die, DiceTerm, FunctionTerm, NumericTerm, OperatorTerm, RollTerm });
  expose("foundry.documents", DOCUMENTS);
  expose("foundry.documents.collections", { CombatEncounters: Combats, CompendiumCollection, Scenes, Users });
  expose("foundry.documents.abstract", { WorldCollection });
  expose("foundry.helpers", { Hooks, Localization });
  expose("foundry.helpers.media", { VideoHelper });
  for (const [path, names] of Object.entries(MOVED)) for (const name of names) deprecateGlobal(name, `${path}.${name}`);
  presentGeneration();
}
