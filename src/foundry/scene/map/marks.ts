import { isRunning, type Participant, type Staredown, stillIn, threatsOf } from "../../../referee/model/staredown";
import { STAKE_RULES } from "../../../rules/staredown/stakes";
import { t } from "../../base/i18n";
import { type Arrow, arrowBetween, type Point, type Spot } from "./geometry";

/** How this user sees the map. */
export interface Sight {
  /** Null for a token that they cannot see, that is on another scene, or that does not exist. */
  readonly spotOf: (uuid: string) => Spot | null;
  /** The size in the scene of one pixel of their screen. */
  readonly pixel: number;
}

interface Line extends Arrow {
  /** An "onward" line leads from a hostage to the one who is threatened through them. */
  readonly kind: "threat" | "onward" | "shot" | "argument";
  /** A shot's wave, counted from 1. */
  readonly order?: number;
}

interface Ring extends Spot {
  readonly kind: "participant" | "chosen" | "hostage" | "hit" | "outargued";
  readonly order?: number;
}

interface Tag extends Point {
  readonly kind: "chosen" | "hostage" | "order" | "argument";
  readonly icon?: string;
  readonly text?: string;
  readonly order?: number;
}

/** Everything that one staredown draws on the map. */
export interface Marks {
  readonly lines: readonly Line[];
  readonly rings: readonly Ring[];
  readonly tags: readonly Tag[];
}

/** Every mark hangs on tokens, and is left out unless the viewer can see all of them. */
export function marksOf(staredown: Staredown, sight: Sight): Marks {
  return isRunning(staredown) ? standOffMarks(staredown, sight) : volleyMarks(staredown, sight);
}

function spotsIn(
  { participants }: Staredown,
  { spotOf }: Sight,
): Record<"of" | "hostageOf", (id: string) => Spot | null> {
  const find = (id: string): Participant | undefined => participants.find((who) => who.id === id);
  const at = (uuid: string | null | undefined): Spot | null => (uuid ? spotOf(uuid) : null);
  return { of: (id) => at(find(id)?.uuid), hostageOf: (id) => at(find(id)?.hostage?.uuid) };
}

function line(kind: Line["kind"], from: Spot | null, to: Spot | null, { pixel }: Sight): Line[] {
  const arrow = from && to && arrowBetween(from, to, pixel);
  return arrow ? [{ kind, ...arrow }] : [];
}

function standOffMarks(staredown: Staredown, sight: Sight): Marks {
  const spots = spotsIn(staredown, sight);
  const lines = Object.entries(threatsOf(staredown)).flatMap(([id, { target, hostage }]) => {
    const [maker, victim, held] = [spots.of(id), spots.of(target), spots.hostageOf(id)];
    if (hostage === null) return line("threat", maker, victim, sight);
    return [...line("threat", maker, held, sight), ...line("onward", maker && (held ?? maker), victim, sight)];
  });

  const rings: Ring[] = [];
  const tags: Tag[] = [];
  for (const { id, hostage } of stillIn(staredown)) {
    const [spot, held] = [spots.of(id), spots.hostageOf(id)];
    const hasChosen = id in staredown.locked;
    if (spot) rings.push({ kind: hasChosen ? "chosen" : "participant", ...spot });
    // Clear of the corners, where this token or its neighbour may have a namesake's number.
    if (spot && hasChosen)
      tags.push({ kind: "chosen", icon: "fa-check", x: spot.x + spot.radius * 0.85, y: spot.y + spot.radius * 0.35 });
    if (held) {
      rings.push({ kind: "hostage", ...held });
      tags.push({ kind: "hostage", text: t("Scene.hostage"), x: held.x, y: held.y - held.radius });
    } else if (spot && hostage && !hostage.uuid) {
      const text = t("Scene.holds", { hostage: hostage.name });
      tags.push({ kind: "hostage", text, x: spot.x, y: spot.y + spot.radius * 0.7 });
    }
  }
  return { lines, rings, tags };
}

const BLOODY = { line: "shot", ring: "hit", tag: "order" } as const;
const BLOODLESS = { line: "argument", ring: "outargued", tag: "argument" } as const;

function volleyMarks(staredown: Staredown, sight: Sight): Marks {
  const spots = spotsIn(staredown, sight);
  const kinds = STAKE_RULES[staredown.stakes].violent ? BLOODY : BLOODLESS;
  const waves = staredown.history.at(-1)?.volley?.waves ?? [];
  const shots = waves.flatMap((wave, index) =>
    wave.map(({ by, hits, hitsHostage }) => ({
      order: index + 1,
      from: spots.of(by),
      to: hitsHostage ? spots.hostageOf(by) : spots.of(hits),
    })),
  );
  const lines = shots.flatMap(({ order, from, to }) =>
    line(kinds.line, from, to, sight).map((one) => ({ ...one, order })),
  );
  return {
    lines,
    rings: shots.flatMap(({ order, to }) => (to ? [{ kind: kinds.ring, order, ...to }] : [])),
    tags: lines.map(({ label, order }) => ({ kind: kinds.tag, text: String(order), order, ...label })),
  };
}
