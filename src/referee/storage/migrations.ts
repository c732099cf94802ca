import type { Data, DataKind, Step } from "../formats/step";
import { TO_FORMAT_2 } from "../formats/to-format-2";
import { TO_FORMAT_3 } from "../formats/to-format-3";

/** The first takes format 1 to 2, and so on. Add to the end, and never edit a step that has been released. */
export const STEPS: readonly Step[] = [TO_FORMAT_2, TO_FORMAT_3];

export const FORMAT = STEPS.length + 1;

export type Upgraded =
  | {
      readonly state: "ok";
      readonly data: Data;
      /** The format that it was stored in. */
      readonly from: number;
      /** A step for its kind was run. */
      readonly changed: boolean;
    }
  | { readonly state: "damaged" | "newer" };

/** Whether data of this kind and format has a step still to take. */
export function isOutOfDate(kind: DataKind, format: number, steps = STEPS): boolean {
  return steps.slice(format - 1).some((step) => kind in step);
}

/** Brings stored JSON up to the latest format. It works on a copy, so a step that throws spoils nothing. */
export function upgrade(kind: DataKind, json: string, steps = STEPS): Upgraded {
  try {
    const stored: Data = JSON.parse(json);
    const { format } = stored;
    const latest = steps.length + 1;
    if (typeof format !== "number" || !Number.isInteger(format) || format < 1) return { state: "damaged" };
    if (format > latest) return { state: "newer" };
    const data = steps.slice(format - 1).reduce((older, step) => step[kind]?.(older) ?? older, stored);
    return { state: "ok", data: { ...data, format: latest }, from: format, changed: isOutOfDate(kind, format, steps) };
  } catch {
    return { state: "damaged" };
  }
}
