import type { Attribute, Bonus, Skill, Trait, TRAIT_GRADES, TRAIT_KINDS } from "../character";

/** A paste past either limit is refused before it is read. */
export const PASTE_LIMITS = { characters: 200_000, blocks: 100 } as const;

export type BlockBonus = Pick<Bonus, "value" | "to" | "always">;

// In the items below, a null is something that the text does not say.

export interface BlockTrait {
  readonly name: string;
  readonly kind: (typeof TRAIT_KINDS)[number] | null;
  readonly grade: (typeof TRAIT_GRADES)[number] | null;
  readonly rating: number | null;
  readonly rule: Trait | null;
  readonly bonus: BlockBonus | null;
  /** It takes nothing from a compendium's entry of the same name. */
  readonly asWritten: boolean;
  readonly armour: number | null;
  readonly defenceModifier: number | null;
  readonly leverage: number | null;
  readonly note: string;
}

export interface BlockWeapon {
  readonly name: string;
  readonly damage: string | null;
  readonly ranged: boolean | null;
  readonly imprecise: boolean | null;
  readonly readied: boolean;
  readonly note: string;
}

export interface BlockGear {
  readonly name: string;
  readonly gadget: boolean;
  readonly quantity: number | null;
  readonly bonus: BlockBonus | null;
  readonly asWritten: boolean;
  readonly storyPoints: number | null;
  readonly armour: number | null;
  readonly note: string;
}

export interface BlockExpertise {
  readonly name: string;
  readonly skill: Skill;
  /** The moves and tricks that it covers, as written. */
  readonly covers: readonly string[];
  readonly asWritten: boolean;
  readonly note: string;
}

/** Something that was read in one way and could have been meant in another, or could not be read at all. */
export interface Doubt {
  readonly kind:
    | "twice"
    | "unclear"
    | "tooHigh"
    | "range"
    | "conflict"
    | "unclosed"
    | "joined"
    | "parted"
    | "inNote"
    | "rivalName"
    | "oddName"
    | "numberAsName"
    | "numberAsDamage"
    | "traitAsWeapon"
    | "weaponAsLine"
    | "twoLanguages";
  readonly text: string;
}

/** One character as a text describes them. What it does not give is null or absent. */
export interface StatBlock {
  name: string;
  readonly attributes: Partial<Record<Attribute, number>>;
  readonly skills: Partial<Record<Skill, number>>;
  storyPoints: number | null;
  techLevel: number | null;
  mentalStrength: number | null;
  /** The goal, and what only our own blocks say: type, mind, temperament and stance. */
  readonly fields: Partial<Record<"goal" | "type" | "mind" | "temperament" | "stance", string>>;
  readonly traits: BlockTrait[];
  readonly expertise: BlockExpertise[];
  readonly weapons: BlockWeapon[];
  readonly gear: BlockGear[];
  /** What an NPC says when it plays itself. */
  readonly lines: string[];
  /** Paragraphs under Background and the like. */
  readonly biography: string[];
  /** Text that was not understood. */
  readonly unread: string[];
  readonly doubts: Doubt[];
}

export function emptyBlock(name: string): StatBlock {
  const lists = { traits: [], expertise: [], weapons: [], gear: [], lines: [], biography: [], unread: [], doubts: [] };
  const numbers = { storyPoints: null, techLevel: null, mentalStrength: null };
  return { name, attributes: {}, skills: {}, fields: {}, ...numbers, ...lists };
}
