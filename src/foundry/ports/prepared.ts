import * as v from "valibot";
import { Prepared } from "../../referee/model/prepared";
import { FORMAT, upgrade } from "../../referee/storage/migrations";
import { plainText } from "../../rules/number-text";
import { unlessCutOff } from "../base/connection";
import { t } from "../base/i18n";
import { PACKAGE_ID, packagePath } from "../base/package";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** By id, each as JSON of its own, so that one that cannot be read is carried along untouched. */
    "staredown.prepared": Record<string, string>;
  }
}

export type Readable = { readonly id: string; readonly state: "ok" } & Prepared;
export type Listed = Readable | { readonly id: string; readonly state: "damaged" | "newer" };

/** Oldest first. */
export function allPrepared(): Listed[] {
  return Object.entries({ ...game.settings.get(PACKAGE_ID, "prepared") }).map(([id, json]): Listed => {
    const upgraded = upgrade("prepared", json);
    if (upgraded.state !== "ok") return { id, state: upgraded.state };
    const parsed = v.safeParse(Prepared, upgraded.data);
    return parsed.success ? { id, state: "ok", ...parsed.output } : { id, state: "damaged" };
  });
}

export function readablePrepared(): Readable[] {
  return allPrepared().filter((one) => one.state === "ok");
}

/** By its id, or by its name in any case and spacing. */
export function findPrepared(wanted: string): Listed | undefined {
  const plain = (name: string): string => plainText(name).normalize().replace(/\s+/g, " ").trim().toLowerCase();
  const all = allPrepared();
  return (
    all.find(({ id }) => id === wanted) ?? all.find((one) => one.state === "ok" && plain(one.name) === plain(wanted))
  );
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** With null it is deleted. False once the GM has been told that the write failed. */
export function storePrepared(id: string, prepared: Prepared | null): Promise<boolean> {
  // The setting is replaced whole, so each write must start from the one before.
  const stored = lastWrite
    .then(() => unlessCutOff(write(id, prepared)))
    .then(
      () => true,
      (error: unknown) => {
        console.warn(error);
        ui.notifications.error(t("Prepared.notSaved"));
        return false;
      },
    );
  lastWrite = stored;
  return stored;
}

async function write(id: string, prepared: Prepared | null): Promise<void> {
  const before = findPrepared(id);
  const all = new Map(Object.entries({ ...game.settings.get(PACKAGE_ID, "prepared") }));
  if (prepared) all.set(id, JSON.stringify({ format: FORMAT, ...v.parse(Prepared, prepared) }));
  else all.delete(id);
  await game.settings.set(PACKAGE_ID, "prepared", Object.fromEntries(all));

  const macro = findMacro(id);
  if (!prepared) await macro?.delete();
  else if (before?.state === "ok" && before.name !== prepared.name) await macro?.update({ name: prepared.name });
}

/** Scripts name it by its id, which a new name does not change. */
export function scriptFor(call: "startPrepared" | "spring", id: string): string {
  return `await game.${PACKAGE_ID}.${call}("${id}");`;
}

function findMacro(id: string): Macro.Stored | undefined {
  return game.macros.find(({ command }) => command === scriptFor("startPrepared", id));
}

/** The macro that starts it, made when first needed. Foundry runs one from the hotbar, and from a link in any text. */
export async function macroFor({ id, name }: Readable): Promise<Macro.Stored | undefined> {
  const [img, command] = [packagePath("icons/staredown.svg"), scriptFor("startPrepared", id)];
  return findMacro(id) ?? (await Macro.implementation.create({ name, img, command, type: "script" }));
}
