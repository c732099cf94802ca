import { applyChanges, asData, deepClone, diffObject, expandObject, isEmpty, type Data } from "../../common/objects";
import { game } from "../game";
import { DataModelValidationError, type CleanOptions, type DataField } from "./field";
import { defineField, SchemaField, sourceOf } from "./nested-fields";
import { decodeOperators, encodeOperators } from "./operators";

export type Schema = Record<string, DataField>;

export interface ModelOptions extends Data {
  parent?: DataModel | null;
}

export interface UpdateOptions extends Data {
  diff?: boolean;
  recursive?: boolean;
  dryRun?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Schema fields are assigned while this constructor runs, so subclasses must `declare` them. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data | DataModel = {}, options: ModelOptions = {}) {
    Object.defineProperties(this, { parent: { value: options.parent ?? null }, _source: { writable: true } });
    this._configure(options);
    this._source = this._initializeSource(sourceOf(data), options);
    this._initialize(options);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    const copy = deepClone(source);
    const migrated: unknown = this.migrateData(copy);
    // Some of dnd5e's return nothing.
    if (!migrated && !game.data.system.isThirdParty) throw new Error(`${this.name}.migrateData must return the data.`);
    return asData(this.schema.clean(migrated ?? copy, options));
  }

  static validateJoint(_source: Data): void {
    // Subclasses throw here when fields disagree.
  }

  static assertValid(source: Data): void {
    const failure = this.schema.validate(source, source);
    if (failure) throw new DataModelValidationError(`${this.name} validation errors: ${failure.message}`);
    this.validateJoint(source);
  }

  protected get model(): typeof DataModel {
    // TypeScript types every `constructor` as Function.
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.model.schema;
  }

  protected _configure(_options: ModelOptions): void {
    // Subclasses take their own options here.
  }

  protected _initializeSource(data: Data, _options: ModelOptions): Data {
    return this.validSource(data);
  }

  protected _initialize(_options: ModelOptions = {}): void {
    for (const [name, field] of this.schema.entries()) {
      defineField(this, name, field.initialize(this._source[name], this));
    }
  }

  private validSource(data: Data): Data {
    const source = this.model.cleanData(data);
    this.model.assertValid(source);
    return source;
  }

  /** Takes new stored data while staying the same object. */
  replaceSource(data: Data, options: ModelOptions = {}): void {
    this._source = this.validSource(data);
    this._initialize(options);
  }

  reset(): void {
    this._initialize();
  }

  /** Throws if the data is invalid, or would be after `changes`. */
  validate({ changes }: Data = {}): boolean {
    this.checkedDiff(asData(changes));
    return true;
  }

  /** An update expanded and cleaned, in the spelling in which it is sent. */
  cleanChanges(changes: Data, { recursive = true }: UpdateOptions = {}): Data {
    const encoded = encodeOperators(expandObject(changes));
    const replacing = Object.entries(encoded).map(([key, value]) => [
      /^\w/.test(key) && key !== "_id" ? `==${key}` : key,
      value,
    ]);
    const source = { ...this._source, ...encoded };
    return this.model.cleanData(recursive ? encoded : asData(Object.fromEntries(replacing)), { partial: true, source });
  }

  /** What an update would change. Throws if the result would be invalid. */
  checkedDiff(changes: Data, options: UpdateOptions = {}): Data {
    const cleaned = this.cleanChanges(changes, options);
    this.validSource(this.sourceWith(cleaned));
    return options.diff === false ? cleaned : diffObject(this._source, cleaned);
  }

  protected sourceWith(changes: Data): Data {
    return applyChanges(deepClone(this._source), changes);
  }

  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const diff = this.checkedDiff(changes, options);
    if (!options.dryRun && !isEmpty(diff)) this.commitSource(diff);
    return decodeOperators(diff);
  }

  protected commitSource(diff: Data): void {
    this.replaceSource(this.sourceWith(diff));
  }

  clone(changes: Data = {}, options: ModelOptions = {}): this {
    const source = this.sourceWith(this.cleanChanges(changes));
    // The constructor is this object's own class.
    return new this.model(source, { parent: this.parent, ...options }) as this;
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The model of a document's `system`. Its lifecycle methods are all optional. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  protected override commitSource(diff: Data): void {
    super.commitSource(diff);
    if (this.parent) this.parent._source.system = this._source;
  }

  prepareBaseData(): void {
    // For subclasses, like every method below.
  }
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: DataModel): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: DataModel): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: DataModel): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
