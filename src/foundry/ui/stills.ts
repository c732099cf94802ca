const STAND_IN = "icons/svg/mystery-man.svg";
const SIZE = { width: 400, height: 400 };

/** By the video's path: its still, or the promise of one. */
const stills = new Map<string, string | Promise<string>>();

/**
 * Token art may be a video, which a picture cannot show. This gives each such `<img>` or SVG `<image>` in `tree`
 * Foundry's thumbnail of it. `shownIn` is where those elements will be by the time that that is made.
 */
export function showStills(tree: ParentNode, shownIn: ParentNode = tree): void {
  for (const picture of tree.querySelectorAll("img, image")) {
    const path = picture.getAttribute(sourceOf(picture)) ?? "";
    if (!foundry.helpers.media.VideoHelper.hasVideoExtension(path)) continue;
    const still = stills.get(path) ?? game.video.createThumbnail(path, SIZE).catch(() => STAND_IN);
    stills.set(path, still);
    picture.setAttribute("data-video", path);
    picture.setAttribute(sourceOf(picture), typeof still === "string" ? still : STAND_IN);
    if (typeof still === "string") continue;
    void still.then((url) => {
      stills.set(path, url);
      for (const shown of shownIn.querySelectorAll(`[data-video="${CSS.escape(path)}"]`))
        shown.setAttribute(sourceOf(shown), url);
    });
  }
}

const sourceOf = (picture: Element): string => (picture.localName === "img" ? "src" : "href");
