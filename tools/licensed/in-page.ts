/** The little of Foundry that this tool uses in a page. None of it is particular to the practice table. */

export interface Document {
  readonly id: string;
  readonly name?: string;
  readonly active?: boolean;
  readonly _stats?: { readonly lastModifiedBy?: string | null };
  toObject(): Record<string, unknown>;
  update(changes: object, options?: object): Promise<unknown>;
  delete(): Promise<unknown>;
}

export interface Collection<Entry = Document> {
  readonly documentName: string;
  readonly contents: Entry[];
  get(id: string): Entry | undefined;
}

export interface User extends Document {
  readonly name: string;
  readonly isGM: boolean;
}

export interface Message extends Document {
  readonly content: string;
}

interface Combat extends Document {
  readonly flags: { readonly staredown?: { readonly records?: Record<string, { readonly text: string }> } };
}

interface Package {
  readonly id: string;
  readonly version: string;
  readonly active?: boolean;
}

export interface Application {
  readonly element: HTMLElement;
  render(options?: object): Promise<unknown>;
  close(): Promise<unknown>;
}

export interface Game {
  readonly version: string;
  readonly release: { readonly generation: number };
  readonly world: { readonly title: string };
  readonly i18n: { localize(key: string): string };
  readonly system: Package;
  readonly modules: Collection<Package>;
  readonly user: User;
  readonly users: Collection<User>;
  readonly collections: Collection<Collection>;
  readonly messages: Collection<Message>;
  readonly combats: Collection<Combat>;
  readonly scenes: Collection<Document & { readonly tokens: Collection }>;
  readonly settings: {
    readonly storage: Map<string, Collection>;
    readonly menus: Map<string, { readonly type: new () => Application }>;
  };
  readonly staredown: {
    declare(who: string, choice: object): Promise<void>;
    view(who: string): { readonly self?: { readonly awaited: boolean } } | null;
  };
}

export interface Ui {
  readonly chat: Application & { activate(): void };
  readonly combat: Application & { activate(): void; readonly viewed: Document | null };
  readonly sidebar: { expand(): void };
}

export interface Foundry {
  readonly applications: {
    readonly instances: Map<string, Partial<Application>>;
  };
  readonly nue: { readonly Tour: { readonly activeTour: { exit(): void } | null } };
}

export interface HookBus {
  on(hook: string, listener: (subject: Message) => unknown): number;
}

export interface MessageClass {
  create(data: object, options?: object): Promise<Message>;
}
