import type { Data } from "../../common/objects";
import { requiredName, tracked } from "../data/document-fields";
import { DocumentIdField, JSONField } from "../data/fields";
import type { Schema } from "../data/model";
import { game } from "../game";
import { Document } from "./document";

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override defineSchema(): Schema {
    return {
      ...tracked(),
      key: requiredName(),
      value: new JSONField({ required: true, nullable: true }),
      user: new DocumentIdField(),
    };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.announce(options, userId);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.announce(options, userId);
  }

  private announce(options: Data, userId: string): void {
    if (this.user === null || this.user === game.userId) game.settings.announce(this.key, options, userId);
  }
}
