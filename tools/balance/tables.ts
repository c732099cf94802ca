import { type Manoeuvre, MANOEUVRES } from "../../src/rules/staredown/actions";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { duelAll, type Player, type Scores } from "./duels";
import {
  atRandom,
  cyclesOf,
  cycling,
  drawingAfterAWin,
  drawingOnTurnTwo,
  playerOf,
  READERS,
  type Style,
  suspicious,
  trusting,
} from "./players";

/** The share of duels that a player has to win, from 0 to 1. */
interface Target {
  readonly least?: number;
  readonly most?: number;
}

/** One without a target is only reported, and so holds. */
interface Measure {
  readonly name: string;
  readonly scores: Scores;
  readonly target: Target | null;
  readonly holds: boolean;
}

export interface Table {
  readonly title: string;
  readonly measures: readonly Measure[];
}

/** How much more often a reader has to win than someone who picks at random. */
const READING_PAYS = 0.15;
const NO_SURE_THING = { most: 0.55 };
const NO_MAGIC_BULLET = { least: 0.75, most: 0.9 };
const UNDERDOG = { reading: { least: 0.5 }, guessing: { most: 0.2 } };

const CYCLES_SHOWN = 5;
const COOL_HERO = { hero: { mentalStrength: 13, cool: true } };
const STRONG_RIVAL = { rival: { mentalStrength: 14 } };

type Trial = readonly [name: string, player: Player, target: Target | null];

/** Each takes the number of duels to play against each temperament. */
export const TABLES = { reading, oneManoeuvre, shortCycles, longCycles, coolDraw, underdog };

async function reading(duels: number): Promise<Table> {
  const random = await measure(["Picks at random", playerOf(atRandom), null], duels);
  const target = { least: random.scores.won + READING_PAYS };
  const { title, measures } = await table("Reading the tells", duels, [
    ["Believes every tell", playerOf(trusting), null],
    ["Takes every tell for bait", playerOf(suspicious), null],
    ...Object.entries(READERS).map(([name, style]): Trial => [name, playerOf(style), target]),
  ]);
  return { title, measures: [random, ...measures] };
}

function oneManoeuvre(duels: number): Promise<Table> {
  return table("One manoeuvre", duels, [
    ...MANOEUVRES.map((one): Trial => [named([one]), playerOf(cycling([one])), NO_SURE_THING]),
    ...MANOEUVRES.map((one): Trial => {
      const player = playerOf(drawingAfterAWin(cycling([one])));
      return [`${named([one])}, drawing after a won exchange`, player, NO_SURE_THING];
    }),
  ]);
}

function shortCycles(duels: number): Promise<Table> {
  return bestCycles("The best cycles of two or three", [2, 3], duels, duels / 8);
}

function longCycles(duels: number): Promise<Table> {
  return bestCycles("The best cycles of four or five", [4, 5], duels, duels / 16);
}

/** Every cycle of these lengths plays a few duels, and the best of them go on to play in full. */
async function bestCycles(title: string, lengths: number[], duels: number, inHeats: number): Promise<Table> {
  const trials = lengths.flatMap(cyclesOf).map((one): Trial => [named(one), playerOf(cycling(one)), NO_SURE_THING]);
  const heats = await table("Heats", Math.ceil(inHeats), trials);
  const best = heats.measures.toSorted((a, b) => b.scores.won - a.scores.won).slice(0, CYCLES_SHOWN);
  const finalists = best.flatMap(({ name }) => trials.filter(([other]) => other === name));
  return table(title, duels, finalists);
}

function coolDraw(duels: number): Promise<Table> {
  const opening = (name: string, style: Style): Trial => [
    name,
    playerOf(drawingOnTurnTwo(style), COOL_HERO),
    NO_MAGIC_BULLET,
  ];
  return table("Cool with Mental Strength 13, drawing on turn 2", duels, [
    ...MANOEUVRES.map((one) => opening(`Opens with ${named([one])}`, cycling([one]))),
    opening("Opens at random", atRandom),
    opening("Believes the first tell", trusting),
    opening("Takes the first tell for bait", suspicious),
  ]);
}

function underdog(duels: number): Promise<Table> {
  const prepared = { ...STRONG_RIVAL, hero: { leverage: 2 } };
  return table("Mental Strength 10 against 14", duels, [
    ["Picks at random, with no leverage", playerOf(atRandom, STRONG_RIVAL), UNDERDOG.guessing],
    ...Object.entries(READERS).map(([name, style]): Trial => [
      `${name}, with two leverage`,
      playerOf(style, prepared),
      UNDERDOG.reading,
    ]),
  ]);
}

function named(cycle: readonly Manoeuvre[]): string {
  return cycle.map((one) => one.charAt(0).toUpperCase() + one.slice(1)).join(", ");
}

async function table(title: string, duels: number, trials: readonly Trial[]): Promise<Table> {
  const measures = [];
  for (const trial of trials) measures.push(await measure(trial, duels));
  return { title, measures };
}

async function measure([name, player, target]: Trial, duels: number): Promise<Measure> {
  const scores = await duelAll(player, duels);
  return { name, scores, target, holds: scores.won >= (target?.least ?? 0) && scores.won <= (target?.most ?? 1) };
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function targetText({ target }: Measure): string {
  const { least, most } = target ?? {};
  if (least !== undefined && most !== undefined) return `${percent(least)} to ${percent(most)}`;
  if (least !== undefined) return `at least ${percent(least)}`;
  return most === undefined ? "" : `at most ${percent(most)}`;
}

/** In the layout that Prettier keeps, so that the manual can hold the output as it is. */
export function markdown({ title, measures }: Table): string {
  const head = ["Player", "Wins", "Target", "Not hit", ...TEMPERAMENTS];
  const body = measures.map((one) => {
    const { won, alive } = one.scores;
    const against = TEMPERAMENTS.map((temperament) => `${Math.round(one.scores[temperament].won * 100)}%`);
    return [one.name, percent(won), targetText(one), percent(alive), ...against];
  });
  const width = (column: number): number => Math.max(3, ...[head, ...body].map((row) => row[column]?.length ?? 0));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(width(column))).join(" | ")} |`;
  const rule = head.map((_, column) => "-".repeat(width(column)));
  return [`### ${title}`, "", ...[head, rule, ...body].map(line)].join("\n");
}
