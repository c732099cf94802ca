/** Lets `src/foundry` load in Node. What differs from user to user is read from `game`, which `sitAs` puts in place. */
import Handlebars from "handlebars";
import { vi } from "vitest";

/** Stands for any of Foundry's classes, which our modules extend or take apart as they load. */
const anyClass = () =>
  new Proxy(class {}, { get: (target, key) => (typeof key === "symbol" || key in target ? target[key] : anyClass()) });

globalThis.Handlebars = Handlebars;
for (const name of ["foundry", "Actor", "TokenDocument"]) globalThis[name] ??= anyClass();

vi.mock("../../../src/foundry/base/package", async (original) => ({ ...(await original()), isSystem: true }));

vi.mock("../../../src/foundry/session/session", () => ({
  tab: () => game.inNode.tab,
  records: () => game.inNode.tab.views.records,
  latestRecords: () => game.inNode.tab.views.records,
  knownOf: (combat, staredown) => game.inNode.tab.views.ofStaredown(combat, staredown),
}));

vi.mock("../../../src/foundry/base/documents", async (original) => ({
  ...(await original()),
  documentOf: (uuid) => game.inNode.documents.get(uuid) ?? null,
  actorOf: (uuid) => game.inNode.documents.get(uuid)?.actor ?? game.inNode.documents.get(uuid) ?? null,
}));

vi.mock("../../../src/foundry/ports/hit-points", () => ({
  hitPointsOf: ({ uuid }) => ({ left: () => [game.inNode.hitPointsOf(uuid)] }),
}));

vi.mock("../../../src/foundry/ui/memory", () => ({ memoryOf: (key) => game.inNode.memoryOf(key) }));

vi.mock("../../../src/foundry/ui/widget", async (original) => ({
  ...(await original()),
  mount: (root, widget) => ((root.widget = widget), () => {}),
}));
