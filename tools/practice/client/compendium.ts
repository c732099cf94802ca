import { asData, asText, getProperty, setProperty, type Data } from "../common/objects";
import { OWNERSHIP, type PackMetadata, ROLES, type WorldData } from "../common/protocol";
import { Collection } from "./collection";
import { DocumentCollection } from "./document-collection";
import type { Document } from "./documents/document";
import type { User } from "./documents/user";
import { game } from "./game";
import { request } from "./socket";

export class CompendiumCollection extends DocumentCollection {
  readonly index = new Collection<Data>();
  /** The pack's stored data, once it has been asked for. */
  store: WorldData | undefined;

  constructor(
    readonly metadata: PackMetadata,
    index: Data[],
  ) {
    super(metadata.type);
    this.reindex(index);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get config(): Data {
    return asData(asData(game.settings.get("core", "compendiumConfiguration"))[this.collection]);
  }

  get locked(): boolean {
    return this.config.locked !== false;
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  /** The highest that any of the user's roles is given. */
  getUserLevel(user: User = game.user): number {
    const ownership = this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    const roles = (["PLAYER", "TRUSTED", "ASSISTANT"] as const).filter((role) => user.role >= ROLES[role]);
    return user.isGM ? OWNERSHIP.OWNER : Math.max(...roles.map((role) => OWNERSHIP[ownership[role] ?? "NONE"]));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure(config: Data): Promise<void> {
    const all = asData(game.settings.get("core", "compendiumConfiguration"));
    await game.settings.set("core", "compendiumConfiguration", {
      ...all,
      [this.collection]: { ...this.config, ...config },
    });
  }

  reindex(sources: Data[], fields: string[] = []): void {
    this.index.clear();
    for (const source of sources) {
      const entry: Data = { uuid: this.getUuid(asText(source._id)) };
      for (const field of ["_id", "name", "img", "type", "sort", "folder", ...fields]) {
        setProperty(entry, field, getProperty(source, field));
      }
      this.index.set(asText(source._id), entry);
    }
  }

  private async sources(): Promise<Data[]> {
    const store = this.store ?? (await request<WorldData>("readPack", this.collection));
    this.store ??= store;
    return this.store[this.documentName] ?? [];
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    this.reindex(await this.sources(), fields);
    return this.index;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") && Array.isArray(wanted) ? wanted.includes(value) : value === wanted;
      });
    const sources = (await this.sources()).filter(matches);
    return sources.flatMap((source) => this.loadOne(source, { pack: this.collection }) ?? []);
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }
}
