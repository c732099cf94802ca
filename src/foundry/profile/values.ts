import { plainText } from "../../rules/number-text";
import { reference } from "../formula/paths";
import type { RowName } from "./rows";

/** Something that an actor holds, which a formula can use. */
export interface ActorValue {
  readonly path: string;
  readonly shown: string;
  /** A bar is a `value` with a `max`. */
  readonly isBar: boolean;
}

const MAX_DEPTH = 7;
/** Longer text is prose, and of no use in a formula. */
const MAX_TEXT = 40;

/** Every number, switch, short text and bar in an actor's data, the shallowest first. */
export function valuesOf(system: object, isDocument: (value: object) => boolean): ActorValue[] {
  const values: ActorValue[] = [];
  const seen = new Set<object>([system]);
  const queue: [keys: string[], holder: object][] = [[[], system]];
  for (const [above, holder] of queue) {
    for (const [key, value] of Object.entries(holder)) {
      if (key.startsWith("_") || /[.{}]/.test(key)) continue;
      const path = [...above, key].join(".");
      if (isUsable(value)) values.push({ path, shown: String(value), isBar: false });
      if (typeof value !== "object" || value === null || seen.has(value) || isDocument(value)) continue;
      seen.add(value);
      if (Number.isFinite(value.value) && Number.isFinite(value.max)) {
        values.push({ path, shown: `${value.value} / ${value.max}`, isBar: true });
      }
      if (above.length < MAX_DEPTH) queue.push([[...above, key], value]);
    }
  }
  return values;
}

function isUsable(value: unknown): boolean {
  if (typeof value === "string") return value.trim() !== "" && value.length <= MAX_TEXT;
  return typeof value === "boolean" || Number.isFinite(value);
}

/** Those that suit a row and hold every word of the search, in their path, their label or their value. */
export function search<Found extends ActorValue & { label: string }>(
  values: readonly Found[],
  row: RowName,
  query: string,
): Found[] {
  const words = plainText(query).toLowerCase().replace(/^@/, "").split(" ");
  const suits = ({ isBar }: ActorValue): boolean => row === "woundLines" || isBar === (row === "hitPoints");
  return values.filter(suits).filter(({ path, label, shown }) => {
    const text = `${path} ${label} ${shown}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

/** A row's formula once a value has been picked for it. A number is added to what is there. */
export function withValue(row: RowName, formula: string, { path, isBar }: Omit<ActorValue, "shown">): string {
  if (isBar && row === "woundLines") {
    const [value, max] = [reference(`${path}.value`), reference(`${path}.max`)];
    return `clamp(floor(4 * (${max} - ${value}) / max(1, ${max})), 0, 4)`;
  }
  const before = formula.replace(/@[\w.]*\.$|@$/, "").trim();
  const isSum = row === "mentalStrength" || row === "woundLines" || row === "damage";
  if (/[-+*/(,]$/.test(before)) return `${before} ${reference(path)}`;
  return before && isSum ? `${before} + ${reference(path)}` : reference(path);
}
