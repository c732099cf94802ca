import { type NumberFault, type NumberRange, readNumber } from "../../rules/number-text";
import { t } from "../base/i18n";

/** A box for a whole number. Its input has `type="text"`, since a browser's number input discards what it dislikes. */
export interface NumberBox extends NumberRange {
  /** The box's name as the user sees it, which a refusal begins with. */
  readonly label: string;
  /** What an empty box means. Without this, an empty box is refused. */
  readonly blank?: number;
}

export type BoxReading = { readonly ok: true; readonly value: number } | { readonly ok: false; readonly why: string };

/** A refusal quotes no more of an entry than this. */
const QUOTED_LENGTH = 20;

/** Tells the user nothing, so a view can use it to say why a button is not allowed. */
export function readBox(entry: string | boolean | undefined, box: NumberBox): BoxReading {
  const text = typeof entry === "string" ? entry : "";
  const reading = readNumber(text, box);
  if (reading.ok) return reading;
  if (reading.fault === "blank" && box.blank !== undefined) return { ok: true, value: box.blank };
  return { ok: false, why: faultText(reading.fault, text.trim(), box) };
}

/** The number in a box, or null once the user has been told why it is refused. */
export function takeNumber(entry: string | boolean | undefined, box: NumberBox): number | null {
  const reading = readBox(entry, box);
  if (reading.ok) return reading.value;
  ui.notifications.warn(foundry.utils.escapeHTML(reading.why));
  return null;
}

function faultText(fault: NumberFault, text: string, { label, min, max }: NumberBox): string {
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return t(`Number.${fault}`, { label, text: quoted, min, max });
}
