import equipment from "../../packs/equipment.json";
import expertise from "../../packs/expertise.json";
import traits from "../../packs/traits.json";
import { FORMAT } from "../../src/referee/storage/migrations";
import type { Kind } from "../paths";
import { iconPath, idOf, lookUp, paragraph, subType, type DocumentData } from "./documents";
import { textsOf } from "./texts";

interface ItemSource {
  readonly type: string;
  readonly icon: string;
  readonly system: object;
}

const PACKS: Readonly<Record<string, Record<string, ItemSource>>> = { equipment, traits, expertise };
const ITEMS: Readonly<Record<string, ItemSource>> = { ...equipment, ...traits, ...expertise };

export function isWeapon(key: string): boolean {
  return lookUp(ITEMS, key).type === "weapon";
}

export function itemData(kind: Kind, key: string, language = "en"): DocumentData {
  const { type, icon, system } = lookUp(ITEMS, key);
  const { CONTENT, STAREDOWN } = textsOf(language);
  // A trait with a rule of its own is called what the sheet calls that rule.
  const { name = lookUp(STAREDOWN.Trait, key), description } = lookUp(CONTENT.Item, key);
  return {
    _id: idOf(key),
    name,
    type: subType(kind, type),
    img: iconPath(kind, icon),
    system: { format: FORMAT, ...system, description: paragraph(description) },
  };
}

export function allItems(kind: Kind, pack: string, language = "en"): DocumentData[] {
  return Object.keys(lookUp(PACKS, pack)).map((key) => itemData(kind, key, language));
}
