import type { BlockGear } from "./block";
import { readEntry } from "./entry";

const STORY_POINTS = /(?:(?:story points?|sp):? (\d{1,2})|(?<![\d,])(\d{1,2}) (?:story points?|sp))(?![\p{L}\d])/iu;
/** "Rope x3", or "3 x Rope". */
const COUNTED = /^(?<name>.{1,200}) [x×] ?(?<count>\d[\d,]*)$|^(?<countFirst>\d[\d,]*) ?[x×] (?<nameLast>.+)$/;

export function readGear(text: string, isGadget: boolean): BlockGear {
  const { name, quoted, details, note } = readEntry(text);
  const groups = (!quoted && COUNTED.exec(name)?.groups) || {};
  const counted = groups.name ?? groups.nameLast;
  if (counted) details.add(`x${groups.count ?? groups.countFirst}`);
  const quantity = details.number(/^(?:[x×] ?(\d{1,3})|(\d{1,3}) ?[x×])$/i);
  const rank = details.take((detail) => /^(?:(minor|major|special) )?gadget$/i.exec(detail));
  const [, before, after] = (rank ?? isGadget) ? (STORY_POINTS.exec(note) ?? []) : [];
  const noted = before ?? after;
  const storyPoints = details.number(new RegExp(`^${STORY_POINTS.source}$`, "iu")) ?? (noted ? Number(noted) : null);
  const armour = details.armour();
  const gadget = isGadget || rank !== null || storyPoints !== null;
  const rules = { gadget, quantity, storyPoints, armour, bonus: details.bonus(), asWritten: details.asWritten() };
  return { name: counted ?? name, ...rules, note: details.before([rank?.[1], note].filter(Boolean).join(". ")) };
}

/** Under "Armour", a number beside a name or by itself is the points that it stops. */
export function readArmour(text: string, label: string): BlockGear {
  const { name, details, note } = readEntry(text);
  const points = /^(\d{1,2})(?: points?)?\.?$/i;
  const [, bare = name, trailing] = (name.length < 200 && /^(?:(.*) )?(\d{1,2})(?: points?)?$/i.exec(name)) || [];
  const noted = points.exec(note)?.[1];
  const written = trailing ?? noted;
  const armour = details.armour() ?? details.number(points) ?? (written ? Number(written) : null);
  const named = points.test(bare) ? label : bare;
  const plain = { gadget: false, quantity: null, storyPoints: null, bonus: null, asWritten: false };
  return { name: named, ...plain, armour, note: details.before(noted ? "" : note) };
}
