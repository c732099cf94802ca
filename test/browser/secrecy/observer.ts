/** All that one browser is told from now on, in a form that can be compared between runs. */
import type { Page } from "playwright-core";
import { eachCut } from "../../../tools/driver/cuts";
import { sounds } from "../scene/watching";
import type { TestTable } from "../support/table";
import { framesOf } from "./quiet";

export const CHANNELS = ["frames", "documents", "storage", "dom", "scene"];

/** The names of keys and tabs and a referee's term are random, like ids. In a view, a count follows the term, and is kept. */
const KEY_NAME = /(?<=")[\da-f]{8}(?=\\*")/g;
const TAB_NAME = /(?<="tab:)[a-z\d]{10}(?=")/gi;
const TERM = /(?<=[".])\d[a-z\d]{12}(?=(?:\d{9})?\b)/gi;

/** Runs in the page. */
async function contents() {
  const { actors, items, scenes, combats, messages, journal, users } = game;
  const collections = [actors, items, scenes, combats, messages, journal, users];
  const settings = [...game.settings.settings.values()].map(({ namespace, key }) => game.settings.get(namespace, key));
  const page = document.documentElement.cloneNode(true);
  for (const time of page.querySelectorAll("time")) time.textContent = "";
  const entered = [...document.querySelectorAll("input, select, textarea")].map((one) => [one.value, one.checked]);
  return {
    documents: JSON.stringify([settings, collections.map((all) => all.contents.map((one) => one.toObject()))]),
    storage: JSON.stringify([
      [localStorage, sessionStorage].map((storage) => Object.entries(storage).sort()),
      document.cookie,
      await indexedDB.databases(),
    ]),
    dom: page.outerHTML + JSON.stringify(entered),
  };
}

export class Observer {
  /** By channel, then by step. */
  readonly seen = Object.fromEntries(CHANNELS.map((channel) => [channel, {}]));
  readonly #ids = new Map<string, number>();
  #framesRead: number;

  constructor(
    private readonly table: TestTable,
    readonly page: Page,
  ) {
    this.#framesRead = framesOf(table, page).length;
  }

  noteFrames(step: string) {
    const frames = framesOf(this.table, this.page).slice(this.#framesRead);
    this.#framesRead += frames.length;
    this.seen.frames[step] = this.#normalise(frames.join("\n"));
  }

  /** Sits through the staged reveal, if it is the opening or a card lies face down for one. The map is part of the page. */
  async noteScene(step: string) {
    const cuts = [];
    const shown = (cut) => `${cut.dataset.cut} for ${cut.style.getPropertyValue("--sd-ms")}: ${cut.innerHTML}`;
    const look = async () => cuts.push(await this.page.locator(".sd-cut:not([hidden])").evaluate(shown));
    const isOpening = Object.keys(this.seen.scene).length === 0;
    if (isOpening || (await this.page.locator("[data-sd-held]").count())) await eachCut(this.page, look);
    await this.page.locator(".sd-map").waitFor({ state: "attached" });
    this.seen.scene[step] = this.#normalise([...cuts, ...(await sounds(this.page))].join("\n"));
  }

  async note(step: string) {
    this.noteFrames(step);
    const now = await this.page.evaluate(contents);
    for (const [channel, text] of Object.entries(now)) this.seen[channel][step] = this.#normalise(text);
  }

  /** Ciphertext keeps its length. Ids are numbered as they appear, so it still matters which one is where. */
  #normalise(text: string) {
    const numbered = (id) => `<id ${this.#ids.get(id) ?? this.#ids.set(id, this.#ids.size).get(id)}>`;
    return text
      .replaceAll(new URL(this.page.url()).origin, "<table>")
      .replace(/(?<="box\\*":\\*")[\w+/]+/g, (bytes) => `<ciphertext of ${bytes.length}>`)
      .replace(/(?<="sid":")[\w-]+|\b[a-z\d]{16}\b/gi, numbered)
      .replace(KEY_NAME, numbered)
      .replace(TAB_NAME, numbered)
      .replace(TERM, numbered)
      .replace(/(?<="(?:createdTime|modifiedTime|timestamp)":)\d+/g, "<time>");
  }
}

/** Where two observers' records of one channel first part, with a little of each. Null if they never do. */
export function firstDifference(one: Record<string, string>, other: Record<string, string>) {
  const step = Object.keys({ ...one, ...other }).find((name) => one[name] !== other[name]);
  if (step === undefined) return null;
  const texts = [one[step] ?? "", other[step] ?? ""];
  let at = 0;
  while (texts[0][at] === texts[1][at]) at++;
  return { step, texts: texts.map((text) => text.slice(Math.max(0, at - 200), at + 200)) };
}
