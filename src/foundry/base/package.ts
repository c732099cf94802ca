export const PACKAGE_ID = "staredown";

/** Both packages ship the same script, and the build writes into each copy which one it is. Unbuilt, it is the module. */
declare const PACKAGE_KIND: "system" | "module" | undefined;

export const isSystem = typeof PACKAGE_KIND === "string" && PACKAGE_KIND === "system";

const kind = isSystem ? "system" : "module";

export const SOCKET_CHANNEL = `${kind}.${PACKAGE_ID}`;

/** The path of one of our files, as Foundry serves it. */
export function packagePath(path: string): string {
  return `${kind}s/${PACKAGE_ID}/${path}`;
}

/** Foundry prefixes the Actor and Item types of a module, but not those of a system. */
export function subType<Name extends string>(name: Name): Name {
  // The Foundry types know our sub-types by their bare names only.
  return (isSystem ? name : `${PACKAGE_ID}.${name}`) as Name;
}

/** Our actors are playable in our own system, and in the one host that has no rules of its own. */
export function offersOurActors(): boolean {
  return isSystem || game.system.id === "worldbuilding";
}

/** In a world of our own system, the module leaves everything to the system. Known from `init` on. */
export function isRedundant(): boolean {
  return !isSystem && game.system.id === PACKAGE_ID;
}
