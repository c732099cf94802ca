import { isRunning, type Staredown } from "../../../referee/model/staredown";
import { guard, guarded } from "../../base/guard";
import { PACKAGE_ID } from "../../base/package";
import { records } from "../../session/session";
import { isInPlay } from "../../staredown/seats/in-play";
import { parse, patchChildren } from "../../ui/patch";
import { nudgeInto, risesToClear } from "./geometry";
import { marksOf, type Sight } from "./marks";
import { PassingMarks } from "./passing";
import { spotOf } from "./spots";
import template from "../../../../templates/scene/map.hbs";

/** The ids of the encounters that have staredowns. */
type Encounters = () => string[];

/** In screen pixels, between two speech bubbles. */
const BUBBLE_GAP = 10;

/**
 * Draws in Foundry's heads-up layer, which has the scene's own coordinates and follows panning and zoom by itself.
 * It uses its own speech bubbles because Foundry's take HTML, stay behind when a token moves, and cover one another.
 */
export class MapOverlay {
  readonly #root = Object.assign(document.createElement("div"), {
    className: "staredown-part sd-map",
    ariaHidden: "true",
  });
  readonly passing = new PassingMarks(() => this.redraw());
  #view = "";
  #isQueued = false;

  constructor(private readonly encounters: Encounters) {}

  /** Foundry refreshes a moving token at every frame, and many tokens at once. They are all drawn together. */
  redraw(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      void guard("map", () => this.#draw());
    });
  }

  #draw(): void {
    const shown = this.#current();
    const layer = canvas.ready && game.settings.get(PACKAGE_ID, "map") ? canvas.hud?.element : null;
    if (!layer || shown.length === 0) return this.#root.remove();
    const sight: Sight = { spotOf, pixel: 1 / (canvas.stage?.scale.x ?? 1) };
    const staredowns = shown.map((staredown) => ({
      id: staredown.id,
      ...marksOf(staredown, sight),
      ...this.passing.of(staredown, sight),
    }));
    const view = { pixel: sight.pixel, staredowns };
    // Bubbles keep to the part of the screen that can be seen, so they are placed again when the map is panned.
    const { x, y } = (staredowns.some(({ bubbles }) => bubbles.length > 0) && canvas.stage?.pivot) || {};
    const written = JSON.stringify([view, x, y]);
    if (written === this.#view && this.#root.parentElement === layer) return;
    this.#view = written;
    patchChildren(this.#root, parse(template(view)));
    // First, so that Foundry's token menu lies over it.
    if (this.#root.parentElement !== layer) layer.prepend(this.#root);
    this.#separateBubbles();
  }

  #current(): Staredown[] {
    const all = this.encounters().flatMap((combat) =>
      records()
        .encounterOrEmpty(combat)
        .staredowns.filter(isInPlay)
        .map((staredown) => ({ combat: game.combats.get(combat), staredown })),
    );
    // A volley's shots stay until the next round, or the next staredown on this map in whichever encounter.
    const changedAt = ({ combat }: (typeof all)[number]): number => combat?._stats.modifiedTime ?? 0;
    const last = all.toSorted((a, b) => changedAt(a) - changedAt(b)).at(-1);
    const isOver = !all.some(({ combat, staredown }) => combat !== last?.combat && isRunning(staredown));
    const recent = isOver && last?.combat?.round === last?.staredown.lastRound ? last?.staredown : undefined;
    return all
      .map(({ staredown }) => staredown)
      .filter((staredown) => isRunning(staredown) || staredown === recent || this.passing.has(staredown));
  }

  #separateBubbles(): void {
    // The last is drawn on top and stays put, so the tails of those that rise pass behind it.
    const bubbles = [...this.#root.querySelectorAll<HTMLElement>(".sd-bubble")].reverse();
    const boxes = bubbles.map((bubble) => {
      const { left, top, width, height } = bubble.getBoundingClientRect();
      const shift = nudgeInto({ left, top, width, height }, clearAround(left + width / 2));
      return { left: left + shift, top, width, height, shift };
    });
    risesToClear(boxes, BUBBLE_GAP).forEach((rise, index) => {
      const { top = 0, height = 0, shift = 0 } = boxes[index] ?? {};
      // One that would run off the top of the screen comes down over its speaker, unless they are off it too.
      const room = top + height > 0 ? top - BUBBLE_GAP : Infinity;
      bubbles[index]?.style.setProperty("--sd-rise", `${Math.min(rise, room)}px`);
      bubbles[index]?.style.setProperty("--sd-shift", `${shift}px`);
    });
  }
}

/** From left to right, how much of the map can be seen on either side of a place on the screen. */
function clearAround(x: number): { left: number; right: number } {
  const covers = [...document.querySelectorAll("#sidebar, .sd-staredown-window")].map((one) =>
    one.getBoundingClientRect(),
  );
  return {
    left: Math.max(0, ...covers.map(({ right }) => right).filter((right) => right < x)),
    right: Math.min(innerWidth, ...covers.map(({ left }) => left).filter((left) => left > x)),
  };
}

export function startOverlay(encounters: Encounters): MapOverlay {
  const overlay = new MapOverlay(encounters);
  const redraw = guarded("map", () => overlay.redraw());
  // Foundry empties the heads-up layer whenever it draws it.
  Hooks.on("renderHeadsUpDisplayContainer", redraw);
  for (const hook of ["canvasReady", "canvasPan", "refreshToken", "sightRefresh", "deleteToken"] as const) {
    Hooks.on(hook, redraw);
  }
  return overlay;
}
