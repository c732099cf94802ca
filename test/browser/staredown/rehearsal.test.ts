import { expect, test } from "vitest";
import { closeWindow, selectTokens, showTab } from "../support/foundry";
import { click, expectAccessible } from "../support/pages";
import { control, openBank, shows } from "../support/staredown";

async function planned(...names) {
  const { gm } = await openBank();
  await selectTokens(gm, ...names);
  await control(await showTab(gm, "combat"), "Staredown").click();
  return { gm, setup: gm.locator(".sd-setup-window"), rehearsal: gm.locator(".sd-rehearsal") };
}

const shares = async (locator) =>
  [...(await locator.allTextContents()).join().matchAll(/(\d+)%/g)].map(([, share]) => Number(share));
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

test("a rehearsal charts every fate and length in words too, draws as it plays, and starts nothing", async () => {
  const { gm, setup, rehearsal } = await planned("Silas", "Wendell");
  await gm.evaluate(() => {
    globalThis.drawn = new Set();
    const look = () => {
      globalThis.drawn.add(document.querySelector(".sd-rehearsal progress")?.value);
      requestAnimationFrame(look);
    };
    look();
  });
  await click(setup, "Rehearse");
  await shows(rehearsal.getByRole("status"), "Played 3000 games.");

  const midway = await gm.evaluate(() => [...globalThis.drawn].filter((games) => games > 0 && games < 3000));
  expect(midway.length).toBeGreaterThan(0);
  const [cool, coward] = await Promise.all(
    ["Silas", "Wendell"].map((name) => shares(rehearsal.getByRole("listitem").filter({ hasText: name }))),
  );
  // Each share is rounded, so the totals are only near 100.
  expect(Math.abs(total(cool) - 100)).toBeLessThanOrEqual(2);
  expect(cool[2]).toBeGreaterThan(coward[2]);
  expect(Math.abs(total(await shares(rehearsal.getByText(/Ends on turn/))) - 100)).toBeLessThanOrEqual(6);
  expect(await gm.evaluate(() => game.combats.size + game.messages.size)).toBe(0);
  await expectAccessible(rehearsal.locator(".window-content"));
});

test("closing a rehearsal stops its games", async () => {
  const { gm, setup, rehearsal } = await planned("Vera", "Jonah", "Mags", "Lenny", "Silas");
  await gm.evaluate(() => {
    // Slices wait here until the test lets them run.
    const timer = setTimeout;
    globalThis.slices = [];
    globalThis.setTimeout = (run, delay) => (delay === undefined ? globalThis.slices.push(run) : timer(run, delay));
  });
  const runSlice = () =>
    gm.evaluate(() => (globalThis.slices.splice(0).forEach((run) => run()), globalThis.slices.length));
  await click(setup, "Rehearse");
  await shows(rehearsal.getByRole("status"), "Playing");
  expect(await runSlice()).toBe(1);

  await closeWindow(rehearsal);
  await rehearsal.waitFor({ state: "detached" });
  expect(await runSlice()).toBe(0);
});
