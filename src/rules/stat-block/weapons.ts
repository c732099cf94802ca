import { MAX_DAMAGE_LENGTH, parseDamage } from "../damage-text";
import type { BlockTrait, BlockWeapon } from "./block";
import { COMMA, masked, splitOutside, unquoted } from "./brackets";
import { type Entry, readEntry } from "./entry";
import { readsAsSentence } from "./phrases";

const TRIPLE = String.raw`(?:\d{1,4}|[LS]) ?/ ?(?:\d{1,4}|[LS]) ?/ ?(?:\d{1,4}|[LS])`;
const FROM_STRENGTH = String.raw`str(?:ength)? ?[+\p{Pd}−] ?\d{1,2}|[+\p{Pd}−] ?\d{1,2} (?:damage )?to str(?:ength)?`;
/** The two forms that are damage wherever they stand. A bare number in a sentence could be anything. */
const SURE_DAMAGE = new RegExp(String.raw`(?<![\p{L}\d/])(?:${TRIPLE}|${FROM_STRENGTH})(?![\p{L}\d/])`, "iu");
const ANY_SURE_DAMAGE = new RegExp(SURE_DAMAGE, "giu");
const ANY_TRIPLE = new RegExp(TRIPLE);
const SPEAKS_OF_HARM = /\b(?:weapon|attack|damage|claw|bite|fang|teeth|talon|sting|horn)/i;

/** A bare number up to the first is damage, and one above the second is a calibre or a year. Between them we ask. */
const RATINGS = { usual: 10, highest: 20 };
const NUMBERED_MODEL = /\b(?:mark|mk|model|type|no|number)\.?$/i;

/** These may follow a weapon without brackets, as in "Rifle: 7, ranged". */
export const WEAPON_FLAG = /^(?:ranged|thrown|melee|close combat|imprecise|precise|readied|equipped)$/i;

export interface WeaponReading {
  readonly weapon: BlockWeapon;
  readonly doubt?: "numberAsName" | "numberAsDamage";
}

/** Whether something in a list of equipment is a weapon. In brackets there, "+2 to Strength" is a bonus to rolls. */
export function hasSureDamage(text: string): boolean {
  const { head, quoted, details, note } = readEntry(text);
  const damage = SURE_DAMAGE.exec(head) ?? SURE_DAMAGE.exec(readDamage(note) ?? "");
  const isBonus = / to /i.test(damage?.[0] ?? "") && !SURE_DAMAGE.test(masked(head)) && !/\bdamage\b/i.test(head);
  return damage !== null && !isBonus && !quoted && !details.asWritten();
}

export function withoutDamage(text: string): string {
  return text.replace(ANY_SURE_DAMAGE, "");
}

/** The weapons that a trait describes, as "Natural Weapons: Claws (Str+2), Sting (3/6/9)" does two. */
export function weaponsIn({ name, note, asWritten }: BlockTrait): BlockWeapon[] {
  if (asWritten || !(ANY_TRIPLE.test(note) || SPEAKS_OF_HARM.test(`${name} ${note}`))) return [];
  return splitOutside(note, COMMA).flatMap((piece) => {
    const found = SURE_DAMAGE.exec(piece);
    const damage = found && readDamage(found[0]);
    if (!damage) return [];
    // What comes before the damage is the weapon's name if it is a few words, and no sentence.
    const words = piece.slice(0, found.index).replace(/ (?:do(?:es)?|deals?|inflicts?|causes?) $/, "");
    const [, own] = /^\(?(\p{Lu}[\p{L}'’-]*(?: [\p{L}'’-]+){0,2})[\s:,()[\p{Pd}]*$/u.exec(words) ?? [];
    const isName = own && !readsAsSentence(own) && !/^(?:do(?:es)?|deals?|inflicts?|causes?|damage)$/i.test(own);
    return [{ name: isName ? own : name, damage, ranged: null, imprecise: null, readied: false, note: "" }];
  });
}

/** Whether this is a whole weapon, so that what follows it is another. */
export function isWholeWeapon(text: string): boolean {
  const { note } = readEntry(text);
  return note === "" ? readWeapon(text).weapon.damage !== null : readDamage(note) !== null;
}

export function readWeapon(text: string): WeaponReading {
  const pieces = splitOutside(text, COMMA);
  const flags = pieces.slice(1).filter((piece) => WEAPON_FLAG.test(piece));
  const entry = readEntry(flags.length > 0 ? pieces.filter((piece) => !flags.includes(piece)).join(", ") : text);
  const { details } = entry;
  for (const flag of flags) details.add(flag);
  const ranged = details.has(/^(?:ranged|thrown)$/i) || (details.has(/^(?:melee|close combat)$/i) ? false : null);
  const imprecise = details.has(/^imprecise$/i) || (details.has(/^precise$/i) ? false : null);
  const readied = details.has(/^(?:readied|equipped)$/i);
  const { name, damage, note, doubt } = findDamage(entry);
  return { weapon: { name, damage, ranged, imprecise, readied, note: details.before(note) }, doubt };
}

type Found = Pick<BlockWeapon, "name" | "damage" | "note"> & Pick<WeaponReading, "doubt">;

function findDamage({ name, quoted, details, note }: Entry): Found {
  const bracketed = details.take(readDamage);
  const trailing = quoted ? null : trailingDamage(name);
  // In "Pistol 5 (2/5/7)" the 5 is the rating. In "Colt 45 (3/6/9)" the 45 is part of the name.
  if (bracketed)
    return { name: trailing && agree(trailing.damage, bracketed) ? trailing.name : name, damage: bracketed, note };
  const [opening = "", ...rest] = note.split(/(?<=[.,;]) | \p{Pd} (?!\d)/u);
  const noted = readDamage(opening);
  if (noted) return { name, damage: noted, note: rest.join(" ") };
  const mentioned = readDamage(SURE_DAMAGE.exec(note)?.[0] ?? "");
  if (!trailing) return { name, damage: mentioned, note };
  const number = name === `${trailing.name} ${trailing.damage}` && /^\d+$/.test(trailing.damage) && +trailing.damage;
  if (number === false) return { ...trailing, note };
  if (mentioned && !agree(trailing.damage, mentioned)) return { name, damage: mentioned, note };
  if (number > RATINGS.highest || NUMBERED_MODEL.test(trailing.name))
    return { name, damage: null, note, doubt: "numberAsName" };
  return { ...trailing, note, ...(number > RATINGS.usual && { doubt: "numberAsDamage" }) };
}

/** The longest ending of a name that is damage, as in "Fist Strength +2". */
function trailingDamage(name: string): { name: string; damage: string } | null {
  const words = name.split(" ");
  for (let from = Math.max(1, words.length - 6); from < words.length; from++) {
    const damage = readDamage(words.slice(from).join(" "));
    if (damage)
      return {
        name: unquoted(
          words
            .slice(0, from)
            .join(" ")
            .replace(/ ?[\p{Pd}=]$/u, ""),
        ),
        damage,
      };
  }
  return null;
}

function agree(rating: string, triple: string): boolean {
  const [first, second] = [parseDamage(rating), parseDamage(triple)];
  return second?.form === "triple" && (first?.form !== "rating" || first.rating === second.entries[1]);
}

function readDamage(written: string): string | null {
  if (written.length > MAX_DAMAGE_LENGTH) return null;
  const text = written
    .replace(/^(?:damage|dmg):? ?|(?: points?(?: of)?)? (?:damage|dmg)\b|[.,;]$/gi, "")
    .replace(/^([+\p{Pd}−] ?\d+) to str(?:ength)?$/iu, "Str$1")
    .replace(/^[([]([^()[\]]*)[)\]]$/, "$1")
    .trim();
  // Spaces do not count in damage, so "Model 3 5" would otherwise be read as 35.
  const runsTogether = /\d \d|\d [dD]\d|^\p{Pd} /u.test(text);
  return !runsTogether && parseDamage(text) ? text : null;
}
