import { changed } from "../base/changes";
import { reindexCombat } from "../base/combatants";
import { fetchAll, fetchUsers, type ListedMessage, listMessages } from "./database";
import { announceChange } from "./record-store";

// Foundry does not send a browser what it missed while it was cut off. This fetches what a staredown or a fight reads,
// and puts it into this browser's own collections. Nothing here is written to the server.

interface Fetched {
  readonly id: string | null;
  readonly _source: object;
  toObject(): object;
  updateSource(changes: object, options: { recursive: boolean }): unknown;
}

interface Held<Document extends Fetched> extends Iterable<Document> {
  get(id: string): Document | undefined;
  set(id: string, document: Document): unknown;
  delete(id: string): unknown;
}

interface ChatLog {
  postOne(message: ChatMessage, options: { notify: boolean }): Promise<void>;
  updateMessage(message: ChatMessage): Promise<void>;
  deleteMessage(id: string): Promise<void>;
}

export async function fetchMissed(): Promise<void> {
  merge<User>(game.users, await fetchUsers());
  // Each answer is put in as it arrives, so that it keeps its place among the changes that are broadcast meanwhile.
  await Promise.all([
    fetchAll(Setting.implementation).then((settings) => merge(worldSettings(), settings)),
    fetchAll(Actor.implementation).then((actors) =>
      merge<Actor>(game.actors, actors).forEach((actor) => actor.render()),
    ),
    fetchCombats().then(fetchTokens),
    fetchMessages(),
  ]);
  rebuildTokenActors();
  void ui.combat.render();
  changed({ kind: "world" });
}

async function fetchCombats(): Promise<void> {
  for (const combat of merge<Combat>(game.combats, await fetchAll(Combat.implementation))) {
    // Foundry lists the turns afresh only when it hears of a change itself.
    combat.setupTurns();
    reindexCombat(combat);
    announceChange(combat, "other");
    changed({ kind: "encounter", id: combat.id ?? "" });
  }
  const { viewed } = ui.combat;
  if (!viewed || !game.combats.has(viewed.id ?? "")) ui.combat.viewed = game.combats.active ?? null;
}

function scenesInPlay(): string[] {
  const fought = game.combats.contents.flatMap((combat) => combat.combatants.map(({ sceneId }) => sceneId));
  return [...new Set([game.scenes.current?.id, game.scenes.active?.id, ...fought])].flatMap((id) => id ?? []);
}

/** An unlinked token's actor is a copy, which does not follow a change to the token's data or to its base actor's. */
function rebuildTokenActors(): void {
  const tokens = scenesInPlay().flatMap((id) => game.scenes.get(id)?.tokens.contents ?? []);
  for (const token of tokens) if (token.actor?.isToken) token.delta?.updateSyntheticActor();
}

/** An unlinked token holds its own wounds. */
async function fetchTokens(): Promise<void> {
  for (const fetched of await fetchAll(Scene.implementation, { query: { _id__in: scenesInPlay() } })) {
    const scene = game.scenes.get(fetched.id ?? "");
    const { tokens } = fetched.toObject();
    if (!scene)
      game.scenes.set(fetched.id ?? "", fetched as Scene.Stored); // It came from the database.
    else if (JSON.stringify(tokens) !== JSON.stringify(scene.toObject().tokens)) {
      scene.updateSource({ tokens }, { recursive: false });
      if (scene.isView && canvas.ready) void canvas.draw();
    }
  }
}

/** The log may be long, so it is listed first, and only what has changed is fetched. */
async function fetchMessages(): Promise<void> {
  const listed = await listMessages();
  const kept = new Set(listed.map(({ _id }) => _id));
  for (const message of game.messages.filter(({ id }) => !kept.has(id))) {
    game.messages.delete(message.id);
    announceChange(message, "other");
    void chatLog().deleteMessage(message.id);
  }
  const isOutOfDate = ({ _id, _stats }: ListedMessage): boolean =>
    !game.messages.has(_id) || (game.messages.get(_id)?._stats.modifiedTime ?? 0) !== (_stats?.modifiedTime ?? 0);
  const ids = listed.filter(isOutOfDate).map(({ _id }) => _id);
  if (ids.length === 0) return;
  const fetched = await fetchAll(ChatMessage.implementation, { query: { _id__in: ids } });
  for (const message of fetched.sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0))) {
    const isNew = !game.messages.has(message.id ?? "");
    const held = put<ChatMessage>(game.messages, message) ?? message;
    announceChange(held, "other");
    changed({ kind: "card", id: held.id ?? "" });
    void (isNew ? chatLog().postOne(held, { notify: true }) : chatLog().updateMessage(held));
  }
}

function worldSettings(): Held<Setting> {
  // The Foundry types allow for the other scope's storage, which is the browser's.
  return game.settings.storage.get("world") as Held<Setting>;
}

function chatLog(): ChatLog {
  const log: object = ui.chat;
  // The v13 types describe none of the chat log's members.
  return log as ChatLog;
}

/** Makes a collection match the server's. Gives those that were added, changed or deleted. */
function merge<Document extends Fetched>(held: Held<Document>, fetched: readonly Document[]): Document[] {
  const ids = new Set(fetched.map(({ id }) => id));
  const deleted = [...held].filter(({ id }) => !ids.has(id));
  for (const { id } of deleted) held.delete(id ?? "");
  return [...deleted, ...fetched.flatMap((document) => put(held, document) ?? [])];
}

/** A document that is held already stays the same object, as windows point to it. Undefined if it was up to date. */
function put<Document extends Fetched>(held: Held<Document>, fetched: Document): Document | undefined {
  const own = held.get(fetched.id ?? "");
  if (own && JSON.stringify(own._source) === JSON.stringify(fetched._source)) return undefined;
  if (own) own.updateSource(fetched.toObject(), { recursive: false });
  else held.set(fetched.id ?? "", fetched);
  return own ?? fetched;
}
