import characters from "../../packs/characters.json";
import { FORMAT } from "../../src/referee/storage/migrations";
import { ATTRIBUTES, SKILLS, STARTING_STORY_POINTS, type Attributes } from "../../src/rules/character";
import { recordOf } from "../../src/rules/lists";
import type { Kind } from "../paths";
import { iconPath, idOf, lookUp, paragraph, subType, type DocumentData } from "./documents";
import { isWeapon, itemData } from "./items";
import { textsOf } from "./texts";

interface ActorSource {
  /** A proper name. Any other is in the language files. */
  readonly name?: string;
  readonly type: string;
  readonly attributes: Attributes;
  readonly skills: Readonly<Record<string, number>>;
  /** The first weapon is readied. */
  readonly items: readonly string[];
  readonly mind?: string;
}

export interface ActorData extends DocumentData {
  readonly prototypeToken: object;
}

const ACTORS: Readonly<Record<string, ActorSource>> = characters;
const DISPOSITION = { friendly: 1, hostile: -1 };
const NAME_ON_HOVER = 30;

export function actorData(kind: Kind, key: string, language = "en"): ActorData {
  const { name: properName = key, type, attributes, skills, items, mind = "person" } = lookUp(ACTORS, key);
  const { name = properName, biography } = lookUp(textsOf(language).CONTENT.Character, key);
  const pc = type === "character";
  const img = iconPath(kind, `portraits/${key}`);
  const weapon = items.find(isWeapon);
  return {
    _id: idOf(key),
    name,
    type: subType(kind, type),
    img,
    system: {
      format: FORMAT,
      attributes: recordOf(ATTRIBUTES, (attribute) => ({ full: attributes[attribute], lost: 0 })),
      skills: { ...recordOf(SKILLS, () => 0), ...skills },
      lethal: 0,
      stun: 0,
      storyPoints: STARTING_STORY_POINTS[pc ? "character" : "npc"],
      usualStoryPoints: STARTING_STORY_POINTS[pc ? "character" : "npc"],
      ledger: [],
      mentalStrengthOverride: null,
      readied: weapon ? idOf(weapon) : "",
      biography: paragraph(biography),
      ...(!pc && { stance: "attack", mind, temperament: "none" }),
    },
    items: items.map((item) => itemData(kind, item, language)),
    prototypeToken: {
      name,
      actorLink: pc,
      disposition: pc ? DISPOSITION.friendly : DISPOSITION.hostile,
      displayName: NAME_ON_HOVER,
      texture: { src: img },
      bar1: { attribute: "condition" },
    },
  };
}

export function allActors(kind: Kind, language = "en"): ActorData[] {
  return Object.keys(ACTORS).map((key) => actorData(kind, key, language));
}
