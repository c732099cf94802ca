import { hasWhiteFlag, SURRENDERED } from "../data/status";
import { guarded } from "../base/guard";
import { untilShown } from "../session/curtain";

/** The mark is this share of its token's width. */
const SIZE = 0.4;

const marks = new Map<Token, HTMLImageElement>();

/** Foundry draws a surrender's effect on the token. Where the host refused the effect, this draws the same mark. */
export function registerWhiteFlags(): void {
  const drawAll = guarded("map", async () => {
    const tokens = canvas.ready ? (canvas.tokens?.placeables ?? []) : [];
    await Promise.all([...new Set([...marks.keys(), ...tokens])].map(draw));
  });
  for (const hook of ["canvasReady", "renderHeadsUpDisplayContainer", "sightRefresh", "deleteToken"] as const) {
    Hooks.on(hook, drawAll);
  }
  Hooks.on("updateActor", (_actor, changes) => void ("flags" in changes && drawAll()));
  Hooks.on("refreshToken", guarded("map", draw));
}

async function draw(token: Token): Promise<void> {
  await untilShown(token.actor);
  const isFlagged = token.actor !== null && hasWhiteFlag(token.actor);
  const layer = isFlagged && canvas.tokens?.get(token.id) === token && token.visible ? canvas.hud?.element : null;
  if (!layer) {
    marks.get(token)?.remove();
    marks.delete(token);
    return;
  }
  const mark =
    marks.get(token) ??
    Object.assign(new Image(), { className: "staredown-part sd-white-flag", src: SURRENDERED.img, alt: "" });
  const [left, top] = [token.center.x - token.w / 2, token.center.y - token.h / 2];
  Object.assign(mark.style, { left: `${left}px`, top: `${top}px`, width: `${token.w * SIZE}px` });
  marks.set(token, mark);
  if (mark.parentElement !== layer) layer.prepend(mark);
}
