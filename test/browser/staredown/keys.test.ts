import { expect, test } from "vitest";
import { advanceClock, click } from "../support/pages";
import { atTurn, openBank, refereeIsIdle, shows, start, stateOf } from "../support/staredown";

test("two quick taps play one turn, and a key asks before it yields or where it also types a digit", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: { situation: 60 }, Mags: { situation: 60, temperament: "cautious" } });
  await atTurn(ana, 1);
  const question = ana.locator("dialog");
  const tap = async (key: string, after: number) => {
    await advanceClock(ana, after);
    await ana.keyboard.press(key);
  };
  const expectStillToChoose = async () => {
    await refereeIsIdle(ana);
    const { turn, locked } = await stateOf(ana, "Vera");
    expect([turn, locked.p1]).toEqual([2, undefined]);
  };

  await tap("Shift+Digit3", 0);
  await atTurn(ana, 2);
  await tap("Shift+Digit3", 350);
  await tap("Shift+Digit1", 350);
  await expectStillToChoose();

  // Named by what they type, these arrive as they do from a French keyboard.
  for (const [key, words] of [
    ["Shift+6", "Choose “Yield” for Vera? That ends their part"],
    ["Shift+4", "Choose “Attack” for Vera?"],
  ]) {
    await tap(key, 2000);
    await shows(question, words);
    await click(question, "No");
    await question.waitFor({ state: "detached" });
    await expectStillToChoose();
  }

  await tap("Shift+Digit6", 2000);
  await click(question, "Yes");
  await shows(ana.locator("#chat"), /Vera (yields|gives up)/);
});
