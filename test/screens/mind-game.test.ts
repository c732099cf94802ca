import { expect, test } from "vitest";
import { actions, FAILS, GOOD, standOff, threats } from "../referee/staredown/scenes";
import { Viewer } from "./support/table";

async function windows(...setup) {
  const table = await standOff(...setup);
  const panels = ["gm", "ana", "ben", "cy"].map((user) => [user, new Viewer(table, table.as(user)).panel()]);
  return { table, ...Object.fromEntries(panels) };
}

const DUEL = { vera: {}, mags: {} };

test("the history sets each tell beside what followed, and marks a bluff", async () => {
  const { table, gm, ana } = await windows(DUEL);
  await gm.within("mags").click("Look Offensive");
  ana.within("mags").shows("Looks Offensive");
  expect(gm.buttons("Look Tactical")).toMatchObject([{ "aria-disabled": "true" }]);
  await actions(table, { vera: "defensive", mags: "tactical" }, FAILS, FAILS);
  await gm.within("mags").click("Look Defensive");
  await actions(table, { vera: "defensive", mags: "defensive" }, FAILS, FAILS);

  expect(ana.view.running[0].faces[0]).toMatchObject({
    tell: null,
    past: [
      { sentence: "Turn 1: looked Offensive, and chose Tactical", misled: true },
      { sentence: "Turn 2: looked Defensive, and chose Defensive", misled: false },
    ],
  });
});

test("words that are typed and not said go with the action, and can be left unsaid until the reveal", async () => {
  const { gm, ana, cy } = await windows(DUEL);
  await ana.enter("Spoken line", "Last chance.");
  await ana.click(/^Offensive/);
  ana.shows("At the reveal: Last chance.");
  expect(ana.buttons("Say")).toEqual([]);
  expect(cy.html + gm.html).not.toContain("Last chance");
  await ana.click("Leave it unsaid");
  await ana.enter("Spoken line", "I mean it.");
  await ana.click(/^Tactical/);
  await gm.click(/^Defensive/);
  cy.shows("vera: I mean it.");
  expect(cy.html).not.toContain("Last chance");
});

test("a speech that is too long stays in its box, and she is told how much to cut", async () => {
  const { ana } = await windows(DUEL);
  await ana.enter("Spoken line", "a".repeat(512));
  ana.shows("cut 12 characters");
  expect(ana.buttons("Say")).toEqual([]);
  expect(ana.buttons(/^Offensive/)).toMatchObject([{ "aria-disabled": "true" }]);
});

test("older lines fold away rather than being cut, and a line lands once", async () => {
  const { gm, ana } = await windows(DUEL);
  for (const line of ["First things first.", "b".repeat(500)]) {
    await ana.enter("Spoken line", line);
    await ana.click("Say");
  }
  gm.shows("b".repeat(500));
  expect(gm.text).not.toContain("First things");
  gm.unfold("Said earlier");
  gm.shows("First things first.");
  await gm.within("What has been said").click("That landed");
  ana.shows("That landed. vera gains leverage.");
  expect(gm.buttons("That landed")).toHaveLength(3);
  expect(ana.buttons("That landed")).toEqual([]);
});

test("leverage that is ticked after the lock goes with the manoeuvre, and nobody else can tell", async () => {
  const { table, ana, cy } = await windows(DUEL, { vera: { storyPoints: 2 } });
  ana.unfold("More for vera");
  await ana.click(/^Spend 1 Story Point/);
  await ana.click(/^Offensive/);
  const seen = cy.html;
  await ana.enter("Play leverage", true);
  expect(table.as("ana").knows("vera").choice).toMatchObject({ action: "offensive", leverage: true });
  expect(cy.html).toBe(seen);
  await ana.click(/^Yield/);
  expect(table.as("ana").knows("vera").choice.leverage).toBeFalsy();
});

test("a demand takes the goal's place, and the GM answers an offer for each NPC", async () => {
  const robbers = { side: "Robbers" };
  const { gm, ana, cy } = await windows({ vera: {}, mags: robbers, lenny: robbers });
  ana.shows("Break their nerve");
  ana.unfold("More for vera");
  await ana.enter("What this side wants", "Let him go.");
  cy.shows("vera: Let him go.");
  expect(ana.text).not.toContain("Break their nerve");

  await ana.enter("Spoken line", "Him for the bag.");
  await ana.click("Offer");
  expect(cy.buttons(/Accept|Refuse/)).toEqual([]);
  await gm.click("Accept for mags");
  cy.shows("vera offers a deal: Him for the bag.", "Still to accept: lenny.");
  await gm.click("Refuse");
  cy.shows("lenny refuses the deal.");
});

test("allies are offered among the threats only when asked for", async () => {
  const law = { side: "Law" };
  const { ana } = await windows({ vera: law, jonah: law, mags: {}, lenny: {} });
  expect(ana.buttons("Threaten jonah")).toEqual([]);
  await ana.enter("Offer allies too", true);
  await ana.within("vera").click("Threaten jonah");
});

test("someone who breaks is told what did it, and can still help a friend", async () => {
  const law = { side: "Law" };
  const { table, ana } = await windows({ vera: { ...law, situation: -7 }, jonah: law, mags: {} });
  await threats(table, { mags: "vera" });
  await actions(table, { vera: "tactical", jonah: "defensive", mags: "offensive" }, FAILS, FAILS, GOOD);
  ana.shows(/mags's Offensive cost you \d Defence\. Being outguessed rattled you.* vera breaks and surrenders\./);

  expect(ana.buttons(/^Help jonah/)).toMatchObject([{ "aria-disabled": "true" }]);
  await ana.enter("How", "I trip her.");
  table.publicDice(6, 6);
  await ana.click("Help jonah");
  ana.shows("vera tries to help jonah: I trip her.", "jonah gains leverage from a friend.");
  expect(ana.buttons(/^Help/)).toEqual([]);
});

test("a GM who plays against an NPC is not shown its choice, or whether it baits, until they look", async () => {
  const { gm } = await windows({ lenny: {}, mags: { temperament: "bully" } });
  expect(gm.within("mags").text).not.toMatch(/Ready:|Bully|baits|is open/);
  gm.unfold("More for mags");
  expect(
    gm
      .within("mags")
      .buttons(/^(Offensive|Tactical|Defensive)/)
      .map((one) => one["aria-pressed"]),
  ).toContain("true");
  const watching = await windows({ vera: {}, mags: { temperament: "bully" } });
  watching.gm.within("mags").shows(/Ready: \w+ · Bully · (baits|is open)/);
});

test("she is reminded how often she has rattled someone", async () => {
  const { table, ana } = await windows({ vera: {}, mags: { situation: 30 } });
  for (let turn = 0; turn < 2; turn++) await actions(table, { vera: "offensive", mags: "tactical" }, GOOD, GOOD);
  ana.within("mags").shows("Your pressure: 8, rattled ×2");
});

test("a player is told that the GM has not answered only once their choice has had to be sent again", async () => {
  const { table, ana } = await windows(DUEL);
  table.gm.browser.freeze();
  await table.as("ana").act("vera", "offensive");
  expect(ana.text).not.toContain("has not answered");
  await table.wait(2000);
  ana.shows("has not answered");
});
