import { PACKAGE_ID } from "../base/package";

const isOurs = (type: unknown): boolean => String(type).startsWith(`${PACKAGE_ID}.`);

/**
 * A manifest cannot declare types for one host alone, and other hosts may throw on ours. So they are left out of the
 * list from which Create dialogs and browsers are made, unless this world already uses them. They stay valid.
 */
export function hideOwnTypes(): void {
  if (usesOwnTypes()) return;
  for (const documentClass of [Actor.implementation, Item.implementation, Actor, Item]) {
    const theirs = documentClass.TYPES.filter((type) => !isOurs(type));
    Object.defineProperty(documentClass, "TYPES", { get: () => [...theirs], configurable: true });
  }
}

function usesOwnTypes(): boolean {
  const carried = game.actors.contents.flatMap(({ items }) => items.contents);
  const packed = game.packs.contents.flatMap(({ index }) => index.contents);
  return [...game.actors, ...game.items, ...carried, ...packed].some((one) => isOurs(Reflect.get(one, "type")));
}
