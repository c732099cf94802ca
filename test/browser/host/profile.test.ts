import { expect, test } from "vitest";
import { FORMAT } from "../../../src/referee/storage/migrations";
import { closeWindow, notifications, openHud, windowTitled } from "../support/foundry";
import { call, defenceSeen, openProfile, openSaloon, preview, profileFlags, saloon } from "../support/host";
import { click } from "../support/pages";
import { send, shows, uuidOf } from "../support/staredown";
import { idOf } from "../support/table";

const QUARTERS_LOST = "floor(4 * (@hp.max - @hp.value) / @hp.max)";
const startDuel = (gm) => call(gm, "start", [uuidOf("Vera"), { who: uuidOf("Mags"), modifier: 0 }]);

test("each row previews its formula as the GM types, and explains one that cannot be worked out", async () => {
  const { gm } = await openSaloon();
  const profile = await openProfile(gm, "Vera");
  await shows(profile.locator(".sd-big"), /^10$/);
  await profile.getByLabel("Cool").selectOption("Formula…");
  await profile.getByLabel("Mind").selectOption("Formula…");

  for (const [row, formula, result] of [
    ["mentalStrength", "10 + @abilities.will -@abilities.might", /^14$/],
    ["mentalStrength", "@system.armour * 1.25", /^12$/],
    ["mentalStrength", "max(6, @abilities.might)", /^6$/],
    ["mentalStrength", "10 + @abilities.wil", "nothing at @abilities.wil."],
    ["mentalStrength", "@hp", "@hp is empty, or holds more than one value"],
    ["mentalStrength", "@calling", "“fighter” does not work out to a number"],
    ["mentalStrength", "10 / @abilities.agility", "divides by 0"],
    ["mentalStrength", "2d6", "“2d6” does not work out"],
    ["mentalStrength", "12,5", "“12,5” does not work out"],
    ["mentalStrength", "10 +", "“10 +” does not work out"],
    ["mentalStrength", "1000", "the most is 999"],
    ["woundLines", "@abilities.might", /^0$/],
    ["cool", "@abilities.will - 2", /^Yes$/],
    ["cool", "@abilities.will - 3", /^No$/],
    ["damage", "1d8 + @abilities.might", /^1d8-1$/],
    ["damage", "(@abilities.will)d6 + floor(@hp.max / 4)", /^3d6\+2$/],
    ["damage", "1d8 + 2(3)", "a bracket with no sign before it"],
    ["damage", "(1d8 + @abilities.will * 2)", /^1d8\+6$/],
    ["damage", "2 * @abilities.will", /^6$/],
    ["damage", "Str", "“Str” is not damage"],
    ["damage", "10000", "“10000” is not damage"],
    ["mind", "@calling", "“fighter” is not one of these words: person, animal, mindless"],
  ]) {
    await profile.locator(`input[name="${row}"]`).fill(formula);
    await shows(preview(profile, row), result);
  }
  expect(await profile.getByRole("button", { name: "Mend the marked rows" }).isDisabled()).toBe(true);
});

test("the GM sets a default once, a player adds to it, and new wounds lower Defence in play", async () => {
  const { table, gm, ana } = await openSaloon(["Ana"]);
  const defaults = await openProfile(gm, "Jonah");
  await defaults.getByLabel("Mental Strength").fill("10 + @abilities.will");
  await defaults.getByLabel("Wound level lines").fill(QUARTERS_LOST);
  await click(defaults, "Make world default");
  await shows(defaults, "This world has a default profile");
  await closeWindow(defaults);

  await click(await openHud(ana, "Vera"), "Staredown profile");
  const own = windowTitled(ana, "Staredown profile: Vera");
  await shows(preview(own, "mentalStrength"), /^13$/);
  await own.getByLabel("Cool").selectOption("Yes");
  await shows(own.locator(".sd-big"), /^18$/);
  expect(await own.getByRole("button", { name: /default/ }).count()).toBe(0);
  await click(own, "Save for this actor");
  await own.waitFor({ state: "detached" });
  expect(table.server.documents.Actor.flatMap(({ flags }) => flags ?? [])).toEqual([
    profileFlags({ cool: "yes" }, FORMAT),
  ]);

  await click(await openHud(gm, "Mags"), "Staredown profile");
  const unlinked = windowTitled(gm, "Staredown profile: Mags");
  await unlinked.getByLabel("Coward").selectOption("Yes");
  await click(unlinked, "Save for this token");
  await unlinked.waitFor({ state: "detached" });
  expect(await gm.evaluate(() => game.actors.getName("Mags").flags)).toEqual({});

  await startDuel(gm);
  await expect.poll(() => defenceSeen(ana, "Vera")).toBe(18);
  await expect.poll(() => defenceSeen(gm, "Mags")).toBe(3);
  await ana.evaluate((id) => void game.actors.get(id).update({ "system.hp.value": 7 }), idOf("Vera"));
  await expect.poll(() => defenceSeen(ana, "Vera")).toBe(17);
});

test("an unlinked token with a profile of its own can follow its actor again", async () => {
  const { gm } = await openSaloon();
  const reopen = async () => {
    await gm.evaluate(() => canvas.tokens.hud.close());
    await click(await openHud(gm, "Mags"), "Staredown profile");
    return windowTitled(gm, "Staredown profile: Mags");
  };
  const profile = await reopen();
  await profile.getByLabel("Mental Strength").first().fill("14");
  await gm.keyboard.press("Enter");
  await profile.waitFor({ state: "detached" });

  await shows(preview(await reopen(), "mentalStrength"), /^14$/);
  await click(profile, "Follow its actor again");
  await gm.getByRole("button", { name: "Yes", exact: true }).click();
  await profile.waitFor({ state: "detached" });
  await gm.evaluate(
    async (flags) => void (await game.actors.getName("Mags").update({ flags })),
    profileFlags({ mentalStrength: "7" }),
  );
  await shows(preview(await reopen(), "mentalStrength"), /^7$/);
  expect(await profile.getByRole("button", { name: "Follow its actor again" }).count()).toBe(0);
});

test("in an unknown system the GM builds a default from the actor's own values, is asked before replacing it, and removes it", async () => {
  const { gm } = await openSaloon();
  const profile = await openProfile(gm, "Mags");
  const stored = () => gm.evaluate(() => JSON.parse(game.settings.get("staredown", "defaultProfile") || "{}").rows);
  const pick = async (row, words, value) => {
    await click(profile, `Pick a value for ${row}`);
    await gm.waitForSelector('input[name="search"]:focus');
    await gm.keyboard.type(words);
    await expect.poll(() => profile.locator("[data-path]").count()).toBe(1);
    await profile.getByRole("button", { name: value }).click();
  };
  await shows(preview(profile, "damage"), /^Asked for$/);
  await profile.locator('input[name="mentalStrength"]').fill("2");
  await pick("Mental Strength", "HIT poi", /Hit points @hp.value 4/);
  await shows(preview(profile, "mentalStrength"), /^6$/);
  await pick("Wound level lines", "4 / 10", /@hp 4 \/ 10/);
  await shows(preview(profile, "woundLines"), /^2$/);
  await profile.locator('select[name="cool"]').selectOption("Yes");
  await click(profile, "Make world default");
  await expect.poll(stored).toMatchObject({ mentalStrength: "2 + @hp.value", cool: "yes" });

  // A row that is emptied looks as it did before it was typed in, so it keeps what it inherits.
  const replaced = { ...(await stored()), cool: "no" };
  await profile.locator('select[name="cool"]').selectOption("No");
  await profile.locator('input[name="woundLines"]').fill("");
  await click(profile, "Make world default");
  await gm.getByText("This world already has a default profile.").waitFor();
  expect(await stored()).toMatchObject({ cool: "yes" });
  await gm.getByRole("button", { name: "Yes", exact: true }).click();
  await expect.poll(stored).toEqual(replaced);
  await gm.getByText("This world already has a default profile.").waitFor({ state: "detached" });

  await click(profile, "Remove default");
  await gm.getByRole("button", { name: "No", exact: true }).click();
  expect(await stored()).toEqual(replaced);
  await click(profile, "Remove default");
  await gm.getByRole("button", { name: "Yes", exact: true }).click();
  await expect.poll(stored).toBeUndefined();
});

test("a row that fails in play takes an average person's value, and the GM is told once", async () => {
  const world = saloon({
    Vera: { flags: profileFlags({ mentalStrength: "@abilities.nerve", cool: "yes" }) },
    Mags: { flags: { staredown: { profile: { mentalStrength: 99 } } } },
    Jonah: { flags: profileFlags({ mentalStrength: "16" }, 99) },
  });
  const { gm } = await openSaloon([], { world });
  await startDuel(gm);
  await expect.poll(() => defenceSeen(gm, "Vera")).toBe(15);
  expect(await defenceSeen(gm, "Mags")).toBe(10);
  await call(gm, "declare", uuidOf("Vera"), { action: "defensive" });
  expect((await notifications(gm)).filter((text) => text.includes("profile"))).toEqual([
    expect.stringMatching(/Vera is playing with an average person's “Mental Strength”.* nothing at @abilities.nerve/),
    expect.stringContaining("Mags: The stored Staredown profile cannot be read"),
  ]);

  await send(gm, { kind: "propose", combat: null, who: uuidOf("Jonah"), targets: [uuidOf("Mags")] });
  await expect.poll(() => notifications(gm)).toContainEqual(expect.stringMatching(/^Jonah: .* newer version/));
  await gm.locator("#notifications").evaluate((list) => list.replaceChildren());
  const newer = await openProfile(gm, "Jonah");
  await shows(newer, "saved by a newer version");
  expect(await newer.getByRole("button", { name: "Save for this actor" }).isDisabled()).toBe(true);
});

test("a player's formulas are worked out without Foundry's evaluator, which runs JavaScript", async () => {
  const rows = { mentalStrength: "Math.PI", woundLines: "@calling", cool: "1 /* 2 */", fearless: "1 + 1" };
  const { gm } = await openSaloon([], { world: saloon({ Vera: { flags: profileFlags(rows) } }) });
  await gm.evaluate(() => {
    const { safeEval } = Roll;
    globalThis.evaluated = new Set();
    Roll.safeEval = (text) => evaluated.add(text.replaceAll(" ", "")) && safeEval(text);
  });
  await startDuel(gm);
  await expect.poll(() => defenceSeen(gm, "Vera")).toBe(15);
  expect(await gm.evaluate(() => [...evaluated])).toEqual([]);
});

test("each preset reads actors shaped like its system's, from whole to dying", async () => {
  const d20 = (wis, cha, value) => ({
    abilities: { con: { mod: 0 }, wis: { mod: wis }, cha: { mod: cha } },
    attributes: { hp: { value, max: 20, temp: 0 } },
  });
  const coc = (pow, value) => ({ characteristics: { pow: { value: pow } }, attribs: { hp: { value, max: 12 } } });
  const scenes = [
    ["D&D 5e", d20(0, 0, 20), 10, 0],
    ["D&D 5e", d20(3, -1, 15), 11, 1],
    ["Pathfinder 2e", d20(0, 0, 16), 10, 0],
    ["Pathfinder 2e", d20(-1, -2, 0), 9, 4],
    ["Call of Cthulhu 7", coc(50, 12), 10, 0],
    ["Call of Cthulhu 7", coc(83, 5), 16, 2],
    ["Call of Cthulhu 7", coc(30, -6), 6, 4],
  ];
  const { gm } = await openSaloon();
  const profile = await openProfile(gm, "Vera");
  for (const [preset, system, mentalStrength, lines] of scenes) {
    await gm.evaluate(([id, data]) => void (game.actors.get(id).system = data), [idOf("Vera"), system]);
    await click(profile, preset);
    await shows(preview(profile, "mentalStrength"), new RegExp(`^${mentalStrength}$`));
    await shows(preview(profile, "woundLines"), new RegExp(`^${lines}$`));
  }
  await click(profile, "D&D 5e");
  await shows(preview(profile, "mentalStrength"), "nothing at @abilities.con.mod");
});

test("a sheet of Foundry's older kind gets a header button, for the actor's owners only", async () => {
  const ana = (await openSaloon(["Ana"])).ana;
  const labels = await ana.evaluate(() =>
    ["Mags", "Vera"].map((name) => {
      const buttons = [];
      Hooks.call("getActorSheetHeaderButtons", { actor: game.actors.getName(name) }, buttons);
      buttons[0]?.onclick();
      return buttons.map(({ label }) => game.i18n.localize(label));
    }),
  );
  expect(labels).toEqual([[], ["Staredown profile"]]);
  await shows(windowTitled(ana, "Staredown profile: Vera"), "Mental Strength");
});
