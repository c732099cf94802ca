import type { Command } from "../../../referee/model/commands";
import type { Portrait } from "../../../referee/model/staredown";
import { clamp } from "../../../rules/lists";
import { isThreatened, type Threats } from "../../../rules/staredown/actions";
import { DEFAULT_STAKES, type Stakes } from "../../../rules/staredown/stakes";
import type { Shot } from "../../../rules/staredown/volley";
import { worded, wordingOf } from "../../words/wording";
import { shortName } from "./short-names";
import { bySide } from "./sides";

type Waves = readonly (readonly Shot[])[];

export interface Ring {
  readonly cast: readonly Portrait[];
  readonly stakes?: Stakes;
  readonly sideName?: (side: string) => string;
  /** Threats that have been revealed. */
  readonly threats?: Threats;
  /** The viewer's own locked threats, which nobody else is shown. */
  readonly locked?: Threats;
  /** The ids of those who have locked in. */
  readonly ready?: readonly string[];
  readonly waves?: Waves;
  /** The id of the one whose threat a click chooses. */
  readonly chooser?: string;
  /** What choosing a portrait sends. */
  readonly commandFor?: (who: Portrait) => Command | null | undefined;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The view model of the "staredown/ring" partial. */
export interface RingView {
  readonly viewBox: string;
  readonly spots: readonly Spot[];
  readonly scale: number;
  readonly volley: boolean;
  readonly interactive: boolean;
  readonly anyUnthreatened: boolean;
  /** What the letters and numbers in the picture stand for. */
  readonly legend: readonly { readonly mark: string | number; readonly name: string }[];
}

/** One participant's place on the ring. */
interface Spot extends Portrait, Point {
  readonly label: string | number;
  readonly labelX: number;
  readonly labelY: number;
  /** The width that a long label is squeezed into. */
  readonly labelWidth: number | null;
  readonly letter: string;
  readonly sideName: string;
  readonly hue: number;
  readonly hostageX: number;
  readonly target: string | undefined;
  readonly through: string | null | undefined;
  readonly secret: boolean;
  readonly arrow: Arrow | undefined;
  /** The wave that they fire in, from 1, or else 0. */
  readonly shot: number;
  readonly hit: boolean;
  /** Both of those, in words. */
  readonly inVolley: readonly string[];
  readonly unthreatened: boolean;
  readonly ready: boolean;
  readonly command: string | null | undefined;
  readonly chosen: boolean;
}

type Arrow = Readonly<Record<"angle" | "shift" | "start" | "end" | "mark", number>>;

/** In the picture's own units, which are about a pixel each in the sidebar. */
const WIDTH = 280;
const PORTRAIT_RADIUS = 20;
/** With more than this, portraits carry numbers and the list under the picture names them. */
const MOST_NAMED = 12;
const LETTER_WIDTH = 7.5;
const WIDE_LETTER_WIDTH = 8.7;

export function ringView({
  cast,
  stakes = DEFAULT_STAKES,
  sideName = (side) => side,
  threats = {},
  locked = {},
  ready = [],
  waves,
  chooser = "",
  commandFor,
}: Ring): RingView {
  const count = cast.length;
  const sides = [...new Set(cast.map(({ side }) => side))];
  const scale = Math.min(1.4, Math.max(0.55, 2.9 / Math.sqrt(count)));
  const radius = PORTRAIT_RADIUS * scale;
  const numbered = count > MOST_NAMED;
  const across = count < 5 ? 92 : 110;
  const down = count < 3 ? 0 : Math.min(160, 40 + count * 8);
  const seated = bySide(cast).map((who, index) => {
    // An even number sit in mirrored pairs, and an odd number have one at the top.
    const angle = (Math.PI * (2 * index - 1 + (count % 2))) / count;
    const [x, y] = [Math.round(Math.sin(angle) * across), Math.round(-Math.cos(angle) * down)];
    return { ...who, x, y };
  });
  const letters = sides.length < count ? lettersFor(sides.map(sideName)) : [];
  const room = count > 6 ? 8 : 15;
  // In a full ring, the two names at the top would touch, as would the two at the bottom.
  const apart = count > 10 ? 4 : 0;
  const aims = { ...locked, ...threats };

  const spots = seated.map((who, index): Spot => {
    const caption = numbered ? undefined : shortName(who.name, cast, room);
    // A name at either edge is moved inwards, so that it stays in the picture.
    const reach = (WIDTH - Math.min(room, caption?.length ?? 0) * WIDE_LETTER_WIDTH) / 2;
    const threat = aims[who.id];
    const target = seated.find(({ id }) => id === threat?.target);
    const command = commandFor?.(who);
    return {
      ...who,
      label: caption ?? index + 1,
      labelWidth: caption && caption.length > room ? room * LETTER_WIDTH : null,
      labelX: numbered
        ? (who.x / across) * (radius + 11)
        : clamp(who.x + Math.sign(who.x) * apart, -reach, reach) - who.x,
      labelY: 4 + (numbered ? who.y / down : who.y < 0 ? -1 : 1) * (radius * 1.2 + 8),
      letter: letters[sides.indexOf(who.side)] ?? "",
      sideName: sideName(who.side),
      hue: 40 + sides.indexOf(who.side) * 137,
      hostageX: who.x > 0 ? -23 : 23,
      target: target?.name,
      through: threat?.hostage,
      secret: !threats[who.id],
      arrow: target && arrowBetween(who, target, radius, aims[target.id]?.target === who.id),
      ...partIn(waves ?? [], who, stakes),
      unthreatened: Object.keys(threats).length > 0 && !isThreatened(who.id, threats),
      ready: ready.includes(who.id),
      command: command && JSON.stringify(command),
      chosen: locked[chooser]?.target === who.id,
    };
  });
  const top = Math.min(...spots.map(({ y }) => y)) - radius * 1.2 - (down ? 16 : 4);
  const bottom = Math.max(...spots.map(({ y }) => y)) + radius * 1.2 + 16;
  return {
    viewBox: [-WIDTH / 2, top, WIDTH, bottom - top].join(" "),
    spots,
    scale,
    volley: Boolean(waves),
    interactive: spots.some(({ command }) => command),
    anyUnthreatened: spots.some(({ unthreatened }) => unthreatened),
    legend: [
      ...letters.map((mark, index) => ({ mark, name: sideName(sides[index] ?? "") })),
      ...spots.flatMap(({ label, name }) => (typeof label === "number" && !numbered ? { mark: label, name } : [])),
    ],
  };
}

function partIn(waves: Waves, who: Portrait, stakes: Stakes): Pick<Spot, "shot" | "hit" | "inVolley"> {
  const shot = waves.findIndex((wave) => wave.some(({ by }) => by === who.id)) + 1;
  const hit = waves.flat().some(({ hits, hitsHostage }) => !hitsHostage && hits === who.id);
  const keys = [...(shot ? ["Ring.shot"] : []), ...(hit ? ["Ring.hit"] : [])];
  return { shot, hit, inVolley: keys.map((key) => worded(wordingOf(stakes, [who]), key, { number: shot })) };
}

/** Drawn along the x axis and then turned. Two who face each other keep to their right, and others pass inside their neighbours. */
function arrowBetween(from: Point, to: Point, radius: number, facing: boolean): Arrow {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const end = Math.hypot(dx, dy) - radius - 3;
  return {
    angle: (Math.atan2(dy, dx) * 180) / Math.PI,
    shift: facing ? radius / 3 : Math.sign(from.x * dy - from.y * dx) * 8,
    start: radius,
    end,
    mark: radius + Math.min(24, (end - radius) / 3),
  };
}

/** Each side's initial, or A, B and C if two would share one. */
function lettersFor(names: readonly string[]): string[] {
  const initials = names.map(([initial = ""]) => initial.toUpperCase());
  if (new Set(initials).size === names.length) return initials;
  return names.map((_name, index) => (index + 10).toString(36).toUpperCase());
}
