import { TRAITS } from "../character";
import type { Doubt } from "./block";
import { COMMA, masked, splitOutside } from "./brackets";
import { noteStart } from "./entry";
import type { Line } from "./lines";
import { readsAsSentence } from "./phrases";
import { punctuate } from "./punctuate";
import { isRanked, readRank } from "./ranks";
import { isTraitLabel, type Section } from "./sections";
import { hasSureDamage, isWholeWeapon, WEAPON_FLAG } from "./weapons";
import { keyNamed } from "./words";

export interface List {
  readonly entries: string[];
  /** Sentences that follow the list and belong to nothing in it. */
  readonly strays: string[];
  /** Where one entry may have been two, or two one. */
  readonly doubts: Doubt[];
}

/** A list on one line that is shorter than this has not been wrapped. */
const SHORTEST_WRAPPED = 28;
const LONGEST_NAME_IN_WORDS = 7;
const LONGEST_NAME_AFTER_NOTE = 4;
/** These open the description of the entry above, however short it is. */
const OPENS_DESCRIPTION = /^(?:effects?|benefit|drawback):|^[+\p{Pd}−]\d/iu;
const BETWEEN_ENTRIES = new RegExp(
  String.raw`(?<=${COMMA.source}|•|[\d\uE000] (?=and \p{Lu})|[.!?](?= \p{Lu}[^.,;:]{1,40}(?::| \p{Pd} )))`,
  "u",
);
const NOTHING = /^(?:none|nil|n\/a|no|\p{Pd}+|0)\.?$/iu;

/** Divides a section into entries, whether they stand one to a line or between commas, and however they wrap. */
export function listOf({ label, title, rest, lines }: Section): List {
  const ofTraits = isTraitLabel(label);
  const divides = (text: string): boolean => !ofTraits && isWholeWeapon(text);
  const paragraphs: string[][] = rest ? [[ofTraits ? punctuate(rest) : rest]] : [];
  const strays: string[] = [];
  const doubts: Doubt[] = [];
  let above = rest ? title : "";
  let noted = noteStart(rest) !== null;
  let anyNote = noted;
  let spaced = false;
  let strayed = false;

  for (const [at, line] of lines.entries()) {
    if (line.kind === "blank") continue;
    const mayOpenTrait = ofTraits && (!noted || line.bullet || /[.!?]$/.test(above) || isRanked(line.text));
    const text: string = mayOpenTrait ? punctuate(line.text) : line.text;
    const paragraph = paragraphs.at(-1);
    const afterBlank = lines[at - 1]?.kind === "blank";
    spaced ||= afterBlank && !paragraph;
    // After plain names, "Motive: greed" is a label that we do not know, and not one more name with a note.
    const unknownLabel = !anyNote && (rest !== "" || (afterBlank && !spaced)) && /^[^,;([]{1,30}:/.test(text);
    const opensOther = unknownLabel && !divides(text) && !above.endsWith(",") && !OPENS_DESCRIPTION.test(text);
    const eachDescribed = anyNote || paragraphs.length === 1;
    const ended: boolean = !line.bullet && (strayed || opensOther);
    let fit: Fit = ended
      ? "stray"
      : fitOf({ ...line, text }, paragraph, { above, noted, afterBlank, spaced, eachDescribed });
    if (fit === "stray" && ofTraits && isRanked(text) && !isSentence(text)) fit = "entry";
    strayed = fit === "stray";
    if (fit === "stray") strays.push(line.text);
    else if (fit === "entry" || !paragraph || (fit === "wraps" && !noted && divides(paragraph.at(-1) ?? ""))) {
      paragraphs.push([text]);
      noted = false;
    } else {
      const name = `${lastOf(above)} ${firstOf(text)}`;
      if (fit === "wraps" && !/[,;]$/.test(above) && !keyNamed(TRAITS, name) && !noted)
        doubts.push({ kind: "joined", text: name });
      paragraph.push(fit === "describes" ? `– ${text}` : text);
    }
    noted ||= fit === "describes" || noteStart(text) !== null;
    anyNote ||= noted;
    above = text;
  }
  const entries = paragraphs.flatMap((paragraph, at) =>
    entriesIn(paragraph.join(" "), {
      ofTraits,
      ofWeapons: label === "weapons",
      besideLabel: at === 0 && rest !== "",
      doubts,
    }),
  );
  // Two columns of names look just like a name and its note.
  for (const [name = "", cell = ""] of entries.map((entry) => entry.split("\t")))
    if (ofTraits && !readRank(cell) && couldBeName(cell, name)) doubts.push({ kind: "inNote", text: cell });
  return { entries: entries.filter((entry) => !NOTHING.test(entry)), strays, doubts };
}

const lastOf = (text: string): string => splitOutside(text, /[,;:]/).at(-1) ?? "";
const firstOf = (text: string): string => splitOutside(text, /[,;]/)[0] ?? "";

type Fit = "entry" | "wraps" | "describes" | "stray";

interface Above {
  /** The last line that was not blank. */
  readonly above: string;
  /** The entry above has a note, which may run on. */
  readonly noted: boolean;
  readonly afterBlank: boolean;
  /** The list has a blank line before every entry. */
  readonly spaced: boolean;
  /** Nothing so far shows this to be a list of bare names. */
  readonly eachDescribed: boolean;
}

function fitOf(
  { text, bullet }: Line,
  paragraph: readonly string[] | undefined,
  { above, noted, afterBlank, spaced, eachDescribed }: Above,
): Fit {
  const sentence = isSentence(text);
  if (!paragraph) return sentence && !bullet ? "stray" : "entry";
  if (bullet && sentence && /\.$/.test(text) && noteStart(text) === null) return noted ? "wraps" : "describes";
  if (bullet) return "entry";
  const dressed = !sentence && (noteStart(text) !== null || /[)\]]$/.test(text));
  const inline = paragraph.length > 1 || above.length > (paragraph[0]?.length ?? 0);
  const commas = /[,;]/.test(masked(above));
  if (OPENS_DESCRIPTION.test(text) && (noted || !commas)) return noted ? "wraps" : "describes";
  if (afterBlank && !sentence) return spaced || dressed ? "entry" : "stray";
  if (afterBlank) {
    const standsAlone = !noted && !commas && !inline && (spaced || /[)\]]$/.test(above));
    return standsAlone && eachDescribed ? "describes" : "stray";
  }
  if (/[,;]$/.test(above) && !(noted && dressed && /^\p{Lu}/u.test(text))) return "wraps";
  if (noted) {
    const unfinished = !/[.!?]["')]?$/.test(above) && (/^\P{Lu}/u.test(text) || /[.!?]$/.test(text));
    return sentence || (unfinished && !(dressed && /^\p{Lu}/u.test(text))) ? "wraps" : "entry";
  }
  if (sentence) return commas || inline ? "stray" : "describes";
  const whole = /[.)\]]$/.test(above) || [lastOf(above), firstOf(text)].some((name) => keyNamed(TRAITS, name));
  return commas && above.length >= SHORTEST_WRAPPED && !whole ? "wraps" : "entry";
}

/** Prose, as against a name with a note or a row of names. */
function isSentence(text: string): boolean {
  const head = masked(text).slice(0, noteStart(text)?.at);
  // Japanese has no spaces to count words by.
  if (head.endsWith("。")) return true;
  const longest = Math.max(...head.split(/[,;]/, 50).map((piece) => piece.trim().split(" ").length));
  const stops = /[.!?]$/.test(head) && longest >= 4 && / \p{Ll}{2,}[.!?]$/u.test(head);
  if (/\.$/.test(head) && !/[,;]/.test(head) && readsAsSentence(head)) return true;
  return longest > LONGEST_NAME_IN_WORDS || (stops && !/[,;]/.test(head)) || (stops && longest > 5);
}

interface Surroundings {
  readonly ofTraits: boolean;
  readonly ofWeapons: boolean;
  /** The paragraph began on the label's own line, where commas divide a list. */
  readonly besideLabel: boolean;
  readonly doubts: Doubt[];
}

/** Commas divide entries, but a note can have commas of its own. */
function entriesIn(paragraph: string, { ofTraits, ofWeapons, besideLabel, doubts }: Surroundings): string[] {
  const entries: string[][] = [];
  const opensEntry = (piece: string, [first = "", ...more]: readonly string[]): boolean => {
    if (ofWeapons && WEAPON_FLAG.test(bare(piece))) return false;
    if (noteStart(first) === null || (ofTraits && isRanked(piece))) return true;
    if (OPENS_DESCRIPTION.test(piece)) return false;
    if (noteStart(piece) !== null && /^\p{Lu}/u.test(piece) && !isSentence(piece)) return true;
    if (ofTraits ? hasSureDamage(bare(piece)) : more.length === 0 && isWholeWeapon(bare(first))) return !ofTraits;
    if (!couldBeName(bare(piece), first)) return false;
    const inRow = besideLabel || entries.length > 1;
    doubts.push({ kind: inRow ? "parted" : "inNote", text: bare(piece) });
    return inRow;
  };
  for (const piece of splitOutside(paragraph, BETWEEN_ENTRIES)) {
    const last = entries.at(-1);
    if (last && !opensEntry(piece, last)) last.push(piece);
    else entries.push([piece.replace(/^(?:and|&) /, "")]);
  }
  return entries.map((entry) => bare(entry.join(" "))).filter(Boolean);
}

const bare = (piece: string): string => piece.replace(/ ?[,;•]$/, "");

/** A few words that begin as the entry before them does, with a capital or without. */
function couldBeName(piece: string, entryBefore: string): boolean {
  const name = masked(piece)
    .replace(/ ?\uE000+/g, "")
    .replace(/^(?:and|&) /, "");
  const initial = /^\p{Ll}/u.test(entryBefore) ? /^\p{L}/u : /^\p{Lu}/u;
  const endsSentence = / \p{Ll}+[.!?]$/u.test(name) || readsAsSentence(name);
  return initial.test(name) && name.split(" ").length <= LONGEST_NAME_AFTER_NOTE && !endsSentence;
}
