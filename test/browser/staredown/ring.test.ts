import { expect, test } from "vitest";
import { actorData } from "../../../tools/content/actors";
import { showTab } from "../support/foundry";
import { expectAccessible } from "../support/pages";
import { atTurn, openBank, panel, shows, start, stateOf, uuidOf } from "../support/staredown";
import { idOf, userId } from "../support/table";

const LOOKS = ["robber", "crook", "gunslinger", "boss", "boxer", "fencer"];
const guards = (count) =>
  Array.from(
    { length: count },
    (_, index) => `Bank Guard ${String.fromCharCode(65 + (index % 26))}${index < 26 ? "" : "x"}`,
  );

/** Ana's Vera among guards who play themselves, on three sides. */
async function crowd(size, players = []) {
  const names = guards(size - 1);
  const vera = { ...actorData("system", "detective"), ownership: { default: 0, [userId("Ana")]: 3 } };
  const others = LOOKS.map((key) => actorData("system", key));
  const tokens = ["Vera", ...names].map((name, index) => {
    const actor = index === 0 ? vera : others[index % others.length];
    return { ...actor.prototypeToken, _id: idOf(name), name, actorId: actor._id, actorLink: index === 0 };
  });
  const world = { actors: [vera, ...others], scenes: [{ _id: idOf("Bank"), name: "Bank", active: true, tokens }] };
  const { gm, ...rest } = await openBank(players, { world });
  for (const page of [gm, ...players.map((name) => rest[name.toLowerCase()])]) await showTab(page, "combat");
  const cast = names.map((name, index) => [name, { side: index % 2 ? "Crew" : "Guards", temperament: "cautious" }]);
  cast[0][1].hostage = { name: "the ledger" };
  await start(gm, { Vera: { side: "Law" }, ...Object.fromEntries(cast) });
  return { gm, ...rest };
}

const ring = (page) => panel(page).locator(".sd-ring");
const boxes = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test("twelve stay legible in the sidebar, and the picture is also told in words", { tags: "release" }, async () => {
  const { gm, ana } = await crowd(12, ["Ana"]);
  await atTurn(ana, 1, "Threats");
  await ring(ana).getByRole("button", { name: "Threaten Bank Guard C" }).click();
  await atTurn(ana, 1);

  const [frame] = await boxes(ring(ana).locator("svg"));
  const names = await boxes(ring(ana).locator(".sd-caption"));
  const portraits = await boxes(ring(ana).locator(".sd-spot > g > image"));
  expect(frame.width).toBeLessThanOrEqual(300);
  expect(new Set(await ring(ana).locator(".sd-caption").allTextContents()).size).toBe(12);
  for (const portrait of portraits) expect(portrait.width).toBeGreaterThanOrEqual(24);
  for (const name of names) {
    expect(name.height).toBeGreaterThanOrEqual(11);
    expect(name.left >= frame.left && name.right <= frame.right).toBe(true);
    expect([...names, ...portraits].filter((other) => overlap(name, other))).toEqual([name]);
  }

  const { participants, phase } = await stateOf(gm, "Vera");
  const targets = Object.values(phase.threats).map(({ target }) => target);
  const free = participants.filter(({ id }) => !targets.includes(id));
  await ring(ana).getByText("The picture in words").click();
  const words = ring(ana).getByRole("listitem");
  expect(await ring(ana).locator(".sd-arrow").count()).toBe(12);
  expect(await ring(ana).locator(".sd-free").count()).toBe(free.length);
  expect(await words.filter({ hasText: "Not threatened." }).count()).toBe(free.length);
  for (const { id, name, side } of participants) {
    const target = participants.find((who) => who.id === phase.threats[id].target);
    await shows(words, new RegExp(`${name} threatens ${target.name}( through the ledger)?\\. Side: ${side}\\.`));
  }
  await expectAccessible(ring(ana));
});

test("thirty-two are numbered, with a list that names them and portraits that can still be chosen", async () => {
  const { ana } = await crowd(32, ["Ana"]);
  await ring(ana).getByRole("button", { name: "Threaten Bank Guard Ex" }).click();
  await atTurn(ana, 1);
  expect(await ring(ana).locator(".sd-caption").last().textContent()).toBe("32");
  await ring(ana).getByText("The picture in words").click();
  expect(await ring(ana).getByRole("listitem").count()).toBe(32);
  await shows(ring(ana), "Vera threatens Bank Guard Ex.");
});

test("Enter and Space on a portrait choose the threat, which only its maker sees until the reveal", async () => {
  const { gm, ana, ben } = await openBank(["Ana", "Ben"]);
  for (const page of [gm, ana, ben]) await showTab(page, "combat");
  const bully = { temperament: "bully" };
  const hostage = { uuid: uuidOf("Wendell") };
  await start(gm, { Vera: {}, Jonah: {}, Mags: { ...bully, hostage }, Lenny: bully, Silas: bully });

  await ring(ana).getByRole("button", { name: "Threaten Jonah" }).press("Enter");
  await shows(ring(ana), "Vera threatens Jonah. Not revealed yet.");
  await ana.keyboard.press("Tab");
  await ana.keyboard.press("Space");
  await shows(ring(ana), "Vera threatens Mags. Not revealed yet.");
  expect(await ring(ana).getByRole("button", { pressed: true }).locator("> title").allTextContents()).toEqual([
    "Threaten Mags",
  ]);
  await expectAccessible(ring(ana));
  for (const page of [ben, gm]) {
    await shows(ring(page), "Vera. Ready.");
    expect(await ring(page).textContent()).not.toContain("Vera threatens");
  }
  expect(await ring(ben).locator(".sd-arrow").count()).toBe(0);

  await ring(ben).getByRole("button", { name: "Threaten Mags" }).press("Enter");
  await shows(ring(ben), "Vera threatens Mags.");
});
