import type { Data } from "../../common/objects";
import { EmbeddedCollectionField, image, listed, typed } from "../data/document-fields";
import type { Schema } from "../data/model";
import type { DocumentCollection } from "../document-collection";
import { documentConfig } from "../config";
import type { ActiveEffect } from "./active-effect";
import type { Actor } from "./actor";
import { Document } from "./document";

/** Asks the configured class, which may override `getDefaultArtwork`. */
export function defaultImage(documentName: string, source: Data): unknown {
  const { documentClass } = documentConfig(documentName);
  return Reflect.get(
    Object(Reflect.apply(Reflect.get(documentClass, "getDefaultArtwork"), documentClass, [source])),
    "img",
  );
}

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare readonly parent: Actor | null;
  declare img: string;
  declare sort: number;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Item"),
      img: image((source: Data) => defaultImage("Item", source)),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(): Data {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): object {
    return this.system;
  }
}
