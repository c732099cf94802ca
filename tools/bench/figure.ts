import { sum } from "../../src/rules/lists";

export const KB = 1024;

/** A measurement, and the most that it may be. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly target: number;
  readonly holds: boolean;
  /** What the value was worked out from. It is printed, and not stored. */
  readonly working: string;
}

export function figure(name: string, value: number, target: number, working: string): Figure {
  return { name, value: Math.ceil(value * 100) / 100, target, holds: value <= target, working };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function against(milliseconds: number, baseline: number): string {
  return `${milliseconds.toFixed(2)} ms against ${baseline.toFixed(2)} ms`;
}
