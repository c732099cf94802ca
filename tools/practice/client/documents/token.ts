import { getProperty, type Data } from "../../common/objects";
import { syntheticSource } from "../../common/store";
import { CONFIG, CONST, documentConfig } from "../config";
import { identity, image, number, text } from "../data/document-fields";
import { BooleanField, DocumentIdField, FilePathField, ObjectField, SchemaField, StringField } from "../data/fields";
import type { Schema } from "../data/model";
import { game } from "../game";
import type { Offset, Point } from "../grid";
import { views, type Placeable } from "../views";
import type { Actor } from "./actor";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import type { Scene } from "./scene";
import type { User } from "./user";

const bar = (initial: string | undefined): SchemaField =>
  new SchemaField({ attribute: new StringField({ nullable: true, blank: false, initial: initial ?? null }) });

/** The fields that a token shares with an actor's prototype token. */
export const tokenAppearance = (): Schema => ({
  name: text(),
  actorLink: new BooleanField(),
  width: number(1),
  height: number(1),
  texture: new SchemaField({
    src: new FilePathField({ categories: ["IMAGE", "VIDEO"], initial: CONST.DEFAULT_TOKEN }),
  }),
  disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE),
  displayName: number(0),
  displayBars: number(0),
  bar1: bar(game.system.primaryTokenAttribute),
  bar2: bar(game.system.secondaryTokenAttribute),
  sight: new SchemaField({ enabled: new BooleanField(), range: number(0) }),
  ring: new SchemaField({ enabled: new BooleanField(), subject: new SchemaField({ texture: image(null) }) }),
  flags: new ObjectField(),
});

/** Each unlinked token's actor, and the stored data from which it was last made. */
const synthetics = new WeakMap<TokenDocument, { actor: Actor; base: Data; token: Data }>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  /** The table's own count of unlinked tokens whose actor has been built, which is slow in Foundry. */
  static actorsBuilt = 0;
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare delta: Data | null;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string };

  static override defineSchema(): Schema {
    return {
      ...tokenAppearance(),
      ...identity(),
      actorId: new DocumentIdField(),
      delta: new ObjectField({ nullable: true, initial: {} }),
      x: number(0),
      y: number(0),
      elevation: number(0),
      // Which level Foundry chooses for a token that names none is not known.
      ...(game.release.generation >= 14 && { level: new DocumentIdField() }),
      rotation: number(0),
      hidden: new BooleanField(),
    };
  }

  static async createCombatants(tokens: TokenDocument[], { combat }: { combat?: Document } = {}): Promise<Document[]> {
    const encounter = combat ?? game.combat ?? (await documentConfig("Combat").documentClass.create({ active: true }));
    const joining = tokens.filter((token) => !token.inCombat);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return encounter?.createEmbeddedDocuments("Combatant", data) ?? [];
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }
  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!synthetics.has(this)) {
      const [base, token] = [this.baseActor._source, this._source];
      // The class configured for actors extends Actor.
      const actor = new (documentConfig("Actor").documentClass)(syntheticSource(base, token), {
        parent: this,
      }) as Actor;
      synthetics.set(this, { actor, base, token });
      TokenDocument.actorsBuilt++;
    }
    return synthetics.get(this)?.actor ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get object(): Placeable | null {
    return views.tokenObject(this);
  }
  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override prepareBaseData(): void {
    if (this.delta)
      Object.defineProperty(this.delta, "updateSyntheticActor", {
        value: () => this.refreshActor(),
        configurable: true,
      });
  }

  /** An unlinked token's actor follows only changes that the server announces, unless this is called. */
  refreshActor(): void {
    const [made, base, token] = [synthetics.get(this), this.baseActor?._source, this._source];
    if (!made || !base || (made.base === base && made.token === token)) return;
    synthetics.set(this, { actor: made.actor, base, token });
    made.actor.replaceSource(syntheticSource(base, token));
  }

  override getEmbeddedDocument(type: string, id: string): Document | undefined {
    return type === "Actor" ? (this.actor ?? undefined) : super.getEmbeddedDocument(type, id);
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  getSize(): { width: number; height: number } {
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    return { width: this.width * sizeX, height: this.height * sizeY };
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation } = {}): Point & { elevation: number } {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getOccupiedGridSpaceOffsets({ x = this.x, y = this.y } = {}): Offset[] {
    return this.parent?.grid.offsetsUnder({ x, y }, this.getSize()) ?? [];
  }

  getBarAttribute(barName: string): { type: "bar" | "value"; attribute: string; value: number; max?: number } | null {
    const attribute = getProperty(this, `${barName}.attribute`);
    if (typeof attribute !== "string") return null;
    const data = getProperty(this.actor?.system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data };
    const [value, max] = [getProperty(data, "value"), getProperty(data, "max")];
    return typeof value === "number" && typeof max === "number" ? { type: "bar", attribute, value, max } : null;
  }

  hasStatusEffect(statusId: string): boolean {
    if (statusId === CONFIG.specialStatusEffects.DEFEATED && this.combatant?.defeated) return true;
    return this.actor?.statuses.has(statusId) ?? false;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.userId) return;
    for (const combat of game.combats)
      for (const combatant of combat.getCombatantsByToken(this)) void combatant.delete();
  }
}
