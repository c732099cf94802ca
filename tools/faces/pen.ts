// A face is drawn on a square of 128, as the portraits in icons/portraits are: the nose on x = 64, the eyes on y = 60.

export const INK = "#121116";
export const SLATE = "#3b3944";
export const CREAM = "#f3e9d2";
export const GOLD = "#e8b93c";
export const RED = "#b3203a";

/** What one face's parts are painted with. */
export interface Colours {
  readonly skin: string;
  readonly hair: string;
  /** The light on their hair. */
  readonly sheen: string;
  /** Their features: dark on a lit face, and pale on one in shadow. */
  readonly feature: string;
  readonly cloth: string;
}

export type Part = (colours: Colours) => string;

export const fill = (path: string, colour = INK): string => `<path d="${path}" fill="${colour}"/>`;

export const line = (path: string, colour = INK, width = 1.5): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A shape with an edge of ink, which keeps a pale one clear of the light behind it. */
export const inked = (path: string, colour: string, width = 2): string =>
  `<path d="${path}" fill="${colour}" stroke="${INK}" stroke-width="${width}"/>`;

export const shade = (path: string, opacity = 0.25): string => `<path d="${path}" opacity="${opacity}"/>`;

export const dot = (x: number, y: number, radius: number, colour = INK): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

export const moved = (transform: string, drawing: string): string => `<g transform="${transform}">${drawing}</g>`;

export const mirrored = (drawing: string): string => moved("matrix(-1 0 0 1 128 0)", drawing);

/** The left half and its mirror image. */
export const both = (left: string): string => left + mirrored(left);
