import { MOVES, TRAITS } from "../character";
import { parseDamage } from "../damage-text";
import type { BlockExpertise, BlockGear, BlockTrait, BlockWeapon, StatBlock } from "./block";
import { readDescription, statesRule } from "./described";
import type { Vocabulary } from "./vocabulary";
import { weaponsIn, withoutDamage } from "./weapons";
import { fold, keyNamed } from "./words";

/** The items that a world already knows. Of two with one name, the later counts. */
export type Catalogue = Pick<StatBlock, "traits" | "weapons" | "gear" | "expertise">;

type AssumptionKind =
  | "known"
  | "described"
  | "idleRule"
  | "noRule"
  | "ranged"
  | "melee"
  | "noDamage"
  | "notWeapon"
  | "armourRating"
  | "noArmour";

/** Something that the text left open, and how it was settled. The reader is shown each. */
export interface Assumption {
  readonly kind: AssumptionKind;
  readonly name: string;
}

export interface Completed {
  readonly block: StatBlock;
  readonly assumptions: Assumption[];
}

type Note = (kind: AssumptionKind, name: string) => void;
type StaredownRules = Partial<Pick<BlockTrait, "rule" | "defenceModifier" | "leverage">>;

/** What the common traits of other Vortex games are worth in a staredown. */
const BORROWED = new Map<string, StaredownRules>([
  ["cowardly", { rule: "coward" }],
  ["indomitable", { rule: "fearless" }],
  ["brave", { defenceModifier: 2 }],
  ["fearfactor", { leverage: 1 }],
  ["voiceofauthority", { leverage: 1 }],
]);

const ARMOUR = /\barmou?r(?:ed)?$/i;
const BARE_TRAIT = {
  kind: null,
  grade: null,
  rating: null,
  bonus: null,
  armour: null,
  defenceModifier: null,
  leverage: null,
  asWritten: false,
  note: "",
};
const BARE_WEAPON = { damage: null, ranged: null, imprecise: null, readied: false };
const BARE_GEAR = { gadget: false, quantity: null, storyPoints: null, armour: null, bonus: null, asWritten: false };

export function findByName<Item extends { readonly name: string }>(
  items: readonly Item[],
): (name: string) => Item | undefined {
  const byName = new Map(items.map((item) => [fold(item.name) || item.name, item]));
  return (name) => byName.get(fold(name) || name);
}

/** The traits with rules of their own are known by name in every language, even in a world without our compendia. */
export function withRuleTraits(catalogue: Catalogue, vocabularies: readonly Vocabulary[]): Catalogue {
  const traits = vocabularies
    .toReversed()
    .flatMap(({ words }) =>
      TRAITS.flatMap((rule) => (words.rule[rule] ?? []).map((name) => ({ ...BARE_TRAIT, name, rule }))),
    );
  return { ...catalogue, traits: [...traits, ...catalogue.traits] };
}

/** Gives items their rules: those in their brackets first, then in their descriptions, then those of their names. */
export function complete(block: StatBlock, catalogue: Catalogue): Completed {
  const assumptions: Assumption[] = [];
  const note: Note = (kind, name) => void assumptions.push({ kind, name });

  const knownTrait = findByName(catalogue.traits);
  const knownWeapon = findByName(catalogue.weapons);
  const knownGear = findByName(catalogue.gear);
  const knownArea = findByName(catalogue.expertise);
  const traits = block.traits.map((trait) => completeTrait(trait, knownTrait(trait.name), note));
  const expertise = block.expertise.map((area) => completeExpertise(area, knownArea(area.name), note));

  const isWeapon = (item: BlockGear): boolean => couldBeWeapon(item) && knownWeapon(item.name) !== undefined;
  const carried = block.gear.filter(isWeapon).map(asWeapon);
  const arms = [...block.weapons, ...carried].map((weapon) => completeWeapon(weapon, knownWeapon(weapon.name), note));
  const gear = [
    ...block.gear.filter((item) => !isWeapon(item)).map((item) => completeGear(item, knownGear(item.name), note)),
    ...arms.filter(({ damage }) => damage === null).map(({ name, note: text }) => ({ ...BARE_GEAR, name, note: text })),
  ];
  const weapons = arms.filter(({ damage }) => damage !== null);
  return { block: { ...block, traits, expertise, weapons, gear }, assumptions };
}

function completeTrait(written: BlockTrait, known: BlockTrait | undefined, note: Note): BlockTrait {
  if (written.asWritten) return written;
  const { name } = written;
  const isArmed = weaponsIn(written).length > 0;
  const description = isArmed ? withoutDamage(written.note) : written.note;
  const own = written.note === known?.note ? written : withDescribed(written, description, note);
  const usual = usualRules(own, known);
  const trait = {
    ...own,
    kind: own.kind ?? known?.kind ?? null,
    grade: own.grade ?? known?.grade ?? null,
    rating: own.rating ?? known?.rating ?? null,
    rule: own.rule ?? keyNamed(TRAITS, name) ?? usual.rule ?? null,
    armour: own.armour ?? known?.armour ?? null,
    defenceModifier: own.defenceModifier ?? usual.defenceModifier ?? null,
    leverage: own.leverage ?? usual.leverage ?? null,
    bonus: own.bonus ?? known?.bonus ?? null,
    note: own.note || (known?.note ?? ""),
  };
  if (countRules(trait) > countRules(own)) note("known", name);
  if (ARMOUR.test(name) && trait.armour === null) {
    note(own.rating === null ? "noArmour" : "armourRating", name);
    return { ...trait, armour: own.rating };
  }
  if (countRules(trait) === 0 && !isArmed) note("noRule", name);
  return trait;
}

/** The world's item of the same name comes first. A borrowed rule gives way to any that the text has for staredowns. */
function usualRules({ name, rule, defenceModifier, leverage }: BlockTrait, known?: BlockTrait): StaredownRules {
  const hasOwn = (rule ?? defenceModifier ?? leverage) !== null;
  return known ?? (hasOwn ? undefined : BORROWED.get(fold(name))) ?? {};
}

function countRules({ rule, armour, defenceModifier, leverage, bonus }: BlockTrait): number {
  return [rule, armour, defenceModifier, leverage, bonus].filter((value) => value !== null).length;
}

/** Fills in what the description states and the brackets do not. A rule in it that has no effect is pointed out. */
function withDescribed<Item extends BlockTrait | BlockGear>(item: Item, description: string, note: Note): Item {
  const { rest, ...stated } = readDescription(description, ARMOUR.test(item.name));
  const held: Partial<Record<string, unknown>> = { ...item };
  const rules = Object.entries(stated).filter(([, value]) => value !== null);
  const taken = rules.filter(([key]) => held[key] === null);
  const isOverruled = rules.some(([key, value]) => held[key] !== null && sizeOf(held[key]) !== sizeOf(value));
  if (taken.length > 0) note("described", item.name);
  if (isOverruled || statesRule(rest)) note("idleRule", item.name);
  return { ...item, ...Object.fromEntries(taken) };
}

const sizeOf = (rule: unknown): unknown => (rule instanceof Object && "value" in rule ? rule.value : rule);

function couldBeWeapon(item: BlockGear): boolean {
  return !item.asWritten && !item.gadget && item.armour === null && (!item.bonus || addsToStrength(item));
}

/** "+2 to Strength" is how some books print the damage of a blow. */
function addsToStrength({ bonus }: BlockGear): boolean {
  return bonus !== null && bonus.value > 0 && !bonus.always && bonus.to.join() === "strength";
}

function asWeapon({ name, note, bonus, quantity }: BlockGear): BlockWeapon {
  const counted = quantity === null ? note : `(x${quantity}) ${note}`.trim();
  return { ...BARE_WEAPON, name, damage: bonus && `Str+${bonus.value}`, note: counted };
}

function completeWeapon(weapon: BlockWeapon, known: BlockWeapon | undefined, note: Note): BlockWeapon {
  const damage = weapon.damage ?? known?.damage ?? null;
  // Only a blow owes its damage to Strength.
  const ranged = weapon.ranged ?? known?.ranged ?? parseDamage(damage ?? "")?.form !== "strength";
  if (damage === null) note("noDamage", weapon.name);
  else if (known && (weapon.damage === null || weapon.ranged === null)) note("known", weapon.name);
  else if (weapon.ranged === null) note(ranged ? "ranged" : "melee", weapon.name);
  if (weapon.note !== known?.note && statesRule(withoutDamage(weapon.note))) note("idleRule", weapon.name);
  const imprecise = weapon.imprecise ?? (weapon.ranged === null && known?.imprecise === true);
  return { ...weapon, damage, ranged, imprecise };
}

function completeGear(written: BlockGear, known: BlockGear | undefined, note: Note): BlockGear {
  if (written.asWritten) return written;
  const item = written.note === known?.note ? written : withDescribed(written, written.note, note);
  if (addsToStrength(item)) note("notWeapon", item.name);
  if (known) note("known", item.name);
  else if (ARMOUR.test(item.name) && item.armour === null) note("noArmour", item.name);
  return {
    ...item,
    armour: item.armour ?? known?.armour ?? null,
    storyPoints: item.storyPoints ?? known?.storyPoints ?? null,
    bonus: item.bonus ?? known?.bonus ?? null,
    note: item.note || (known?.note ?? ""),
  };
}

function completeExpertise(area: BlockExpertise, known: BlockExpertise | undefined, note: Note): BlockExpertise {
  if (area.asWritten || area.covers.length > 0) return area;
  const move = keyNamed(MOVES, area.name);
  const covers = known?.skill === area.skill ? known.covers : move ? [move] : [];
  if (covers.length > 0) note("known", area.name);
  return { ...area, covers };
}
