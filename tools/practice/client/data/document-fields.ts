import { applyChanges, asData, asList, asText, randomID, type Data } from "../../common/objects";
import { DocumentCollection } from "../document-collection";
import { documentConfig } from "../config";
import { game } from "../game";
import { DataField, type CleanOptions } from "./field";
import type { DataModel, Schema, TypeDataModel } from "./model";
import { ObjectField, SchemaField, sourceOf, toArray } from "./nested-fields";
import { DocumentIdField, FilePathField, NumberField, StringField } from "./scalar-fields";

/** A document's `system`, whose model depends on the document's `type`. */
class TypeDataField extends ObjectField {
  constructor(private readonly documentName: string) {
    super();
  }

  private modelFor(source: Data = {}): typeof TypeDataModel | undefined {
    return documentConfig(this.documentName).dataModels[asText(source.type) || "base"];
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    const model = this.modelFor(options.source);
    if (model) return model.cleanData(sourceOf(value), { partial: options.partial });
    const template = game.data.system.model?.[this.documentName]?.[asText(options.source?.type)];
    if (!template || options.partial) return super._cleanType(value, options);
    return [template, sourceOf(value)].reduce(applyChanges, {});
  }

  protected override _validateType(value: unknown, source: Data): void {
    this.modelFor(source)?.assertValid(asData(value));
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.modelFor(parent._source);
    return Model ? new Model(asData(value), { parent }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    const toObject: unknown = Reflect.get(Object(value), "toObject");
    return typeof toObject === "function" ? Reflect.apply(toObject, value, [false]) : super.toObject(value);
  }
}

/** Each member cleans and validates itself, so an invalid one does not take its parent with it. */
export class EmbeddedCollectionField extends DataField {
  constructor(private readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  protected override _cleanType(value: unknown): Data[] {
    const members = value instanceof DocumentCollection ? value.toObject() : toArray(value).map(sourceOf);
    return members.map((member) => ({ ...member, _id: member._id ?? randomID() }));
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const existing: unknown = Reflect.get(parent, this.name);
    const collection = existing instanceof DocumentCollection ? existing : new DocumentCollection(this.documentName);
    parent._source[this.name] = collection.load(asList(value), { parent, preparedByParent: true });
    return collection;
  }

  override toObject(value: unknown): unknown {
    return value instanceof DocumentCollection ? value.toObject() : [];
  }
}

/** Stores an id and reads as the world's document of that id. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    private readonly documentName: string,
    options: Data = {},
  ) {
    super(options);
  }

  override initialize(id: unknown): unknown {
    return () => game.collections.get(this.documentName)?.get(asText(id)) ?? null;
  }

  override toObject(value: unknown): unknown {
    return Reflect.get(Object(value), "_id") ?? null;
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const number = (initial: number): NumberField => new NumberField({ required: true, nullable: false, initial });
export const image = (initial: unknown): FilePathField => new FilePathField({ categories: ["IMAGE"], initial });
export const requiredName = (): StringField => new StringField({ required: true, blank: false });

export const identity = (): Schema => ({ _id: new DocumentIdField(), flags: new ObjectField() });

export const tracked = (): Schema => ({
  ...identity(),
  _stats: new SchemaField({
    createdTime: new NumberField({ initial: null }),
    modifiedTime: new NumberField({ initial: null }),
    lastModifiedBy: new DocumentIdField(),
    compendiumSource: new StringField({ nullable: true, initial: null }),
  }),
});

/** The fields of a document that is listed in a sidebar directory. */
export const listed = (): Schema => ({
  ...tracked(),
  name: requiredName(),
  folder: new ForeignDocumentField("Folder"),
  sort: number(0),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

export const typed = (documentName: string, initial?: string): Schema => ({
  type: new StringField({ required: true, initial, choices: () => game.documentTypes[documentName] ?? [] }),
  system: new TypeDataField(documentName),
});
