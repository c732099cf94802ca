import { expect, test } from "vitest";
import { findPrepared, readablePrepared } from "../../src/foundry/ports/prepared";
import { spring, startPrepared } from "../../src/foundry/staredown/prepared/calls";
import { preparedWidget } from "../../src/foundry/staredown/prepared/window";
import { unseal } from "../../src/foundry/staredown/setup/saving";
import { FORMAT } from "../../src/referee/storage/migrations";
import { Viewer } from "./support/table";
import { BANK, DISPOSITIONS, openBank, pistol } from "./support/setup-window";

async function enterBehind(setup, uuid: string, entries: Record<string, string>) {
  setup.draft.turned = uuid;
  setup.unfold("Lines to say");
  for (const [label, entry] of Object.entries(entries)) await setup.enter(label, entry);
  await setup.press("Done");
}

test("owners and dispositions give the sides, and people of one kind each stand alone", async () => {
  const { setUp } = await openBank(BANK, { Lenny: DISPOSITIONS.FRIENDLY, Wendell: DISPOSITIONS.NEUTRAL });
  expect(setUp("Mags", "Vera", "Lenny", "Wendell").sides()).toEqual([
    ["Heroes", "Vera", "Lenny"],
    ["Opponents", "Mags"],
    ["Others", "Wendell"],
  ]);
  expect(setUp("Vera", "Jonah").sides()).toEqual([
    ["Vera's side", "Vera"],
    ["Jonah's side", "Jonah"],
  ]);
});

test("a face shows the range of a Defence that will be rolled for, and the number once it is given", async () => {
  const setup = (await openBank()).setUp("Vera", "Jonah", "Mags", "Lenny");
  setup.shows("Vera Defence 12", "Mags Defence 6–16 Bully", "Lenny Defence 1–8");
  await enterBehind(setup, "Mags", { "Secret modifier": " −3 " });
  setup.shows("Mags Defence 8 Bully");
  await setup.press("Move Jonah to Opponents");
  setup.shows("Vera Defence 7–17", "Jonah Defence 5–15");
});

test("people move between sides, a newcomer joins their own kind, and an empty side goes", async () => {
  const setup = (await openBank()).setUp("Vera", "Jonah", "Mags");
  setup.draft.turned = "Jonah";
  await setup.press("Give Jonah a side of their own");
  await setup.press("Done");
  await setup.press("Lenny");
  await setup.press("Move Vera to Opponents");
  expect(setup.sides()).toEqual([
    ["Opponents", "Mags", "Lenny", "Vera"],
    ["Jonah's side", "Jonah"],
  ]);
});

test("a hostage leaves the sides, and is held by whoever took them last", async () => {
  const setup = (await openBank()).setUp("Vera", "Mags", "Lenny", "Wendell");
  await enterBehind(setup, "Mags", { Hostage: "Wendell" });
  await enterBehind(setup, "Lenny", { Hostage: "Wendell" });
  expect(setup.draft.standOff().entrants.map(({ uuid, hostage }) => [uuid, hostage])).toEqual([
    ["Vera", null],
    ["Mags", null],
    ["Lenny", { uuid: "Wendell" }],
  ]);
  expect(setup.buttons("Wendell")).toEqual([]);
});

test("it warns of whoever could not reach anyone to threaten, unless only words are at stake", async () => {
  const figures = {
    Vera: { ...BANK.Vera, at: 0 },
    Mags: { at: 2 },
    Lenny: { at: 3, weapon: pistol },
    Wendell: { at: 3 },
  };
  const { setUp } = await openBank(figures);
  const setup = setUp("Vera", "Mags", "Lenny");
  expect(setup.view.notices).toEqual(["Mags could not reach Vera from there. Lenny could not reach Vera from there."]);
  await enterBehind(setup, "Mags", { Hostage: "Wendell" });
  expect(setup.view.notices).toEqual(["Lenny could not reach Vera from there."]);
  await setup.press("Words");
  expect(setup.view.notices).toEqual([]);
});

test.each([
  [{ "Secret modifier": "lots" }, /Mags's secret modifier/],
  [{ Leverage: "a\nb\nc" }, "Mags: Nobody can bring more than 2 pieces of leverage."],
  [{ Leverage: "a".repeat(101) }, "at most 100 characters"],
  [{ "Write one to a line": "Go on.\n".repeat(13) }, "Mags: An NPC can be given at most 12 lines."],
])("an entry that cannot be used bars starting and saving, and says whose it is: %o", async (entries, why) => {
  const setup = (await openBank()).setUp("Vera", "Mags");
  await enterBehind(setup, "Mags", entries);
  expect(setup.view.start.why).toMatch(why);
  expect(setup.view.save.isBarred).toBe(true);
});

test("two sides cannot share a name", async () => {
  const setup = (await openBank()).setUp("Vera", "Mags");
  await setup.within("Opponents").enter("Name of this side", " HEROES");
  expect(setup.view.start.why).toMatch("Two sides are called HEROES.");
});

async function prepareHoldUp(setUp) {
  const setup = setUp("Vera", "Jonah", "Mags", "Lenny");
  await setup.press("Lives");
  await setup.within("Opponents").enter("Demand of this side", "A fast horse");
  await enterBehind(setup, "Mags", { Hostage: "Wendell", "Secret modifier": "4", Leverage: "The dynamite" });
  await enterBehind(setup, "Lenny", {
    Temperament: "Cornered",
    "Write one to a line": "Not again.",
    "Or an object": "the takings",
  });
  setup.unfold("Pace and hunches");
  for (const tick of ["Run freely", "Allow hunches"]) await setup.enter(tick, true);
  await setup.enter("Name to save", "Hold-up");
  await setup.press("Save for later");
  return setup;
}

test("a prepared stand-off starts by its name, however that is typed, just as it was set up", async () => {
  const { table, gm, setUp, reopen, settled } = await openBank();
  const setup = await prepareHoldUp(setUp);
  expect(reopen("Hold-up").draft.standOff()).toEqual(setup.draft.standOff());

  expect(await settled(startPrepared("  hold-UP "))).toBe(true);
  const { stakes, demands, participants } = table.staredown();
  expect([stakes, demands]).toEqual(["lives", [{ side: "Opponents", words: "A fast horse" }]]);
  expect(participants[2]).toMatchObject({ hostage: { name: "Wendell" }, leverage: [{ name: "The dynamite" }] });
  expect(table.staredown()).toMatchObject({ pace: "free", hunches: true });
  expect(participants[3].hostage.name).toBe("the takings");
  expect(participants.map(({ linesGiven }) => linesGiven)).toEqual([0, 0, 1, 1]);
  const { own } = game.inNode.tab.views.ofStaredown(table.combat, table.staredown());
  expect([own.p3.defence, own.p3.temperament, own.p4.temperament]).toEqual([15, "bully", "cornered"]);
  gm.panel().shows("Cornered");
});

test("a prepared stand-off keeps a temperament that has gone, and the GM plays that NPC", async () => {
  const { table, setUp, reopen, settled } = await openBank();
  const setup = setUp("Vera", "Mags");
  setup.draft.fields["Mags.temperament"] = "zealot";
  await setup.press("Save for later");
  const again = reopen("Stand-off");
  again.shows("zealot (missing: the GM chooses)");
  expect(again.draft.standOff().entrants[1].temperament).toBe("zealot");
  expect(await settled(startPrepared("Stand-off"))).toBe(true);
  expect(table.staredown().locked).toEqual({});
});

test("a mindless thing is left out, since it cannot surrender", async () => {
  const { table, setUp } = await openBank({ ...BANK, Lenny: { mind: "mindless" } });
  const setup = setUp("Vera", "Mags", "Lenny");
  setup.shows("Mindless, with no nerve to break, and so left out: Lenny.");
  await setup.press("Start without them");
  expect(table.staredown().participants.map(({ uuid }) => uuid)).toEqual(["Vera", "Mags"]);
});

test("all that is stored in the open is a name, a scene and a format, whoever is in it", async () => {
  const { world, setUp } = await openBank();
  await prepareHoldUp(setUp);
  await setUp("Vera", "Lenny").press("Save for later");
  const [large, small] = Object.values(world.prepared).map((json) => JSON.parse(json));
  const seal = { key: large.seal.key, format: FORMAT, box: expect.any(String) };
  expect(small).toEqual({ format: FORMAT, name: "Stand-off", scene: small.scene, trap: "unset", seal });
  expect(large.seal.box).toHaveLength(small.seal.box.length);
  expect(atob(large.seal.box)).not.toMatch(/Mags|horse|dynamite|cornered/);
});

test("saving again changes and renames the same one, and no two share a name", async () => {
  const { setUp, reopen } = await openBank();
  await prepareHoldUp(setUp);
  const again = reopen("Hold-up");
  again.shows("Saved");
  await again.press("Words");
  await again.enter("Name to save", "The parley");
  await again.press("Save for later");
  expect(readablePrepared().map((one) => [one.name, unseal(one).stakes])).toEqual([["The parley", "words"]]);

  const other = setUp("Vera", "Mags");
  await other.enter("Name to save", "the  Parley");
  other.shows("Another prepared stand-off is called the Parley.");
  expect(other.view.save.isBarred).toBe(true);
});

test("it names whoever has gone, and starts without them while their side keeps its demand", async () => {
  const { table, setUp, reopen } = await openBank();
  await prepareHoldUp(setUp);
  await table.change(({ tokens }) => tokens.delete("Mags"));
  const setup = reopen("Hold-up");
  setup.shows("Mags Gone", "Gone from the table, and so left out: Mags.");
  await setup.press("Start without them");
  expect(table.staredown().participants.map(({ name }) => name)).toEqual(["Vera", "Jonah", "Lenny"]);
  expect(table.staredown().demands).toHaveLength(1);
});

test("a trap springs once until it is set again, and one that was never set only tells the GM", async () => {
  const { table, gm, told, setUp, settled, end } = await openBank();
  await prepareHoldUp(setUp);
  const list = preparedWidget(() => {});
  const setTrap = () => list.actions.trap({ dataset: findPrepared("Hold-up") }, {});
  const walkIn = () => settled(Promise.all([spring("Hold-up"), spring("Hold-up"), spring("Hold-up")]));
  const started = () => table.cards().filter((card) => card.report?.kind === "opening").length;

  await walkIn();
  expect([started(), told]).toEqual([0, [expect.stringContaining("not set as a trap")]]);
  await setTrap();
  await walkIn();
  await end();
  await walkIn();
  expect(started()).toBe(1);
  gm.screen(() => list).shows("Trap sprung");
  await setTrap();
  await walkIn();
  expect([started(), told.length]).toEqual([2, 1]);
});

test("a trap that needs the GM's word opens nothing on a shared screen, and stays set", async () => {
  const { table, gm, world, setUp, settled } = await openBank();
  await prepareHoldUp(setUp);
  await preparedWidget(() => {}).actions.trap({ dataset: findPrepared("Hold-up") }, {});
  await table.change(({ tokens }) => tokens.delete("Mags"));
  world.sharedScreen = true;
  gm.sit();
  await settled(spring("Hold-up"));
  expect([findPrepared("Hold-up").trap, table.cards()]).toEqual(["set", []]);
});

test("without its key it is locked and left whole, until the recovery code opens it", async () => {
  const { table, gm, world, equip, setUp } = await openBank();
  await prepareHoldUp(setUp);
  const [stored, code] = [structuredClone(world), game.inNode.tab.referee.keyring.recoveryCode()];
  await gm.tab.leave();
  equip(new Viewer(table, await table.join("gm2")));
  expect(unseal(findPrepared("Hold-up"))).toBe("locked");
  expect(world).toEqual(stored);
  game.inNode.tab.referee.keyring.recover(code);
  expect(unseal(findPrepared("Hold-up")).stakes).toBe("lives");
});

test("one that is damaged or from a newer version is named as such, and outlasts the saving of another", async () => {
  const { gm, world, told, setUp } = await openBank();
  const unreadable = { torn: "{", later: JSON.stringify({ format: FORMAT + 1 }) };
  world.prepared = unreadable;
  await prepareHoldUp(setUp);
  expect(world.prepared).toMatchObject(unreadable);
  gm.screen(() => preparedWidget(() => {})).shows("Hold-up", "is damaged", "a newer version");
  expect([await startPrepared("later"), await startPrepared("Heist")]).toEqual([false, false]);
  expect(told).toEqual([expect.stringContaining("a newer version"), expect.stringContaining("is called Heist")]);
});
