import { sum } from "./lists";
import type { Tuning } from "./tuning";

export const ATTRIBUTES = ["awareness", "coordination", "ingenuity", "presence", "resolve", "strength"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Readonly<Record<Attribute, number>>;

export const SKILLS = [
  "athletics",
  "convince",
  "craft",
  "fighting",
  "knowledge",
  "marksman",
  "medicine",
  "science",
  "subterfuge",
  "survival",
  "technology",
  "transport",
] as const;
export type Skill = (typeof SKILLS)[number];

export const SCORES = [...ATTRIBUTES, ...SKILLS] as const;
export type Score = Attribute | Skill;

export const TRAIT_KINDS = ["good", "bad", "special"] as const;
export const TRAIT_GRADES = ["minor", "major", "special"] as const;

/** The traits that have rules of their own. */
export const TRAITS = ["cool", "fearless", "coward", "quickReflexes"] as const;
export type Trait = (typeof TRAITS)[number];

/** The most leverage that one trait can bring to a staredown. */
export const MOST_TRAIT_LEVERAGE = 2;

export const TRICKS = ["disarm", "trip", "grapple", "shove", "stunt"] as const;

/** What an area of expertise can cover. A fighting style covers several. */
export const MOVES = ["defend", ...TRICKS] as const;
export type Move = (typeof MOVES)[number];

export const STARTING_STORY_POINTS = { character: 12, npc: 0 } as const;
export const EDGE_BONUS = 2;

export interface Expertise {
  readonly id: string;
  readonly name: string;
  readonly skill: Skill;
  readonly moves: readonly Move[];
  /** Tricks beyond the usual ones, by the names that the GM gave them. */
  readonly tricks: readonly string[];
}

/** What a trait or a piece of gear adds to rolls. A penalty is a negative one. */
export interface Bonus {
  readonly id: string;
  readonly name: string;
  readonly value: number;
  /** One that names no attribute or skill fits them all. */
  readonly to: readonly Score[];
  /** Otherwise it counts when the roller switches it on. */
  readonly always: boolean;
  /** A gadget's own. */
  readonly storyPoints: number;
}

export interface Weapon {
  /** Empty when unarmed. */
  readonly name: string;
  readonly damage: string;
  readonly ranged: boolean;
  readonly imprecise: boolean;
}

export const UNARMED: Weapon = { name: "", damage: "Str", ranged: false, imprecise: false };

export interface Body {
  readonly full: Attributes;
  readonly current: Attributes;
}

export interface Character extends Body {
  readonly pc: boolean;
  readonly skills: Readonly<Record<Skill, number>>;
  readonly storyPoints: number;
  readonly armour: number;
  readonly expertise: readonly Expertise[];
  readonly bonuses: readonly Bonus[];
}

export function mentalStrength(full: Attributes, override: number | null, tuning: Tuning): number {
  return override ?? full.resolve + full.presence + tuning.mentalStrengthBase;
}

export function woundLines({ full, current }: Body, tuning: Tuning): number {
  const lost = sum(ATTRIBUTES.map((attribute) => Math.max(0, full[attribute] - current[attribute])));
  return Math.floor(lost / tuning.pointsPerWoundLine);
}

export function combatDefence(character: Character, edge: boolean): number {
  return character.current.coordination + character.skills.fighting + (edge ? EDGE_BONUS : 0);
}

export function isSkill(key: Skill | Attribute): key is Skill {
  return SKILLS.some((skill) => skill === key);
}

/** What an NPC does when attacked. With "ask" the GM is prompted like a player. */
export const STANDING_STANCES = ["attack", "defend", "trick", "ask"] as const;
export type StandingStance = (typeof STANDING_STANCES)[number];
