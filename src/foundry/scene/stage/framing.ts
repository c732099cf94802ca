import { type Box, overlap } from "../beats/box";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** In pixels: the smallest frame that is worth having, and the narrowest place in it for a face. */
const LEAST = { width: 420, height: 230, face: 125 };
/** The shares of its full height that the frame may shrink to, if that lets it run wider. */
const HEIGHTS = [1, 0.88, 0.76, 0.64];
/** A frame in the middle of the screen wins over one that is a little larger at an edge. */
const MIDDLE_BONUS = 1.25;

/**
 * The largest letterbox that hides none of the controls. Clicks pass through the stage, so someone who clicks to skip
 * it must never find that they have pressed a button that they could not see.
 */
export function frameFor(screen: Size, controls: readonly Box[], share: number): Box {
  const bandAt = (height: number, place: number): Box => ({
    left: 0,
    top: Math.round((screen.height - height) * place),
    width: screen.width,
    height,
  });
  const heights = HEIGHTS.map((part) => Math.round(Math.max(LEAST.height, screen.height * share * part)));
  const options = heights.flatMap((height) =>
    [0.5, 0.25, 0, 1].map((place) => {
      const frame = widestGap(bandAt(height, place), controls);
      return { frame, worth: frame.width * frame.height * (1 + (MIDDLE_BONUS - 1) * (1 - 2 * Math.abs(place - 0.5))) };
    }),
  );
  const [best] = options.filter(({ frame }) => frame.width >= LEAST.width).sort((a, b) => b.worth - a.worth);
  return best?.frame ?? bandAt(LEAST.height, 0);
}

function widestGap(band: Box, controls: readonly Box[]): Box {
  const inTheWay = controls.filter((control) => overlap(band, control)).sort((a, b) => a.left - b.left);
  let widest = { ...band, width: 0 };
  let left = 0;
  for (const control of [...inTheWay, { left: band.width, width: 0 }]) {
    if (control.left - left > widest.width) widest = { ...band, left, width: control.left - left };
    left = Math.max(left, control.left + control.width);
  }
  return widest;
}

/** As few rows as leave each face wide enough, and those equally long. */
export function columnsFor(faces: number, frameWidth: number): number {
  const most = Math.max(1, Math.floor(frameWidth / LEAST.face));
  return Math.ceil(faces / Math.ceil(faces / most));
}
