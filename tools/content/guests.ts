import characters from "../../packs/characters.json";
import equipment from "../../packs/equipment.json";
import { FORMAT } from "../../src/referee/storage/migrations";
import { type Attributes, mentalStrength } from "../../src/rules/character";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { PACKAGE_ID } from "../paths";
import { actorData } from "./actors";
import { lookUp } from "./documents";
import { isWeapon } from "./items";

const ACTORS: Readonly<Record<string, { attributes: Attributes; items: readonly string[] }>> = characters;
const EQUIPMENT: Readonly<Record<string, { system: object }>> = equipment;

/** One of our characters for another game system's world. It has no type yet, and a profile in place of a sheet. */
export function guestData(key: string, language: string): object {
  const { _id, name, img, prototypeToken } = actorData("module", key, language);
  const { attributes, items } = lookUp(ACTORS, key);
  const weapon = items.find(isWeapon);
  const facts = {
    mentalStrength: mentalStrength(attributes, null, DEFAULT_TUNING),
    armour: 0,
    ...Object.fromEntries(["cool", "fearless", "coward"].map((trait) => [trait, items.includes(trait)])),
    ...(weapon && lookUp(EQUIPMENT, weapon).system),
  };
  const rows = Object.fromEntries(Object.entries(facts).map(([row, fact]) => [row, asFormula(fact)]));
  return {
    _id,
    name,
    img,
    prototypeToken: { ...prototypeToken, bar1: undefined },
    flags: { [PACKAGE_ID]: { profile: JSON.stringify({ format: FORMAT, rows }) } },
  };
}

function asFormula(fact: string | number | boolean): string {
  if (typeof fact === "boolean") return fact ? "yes" : "no";
  return String(fact);
}
