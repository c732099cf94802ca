import type { Doubt } from "./block";
import { unquoted } from "./brackets";
import type { Line } from "./lines";
import { looksLikeName, readsAsSentence } from "./phrases";
import { callsItselfTrait } from "./ranks";
import type { Label } from "./words";

export interface FoundName {
  /** The place of its line. */
  readonly at: number;
  readonly name: string;
  readonly doubts: Doubt[];
}

interface Title {
  readonly at: number;
  readonly text: string;
  readonly heading: boolean;
  readonly opensParagraph: boolean;
}

const OPENING_LABELS: readonly Label[] = ["name", "goal", "type", "prose", "scores"];
const OVER_MANY =
  /^(?:the )?(?:cast|npcs|characters|villains|monsters|allies|enemies|adversaries)$|^(?:chapter|appendix) /i;
const OVER_SCORES =
  /^stat(?:istic)?s for |(?:['’]s)?(?: \p{Pd})? (?:game )?(?:stat(?:istic)?s|stat block|attributes)$/iu;
const LONGEST_PLAIN_NAME_IN_WORDS = 3;

/** Looks for a character's name in the lines that stand between the attributes above and its own. */
export function findName(lines: readonly Line[], from: number, to: number): FoundName | null {
  const above = lines.slice(from, to);
  const labelled = above.findLastIndex((line) => line.kind === "label" && line.label === "name" && line.rest !== "");
  const line = above[labelled];
  if (line?.kind === "label")
    return { at: from + labelled, name: unquoted(line.rest.replaceAll("\t", " ")), doubts: [] };

  const all = titlesIn(lines, from, to);
  const personal = all.filter(({ text }) => !OVER_MANY.test(text) && !OVER_SCORES.test(text));
  const titles = personal.length > 0 ? personal : all;
  const lastList = from + above.findLastIndex((one) => one.kind === "label" && !OPENING_LABELS.includes(one.label));
  const candidates = likeliest(titles, lastList);
  const chosen = choose(candidates, lines, lastList >= from && isSpacedList(lines.slice(lastList, to)));
  if (!chosen) return null;

  const name = chosen.text.replace(OVER_SCORES, "");
  const beneath = titles.filter(({ at }) => at === chosen.at + 1);
  const rival = [...candidates, ...beneath].findLast(
    ({ at, text }) => at < chosen.at || (at > chosen.at && (looksLikeName(text) || !looksLikeName(name))),
  );
  const isOdd = personal.length === 0 || (!looksLikeName(name) && name.split(" ").length > LONGEST_PLAIN_NAME_IN_WORDS);
  const doubts: Doubt[] = [];
  if (rival) doubts.push({ kind: "rivalName", text: rival.text });
  else if (isOdd) doubts.push({ kind: "oddName", text: name });
  return { at: chosen.at, name, doubts };
}

function titlesIn(lines: readonly Line[], from: number, to: number): Title[] {
  const titles: Title[] = [];
  let above: Line | undefined;
  for (const [offset, line] of lines.slice(from, to).entries()) {
    const at = from + offset;
    const next = lines[at + 1];
    const underLabel = above?.kind === "label" && above.rest === "" && above.label !== "name";
    const runsOn = line.text.split(" ").length > 4 && next?.kind === "text" && /^\p{Ll}/u.test(next.text);
    if (isTitle(line) && !underLabel && !runsOn && !above?.text.endsWith(",")) {
      const opensParagraph = (lines[at - 1]?.kind ?? "blank") === "blank";
      titles.push({ at, text: line.text.replace(/:$/, ""), heading: line.heading, opensParagraph });
    }
    if (line.kind !== "blank") above = line;
  }
  return titles;
}

/** The titles that stand out most. One above the last list is taken only for want of any below it. */
function likeliest(titles: readonly Title[], lastList: number): Title[] {
  const afterLists = titles.filter(({ at }) => at > lastList);
  const tiers = [
    titles.filter(({ heading }) => heading),
    afterLists.filter(({ opensParagraph }) => opensParagraph),
    afterLists,
    titles.filter(({ opensParagraph }) => opensParagraph),
  ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

/** The one nearest the attributes, unless it is a subtitle: a paragraph of its own, straight under another. */
function choose(candidates: readonly Title[], lines: readonly Line[], mayBeEntries: boolean): Title | undefined {
  const named = candidates.filter(({ text }) => looksLikeName(text));
  const [last, before] = (named.length > 0 ? named : candidates).toReversed();
  if (!last || !before || last.heading || mayBeEntries) return last;
  const around = [...lines.slice(before.at + 1, last.at), lines[last.at + 1]];
  return around.every((line) => line?.kind === "blank") ? before : last;
}

/** In a list with a blank line before each entry, an entry looks just like a title. */
function isSpacedList([label, next, ...rest]: readonly Line[]): boolean {
  const isOpen = label?.kind === "label" && label.rest === "" && next?.kind === "blank";
  return isOpen && !rest.some(({ kind }) => kind === "scores");
}

export function isTitle({ kind, text, bullet, heading }: Line): boolean {
  if (kind !== "text" || callsItselfTrait(text) || readsAsSentence(text)) return false;
  const words = text.split(" ").length;
  const sentence = /[.!?;,。、]["」]?$/.test(text) && !/\b(?:jr|sr|\p{L})\.$/iu.test(text);
  const labelled = /[:\t]./.test(text);
  const short = text.length <= 80 && words <= 9 && /\p{L}/u.test(text);
  return heading || (short && !sentence && !labelled && !(bullet && /[()]/.test(text)));
}
