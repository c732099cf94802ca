import { asData, asText, deepClone, getProperty, type Data } from "../../common/objects";
import { EMBEDDED, OWNERSHIP } from "../../common/protocol";
import { updateStored } from "../../common/store";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "../backend";
import type { CompendiumCollection } from "../compendium";
import { documentConfig } from "../config";
import { DataModel, TypeDataModel, type ModelOptions } from "../data/model";
import { ForcedDeletion } from "../data/operators";
import { DocumentCollection } from "../document-collection";
import { game } from "../game";
import { Hooks } from "../hooks";
import { notModelled } from "../namespace";
import { views, type Sheet } from "../views";
import type { User } from "./user";

type Level = keyof typeof OWNERSHIP | number;
type Verdict = Promise<boolean | void>;

function checkScope(scope: string): void {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
}

export class Document extends DataModel {
  static documentName = "Document";
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  /** Open windows that show this document. */
  declare readonly apps: Record<string, Sheet & { close(): unknown }>;
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data;
  declare flags: Data;
  declare ownership: Record<string, number | undefined> | undefined;

  static get implementation(): typeof Document {
    return documentConfig(this.documentName).documentClass;
  }
  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static createDocuments(data: (Data | Document)[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, options);
  }
  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }
  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }
  static async create(data: Data | Document, options: WriteOptions = {}): Promise<Document | undefined> {
    if (Array.isArray(data)) notModelled("create() with a list; createDocuments() takes one");
    return (await this.implementation.createDocuments([data], options))[0];
  }

  protected override _configure({ pack }: ModelOptions): void {
    Object.defineProperties(this, { pack: { value: pack ?? this.parent?.pack ?? null }, apps: { value: {} } });
    // A field of `system` may look for these before their own turn to be initialised has come.
    for (const [type, field] of Object.entries(EMBEDDED[this.documentName] ?? {})) {
      Reflect.set(this, field, new DocumentCollection(type));
    }
  }

  protected override _initialize(options: ModelOptions = {}): void {
    super._initialize(options);
    if (options.preparedByParent) return;
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError(`preparing the data of ${this.uuid}`, error);
    }
  }

  protected override sourceWith(changes: Data): Data {
    return updateStored({ type: this.documentName, data: deepClone(this._source) }, changes);
  }

  /** A change to a world document's source stays in this browser, and later updates build on it. */
  protected override commitSource(diff: Data): void {
    super.commitSource(diff);
    const collection = game.collections.get(this.documentName);
    if (collection?.get(this.id) === this) collection.set(this.id, this);
  }

  /** Empty until the document is stored. */
  get id(): string {
    return this._id ?? "";
  }
  get documentName(): string {
    return asText(Reflect.get(this.constructor, "documentName"));
  }
  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get compendium(): CompendiumCollection | undefined {
    return game.packs.get(this.pack);
  }
  get sheet(): Sheet | null {
    return views.sheet(this);
  }
  private get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getUserLevel(user: User = game.user): number {
    if (this.compendium) return this.compendium.getUserLevel(user);
    if (this.parent) return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.NONE;
  }
  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "number" ? permission : OWNERSHIP[permission];
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user: User): boolean {
    return this.testUserPermission(user, "OWNER");
  }
  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const type of Object.keys(EMBEDDED[this.documentName] ?? {})) {
      for (const member of this.getEmbeddedCollection(type)) member.prepareData();
    }
  }
  prepareDerivedData(): void {}

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
  override clone(changes: Data = {}, { keepId = false, save = false } = {}): this {
    if (save) notModelled("clone() with save");
    return super.clone(keepId ? changes : { ...changes, _id: null }, { pack: this.pack });
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    const where = { ...options, parent: this.parent, pack: this.pack };
    return (await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], where))[0];
  }
  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    return (
      await deleteDocuments(this.documentName, [this.id], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  async deleteDialog(): Promise<Document | false | undefined> {
    const title = `Delete ${this.documentName}: ${asText(getProperty(this, "name"))}`;
    return (await views.confirm(title, "This cannot be undone. Delete it?")) && this.delete();
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(asData(this.flags[scope]), key);
  }
  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ [`flags.${scope}.${key}`]: value });
  }
  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      game.release.generation >= 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  getEmbeddedCollection(type: string): DocumentCollection {
    const collection: unknown = Reflect.get(this, EMBEDDED[this.documentName]?.[type] ?? type);
    return collection instanceof DocumentCollection ? collection : notModelled(`${type} in ${this.documentName}`);
  }
  getEmbeddedDocument(type: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(type).get(id);
  }
  createEmbeddedDocuments(type: string, data: (Data | Document)[], options: WriteOptions = {}): Promise<Document[]> {
    return documentConfig(type).documentClass.createDocuments(data, Object.assign(options, { parent: this }));
  }
  updateEmbeddedDocuments(type: string, updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return documentConfig(type).documentClass.updateDocuments(updates, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(type: string, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return documentConfig(type).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  async _preCreate(data: Data, options: Data, user: User): Verdict {
    return this.typeModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Verdict {
    return this.typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Verdict {
    return this.typeModel?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
    this.typeModel?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    this.typeModel?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) app.close();
    this.typeModel?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(..._details: unknown[]): void {}
  _onUpdateDescendantDocuments(..._details: unknown[]): void {}
  _onDeleteDescendantDocuments(..._details: unknown[]): void {}
}
