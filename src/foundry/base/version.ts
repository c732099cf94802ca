import { VISIBILITIES, type Visibility } from "../../referee/model/visibility";
import { t } from "./i18n";

const isV14 = (): boolean => game.release.generation >= 14;

export interface MenuEntry {
  /** A language key. */
  readonly label: string;
  /** Font Awesome classes, such as "fa-solid fa-eye". */
  readonly icon: string;
  readonly visible: (target: HTMLElement) => boolean;
  readonly onClick: (target: HTMLElement) => void;
}

export function menuEntry(entry: MenuEntry): foundry.applications.ux.ContextMenu.Entry<HTMLElement> {
  const { label, visible, onClick } = entry;
  const icon = `<i class="${entry.icon}"></i>`;
  if (!isV14()) return { name: label, icon, condition: visible, callback: onClick };
  const renamed: object = { label, icon, visible, onClick: (_event: Event, target: HTMLElement) => onClick(target) };
  // The Foundry types describe only the v13 keys.
  return renamed as ReturnType<typeof menuEntry>;
}

/** Who this user has chosen to show their rolls to. v13 adds "roll" to each name, and v14's "ic" is public. */
export function visibilityMode(): Visibility {
  const mode: unknown = game.settings.get("core", isV14() ? "messageMode" : "rollMode");
  return VISIBILITIES.find((name) => mode === name || mode === `${name}roll`) ?? "public";
}

/** v13 draws any effect that has a status on its token. v14 has to be told: 2 is "always". */
export function shownOnToken(): object {
  return isV14() ? { showIcon: 2 } : {};
}

/** The id that v14 gives a scene's first level. */
const LEVEL = "defaultLevel0000";

/** v14 keeps a scene's picture on a level. */
export function sceneBackground(src: string): object {
  const background = { src };
  return isV14() ? { levels: [{ _id: LEVEL, name: t("title"), background }], initialLevel: LEVEL } : { background };
}

/** What puts a token on that level. */
export function onBackground(): object {
  return isV14() ? { level: LEVEL } : {};
}

/** The render options that put an application in the same browser window as this element, which v14 can detach. */
export function inWindowOf(element: Element): object {
  const frame = foundry.applications.instances.get(element.closest(".application")?.id ?? "")?.window;
  const windowId: unknown = frame && Reflect.get(frame, "windowId");
  return windowId ? { window: { detached: true, windowId } } : {};
}

/** The part of an update that deletes these keys. v14 has an operator for it, which the v13 types do not know. */
export function deletionOf(keys: readonly string[]): object {
  return Object.fromEntries(keys.map((key) => (isV14() ? [key, Reflect.get(globalThis, "_del")] : [`-=${key}`, null])));
}
