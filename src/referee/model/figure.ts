import { type Character, mentalStrength, type Weapon, woundLines, type StandingStance } from "../../rules/character";
import type { TrickMark } from "../../rules/exchange/tricks";
import { subtract, totalOf } from "../../rules/injury";
import type { Nerve } from "../../rules/staredown/defence";
import type { Mind } from "../../rules/staredown/possible";
import type { Temperament } from "../../rules/staredown/sight";
import type { Tuning } from "../../rules/tuning";
import type { Vitals } from "./vitals";

/** An actor of our own types, as the rules see it. Its current attributes and its gadgets' points follow from `vitals`. */
export interface Stats extends Omit<Character, "current" | "storyPoints"> {
  readonly vitals: Vitals;
  /** Set on the sheet, in place of the usual sum. */
  readonly mentalStrengthOverride: number | null;
  readonly usualStoryPoints: number;
  readonly stance: StandingStance;
  /** The readied weapon's item id. */
  readonly readied: string | null;
}

/** Someone who can take part: a token, or an actor who has none. */
export interface Figure {
  /** The token's uuid, or else the actor's. */
  readonly uuid: string;
  /** The uuid of the actor that injuries are written to. An unlinked token has its own. */
  readonly actor: string;
  readonly name: string;
  /** The path of their face, which gives away no disguise. It may end by saying where the eyes are. */
  readonly img: string;
  /** The players who own it. GMs are not listed. */
  readonly owners: readonly string[];
  /** Its actor was saved by a newer version, and must not be played or changed. */
  readonly newer?: boolean;
  /** It is the directory's own copy of an NPC whose tokens are unlinked, so each of those would share its wounds. */
  readonly original?: boolean;
  readonly hidden: boolean;
  /** Marked as defeated or unconscious, by us or by the GM. */
  readonly defeated: boolean;
  /** Marked as having surrendered. Nothing automatic is done by them or to them. */
  readonly surrendered: boolean;
  /** What tricks have left them with. */
  readonly marks: readonly TrickMark[];
  readonly mind: Mind;
  readonly nerve: Nerve;
  /** What its traits bring to a staredown, added up and not yet held to any limit. */
  readonly leverage: number;
  readonly weapon: Weapon;
  /** How it plays itself, unless the GM picks otherwise. */
  readonly temperament: Temperament | null;
  /** What it says when it plays itself, unless the GM gives it other lines. */
  readonly lines?: readonly string[];
  /** Null for an actor of another game system, which can only take part in staredowns. */
  readonly stats: Stats | null;
  /** What an actor of another game system has left, temporary ones included, if we know where that system keeps it. */
  readonly hitPoints?: number;
  /** What comes off each hit on such an actor. It is left out if that system sees to armour itself. */
  readonly hostArmour?: number | "unknown";
}

export function characterOf(stats: Stats): Character {
  const { lost, storyPoints, drained = {} } = stats.vitals;
  const bonuses = stats.bonuses.map((bonus) => ({
    ...bonus,
    storyPoints: Math.max(0, bonus.storyPoints - (drained[bonus.id] ?? 0)),
  }));
  return { ...stats, current: subtract(stats.full, lost), storyPoints, bonuses };
}

/** Only the GM's click harms an original. Once one of ours has been hurt, it is evidently played as itself. */
export function isKeptPristine(figure: Figure | null): boolean {
  return figure?.original === true && (!figure.stats || totalOf(figure.stats.vitals.lost) === 0);
}

/** A figure's own nerve follows the world's tuning. A staredown keeps the tuning that it began with. */
export function nerveUnder({ nerve, stats }: Figure, tuning: Tuning): Nerve {
  if (!stats) return nerve;
  return {
    ...nerve,
    mentalStrength: mentalStrength(stats.full, stats.mentalStrengthOverride, tuning),
    woundLines: woundLines(characterOf(stats), tuning),
  };
}

/** All tokens of one linked actor are one person, for whom the first stands. */
export function eachActorOnce<Who extends Figure>(figures: readonly Who[]): Who[] {
  return figures.filter((figure, index) => figures.findIndex(({ actor }) => actor === figure.actor) === index);
}
