import { expect, test } from "vitest";
import { fallbackText } from "../../src/foundry/words/plain-text";
import { actions, FAILS, GOOD, quietTurn, standOff, threats } from "../referee/staredown/scenes";
import { Viewer } from "./support/table";

async function scene(entrants) {
  const table = await standOff(entrants);
  const [gm, ana, cy] = ["gm", "ana", "cy"].map((user) => new Viewer(table, table.as(user)));
  const by = (uuid: string) => ({ combat: table.combat, staredown: table.staredown().id, who: table.idOf(uuid) });
  return { table, gm, ana, cy, by };
}

const times = (text: string, words: string) => text.split(words).length - 1;

test("a turn's card keeps its talk whole, and the GM can say that a line landed for as long as it can help", async () => {
  const { table, gm, ana, by } = await scene({ vera: {}, mags: {} });
  const speech = "Do I feel lucky? ".repeat(30).slice(0, 499) + "?";
  await ana.tab.does({ kind: "say", ...by("vera"), line: speech });
  await ana.tab.does({ kind: "say", ...by("vera"), line: "Well?" });
  await ana.tab.act("vera", "defensive", "Do you?");
  await actions(table, { mags: "defensive" }, FAILS, FAILS);

  const [card, hers] = [gm.card(), ana.card()];
  hers.shows(`vera: ${speech}`, "vera: Well?", "Do you?");
  expect(fallbackText(table.cards().at(-1))).toContain(speech);
  expect([hers.buttons("That landed").length, card.buttons("That landed").length]).toEqual([0, 3]);
  const [first, second] = table.staredown().lastMoments;
  await card.within({ "data-key": first.id }).click("That landed");
  expect(card.buttons("That landed")).toHaveLength(2);
  await card.within({ "data-key": second.id }).click("That landed");
  expect(table.staredown().participants[0].leverage).toHaveLength(2);
  expect(card.buttons("That landed")).toEqual([]);
});

test("it sets a tell beside what followed, and says who played leverage and whom that rattled", async () => {
  const { table, gm, ana, cy } = await scene({ vera: { leverage: ["the ledger"] }, mags: { situation: 30 } });
  await gm.tab.does({ kind: "tell", ...table.at("mags"), manoeuvre: "defensive" });
  await ana.tab.declare("vera", { kind: "action", action: "offensive", line: "", leverage: true });
  await actions(table, { mags: "tactical" }, [1, 2], [3, 4], GOOD);
  cy.card().shows("Looked Defensive. mags goes Tactical against vera.", "vera plays leverage: the ledger.");
  expect(cy.card().text).not.toMatch(/rattled|Nerve/);
  ana.card().shows("mags is rattled.", "Nerve roll 1 + 2 + 3 + 4:");
  gm.card().shows("rattled you, for 13 Defence.");
});

test("a surrender is told once, with no threat left in it, and the card says whose demand stands", async () => {
  const mags = { hostage: { uuid: "finch" }, demand: "A car." };
  const { table, gm, cy } = await scene({ vera: { demand: "Let him go." }, mags });
  cy.card().shows("vera demands: “Let him go.”", "mags demands: “A car.”");
  await gm.tab.threaten("mags", "vera", true);
  await actions(table, { vera: "defensive", mags: "yield" }, FAILS);
  const { text } = cy.card();
  expect(text).toMatch(/finch is free.*vera's demand stands: “Let him go.” mags's demand comes to nothing: “A car.”/);
  expect(text).not.toMatch(/threat is to|gives up/);

  const other = await scene({ vera: {}, mags: { situation: -9 } });
  await actions(other.table, { vera: "offensive", mags: "tactical" }, GOOD, FAILS);
  for (const told of [other.cy.card().text, fallbackText(other.table.cards().at(-1))]) {
    expect(times(told, "breaks and surrenders")).toBe(1);
  }
});

test("an attack through a hostage is told as an attack on the hostage", async () => {
  const { table, gm, cy } = await scene({ vera: {}, jonah: {}, mags: { situation: 5, hostage: { uuid: "finch" } } });
  await quietTurn(table, { vera: "mags", jonah: "mags", mags: "vera" });
  await threats(table, { vera: "mags", jonah: "mags" });
  await gm.tab.threaten("mags", "vera", true);
  await actions(table, { vera: "defensive", jonah: "defensive", mags: "attack" });
  cy.panel().shows("mags attacks the hostage, finch");
  await table.as("ben").declare("jonah", { kind: "holdFire", hold: false });
  cy.card().shows("mags attacks the hostage, finch", "mags hits the hostage, finch.");
});

test("a deal has a card of its own, with its terms", async () => {
  const { table, gm, ana, cy, by } = await scene({ vera: { demand: "Drop it." }, mags: {} });
  await ana.tab.does({ kind: "offer", ...by("vera"), terms: "You walk, and the money stays." });
  await gm.tab.does({ kind: "answerOffer", ...by("mags"), offer: table.staredown().offer.id, accept: true });
  for (const screen of [cy.card(), cy.panel()]) {
    screen.shows(
      /deal on turn 1/,
      "mags takes the deal.",
      "The terms, as vera put them: “You walk, and the money stays.”",
    );
    screen.shows("vera's demand gives way to the deal");
    expect(times(screen.text, "You walk")).toBe(1);
  }
});

test("whoever opens the panel later sees the chart of its ending, and not that of an ending taken back", async () => {
  const { table, gm, ana } = await scene({ vera: {}, mags: {} });
  const charts = () => ana.panel().view.ended.map(({ chart }) => chart?.lines.length);
  await quietTurn(table);
  await gm.tab.does({ kind: "end", ...table.at() });
  await gm.panel().click(/^Show how it ran/);
  expect(charts()).toEqual([2]);
  await gm.tab.does({ kind: "stepBack", ...table.at() });
  await gm.tab.does({ kind: "end", ...table.at() });
  expect(charts()).toEqual([undefined]);
});
