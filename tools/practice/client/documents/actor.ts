import { asData, getProperty, setProperty, type Data } from "../../common/objects";
import { CONST, documentConfig } from "../config";
import { EmbeddedCollectionField, image, listed, typed } from "../data/document-fields";
import { SchemaField } from "../data/fields";
import type { Schema } from "../data/model";
import type { DocumentCollection } from "../document-collection";
import { game } from "../game";
import { Hooks } from "../hooks";
import type { Placeable } from "../views";
import { ActiveEffect, applyChange } from "./active-effect";
import { Document } from "./document";
import { defaultImage, type Item } from "./item";
import { tokenAppearance, type TokenDocument } from "./token";
import type { User } from "./user";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare readonly parent: TokenDocument | null;
  declare img: string;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Actor"),
      img: image((source: Data) => defaultImage("Actor", source)),
      prototypeToken: new SchemaField(tokenAppearance()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent;
  }
  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item ?? [];
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  /** A synthetic actor has ownership of its own, although it has a parent. */
  override getUserLevel(user: User = game.user): number {
    return this.isToken ? (this.ownership?.[user.id] ?? this.ownership?.default ?? 0) : super.getUserLevel(user);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (game.release.generation >= 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase = "initial"): void {
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect.pendingChanges).filter((c) => c.key && c.phase === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      setProperty(this.overrides, change.key, applyChange(this, change));
    }
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(statusId));
    if (existing.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }

  getRollData(): object {
    return this.system;
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === this.id));
  }

  /** Only the scene on the canvas counts. */
  getActiveTokens(linked = false, document = false): (TokenDocument | Placeable)[] {
    return this.getDependentTokens().flatMap((token) => {
      if (!token.object || (linked && !token.actorLink)) return [];
      return document ? token : token.object;
    });
  }

  getTokenDocument(changes: Data = {}, options: { parent?: Document } = {}): Promise<Document> {
    const prototype = asData(this._source.prototypeToken);
    const source = { ...prototype, name: prototype.name || this.name, actorId: this.id };
    const token = new (documentConfig("Token").documentClass)(source, options);
    if (getProperty(prototype, "texture.src") === CONST.DEFAULT_TOKEN) token.updateSource({ "texture.src": this.img });
    token.updateSource(changes);
    return Promise.resolve(token);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `system.${attribute}.value` : `system.${attribute}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const limited = isBar
      ? Math.max(0, Math.min(wanted, Number(getProperty(this, `system.${attribute}.max`))))
      : wanted;
    const updates = { [path]: limited };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
  }
}
