import { clamp } from "../../rules/lists";
import { type Eyes, eyesOf, pathOf } from "../base/eyes";

const STAND_IN = "icons/svg/mystery-man.svg";
const SIZE = { width: 400, height: 400 };

/** By the video's path: its still, or the promise of one. */
const stills = new Map<string, string | Promise<string>>();

/** Readies each `<img>` and SVG `<image>` in `tree`. `shownIn` is where they will be by the time that a still is made. */
export function preparePictures(tree: ParentNode, shownIn: ParentNode = tree): void {
  for (const picture of tree.querySelectorAll<HTMLElement | SVGElement>("img, image")) {
    const source = picture.getAttribute(sourceOf(picture)) ?? "";
    const [path, eyes] = [pathOf(source), eyesOf(source)];
    if (eyes) frame(picture, path, eyes);
    if (foundry.helpers.media.VideoHelper.hasVideoExtension(path)) showStill(picture, path, shownIn);
  }
}

/** Tells styles/eyes.css where the eyes are, and how many times the frame's height and width the picture must be. */
function frame(picture: HTMLElement | SVGElement, path: string, { x, y }: Eyes): void {
  picture.setAttribute(sourceOf(picture), path);
  picture.setAttribute("data-eyes", "");
  // The nearer that the eyes are to the top, the smaller the head must be, as in a portrait at full length.
  const height = clamp(60 / y, 1.35, 4);
  const width = clamp(55 / Math.min(x, 100 - x), 1, 2);
  picture.style.cssText += `--sd-x: ${x}%; --sd-y: ${y}%; --sd-tall: ${height}; --sd-wide: ${width}`;
}

/** Token art may be a video, which a picture cannot show, so it gets Foundry's thumbnail. */
function showStill(picture: Element, path: string, shownIn: ParentNode): void {
  const still = stills.get(path) ?? game.video.createThumbnail(path, SIZE).catch(() => STAND_IN);
  stills.set(path, still);
  picture.setAttribute("data-video", path);
  picture.setAttribute(sourceOf(picture), typeof still === "string" ? still : STAND_IN);
  if (typeof still === "string") return;
  void still.then((url) => {
    stills.set(path, url);
    for (const shown of shownIn.querySelectorAll(`[data-video="${CSS.escape(path)}"]`))
      shown.setAttribute(sourceOf(shown), url);
  });
}

const sourceOf = (picture: Element): string => (picture.localName === "img" ? "src" : "href");
