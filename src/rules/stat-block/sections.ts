import type { Line } from "./lines";
import { callsItselfTrait, type Rank } from "./ranks";
import type { Label } from "./words";

/** A label and the lines under it. Lines under no label have `null`. */
export interface Section {
  readonly label: Label | null;
  readonly grade?: Rank["grade"];
  /** The label's line as written. */
  readonly title: string;
  /** What follows the label on its own line. */
  readonly rest: string;
  readonly lines: Line[];
}

const TRAIT_LABELS: readonly (Label | null)[] = ["traits", "good", "bad", "special"];
/** In a list of traits these words are names, unless they come last and have a number. */
const ALSO_TRAITS: readonly Label[] = ["armour", "mind", "type", "stance", "temperament"];

/** Among spoken lines, this opens one that is kept for an attack, and no list of weapons. */
export const ATTACK_LINE = /^attack ?: ?(\S.*)/i;

export function isTraitLabel(label: Label | null): boolean {
  return TRAIT_LABELS.includes(label);
}

/** Sorts a character's lines under their labels. A line of scores ends the section above it. */
export function sectionsOf(lines: readonly Line[]): Section[] {
  let open: Section = { label: null, title: "", rest: "", lines: [] };
  const sections = [open];
  const begin = (section: Section): void => void sections.push((open = section));
  for (const [at, line] of lines.entries()) {
    if (staysInList(line, open, lines[at - 1], lines[at + 1])) open.lines.push({ ...line, kind: "text" });
    else if (line.kind === "label") {
      // "Minor" and "Major" divide a list of good or bad traits, and do not end it.
      const divides = line.label === "traits" && line.grade && open.title && isTraitLabel(open.label);
      begin({
        label: divides ? open.label : line.label,
        grade: line.grade,
        title: line.text,
        rest: line.rest,
        lines: [],
      });
    } else if (line.kind === "scores") begin({ label: "scores", title: "", rest: "", lines: [line] });
    else if (opensTraits(line, open)) begin({ label: "traits", title: "", rest: "", lines: [line] });
    else if (line.heading) begin({ label: null, title: "", rest: "", lines: [line] });
    else open.lines.push(line);
  }
  return sections;
}

/** A trait that says what it is needs no label. Among gear it may be a gadget's own. */
function opensTraits({ text, heading }: Line, { label }: Section): boolean {
  const belongs = (isTraitLabel(label) && !heading) || label === "gear" || label === "gadgets";
  return !belongs && callsItselfTrait(text);
}

function staysInList(line: Line, { label, rest }: Section, above?: Line, below?: Line): boolean {
  if (line.kind === "scores") {
    const isBonus = line.run.scores.length === 1 && /^[^:]*\+/.test(line.run.scores[0]?.text ?? "");
    return (isBonus && (isTraitLabel(label) || label === "weapons")) || (label === "expertise" && line.bullet);
  }
  if (line.kind !== "label") return false;
  if (label === "lines") return ATTACK_LINE.test(line.text);
  if (label === "expertise" && line.label === "prose") return line.rest === "" && above?.kind !== "blank";
  const listedByLine = isTraitLabel(label) && rest === "" && (line.bullet || above?.kind !== "blank");
  const isBareGadget = line.label === "gadgets" && /^gadget$/i.test(line.text);
  const endsList = /^\d+$/.test(line.rest) && !line.bullet && below?.kind !== "text";
  return listedByLine && (isBareGadget || (ALSO_TRAITS.includes(line.label) && !endsList));
}
