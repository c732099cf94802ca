import { io } from "socket.io-client";
import type { Data } from "../common/objects";
import { COLLECTIONS, type Outcome, type Welcome } from "../common/protocol";
import { installAudio } from "./audio";
import { Collection } from "./collection";
import { Combats, Scenes, Users, WorldCollection } from "./collections";
import { CompendiumCollection } from "./compendium";
import { documentConfig } from "./config";
import { game } from "./game";
import { DOCUMENTS, installGlobals } from "./globals";
import { Hooks } from "./hooks";
import { Localization } from "./i18n";
import { Keybindings } from "./keybindings";
import { receive } from "./receive";
import { Settings } from "./settings";
import { request } from "./socket";
import { installUi, renderUi } from "./ui/index";
import { VideoHelper } from "./video";
import { views } from "./views";

const BUILDS = { 13: 351, 14: 363 };

/** The way to copy that is left on plain HTTP. */
function copyPlainText(text: string): Promise<void> {
  const copy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", copy, { once: true });
  document.execCommand("copy");
  return Promise.resolve();
}

function createGame(data: Welcome): void {
  const { generation, userId, world, documentTypes } = data;
  const version = `${generation}.${BUILDS[generation]}`;
  Object.assign(game, {
    ...{ data, userId, world, documentTypes, version, ready: false },
    release: { generation, build: BUILDS[generation], version },
    system: data.system.manifest,
    modules: new Collection(data.modules.map(({ manifest }) => [manifest.id, { ...manifest, active: true }])),
    i18n: new Localization(),
    settings: new Settings(),
    keybindings: new Keybindings(),
    clipboard: { copyPlainText },
    video: new VideoHelper(),
    collections: new Collection(),
    packs: new Collection(),
  });
  Object.defineProperty(game, "combat", { get: () => views.viewedCombat() });
}

function registerCoreSettings(): void {
  const defaults: Data = {
    language: "en",
    noCanvas: false,
    uiConfig: { colorScheme: { applications: "dark", interface: "dark" } },
    rollMode: "publicroll",
    ...(game.release.generation >= 14 && { messageMode: "public" }),
  };
  for (const [key, value] of Object.entries(defaults)) game.settings.register("core", key, { default: value });
  installAudio();
  game.settings.register("core", "compendiumConfiguration", { scope: "world", default: {} });
}

function localizeModels(): void {
  for (const { documentName } of Object.values(DOCUMENTS)) {
    for (const model of Object.values(documentConfig(documentName).dataModels)) {
      if (model) Localization.localizeDataModel(model);
    }
  }
}

function loadDocuments({ documents, packs, activeUsers }: Welcome): void {
  const special: Record<string, typeof Users | typeof Scenes | typeof Combats> = {
    User: Users,
    Scene: Scenes,
    Combat: Combats,
  };
  for (const [type, name] of Object.entries(COLLECTIONS)) {
    const collection = new (documentConfig(type).collection ?? special[type] ?? WorldCollection)(type);
    game.collections.set(type, collection);
    if (type !== "Setting") Object.assign(game, { [name]: collection });
  }
  for (const { metadata, index } of packs) game.packs.set(metadata.id, new CompendiumCollection(metadata, index));
  for (const collection of game.collections) {
    collection.load(documents[collection.documentName] ?? []);
    if (collection.documentName === "User") Object.assign(game, { user: game.users.get(game.userId) });
  }
  for (const user of game.users) user.active = activeUsers.includes(user.id);
  game.scenes.viewedId = game.scenes.active?.id;
}

function setPresence(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user || user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

/**
 * Holds back what the server sends until the returned function is called.
 * What it sends while this browser is disconnected is lost, and is not sent again.
 */
function listen(): () => void {
  let backlog: (() => void)[] | undefined = [];
  const on = <A extends unknown[]>(event: string, handle: (...args: A) => unknown): void => {
    game.socket.on(event, (...args: A) => void (backlog ? backlog.push(() => handle(...args)) : handle(...args)));
  };
  on("modifyDocument", (outcome: Outcome) => receive(outcome));
  on("userConnected", setPresence);
  on("userActivity", (userId: string, activity: Data) =>
    Hooks.callAll("userActivity", game.users.get(userId), activity),
  );
  return () => {
    const waiting = backlog ?? [];
    backlog = undefined;
    for (const handle of waiting) handle();
  };
}

function runScript(src: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`The script ${src} was not found.`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

async function start(): Promise<void> {
  game.socket = io({ transports: ["websocket"], reconnectionDelay: 200, reconnectionDelayMax: 1000 });
  const catchUp = listen();
  const data = await request<Welcome>("join", null);
  const packages = [data.system, ...data.modules];
  createGame(data);
  installGlobals();
  registerCoreSettings();
  installUi();
  if (data.system.isThirdParty) (await import("./third-party/index")).makeRoomForSystem();
  // Foundry runs the packages' scripts before it has a game.
  Object.assign(globalThis, { game: {} });
  for (const { path, manifest } of packages) {
    for (const script of manifest.scripts ?? []) await runScript(`/${path}/${script}`);
    for (const script of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/${path}/${script}`);
  }
  Object.assign(globalThis, { game });
  Hooks.callAll("init");
  game.keybindings.listen();
  await game.i18n.initialize(packages);
  localizeModels();
  Hooks.callAll("i18nInit");
  loadDocuments(data);
  Hooks.callAll("setup");
  await renderUi();
  catchUp();
  game.ready = true;
  Hooks.callAll("ready");
}

// Not awaited: the script that is loaded for a third party's system imports from this one, and would wait for it.
void start();
