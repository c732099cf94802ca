import { ATTRIBUTES, SKILLS, TRAITS } from "../character";
import { parseDamage } from "../damage-text";
import type { BlockBonus, BlockExpertise, BlockGear, BlockTrait, BlockWeapon, StatBlock } from "./block";
import { emptyBlock } from "./block";
import { quoted } from "./brackets";
import { type Catalogue, complete } from "./complete";
import { readBareRank } from "./ranks";
import { hasSureDamage, weaponsIn } from "./weapons";
import { keyNamed, labelNamed, scoreNamed, spell } from "./words";

const AS_WRITTEN = "as written";

type Detail = string | number | false | null | undefined;

/** Writes a block that `readStatBlocks` and `complete` turn into the same character, given the same catalogue. */
export function writeStatBlock(block: StatBlock, catalogue: Catalogue): string {
  const asWritten = (list: Partial<Catalogue>): Detail => {
    const alone = { ...emptyBlock(""), ...list };
    return JSON.stringify(complete(alone, catalogue).block) !== JSON.stringify(alone) && AS_WRITTEN;
  };
  const scores = <Key extends string>(keys: readonly Key[], values: Partial<Record<Key, number>>): string =>
    keys.flatMap((key) => (values[key] === undefined ? [] : `${spell(key)} ${values[key]}`)).join(", ");
  const labelled = (label: string, value: Detail): string[] =>
    value === null || value === undefined || value === "" ? [] : [`${spell(label)}: ${oneLine(String(value))}`];
  const listed = (label: string, entries: string[]): string[] => (entries.length > 0 ? [`${label}:`, ...entries] : []);

  const skills = SKILLS.filter((skill) => block.skills[skill]);
  return [
    ...labelled("name", /[":\d]/.test(block.name) ? quoted(block.name) : block.name),
    ...labelled("type", block.fields.type),
    scores(ATTRIBUTES, block.attributes),
    ...labelled("skills", scores(skills, block.skills)),
    ...(["storyPoints", "techLevel", "mentalStrength"] as const).flatMap((key) => labelled(key, block[key])),
    ...(["mind", "temperament", "stance", "goal"] as const).flatMap((key) => labelled(key, block.fields[key])),
    ...listed(
      "Traits",
      block.traits.map((trait) =>
        traitEntry(trait, asWritten({ traits: [trait] }) || (weaponsIn(trait).length > 0 && AS_WRITTEN)),
      ),
    ),
    ...listed(
      "Expertise",
      block.expertise.map((area) => expertiseEntry(area, asWritten({ expertise: [area] }))),
    ),
    ...listed("Weapons", block.weapons.map(weaponEntry)),
    ...listed(
      "Equipment",
      block.gear.map((item) =>
        gearEntry(item, asWritten({ gear: [item] }) || (hasSureDamage(gearEntry(item, false)) && AS_WRITTEN)),
      ),
    ),
    ...listed(
      "Lines",
      block.lines.map((line) => `- ${quoted(oneLine(line))}`),
    ),
    ...[...block.biography, ...block.unread].flatMap((paragraph) => labelled("biography", paragraph)),
  ].join("\n");
}

function traitEntry(trait: BlockTrait, asWritten: Detail): string {
  const { grade, kind, rating, rule, armour, defenceModifier, leverage } = trait;
  // By itself, "Special" is a grade.
  const rank =
    !grade && kind === "special"
      ? "Special kind"
      : [grade, kind].flatMap((word) => (word ? spell(word) : [])).join(" ");
  return entry(trait, [
    rank,
    rating?.toString(),
    rule && (asWritten || rule !== keyNamed(TRAITS, trait.name)) && `counts as ${spell(rule)}`,
    armour && `armour ${armour}`,
    defenceModifier && `Defence ${signed(defenceModifier)}`,
    leverage && `leverage ${leverage}`,
    ...bonusDetails(trait.bonus),
    asWritten,
  ]);
}

function expertiseEntry(area: BlockExpertise, asWritten: Detail): string {
  return entry(area, [spell(area.skill), ...area.covers.map(safeName), asWritten]);
}

function weaponEntry(weapon: BlockWeapon): string {
  const { damage, ranged, imprecise, readied } = weapon;
  return entry(weapon, [damage, ranged ? "ranged" : "melee", imprecise && "imprecise", readied && "readied"]);
}

function gearEntry(item: BlockGear, asWritten: Detail): string {
  const { quantity, storyPoints, armour } = item;
  return entry(item, [
    quantity !== null && quantity !== 1 && `x${quantity}`,
    armour !== null && `armour ${armour}`,
    storyPoints && `Story Points ${storyPoints}`,
    ...bonusDetails(item.bonus),
    asWritten,
  ]);
}

function bonusDetails(bonus: BlockBonus | null): Detail[] {
  if (!bonus) return [];
  return [`${signed(bonus.value)} to ${bonus.to.map(spell).join(" and ") || "any roll"}`, bonus.always && "always"];
}

function entry({ name, note }: { name: string; note: string }, details: readonly Detail[]): string {
  const brackets = details.filter(Boolean).join(", ");
  const text = oneLine(note);
  const isPlainSentence = /^(?:[\p{L}\d'’]+ ){3,}[\p{L}\d'’]+\.$/u.test(text);
  const safeNote = isPlainSentence ? text : quoted(text);
  return `- ${safeName(name)}${brackets && ` (${brackets})`}${text && ` – ${safeNote}`}`;
}

/** A name goes in quotes if any of it could be read as a label, a score, damage or a separator. */
function safeName(written: string): string {
  const name = oneLine(written);
  const words = name.split(" ");
  const means = (word: string): unknown =>
    labelNamed(word) ?? readBareRank(word) ?? scoreNamed(word) ?? parseDamage(word);
  const plain = /^\p{Lu}[\p{L} '’]*$|^\p{Ll}+$/u.test(name) && !/^(?:none|nil|no|and)\b/i.test(name);
  return plain && words.length <= 4 && ![name, ...words].some(means) ? name : quoted(name);
}

const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);
const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
