import { type Catalogue, findByName, withRuleTraits } from "../../rules/stat-block/complete";
import type { Vocabulary } from "../../rules/stat-block/vocabulary";
import { itemDataOf } from "../data/items";
import { readPackName } from "../base/pack-names";
import { PACKAGE_ID, packagePath } from "../base/package";
import { blockOfItems } from "./from-documents";

export interface KnownItems {
  readonly catalogue: Catalogue;
  readonly named: (name: string) => Item | undefined;
}

/** The words and the items that a stat block can name. */
export interface Library {
  /** The user's own comes first, or English if we do not have it. */
  readonly vocabularies: readonly [Vocabulary, ...Vocabulary[]];
  /** The items of every language. Where two share a name, that of this language counts. */
  readonly itemsFor: (language: string) => KnownItems;
}

/** Our compendia, then the world's, then the world's own items, so that a GM's version of a trait wins over ours. */
export async function openLibrary(): Promise<Library> {
  const [vocabularies, ours, worlds] = await Promise.all([fetchVocabularies(), packsOf(PACKAGE_ID), packsOf("world")]);
  const inWorld = [...worlds.flatMap(({ items }) => items), ...game.items.filter((item) => item.visible)];
  const gathered = new Map<string, KnownItems>();
  const gather = (language: string): KnownItems => {
    const inOrder = firstOf(vocabularies, language);
    const packed = inOrder
      .toReversed()
      .flatMap((one) => ours.filter(({ name }) => readPackName(name).language === one.language))
      .flatMap(({ items }) => items);
    const items = [...packed, ...inWorld].filter(
      (item): item is Item => item instanceof Item && itemDataOf(item) !== null,
    );
    const known = { catalogue: withRuleTraits(blockOfItems(items), inOrder), named: findByName(items) };
    gathered.set(language, known);
    return known;
  };
  return { vocabularies, itemsFor: (language) => gathered.get(language) ?? gather(language) };
}

function packsOf(owner: string): Promise<{ name: string; items: unknown[] }[]> {
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Item" && pack.visible && pack.collection.startsWith(`${owner}.`),
  );
  return Promise.all(packs.map(async (pack) => ({ name: pack.metadata.name, items: await itemsIn(pack) })));
}

/** Foundry keeps what it has fetched up to date for a few minutes, but `getDocuments` asks the server all the same. */
async function itemsIn(pack: CompendiumCollection.Any): Promise<unknown[]> {
  return pack.size === pack.index.size ? pack.contents : await pack.getDocuments();
}

/** Foundry loads only the user's language, so the build gathers the words of them all. */
async function fetchVocabularies(): Promise<Library["vocabularies"]> {
  const response = await fetch(packagePath("stat-blocks/vocabularies.json"));
  const [first, ...rest] = firstOf(firstOf((await response.json()) as Vocabulary[], "en"), game.i18n.lang);
  if (!first) throw new Error("vocabularies.json holds no language.");
  return [first, ...rest];
}

function firstOf(vocabularies: readonly Vocabulary[], language: string): Vocabulary[] {
  return vocabularies.toSorted((a, b) => Number(b.language === language) - Number(a.language === language));
}
