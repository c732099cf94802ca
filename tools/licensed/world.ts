/** Notes how a world stands, and puts it back. Both are done in a tab in which Staredown does not run. */
import type { Page } from "playwright-core";
import { PACKAGE_ID } from "../paths";
import type { Game } from "./in-page";

declare const game: Game;

interface Entry {
  readonly type: string;
  readonly id: string;
  readonly name: string;
  readonly isActive: boolean;
  readonly writer: string | null;
  /** Its data, less who wrote it and when. */
  readonly json: string;
}

export interface Survey {
  readonly title: string;
  readonly foundry: string;
  /** The game system, and then the modules that are switched on. */
  readonly packages: readonly { readonly id: string; readonly version: string }[];
  readonly self: string;
  readonly users: readonly { id: string; name: string; isGM: boolean; isConnected: boolean }[];
  readonly documents: readonly Entry[];
  /** Those that a run can change. */
  readonly settings: readonly { readonly id: string; readonly key: string; readonly value: unknown }[];
}

/** All that a run creates, in the order in which it can be deleted. */
const CREATED = ["Combat", "ChatMessage", "Scene", "Actor"];

export function survey(page: Page): Promise<Survey> {
  return page.evaluate((ours) => {
    const contents = game.collections.contents.filter(
      ({ documentName }) => !["User", "Setting", "FogExploration"].includes(documentName),
    );
    const settings = (game.settings.storage.get("world")?.contents ?? []).map((setting) => {
      const { key, value } = setting.toObject();
      return { id: setting.id, key: String(key), value };
    });
    const packages = [game.system, ...game.modules.contents.filter(({ active }) => active)];
    return {
      title: game.world.title,
      foundry: game.version,
      packages: packages.map(({ id, version }) => ({ id, version })),
      self: game.user.id,
      users: game.users.contents.map(({ id, name, isGM, active }) => ({ id, name, isGM, isConnected: !!active })),
      documents: contents.flatMap(({ documentName, contents: documents }) =>
        documents.map((document) => {
          const { _stats, ...data } = document.toObject();
          return {
            type: documentName,
            id: document.id,
            name: String(data.name || document.id),
            isActive: data.active === true,
            writer: document._stats?.lastModifiedBy ?? null,
            json: JSON.stringify(data),
          };
        }),
      ),
      // A round of combat moves the world's clock.
      settings: settings.filter(({ key }) => key.startsWith(`${ours}.`) || key === "core.time"),
    };
  }, PACKAGE_ID);
}

/** "2 Actor, 1 Scene". */
export function tally(documents: readonly Entry[]): string {
  const types = [...new Set(documents.map(({ type }) => type))];
  return types.map((type) => `${documents.filter((one) => one.type === type).length} ${type}`).join(", ");
}

const sameIn = ({ documents }: Survey, { type, id }: Entry): Entry | undefined =>
  documents.find((one) => one.type === type && one.id === id);

const named = ({ type, name }: Entry): string => `${type} "${name}"`;

/** One write that puts something back. Without `changes` it deletes. */
interface Repair {
  readonly type: string;
  readonly id: string;
  readonly what: string;
  readonly changes?: object;
}

function repairsOf(before: Survey, now: Survey, writers: readonly string[]): Repair[] {
  // What someone else has come in and made is theirs.
  const made = now.documents.filter((one) => !sameIn(before, one) && writers.includes(one.writer ?? ""));
  const deletions = CREATED.flatMap((type) => made.filter((one) => one.type === type));
  const displaced = before.documents.filter((one) => one.isActive && sameIn(now, one)?.isActive === false);
  const settings = now.settings.flatMap(({ id, key, value }): Repair[] => {
    const was = before.settings.find((one) => one.id === id);
    if (was && was.value === value) return [];
    return [{ type: "Setting", id, what: `the setting ${key}`, changes: was && { value: was.value } }];
  });
  return [
    ...deletions.map((one) => ({ type: one.type, id: one.id, what: named(one) })),
    ...displaced.map((one) => ({ type: one.type, id: one.id, what: named(one), changes: { active: true } })),
    ...settings,
  ];
}

/** `page` is a GM's, and `writers` are the users of the run. It throws if anything of the run's is left. */
export async function putBack(page: Page, before: Survey, writers: readonly string[]): Promise<string> {
  const repairs = repairsOf(before, await survey(page), writers);
  await page.evaluate(async (all) => {
    for (const { type, id, changes } of all) {
      const collection = type === "Setting" ? game.settings.storage.get("world") : game.collections.get(type);
      const document = collection?.get(id);
      // One that is refused is named below, and must not hold up the rest.
      await (changes ? document?.update(changes) : document?.delete())?.catch(console.warn);
    }
  }, repairs);

  const after = await survey(page);
  const left = repairsOf(before, after, writers).map(({ what }) => what);
  if (left.length > 0) throw new Error(`Foundry would not delete or restore these: ${left.join(", ")}.`);
  const changed = before.documents.filter((one) => sameIn(after, one)?.json !== one.json);
  const added = after.documents.filter((one) => !sameIn(before, one));
  const different = [...changed, ...added].map(named).join(", ");
  const done = `${repairs.length} documents and settings were deleted or restored.`;
  return different ? `${done} These also changed while it ran, and were left as they are: ${different}.` : done;
}
