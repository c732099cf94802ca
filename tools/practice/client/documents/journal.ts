import {
  listed,
  number,
  requiredName,
  text,
  tracked,
  typed,
  EmbeddedCollectionField,
  ForeignDocumentField,
} from "../data/document-fields";
import { BooleanField, ColorField, HTMLField, SchemaField } from "../data/fields";
import type { Schema } from "../data/model";
import type { DocumentCollection } from "../document-collection";
import { game } from "../game";
import { Document } from "./document";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content: string };
  declare title: { show: boolean; level: number };
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...tracked(),
      ...typed("JournalEntryPage", "text"),
      name: requiredName(),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
      sort: number(0),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...tracked(),
      name: requiredName(),
      type: text(),
      folder: new ForeignDocumentField("Folder"),
      color: new ColorField(),
      sort: number(0),
    };
  }

  get contents(): Document[] {
    return game.collections.get(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }
}
