import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eachCut, holdCuts } from "../../tools/driver/cuts";
import { setTheme } from "./access/inspect";
import { cut } from "./scene/watching";
import { closeWindow, openSheet, windowTitled } from "./support/foundry";
import { openSaloon } from "./support/host";
import { click, expectAccessible } from "./support/pages";
import { eventually, seat, start } from "./support/staredown";
import { openTable } from "./support/table";

/** A portrait at full length, whose eyes are 30% from the left and 12% from the top. */
const FULL_LENGTH = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="600"><path d="M0 0h400v600H0z" fill="#567"/>
<path d="M60 600V130h120v470z" fill="#722"/><circle cx="120" cy="76" r="46" fill="#eca"/>
<circle cx="104" cy="72" r="6"/><circle cx="136" cy="72" r="6"/></svg>`;

async function openCloseUp(gm, name) {
  const sheet = await openSheet(gm, name);
  const id = await sheet.getAttribute("id");
  await click(sheet, "Toggle Controls");
  await click(sheet, "Close-up");
  await gm.evaluate(async (sheetId) => void (await foundry.applications.instances.get(sheetId).close()), id);
  return windowTitled(gm, `Close-up: ${name}`);
}

/** Where a point of the picture falls in its frame, both in hundredths. */
const placeOf = (picture, [x, y]) =>
  picture.evaluate(
    (img, shares) => {
      const [own, frame] = [img, img.parentElement].map((one) => one.getBoundingClientRect());
      const across = (own.x + (own.width * shares[0]) / 100 - frame.x) / frame.width;
      const down = (own.y + (own.height * shares[1]) / 100 - frame.y) / frame.height;
      return [across, down].map((share) => Math.round(share * 100));
    },
    [x, y],
  );

test("a GM gives another system's actor a picture and marks its eyes, and a player's close-ups follow", async () => {
  const prepare = (data) => writeFileSync(join(data, "worlds/test/mags.svg"), FULL_LENGTH);
  const { table, gm } = await openSaloon([], { prepare });
  const ana = await table.join("Ana", { stage: "full", viewport: { width: 1366, height: 768 } });
  await gm.setViewportSize({ width: 1366, height: 768 });
  await gm.evaluate(() =>
    game.scenes.active.tokens
      .getName("Mags")
      .update({ actorLink: true })
      .then(() => {}),
  );
  const window = await openCloseUp(gm, "Mags");
  const easel = window.getByRole("button", { name: /The eyes are/ });
  expect(await easel.locator("img").getAttribute("src"), "a silhouette is given a face").toMatch("icons/faces/");

  await click(window, "Choose a file");
  await gm.getByLabel("Image path").fill("worlds/test/mags.svg");
  await gm.getByLabel("Image path").press("Enter");
  await eventually(() => easel.locator("img").evaluate((img) => img.naturalHeight)).toBe(600);
  await easel.click({ position: { x: 160 * 0.3, y: 240 * 0.12 } });
  await eventually(() => easel.getAttribute("aria-label")).toMatch("30% from the left and 12% from the top");
  for (const theme of ["light", "dark"]) {
    await setTheme(gm, theme);
    await expectAccessible(window.locator(".window-content"));
  }

  await holdCuts(ana);
  await start(gm, { Vera: {}, Mags: {} });
  const staged = [];
  await eachCut(ana, async () => {
    for (const hers of await cut(ana).locator("img[src$='mags.svg']").all()) staged.push(await placeOf(hers, [30, 12]));
  });
  expect(staged[0]).toEqual([50, 42]);
  const face = seat(ana, "Mags").locator(".sd-close-up img");
  expect(await placeOf(face, [30, 12])).toEqual([50, 42]);

  await easel.press("ArrowRight");
  await eventually(() => placeOf(face, [32, 12])).toEqual([50, 42]);
  await window.getByRole("button", { name: "Reset" }).press("Enter");
  await eventually(() => face.getAttribute("src")).toMatch("icons/faces/");
});

test("pasted characters and a squad's tokens each have a face, until they are given another", async () => {
  const table = await openTable({ world: { scenes: [{ name: "Yard", active: true, width: 1000, height: 700 }] } });
  const gm = await table.join("Gamemaster", { viewport: { width: 1366, height: 768 } });
  const names = ["Harbour Warden", "Ida Marsh", "Dr Okoro", "Big Sal", "Father Ruiz", "Nix", "Mei Tan", "Guard"];
  const text = names.map(
    (name) => `${name}\nAwareness 4, Coordination 3, Ingenuity 5, Presence 2, Resolve 6, Strength 1`,
  );
  await gm.evaluate(async (blocks) => {
    const actors = await game.staredown.importStatBlocks(blocks);
    for (const [at, actor] of [...actors, actors.at(-1)].entries()) {
      const token = await actor.getTokenDocument({ x: 100 + 200 * (at % 5), y: at < 5 ? 200 : 400 });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }, text.join("\n\n"));
  const worn = () => gm.evaluate(() => game.scenes.active.tokens.map(({ texture }) => texture.src));
  const before = await worn();
  expect(new Set(before).size).toBe(9);
  expect(
    await gm.evaluate((all) => Promise.all(all.map(async (path) => (await fetch(path)).ok)), before),
  ).not.toContain(false);

  const window = await openCloseUp(gm, "Big Sal");
  await click(window, "More faces");
  const offered = window.getByRole("button", { name: "Drawn face 11" });
  await offered.press("Enter");
  await eventually(async () => (await worn())[3]).toBe(await offered.getAttribute("data-path"));
  await closeWindow(window);

  const boss = "systems/staredown/icons/portraits/boss.svg";
  await gm.evaluate(
    (img) =>
      game.actors
        .getName("Nix")
        .update({ img })
        .then(() => {}),
    boss,
  );
  await eventually(async () => (await worn())[5]).toBe(boss);
  expect(await gm.evaluate(() => game.actors.getName("Nix").prototypeToken.texture.src)).toBe(boss);
});
