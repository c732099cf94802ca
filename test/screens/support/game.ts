/** The little of Foundry that view models read, made from one tab of the table in memory. */
import { NpcData } from "../../../src/foundry/data/actors";
import { world } from "../../../src/foundry/session/world";
import { forgetOrders } from "../../../src/foundry/tracker/order";
import { stringsOf } from "../../../tools/build/languages";
import { Collection } from "../../../tools/practice/client/collection";
import { Localization } from "../../../tools/practice/client/i18n";
import { getProperty } from "../../../tools/practice/common/objects";
import type { Browser } from "../../../tools/simulation/browser";
import type { Table } from "../../referee/table";

export const i18n = Object.assign(new Localization(), { translations: stringsOf("en") });

const collectionOf = (documents) => new Collection(documents.map((document) => [document.id, document]));

const instanceOf = (type, fields) => Object.assign(Object.create(type.prototype), fields);

/** Makes the globals those of this user's browser, as things stand now. */
export function sitAs(table: Table, { user, tab, documents }: Browser, memoryOf: (key: string) => object) {
  const actors = [...documents.actors].map(([uuid, { owners, statuses, stats }]) => {
    const isOwner = user.gm || owners.includes(user.id);
    return instanceOf(Actor, {
      ...{ id: uuid, uuid, isOwner, visible: isOwner, testUserPermission: () => isOwner },
      ...{ statuses: new Set(statuses), items: collectionOf([]), system: stats ? instanceOf(NpcData, {}) : {} },
    });
  });
  const scene = { id: "scene", tokens: collectionOf([]) };
  for (const [uuid, token] of documents.tokens) {
    const actor = actors.find(({ id }) => id === token.actor);
    const fields = { id: uuid, uuid, parent: scene, actor, actorId: token.actor, isOwner: actor?.isOwner };
    scene.tokens.set(uuid, instanceOf(TokenDocument, fields));
  }
  const combats = [...documents.combats].map(([id, { round, members }]) => {
    const turns = members.map((uuid) => {
      const token = scene.tokens.get(uuid);
      return { id: uuid, tokenId: uuid, token, isOwner: token?.isOwner };
    });
    return { id, round, turns, combatants: collectionOf(turns) };
  });
  const users = [
    ...[...documents.actors.values()].flatMap(({ owners }) => owners.map((id) => ({ id, name: id, active: false }))),
    ...[...table.server.browsers].map(({ user: { id, gm } }) => ({ id, name: id, isGM: gm, active: true })),
  ];

  globalThis.game = {
    ready: true,
    release: { generation: 13 },
    system: { id: "staredown" },
    i18n,
    modules: new Map(),
    settings: { get: (_package, key) => ({ keysSaved: "", hintsSeen: "", ...documents.settings })[key] },
    user: { id: user.id, isGM: user.gm, targets: [] },
    users: collectionOf(users),
    actors: collectionOf(actors),
    scenes: Object.assign(collectionOf([scene]), { current: scene }),
    combats: collectionOf(combats),
    combat: combats.at(-1),
    messages: collectionOf([...documents.messages.keys()].map((id) => ({ id, rolls: [] }))),
    inNode: {
      tab,
      memoryOf,
      hitPointsOf: (uuid) => documents.figure(uuid).hitPoints,
      documents: collectionOf([...actors, ...scene.tokens]),
    },
  };
  globalThis.canvas = { ready: false };
  globalThis.ui = { chat: {}, sidebar: {} };
  globalThis.CONFIG = { specialStatusEffects: { DEFEATED: "defeated" } };
  Object.assign(foundry, { utils: { getProperty } });
  Object.assign(
    world,
    documents.world(() => table.server.connectedUsers()),
  );
  forgetOrders();
}
