/** The whole numbers that a box takes. */
export interface NumberRange {
  readonly min: number;
  readonly max: number;
  /** What a pool holds now. In a pool, as in Foundry's own, "+2" and "-2" are changes and "2" or "=2" is the total. */
  readonly pool?: number;
}

export function isWithin(value: unknown, { min, max }: NumberRange): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

export const NUMBER_FAULTS = ["blank", "notANumber", "fraction", "ambiguous", "tooLow", "tooHigh"] as const;
export type NumberFault = (typeof NUMBER_FAULTS)[number];

export type NumberReading =
  { readonly ok: true; readonly value: number } | { readonly ok: false; readonly fault: NumberFault };

/** Longer than any number that we take, however it is spaced. It also bounds the work done on a paste. */
const MAX_LENGTH = 200;

/**
 * Text as it would have been typed on a plain keyboard: ordinary digits, signs and single spaces.
 * Unicode's own folding is kept to the full-width and small forms, because it would also read "2²" as 22.
 */
export function plainText(written: string): string {
  return written
    .replace(/\p{Cf}/gu, "")
    .replace(/[\uFE50-\uFE6B\uFF01-\uFF5E]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\p{Dash}˗➖ーｰ]/gu, "-")
    .replace(/➕/g, "+")
    .replace(/\s+/g, " ")
    .trim();
}

/** Reads a whole number as someone typed or pasted it. */
export function readNumber(written: string, { min, max, pool }: NumberRange): NumberReading {
  const text = plainText(written);
  if (!text) return refused("blank");
  if (text.length > MAX_LENGTH) return refused("notANumber");

  const [, equals, sign, digits = ""] = /^(=)? ?([+-])? ?(.*)$/.exec(text) ?? [];
  const size = readDigits(digits);
  if (!size.ok) return size;

  const start = sign && !equals ? (pool ?? 0) : 0;
  const value = sign === "-" ? start - size.value : start + size.value;
  if (value < min) return refused("tooLow");
  if (value > max) return refused("tooHigh");
  return { ok: true, value };
}

function readDigits(text: string): NumberReading {
  // "1.000" is one in London and a thousand in Berlin.
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return refused("ambiguous");

  const isGrouped = /^[1-9]\d{0,2}([ ,.'’_])\d{3}(?:\1\d{3})*$/.test(text);
  if (isGrouped) return { ok: true, value: Number(text.replace(/\D/g, "")) };

  // A spreadsheet writes 12 as "12.0", and a list leaves a comma after it.
  const [, whole] = /^(\d+)(?:[.,]0*|;)?$/.exec(text) ?? [];
  if (whole) return { ok: true, value: Number(whole) };

  if (/^\d*(?:[.,]\d+| ?[¼-¾⅐-⅞])$/.test(text)) return refused("fraction");
  const isSeveralNumbers = /^[\d ,.;'’/+-]+$/.test(text) && /\d\D+\d/.test(text);
  return refused(isSeveralNumbers ? "ambiguous" : "notANumber");
}

function refused(fault: NumberFault): NumberReading {
  return { ok: false, fault };
}
