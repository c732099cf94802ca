import { type Skill, SKILLS } from "../character";
import { emptyBlock, type StatBlock } from "./block";
import { unquoted } from "./brackets";
import type { Passage } from "./divide";
import { expertiseIn, readExpertise } from "./expertise";
import { readArmour, readGear } from "./gear";
import type { Line } from "./lines";
import { listOf } from "./list";
import { valueOf, type WrittenScore } from "./scores";
import { ATTACK_LINE, type Section, sectionsOf } from "./sections";
import { readTrait } from "./traits";
import { hasSureDamage, isWholeWeapon, readWeapon, weaponsIn } from "./weapons";
import { fold, isAttribute, keyNamed, type ListLabel } from "./words";

/** The most that a sheet holds. */
const HIGHEST = { score: 99, storyPoints: 999 };
const CONFLICT: readonly Skill[] = ["fighting", "marksman"];

export function fillBlock({ name, doubts, lines }: Passage): StatBlock {
  const block = { ...emptyBlock(name), doubts: [...doubts] };
  const sections = sectionsOf(lines);
  let pointsToCome = sections.filter(givesOnlyStoryPoints).length;
  let underGadget = false;
  for (const section of sections) {
    if (givesOnlyStoryPoints(section)) pointsToCome--;
    const spare = pointsToCome > 0 || block.storyPoints !== null;
    if (underGadget && describeGadget(block, section, spare)) continue;
    fillSection(block, section);
    underGadget = (section.label === "gear" || section.label === "gadgets") && block.gear.at(-1)?.gadget === true;
  }
  return { ...block, weapons: eachWeaponOnce(block) };
}

/** A natural weapon is often printed twice, among the traits and among the weapons. */
function eachWeaponOnce({ weapons, traits }: StatBlock): StatBlock["weapons"] {
  const natural = new Set(traits.flatMap(weaponsIn).map(({ name }) => fold(name)));
  return weapons.filter(({ name, damage }, at) => {
    const isSame = (other: (typeof weapons)[number]): boolean => other.name === name && other.damage === damage;
    return !natural.has(fold(name)) || weapons.findIndex(isSame) === at;
  });
}

function givesOnlyStoryPoints({ lines: [line] }: Section): boolean {
  return line?.kind === "scores" && line.run.scores.length === 1 && line.run.scores[0]?.score === "storyPoints";
}

/** A gadget is often printed with traits and Story Points of its own, under the labels that its bearer's have. */
function describeGadget(block: StatBlock, section: Section, bearerHasPoints: boolean): boolean {
  const gadget = block.gear.at(-1);
  const [first, ...rest] = section.lines;
  if (!gadget) return false;
  if (section.label === "traits" && section.rest && block.traits.length > 0) {
    block.gear.splice(-1, 1, { ...gadget, note: `${gadget.note} ${section.title}`.trim() });
    fillList(block, { ...section, rest: "" }, "gear");
    return true;
  }
  const written = first?.kind === "scores" && givesOnlyStoryPoints(section) ? first.run.scores[0] : undefined;
  const storyPoints = written && bearerHasPoints && gadget.storyPoints === null ? valueOf(written) : null;
  if (storyPoints === null) return false;
  block.gear.splice(-1, 1, { ...gadget, storyPoints });
  fillList(block, { ...section, lines: rest }, "gear");
  return true;
}

function fillSection(block: StatBlock, section: Section): void {
  const { label, title, rest, lines } = section;
  switch (label) {
    case null:
    case "name":
    case "scores":
      if (label === "name" && rest) block.unread.push(title);
      for (const line of lines) fillScores(block, line);
      return;
    case "prose":
      for (const paragraph of paragraphsOf(/^biography\b/i.test(title) ? unquoted(rest) : title, lines))
        block.biography.push(paragraph);
      return;
    case "lines":
      fillLines(block, section);
      return;
    case "goal":
    case "type":
    case "mind":
    case "temperament":
    case "stance": {
      const [value = "", ...more] = label === "goal" ? goalOf(rest, lines) : [rest, ...paragraphsOf("", lines)];
      if (block.fields[label] === undefined) block.fields[label] = unquoted(value);
      else block.unread.push(title);
      for (const paragraph of more) block.unread.push(paragraph);
      return;
    }
    default:
      fillList(block, section, label);
  }
}

/** One to a line, until the first blank line after them. */
function fillLines(block: StatBlock, { rest, lines }: Section): void {
  const texts = [rest, ...lines.map(({ text }) => text), ""];
  const first = texts.findIndex(Boolean);
  const end = texts.indexOf("", first);
  for (const text of texts.slice(first, end)) {
    block.lines.push(unquoted(text));
    const [, attack] = ATTACK_LINE.exec(text) ?? [];
    if (attack && isWholeWeapon(attack)) block.doubts.push({ kind: "weaponAsLine", text: attack });
  }
  for (const text of texts.slice(end)) if (text) block.unread.push(text);
}

/** A goal runs on to the next line only while its sentence is unfinished. */
function goalOf(rest: string, lines: readonly Line[]): string[] {
  const runsOn = !rest || (!/[.!?]$/.test(rest) && /^\p{Ll}/u.test(lines[0]?.text ?? ""));
  return runsOn ? paragraphsOf(rest, lines) : [rest, ...paragraphsOf("", lines)];
}

function paragraphsOf(opening: string, lines: readonly Line[]): string[] {
  const paragraphs = [[opening]];
  for (const { text, bullet } of lines) {
    if (!text || bullet || /^\p{Lu}[\p{L} ]{1,24}:/u.test(text)) paragraphs.push([]);
    paragraphs.at(-1)?.push(text);
  }
  return paragraphs.map((paragraph) => paragraph.join(" ").trim()).filter(Boolean);
}

function fillScores(block: StatBlock, line: Line): void {
  if (line.kind !== "scores") return void (line.text && block.unread.push(line.text));
  if (line.run.unclosed) block.doubts.push({ kind: "unclosed", text: line.text });
  for (const other of line.run.others) if (!/^none\.?$/i.test(other)) block.unread.push(other);
  for (const written of line.run.scores) {
    const doubt = fillScore(block, written);
    if (doubt) block.doubts.push({ kind: doubt, text: written.text });
    if (doubt) block.unread.push(written.text);
    else fillBrackets(block, written);
  }
}

function fillScore(block: StatBlock, written: WrittenScore): "unclear" | "tooHigh" | "twice" | null {
  const { score } = written;
  const value = valueOf(written);
  if (value === null) return "unclear";
  if (value > (score === "storyPoints" ? HIGHEST.storyPoints : HIGHEST.score)) return "tooHigh";
  if (/\d\D+[1-9]/.test(written.value)) block.doubts.push({ kind: "range", text: written.text });
  if (score === "conflict") {
    block.doubts.push({ kind: "conflict", text: written.text });
    return CONFLICT.map((skill) => (block.skills[skill] ??= value)).every((kept) => kept === value) ? null : "twice";
  }
  let kept: number;
  if (score === "storyPoints" || score === "techLevel" || score === "mentalStrength") kept = block[score] ??= value;
  else kept = isAttribute(score) ? (block.attributes[score] ??= value) : (block.skills[score] ??= value);
  return kept === value ? null : "twice";
}

function fillBrackets(block: StatBlock, { score, brackets, text }: WrittenScore): void {
  const skill = keyNamed(SKILLS, score);
  const read = brackets.map((bracket) => (skill ? expertiseIn(skill, bracket) : { areas: [], others: [bracket] }));
  for (const area of read.flatMap(({ areas }) => areas)) block.expertise.push(area);
  if (read.some(({ others }) => others.length > 0)) block.unread.push(text);
}

function fillList(block: StatBlock, section: Section, label: ListLabel): void {
  const { entries, strays, doubts } = listOf(section);
  for (const doubt of doubts) block.doubts.push(doubt);
  for (const entry of entries) if (!fillEntry(block, entry, label, section)) block.unread.push(entry);
  for (const stray of strays) block.unread.push(stray);
}

/** False if the entry has no name, or is otherwise not what its list holds. */
function fillEntry(block: StatBlock, entry: string, label: ListLabel, { title, grade }: Section): boolean {
  const add = <Item extends { name: string }>(list: Item[], ...items: Item[]): boolean => {
    const named = items.filter(({ name }) => /[\p{L}\p{N}\p{So}]/u.test(name));
    for (const item of named) list.push(item);
    return named.length > 0;
  };
  const addWeapon = (): boolean => {
    const { weapon, doubt } = readWeapon(entry);
    if (doubt) block.doubts.push({ kind: doubt, text: entry });
    return add(block.weapons, weapon);
  };
  switch (label) {
    case "traits":
    case "good":
    case "bad":
    case "special": {
      const trait = readTrait(entry, { grade, kind: label === "traits" ? undefined : label });
      for (const weapon of weaponsIn(trait)) {
        block.weapons.push(weapon);
        block.doubts.push({ kind: "traitAsWeapon", text: weapon.name });
      }
      return add(block.traits, trait);
    }
    case "weapons":
      return addWeapon();
    case "gear":
      return hasSureDamage(entry) ? addWeapon() : add(block.gear, readGear(entry, false));
    case "gadgets":
      return add(block.gear, readGear(entry, true));
    case "armour":
      return add(block.gear, readArmour(entry, /^\p{L}+/u.exec(title)?.[0] ?? ""));
    case "expertise":
      return add(block.expertise, ...readExpertise(entry));
  }
}
