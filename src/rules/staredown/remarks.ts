import { hashOf } from "../lists";
import { type Action, ACTIONS, exitOf, isManoeuvre, type Manoeuvre, opensFire, type Reveal } from "./actions";
import type { Voice } from "./habits";
import { playsLeverage } from "./leverage";
import { ANSWERS, BEATS, facedAction } from "./manoeuvres";
import { type Happening, type Occasion, remarkKeys } from "./stock-remarks";
import type { Bearing } from "./tells";
import { isVolley } from "./volley";

/** In a crowd, more small talk than this in one turn would drown the players' own lines. */
const MOST_SMALL_TALK = 2;

/** An NPC who played itself this turn. Its Defence is not here, so no line can hint at it. */
export interface Speaker {
  readonly id: string;
  readonly voices: readonly Voice[];
  /** Its temperament's own remarks, which come before the stock ones. */
  readonly own?: Readonly<Partial<Record<Occasion, readonly string[]>>>;
  readonly isFirstTurn: boolean;
  /** The GM's lines for it, as written. */
  readonly given: readonly string[];
}

/** What the whole table knows at a reveal, and so all that a remark may answer. */
export interface Scene extends Reveal {
  readonly tells: Readonly<Record<string, Manoeuvre>>;
  /** Those who are out are here too. */
  readonly cast: readonly { readonly id: string; readonly side: string; readonly bearing: Bearing }[];
  /** Oldest first. */
  readonly history: readonly (Reveal & { readonly broken: readonly string[] })[];
}

/** By speaker: the words of a GM's line, or the key of a stock remark, which each reader's language supplies. */
export interface Speech {
  readonly lines: Record<string, string>;
  readonly remarks: Record<string, string>;
  /** The words of a temperament's own remark. They have no key, which could name that temperament. */
  readonly own: Record<string, string>;
}

/** "Attack: Say goodnight." is for that action alone. A line that names none goes with any manoeuvre. */
export function readLine(written: string): { action: Action | null; words: string } {
  const [, label = "", rest = ""] = /^\s*(\p{L}+)\s*[:：]\s*(.+)$/u.exec(written) ?? [];
  const action = ACTIONS.find((name) => name === label.toLowerCase());
  return action ? { action, words: rest } : { action: null, words: written };
}

/**
 * The GM's lines come first, in their order. `heard` are the words and keys that have been used already.
 * `publicFacts` stands in for a die, so that speech draws on nothing secret.
 */
export function chooseSpeech(
  speakers: readonly Speaker[],
  scene: Scene,
  heard: readonly string[],
  publicFacts: string,
): Speech {
  const speech: Speech = { lines: {}, remarks: {}, own: {} };
  const used = new Set(heard);
  let smallTalk = 0;
  const drawn = speakers.map((speaker) => ({ speaker, draw: hashOf(`${speaker.id} ${publicFacts}`) }));
  for (const { speaker, draw } of drawn.sort((a, b) => a.draw - b.draw)) {
    const { id, given } = speaker;
    const action = scene.actions[id];
    const suits = (line: { action: Action | null }): boolean =>
      line.action ? line.action === action : isManoeuvre(action);
    const line = given.map(readLine).find((one) => suits(one) && !used.has(one.words));
    if (line) {
      speech.lines[id] = line.words;
      used.add(line.words);
      continue;
    }
    const remark = remarkOf(speaker, scene, used, draw);
    if (!remark || (isManoeuvre(action) && smallTalk >= MOST_SMALL_TALK)) continue;
    speech[remark.kind][id] = remark.text;
    used.add(remark.text);
    if (isManoeuvre(action)) smallTalk++;
  }
  return speech;
}

interface Remark {
  readonly kind: "remarks" | "own";
  readonly text: string;
}

function remarkOf(speaker: Speaker, scene: Scene, used: ReadonlySet<string>, draw: number): Remark | undefined {
  const { id, voices } = speaker;
  const bearingOf = (someone = ""): Bearing => scene.cast.find((who) => who.id === someone)?.bearing ?? "unarmed";
  const voice = voices[draw % voices.length];
  if (!voice) return undefined;
  const rest = Math.floor(draw / voices.length);
  const [own, theirs] = [bearingOf(id), bearingOf(scene.threats[id]?.target)];
  const oneOf = (fitting: readonly string[] = []): string | undefined => {
    const fresh = fitting.filter((text) => !used.has(text));
    return fresh[Math.floor(rest / 5) % fresh.length];
  };
  const occasions = occasionsFor(speaker, scene, rest % 5 < 3);
  const words = occasions.map((occasion) => oneOf(speaker.own?.[occasion])).find(Boolean);
  if (words && own !== "animal" && theirs !== "animal") return { kind: "own", text: words };
  const key = occasions.map((occasion) => oneOf(remarkKeys(voice, occasion, own, theirs))).find(Boolean);
  return key ? { kind: "remarks", text: key } : undefined;
}

/** What there is to speak of, the most striking first. When nothing has happened, only the talkative speak. */
function occasionsFor({ id, isFirstTurn }: Speaker, scene: Scene, isTalkative: boolean): Occasion[] {
  const action = scene.actions[id];
  if (!action) return [];
  if (!isManoeuvre(action)) return [action];
  const events = eventsFor(id, action, scene);
  // The first thing that someone says sets the scene, and is no reply.
  if (isFirstTurn) return [...events.filter((event) => event !== "won" && event !== "lost"), action];
  return isTalkative ? [...events, action] : events;
}

function eventsFor(id: string, own: Manoeuvre, scene: Scene): Happening[] {
  const { threats, actions, tells, history } = scene;
  const target = threats[id]?.target ?? "";
  if (Object.keys(actions).some((other) => opensFire(other, scene) && threats[other]?.target === id)) {
    return ["attacked"];
  }
  if (isVolley(scene)) return [];
  if (exitOf(target, scene) === "yielded") return ["yieldedTo"];

  const [theirs, faced] = [actions[target], facedAction(id, scene)];
  const [shown, theyShowed] = [tells[id], tells[target]];
  const earlier = history.slice(-2).filter((past) => past.actions[target] === theirs);
  const won = faced === BEATS[own];
  const happened: [Happening, boolean][] = [
    ["allyFell", hasLostAnAlly(id, scene)],
    ["leverage", faced !== null && playsLeverage(target, scene)],
    ["fooled", won && shown !== undefined && faced === ANSWERS[shown]],
    ["bluffed", isManoeuvre(faced) && theyShowed !== undefined && theyShowed !== faced],
    ["lost", faced === ANSWERS[own]],
    ["repeated", isManoeuvre(faced) && earlier.length === 2],
    ["won", won],
  ];
  return happened.filter(([, did]) => did).map(([event]) => event);
}

/** A yield is seen at this reveal. Someone who broke did so after the last one. */
function hasLostAnAlly(id: string, scene: Scene): boolean {
  const side = scene.cast.find((who) => who.id === id)?.side;
  const broken = scene.history.at(-1)?.broken ?? [];
  return scene.cast.some(
    (who) => who.side === side && (exitOf(who.id, scene) === "yielded" || broken.includes(who.id)),
  );
}
