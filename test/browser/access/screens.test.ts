import { expect, test } from "vitest";
import { axeViolations, unfoldAll } from "../support/pages";
import { cutOff, setFontSize, setTheme, untranslated } from "./inspect";
import { PSEUDO } from "./pseudo-language";
import { TOUR } from "./tour";

/** Tall, because axe cannot judge the contrast of what is scrolled out of sight. */
const SEAT = { language: PSEUDO, viewport: { width: 1440, height: 1600 } };

const LOOKS = [
  { theme: "dark", font: 24 },
  { theme: "light", font: 16 },
];

test.each(Object.keys(TOUR))(
  "the screens of %s are translated, fit with long words and a large font, and pass axe in both themes",
  async (leg) => {
    const faults = [];
    await TOUR[leg](async (name, screen) => {
      const page = screen.page();
      const note = (kind, findings) => faults.push(...findings.map((finding) => `${name}, ${kind}: ${finding}`));
      await page.emulateMedia({ reducedMotion: "reduce" });
      await screen.waitFor();
      await unfoldAll(screen);
      note("not translated", await untranslated(screen));
      for (const { theme, font } of LOOKS) {
        await setTheme(page, theme);
        await setFontSize(page, font);
        await screen.scrollIntoViewIfNeeded();
        note(`${font}px`, await cutOff(screen));
        note(theme, await axeViolations(screen));
      }
    }, SEAT);
    expect(faults).toEqual([]);
  },
  360_000,
);
