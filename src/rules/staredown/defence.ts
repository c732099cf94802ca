import type { Trait } from "../character";
import { clamp, sum } from "../lists";

export const NERVE_TRAITS = ["cool", "fearless", "coward"] as const;
const TRAIT_DEFENCE = { cool: 5, fearless: 5, coward: -5 } as const;

/** All that a staredown needs to know of someone's mind. An actor of any game system can supply it. */
export interface Nerve {
  readonly mentalStrength: number;
  readonly traits: readonly Trait[];
  /** The sum of the Defence modifiers that traits carry. */
  readonly traitModifier: number;
  readonly woundLines: number;
}

export const DEFENCE_PARTS = [
  "mentalStrength",
  "cool",
  "fearless",
  "coward",
  "traitModifier",
  "woundLines",
  "situation",
  "adjustment",
] as const;
export type DefencePart = readonly [key: (typeof DEFENCE_PARTS)[number], value: number];

export interface Defence {
  readonly defence: number;
  readonly ceiling: number;
}

export function defenceParts(nerve: Nerve, situation: number): DefencePart[] {
  const traits = NERVE_TRAITS.filter((trait) => nerve.traits.includes(trait));
  const modifiers: DefencePart[] = [
    ...traits.map((trait): DefencePart => [trait, TRAIT_DEFENCE[trait]]),
    ["traitModifier", nerve.traitModifier],
    ["woundLines", -nerve.woundLines],
    ["situation", situation],
  ];
  return [["mentalStrength", nerve.mentalStrength], ...modifiers.filter(([, value]) => value !== 0)];
}

export function openingDefence(nerve: Nerve, situation: number): Defence {
  const defence = Math.max(1, sum(defenceParts(nerve, situation).map(([, value]) => value)));
  return { defence, ceiling: defence };
}

/** A GM's adjustment or a new wound level line moves the ceiling along with Defence. */
export function moveDefence(from: Defence, by: number): Defence {
  const ceiling = Math.max(1, from.ceiling + by);
  return { defence: clamp(from.defence + by, 0, ceiling), ceiling };
}

interface Sided {
  readonly side: string;
  readonly isPlayers: boolean;
}

/** Anyone can read a sheet, so a modifier that the GM leaves out is rolled if a player could be on the other side. */
export function isSituationRolled(who: Sided, cast: readonly Sided[]): boolean {
  return !who.isPlayers || cast.some((other) => other.isPlayers && other.side !== who.side);
}

/** As if they had opened with another modifier. What they have lost stays lost, but this breaks nobody. */
export function withSituation(
  from: Defence & { readonly nerve: Nerve; readonly situation: number },
  situation: number,
): Defence {
  const by = openingDefence(from.nerve, situation).ceiling - openingDefence(from.nerve, from.situation).ceiling;
  const { defence, ceiling } = moveDefence(from, by);
  return { defence: Math.max(1, defence), ceiling };
}
