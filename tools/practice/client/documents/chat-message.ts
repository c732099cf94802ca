import { asText, type Data } from "../../common/objects";
import { OWNERSHIP } from "../../common/protocol";
import { ForeignDocumentField, number, text, tracked, typed } from "../data/document-fields";
import {
  ArrayField,
  BooleanField,
  DocumentIdField,
  HTMLField,
  JSONField,
  SchemaField,
  StringField,
} from "../data/fields";
import type { Schema } from "../data/model";
import { Roll } from "../dice/roll";
import { game } from "../game";
import { Hooks } from "../hooks";
import { deprecated } from "../namespace";
import { views } from "../views";
import type { Actor } from "./actor";
import { Document } from "./document";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export interface Speaker {
  scene?: string | null;
  actor?: string | null;
  token?: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | null;
  alias?: string;
}

/** Each roll mode of v13, and the message mode that replaces it in v14. */
export const MODES: Record<string, string> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
};

function visibility(mode: string | undefined, data: Data): Data {
  const named = Array.isArray(data.whisper) && data.whisper.length > 0;
  const gms = named ? data.whisper : game.users.filter((user) => user.isGM).map(({ id }) => id);
  if (mode === "public" || mode === "ic") return { whisper: [], blind: false };
  if (mode === "gm" || mode === "blind") return { whisper: gms, blind: mode === "blind" };
  if (mode === "self") return { whisper: [game.userId], blind: false };
  throw new Error(`That is not a visibility mode of Foundry v${game.release.generation}.`);
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare style: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...tracked(),
      ...typed("ChatMessage", "base"),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: Object.assign(number(0), { initial: Date.now }),
      style: number(0),
      title: text(),
      content: new HTMLField(),
      flavor: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField()),
      sound: new StringField({ nullable: true, initial: null }),
    };
  }

  static applyRollMode(data: Data, mode = "roll"): Data {
    if (game.release.generation >= 14) deprecated("ChatMessage.applyRollMode", "ChatMessage.applyMode");
    return Object.assign(
      data,
      visibility(MODES[mode === "roll" ? asText(game.settings.get("core", "rollMode")) : mode], data),
    );
  }

  /** Exists from v14. */
  static get applyMode(): ((data: Data, mode?: string) => Data) | undefined {
    if (game.release.generation < 14) return undefined;
    return (data, mode = asText(game.settings.get("core", "messageMode"))) =>
      Object.assign(data, visibility(mode, data));
  }

  static getWhisperRecipients(name: string): User[] {
    if (/^(gm|dm)$/i.test(name)) return game.users.filter((user) => user.isGM);
    if (/^players$/i.test(name)) return game.users.players;
    return game.users.filter((user) => user.name.toLowerCase() === name.toLowerCase());
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const speaking = token ?? (actor ? actor.token : views.controlledTokens()[0]);
    const character = speaking?.actor ?? actor ?? game.user.character;
    return {
      scene: (speaking?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      actor: character?.id ?? null,
      token: speaking?.id ?? null,
      alias: alias ?? speaking?.name ?? character?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get alias(): string {
    return this.speaker.alias || this.author?.name || "";
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /** A whispered roll shows everyone that it was made. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    const stored: unknown[] = Array.isArray(this._source.rolls) ? this._source.rolls : [];
    this.rolls = stored.flatMap((json) => {
      try {
        return Roll.fromJSON(String(json));
      } catch (error) {
        Hooks.onError(`a roll of ${this.uuid}`, error);
        return [];
      }
    });
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return views.renderMessage(this, options);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const modern = game.release.generation >= 14;
    if (modern && options.rollMode) deprecated("the option rollMode", "messageMode");
    if (modern && options.messageMode) this.updateSource(visibility(asText(options.messageMode), this._source));
    if (!modern && options.rollMode && this.isRoll) {
      this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, asText(options.rollMode)));
    }
  }
}
