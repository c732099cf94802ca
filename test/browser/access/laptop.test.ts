import { expect, test } from "vitest";
import { languages, stringsOf } from "../../../tools/build/languages";
import { unfoldAll } from "../support/pages";
import { brokenWords, cutOff, isOffScreen, unfilled } from "./inspect";
import { TOUR } from "./tour";

const LAPTOP = { width: 1366, height: 768 };

const lengthOf = (language: string) => JSON.stringify(stringsOf(language).STAREDOWN).length;
const LONGEST = languages().reduce((one, other) => (lengthOf(other) > lengthOf(one) ? other : one));

/** To tour others: `LANGUAGES=de,es npx vitest run access/laptop`. */
const TOURED = process.env.LANGUAGES?.split(",") ?? [LONGEST, "ja"];

/** Runs in the page. With no font for them, all characters are drawn as the same box. */
function drawsJapanese() {
  const [one, other] = [..."睨合"].map((character) => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d").fillText(character, 0, 20);
    return canvas.toDataURL();
  });
  return one !== other;
}

test.each(TOURED.flatMap((language) => Object.keys(TOUR).map((leg) => [language, leg])))(
  "in %s, the screens of %s fit a laptop",
  async (language, leg) => {
    const faults = [];
    const visit = async (name, screen) => {
      const note = (kind, findings) => faults.push(...findings.map((finding) => `${name}, ${kind}: ${finding}`));
      await screen.page().emulateMedia({ reducedMotion: "reduce" });
      await screen.waitFor();
      if (language === "ja") expect(await screen.evaluate(drawsJapanese), "a Japanese font is installed").toBe(true);
      if (name.includes("duel window")) {
        const hidden = await screen.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
        if (hidden > 0) note("scrolls", [`${hidden}px`]);
      }
      await unfoldAll(screen);
      note("not worded", await unfilled(screen));
      note("cut off", await cutOff(screen));
      note("space after a Japanese stop", (await screen.innerText()).match(/.{0,8}。 +\S/g) ?? []);
      note("broken word", await brokenWords(screen));
      await expect.poll(() => isOffScreen(screen), { message: `${name} is off the screen` }).toBe(false);
    };
    await TOUR[leg](visit, { language, viewport: LAPTOP });
    expect(faults).toEqual([]);
  },
);
