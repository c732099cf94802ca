import { expect, test } from "vitest";
import { holdCuts, nextCut } from "../../../tools/driver/cuts";
import { chatCards } from "../support/foundry";
import { declare, eventually, openBank, panel, playTurn, send, shows, start, stateOf } from "../support/staredown";
import { cut, film } from "./watching";

const SPEECH = "I know what you are thinking, and I have lost count myself. ".repeat(9).slice(0, 499) + "?";

test("talk is heard at once and whole, leverage interrupts nobody, and a stage with no room leaves a line to the card", async () => {
  const { table, gm } = await openBank();
  const ana = await table.join("Ana", { stage: "full", viewport: { width: 1366, height: 768 } });
  await holdCuts(ana);
  await start(gm, { Vera: { situation: 60 }, Mags: { situation: 40, temperament: null } }, { pace: "free" });
  await cut(ana).waitFor();
  await ana.keyboard.press("Escape");
  const by = async (name) => {
    const { combat, staredown, who } = (await stateOf(gm, name)).at;
    return { combat, staredown, who };
  };

  await send(gm, { kind: "say", ...(await by("Mags")), line: SPEECH });
  const bubble = ana.locator(".sd-bubble");
  await eventually(() => bubble.allTextContents()).toEqual([SPEECH]);
  const edges = async () => {
    const [{ x, y, width }, window] = [await bubble.boundingBox(), await panel(ana).boundingBox()];
    const sidebar = await ana.locator("#sidebar").boundingBox();
    return [y >= 0, x >= window.x + window.width - 1, x + width <= sidebar.x + 1];
  };
  await eventually(edges).toEqual([true, true, true]);

  const box = panel(ana).getByLabel("Spoken line");
  await box.pressSequentially("Not ");
  await send(gm, { kind: "giveLeverage", ...(await by("Vera")) });
  await shows(cut(ana), "Vera gains leverage");
  await shows(panel(ana), "Vera gains leverage");
  await ana.keyboard.type("yet.");
  expect(await box.inputValue()).toBe("Not yet.");
  await nextCut(ana);
  await film(ana).waitFor({ state: "detached" });

  await declare(gm, "Mags", { kind: "action", action: "defensive", line: SPEECH });
  await declare(gm, "Vera", { kind: "action", action: "defensive", line: "Easy." });
  await eventually(() => cut(ana).locator("q").allTextContents()).toEqual(["Easy."]);
  await nextCut(ana);
  await eventually(() => chatCards(ana).last().locator("q").allTextContents()).toEqual([SPEECH, "Easy.", SPEECH]);

  // What is said during a reveal could give it away, so the map keeps it until afterwards.
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
  await cut(ana).waitFor();
  await send(gm, { kind: "say", ...(await by("Mags")), line: "Ha!" });
  await eventually(async () => (await stateOf(ana, "Mags")).moments).toHaveLength(1);
  expect(await ana.getByText("Ha!").count()).toBe(0);
  await nextCut(ana);
  await eventually(() => bubble.allTextContents()).toEqual(["Ha!"]);
});
