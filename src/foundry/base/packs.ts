import { packName, readPackName } from "./pack-names";
import { PACKAGE_ID } from "./package";

/** The sidebar lists each of our compendia once: in the user's language, or else in English. Links to the others work. */
export function registerPacks(): void {
  Hooks.on("renderCompendiumDirectory", (_directory: unknown, element: HTMLElement) => {
    const prefix = `${PACKAGE_ID}.`;
    for (const row of element.querySelectorAll<HTMLElement>(`[data-pack^="${prefix}"]`)) {
      const name = row.dataset.pack?.slice(prefix.length) ?? "";
      const { subject } = readPackName(name);
      const own = packName(subject, game.i18n.lang);
      if (name !== (game.packs.has(prefix + own) ? own : subject)) row.remove();
    }
  });
}
