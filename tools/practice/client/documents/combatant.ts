import { CONFIG, CONST } from "../config";
import { image, text, tracked, typed } from "../data/document-fields";
import { BooleanField, DocumentIdField, NumberField } from "../data/fields";
import type { Schema } from "../data/model";
import { getProperty } from "../../common/objects";
import { Roll } from "../dice/roll";
import { game } from "../game";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { Document } from "./document";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...tracked(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(null),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? ""));
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown participant";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    const formula = getProperty(CONFIG.Combat, "initiative.formula");
    return typeof formula === "string" ? formula : String(game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<Document | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
