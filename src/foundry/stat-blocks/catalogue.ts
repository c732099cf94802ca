import { type Catalogue, findByName } from "../../rules/stat-block/complete";
import { itemDataOf } from "../data/items";
import { PACKAGE_ID } from "../base/package";
import { blockOfItems } from "./from-documents";

export interface KnownItems {
  readonly catalogue: Catalogue;
  readonly named: (name: string) => Item | undefined;
}

/** Our compendia, then the world's, then the world's own items, so that a GM's version of a trait wins over ours. */
export async function knownItems(): Promise<KnownItems> {
  const packs = [PACKAGE_ID, "world"].flatMap((owner) =>
    game.packs.filter(
      (pack) => pack.documentName === "Item" && pack.visible && pack.collection.startsWith(`${owner}.`),
    ),
  );
  const packed: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const items = [...packed, ...game.items.filter((item) => item.visible)].filter(
    (item): item is Item => item instanceof Item && itemDataOf(item) !== null,
  );
  return { catalogue: blockOfItems(items), named: findByName(items) };
}
