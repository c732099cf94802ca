import type { Shot } from "./volley";

/** The ways out of a staredown. "broken" is a Defence of 0, and "removed" is the GM's doing or an injury's. */
export const EXITS = ["left", "yielded", "broken", "removed"] as const;
export type Exit = (typeof EXITS)[number];

export const FINAL_FATES = [...EXITS, "hit", "standing"] as const;
export const FIRINGS = ["fired", "heldFire", "tooSlow"] as const;
export const HOSTAGE_FATES = ["free", "hit", "atRisk", "spared", "held", "taken", "bargained"] as const;
export type HostageFate = (typeof HOSTAGE_FATES)[number];

export interface FinalVolley {
  /** Of those who were still in. */
  readonly defences: Readonly<Record<string, number>>;
  readonly heldFire: readonly string[];
  readonly waves: readonly (readonly Shot[])[];
}

/** How a staredown ended for one participant. */
export interface FinalFate {
  /** Someone who yielded and was shot all the same has "yielded", with `hitBy`. */
  readonly fate: (typeof FINAL_FATES)[number];
  readonly shot: (typeof FIRINGS)[number] | null;
  readonly hitBy: string[];
  /** What became of their hostage, if they held one. */
  readonly hostageFate: HostageFate;
}

const HOSTAGE_OF: Readonly<Record<FinalFate["fate"], HostageFate>> = {
  yielded: "free",
  broken: "free",
  removed: "free",
  left: "taken",
  hit: "spared",
  standing: "held",
};

export function finalFate(id: string, exit: Exit | null, volley: FinalVolley | null): FinalFate {
  const shots = volley?.waves.flat() ?? [];
  const taken = shots.filter(({ hits, hitsHostage }) => hits === id && !hitsHostage);
  const own = shots.find(({ by }) => by === id);
  const fate = exit ?? (taken.length > 0 ? "hit" : "standing");

  let shot: FinalFate["shot"] = null;
  if (own) shot = "fired";
  else if (volley?.heldFire.includes(id)) shot = "heldFire";
  else if (fate === "hit") shot = "tooSlow";

  let hostageFate = HOSTAGE_OF[fate];
  if (own?.hitsHostage) hostageFate = "hit";
  else if (taken.some(({ atRisk }) => atRisk !== null)) hostageFate = "atRisk";

  return { fate, shot, hitBy: taken.map(({ by }) => by), hostageFate };
}

export const VERDICTS = ["stands", "fails", "open"] as const;

/** A side's demand stands if nobody else is left on their feet, and fails if none of its own is. */
export function verdictOn(
  side: string,
  cast: readonly { readonly side: string; readonly fate: FinalFate["fate"] }[],
): (typeof VERDICTS)[number] {
  const standing = cast.filter(({ fate }) => fate === "standing");
  if (!standing.some((who) => who.side === side)) return "fails";
  return standing.every((who) => who.side === side) ? "stands" : "open";
}
