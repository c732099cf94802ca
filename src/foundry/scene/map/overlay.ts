import { isRunning, type Staredown } from "../../../referee/model/staredown";
import { guard, guarded } from "../../base/guard";
import { PACKAGE_ID } from "../../base/package";
import { renderTemplate } from "../../ui/templates";
import { parse, patchChildren } from "../../ui/patch";
import type { Beat } from "../beats/beats";
import { isStaging } from "../beats/curtain";
import { risesToClear } from "./geometry";
import { marksOf, type Sight } from "./marks";
import { Moments } from "./moments";
import { spotOf } from "./spots";

/** By encounter. */
type Staredowns = ReadonlyMap<string, readonly Staredown[]>;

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
  readonly #moments = new Moments(() => this.redraw());
  /** What was last drawn. It stays while the stage plays, so that the map does not tell the outcome first. */
  #shown: readonly Staredown[] = [];
  #view = "";
  #isQueued = false;

  constructor(private readonly staredowns: Staredowns) {}

  tell(staredown: Staredown, beat: Beat): void {
    this.#moments.add(staredown, beat);
  }

  /** Foundry refreshes a moving token at every frame, and many tokens at once. They are all drawn together. */
  redraw(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      void guard("map", () => this.#draw());
    });
  }

  async #draw(): Promise<void> {
    this.#shown = this.#current();
    const layer = canvas.ready && game.settings.get(PACKAGE_ID, "map") ? canvas.hud?.element : null;
    if (!layer || this.#shown.length === 0) return this.#root.remove();
    const sight: Sight = { spotOf, pixel: 1 / (canvas.stage?.scale.x ?? 1) };
    const staredowns = this.#shown.map((staredown) => ({
      id: staredown.id,
      ...marksOf(staredown, sight),
      ...this.#moments.of(staredown, sight),
    }));
    const view = { pixel: sight.pixel, staredowns };
    const written = JSON.stringify(view);
    if (written === this.#view && this.#root.parentElement === layer) return;
    this.#view = written;
    const html = await renderTemplate("scene/map", view);
    if (written !== this.#view) return;
    patchChildren(this.#root, parse(html));
    // First, so that Foundry's token menu lies over it.
    if (this.#root.parentElement !== layer) layer.prepend(this.#root);
    this.#separateBubbles();
  }

  /** A volley's shots stay until the next round or the next staredown. */
  #current(): Staredown[] {
    return [...this.staredowns].flatMap(([combat, staredowns]) =>
      staredowns.flatMap((staredown) => {
        if (isStaging(staredown.id)) return this.#shown.filter(({ id }) => id === staredown.id);
        const isRecent = staredown === staredowns.at(-1) && game.combats.get(combat)?.round === staredown.lastRound;
        return isRunning(staredown) || isRecent || this.#moments.has(staredown) ? [staredown] : [];
      }),
    );
  }

  #separateBubbles(): void {
    // The last is drawn on top and stays put, so the tails of those that rise pass behind it.
    const bubbles = [...this.#root.querySelectorAll<HTMLElement>(".sd-bubble")].reverse();
    const boxes = bubbles.map((bubble) => {
      const { left, top, width, height } = bubble.getBoundingClientRect();
      return { left, top, width, height };
    });
    risesToClear(boxes, BUBBLE_GAP).forEach((rise, index) =>
      bubbles[index]?.style.setProperty("--sd-rise", `${rise}px`),
    );
  }
}

export function startOverlay(staredowns: Staredowns): MapOverlay {
  const overlay = new MapOverlay(staredowns);
  const redraw = guarded("map", () => overlay.redraw());
  // Foundry empties the heads-up layer whenever it draws it.
  Hooks.on("renderHeadsUpDisplayContainer", redraw);
  for (const hook of ["canvasReady", "canvasPan", "refreshToken", "sightRefresh", "deleteToken"] as const) {
    Hooks.on(hook, redraw);
  }
  return overlay;
}
