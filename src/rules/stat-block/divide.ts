import type { Doubt } from "./block";
import { attributesIn, type Line } from "./lines";
import { findName, isTitle } from "./name";

/** The lines of one character. */
export interface Passage {
  /** Empty if no line looks like a name. */
  readonly name: string;
  readonly doubts: Doubt[];
  readonly lines: Line[];
}

/** Lines that hold one character's attributes, from the first to the last. */
interface Anchor {
  readonly first: number;
  last: number;
  readonly attributes: Set<string>;
}

/** Fewer attributes than this are a stray remark, or a slip in the block above. */
const FEWEST_ATTRIBUTES = 2;

/** Finds each character by its attributes, then looks back from them for its name. */
export function divide(lines: readonly Line[]): Passage[] {
  const anchors = findAnchors(lines);
  const starts = anchors.map(({ first }, index) => {
    const found = findName(lines, (anchors[index - 1]?.last ?? -1) + 1, first);
    return { found, at: index === 0 ? 0 : (found?.at ?? first) };
  });
  const passages = starts.map(({ found, at }, index) => ({
    name: found?.name ?? "",
    doubts: found?.doubts ?? [],
    lines: lines.slice(at, starts[index + 1]?.at).map((line, offset) => (at + offset === found?.at ? BLANK : line)),
  }));
  return passages.flatMap(splitOffSkillsOnly);
}

/** A name with a second list of skills under it is someone else, whose attributes were left out. */
function splitOffSkillsOnly({ name, doubts, lines }: Passage): Passage[] {
  const passages: Passage[] = [{ name, doubts, lines: [] }];
  const listsSkills = (line = BLANK): boolean => line.kind !== "text" && /^skills?\b/i.test(line.text);
  const firstList = lines.findIndex((line) => listsSkills(line));
  for (const [at, line] of lines.entries()) {
    const opens = at > firstList && isTitle(line) && lines[at - 1]?.kind === "blank" && listsSkills(lines[at + 1]);
    if (opens) passages.push({ name: line.text, doubts: [], lines: [] });
    else passages.at(-1)?.lines.push(line);
  }
  return passages;
}

const BLANK: Line = { kind: "blank", text: "", bullet: false, heading: false };

function findAnchors(lines: readonly Line[]): Anchor[] {
  const anchors: Anchor[] = [];
  for (const run of runsOfAttributes(lines)) {
    const above = anchors.at(-1);
    const repeats = [...run.attributes].some((attribute) => above?.attributes.has(attribute));
    if (above && !repeats) {
      above.last = run.last;
      for (const attribute of run.attributes) above.attributes.add(attribute);
    } else if (!above || run.attributes.size >= FEWEST_ATTRIBUTES) anchors.push(run);
  }
  return anchors.filter(({ attributes }) => attributes.size >= FEWEST_ATTRIBUTES);
}

/** A run ends at a name or other text, or where its first attribute comes again. */
function runsOfAttributes(lines: readonly Line[]): Anchor[] {
  const runs: Anchor[] = [];
  let open: Anchor | null = null;
  for (const [at, line] of lines.entries()) {
    const attributes = attributesIn(line);
    if (line.kind === "text" || (line.kind === "label" && line.label !== "scores")) open = null;
    if (attributes.length === 0) continue;
    const [opener] = open?.attributes ?? [];
    if (!open || (opener === attributes[0] && open.attributes.size > 1)) {
      open = { first: at, last: at, attributes: new Set() };
      runs.push(open);
    }
    open.last = at;
    for (const attribute of attributes) open.attributes.add(attribute);
  }
  return runs;
}
