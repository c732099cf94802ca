import type { Staredown } from "../../../referee/model/staredown";
import { guarded } from "../../base/guard";
import { PACKAGE_ID } from "../../base/package";
import { parse } from "../../ui/patch";
import { preparePictures } from "../../ui/pictures";
import type { Beat, Gain } from "../beats/beats";
import { type Box, overlap } from "../beats/box";
import { playSound } from "../beats/sound";
import type { Cut } from "./cut";
import { columnsFor, frameFor } from "./framing";
import { gainCut } from "./leverage";
import { briefScript, fullScript } from "./script";
import template from "../../../../templates/scene/stage.hbs";

/** The share of the screen's height that the letterbox would like. */
const HEIGHT = { full: 0.56, brief: 0.34, inset: 0.9 };
/** More than this many stand in rows, and need a taller picture. */
const CROWD = { faces: 7, taller: 1.4 };
/** In pixels, the picture of a gain. It stands at the foot of the frame, above the room that Foundry's hotbar takes. */
const INSET = { width: 340, height: 170 };
const HOTBAR = 70;
/** How much of the frame the words under the picture may take. A small one still has room for a title and two lines. */
const ROOM_FOR_WORDS = { share: 0.4, pixels: 90 };
const CONTROLS = ".staredown :is(button, [role=button], input, textarea)";

/** Shows a beat, and resolves when it is over. Whatever it has put on the page goes when `signal` aborts. */
export async function play(beat: Beat, staredown: Staredown, signal: AbortSignal): Promise<void> {
  const mode = game.settings.get(PACKAGE_ID, "stage") === "brief" ? "brief" : "full";
  const cuts = mode === "brief" ? briefScript(beat, staredown) : fullScript(beat, staredown);
  await show(cuts, mode, signal);
}

/** The same for leverage that has been gained, in a small picture that dims nothing. */
export async function playGains(gains: readonly Gain[], staredown: Staredown, signal: AbortSignal): Promise<void> {
  await show([gainCut(gains, staredown)], "inset", signal);
}

async function show(cuts: readonly Cut[], mode: keyof typeof HEIGHT, signal: AbortSignal): Promise<void> {
  const html = template({ cuts, mode });
  // The same news redraws the staredown's window, whose controls the stage must keep clear of.
  await new Promise(requestAnimationFrame);
  if (signal.aborted) return;

  const stage = parse(html).querySelector<HTMLElement>(".sd-film");
  if (!stage) throw new Error("The stage's template has no stage in it.");
  preparePictures(stage);
  const isCrowd = cuts.some(({ faces }) => faces.length > CROWD.faces);
  const keepClear = framer(stage, HEIGHT[mode] * (isCrowd ? CROWD.taller : 1), mode === "inset");
  keepClear();
  onPageChange(guarded("stage", keepClear), signal);
  signal.addEventListener("abort", () => stage.remove());
  document.body.append(stage);
  await showInTurn(cuts, [...stage.querySelectorAll<HTMLElement>(".sd-cut")], signal);
}

/** At most once a frame, since the listener measures the page. */
function onPageChange(listener: () => void, signal: AbortSignal): void {
  let frame = 0;
  const observer = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(listener);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  });
}

/** Each cut is timed from the start, so a browser that falls behind drops pictures and still ends on time. */
async function showInTurn(cuts: readonly Cut[], pictures: readonly HTMLElement[], signal: AbortSignal): Promise<void> {
  let end = performance.now();
  for (const [index, { ms, sound }] of cuts.entries()) {
    if (signal.aborted) return;
    for (const [place, picture] of pictures.entries()) picture.hidden = place !== index;
    pictures.forEach(leaveOutWhatHasNoRoom);
    if (sound) playSound(sound);
    end += ms;
    await pause(end - performance.now(), signal);
  }
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener("abort", () => resolve(clearTimeout(timer)));
  });
}

/**
 * Returns a function that places the frame, and thereafter moves it only if a control has come up beneath it. Where no
 * place is clear, the frame crosses the middle of the screen and lets no click through.
 */
function framer(stage: HTMLElement, share: number, isInset: boolean): () => void {
  let frame: Box | undefined;
  return () => {
    if (stage.classList.contains("sd-solid")) return;
    const screen = { width: innerWidth, height: innerHeight };
    const controls = controlsOnScreen();
    const isClear = (box: Box): boolean => !controls.some((control) => overlap(box, control));
    if (frame && isClear(frame)) return;
    frame = frameFor(screen, controls, share);
    if (isInset) frame = insetIn(frame);
    else if (!isClear(frame)) {
      frame = frameFor(screen, [], share);
      stage.classList.add("sd-solid");
    }
    for (const [side, pixels] of Object.entries(frame)) stage.style.setProperty(`--sd-${side}`, `${pixels}px`);
    for (const picture of stage.querySelectorAll<HTMLElement>(".sd-cut")) {
      const faces = picture.querySelectorAll(".sd-take").length;
      const columns = columnsFor(faces, frame.width);
      picture.style.setProperty("--sd-columns", String(columns));
      picture.classList.toggle("sd-crowd", faces > columns);
      leaveOutWhatHasNoRoom(picture);
    }
  };
}

function insetIn(frame: Box): Box {
  const { width, height } = INSET;
  const right = Math.min(frame.left + frame.width, ui.sidebar.element.getBoundingClientRect().left);
  const left = Math.max(frame.left, (frame.left + right - width) / 2);
  return { left, top: Math.min(frame.top + frame.height, innerHeight - HOTBAR) - height, width, height };
}

/** Words are shown whole or not at all, and the longest go first. The card has them all. */
function leaveOutWhatHasNoRoom(picture: HTMLElement): void {
  const foot = picture.querySelector<HTMLElement>(".sd-foot");
  if (!foot || picture.hidden || !picture.isConnected) return;
  const length = ({ textContent }: Element): number => textContent?.length ?? 0;
  for (const words of [...foot.querySelectorAll(".sd-whole")].sort((a, b) => length(b) - length(a))) {
    if (foot.offsetHeight > Math.max(ROOM_FOR_WORDS.pixels, picture.offsetHeight * ROOM_FOR_WORDS.share))
      words.remove();
  }
}

/** Each control counts as being as wide as its window or sidebar, so that the frame ends at a tidy edge. */
function controlsOnScreen(): Box[] {
  const shown = [...document.querySelectorAll(CONTROLS)].filter((control) =>
    control.checkVisibility({ visibilityProperty: true }),
  );
  return shown.map((control) => {
    const { top, height } = control.getBoundingClientRect();
    const { left, width } = (control.closest(".application, #sidebar") ?? control).getBoundingClientRect();
    return { left, top, width, height };
  });
}
