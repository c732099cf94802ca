import { expect, test } from "vitest";
import { quiet } from "./secrecy/quiet";
import { card, engage, expectLost, expectShown, fighter, loadDice, yard } from "./support/cards";
import { chatCards, showTab } from "./support/foundry";
import { atTurn, choose, defenceOf, openBank, playTurn, start, stateOf } from "./support/staredown";
import { idOf, openTable } from "./support/table";

const CARDS = 2000;

/** Runs in the page. It notes each card that Foundry or we draw from now on, and each whose elements change. */
function watchDrawing() {
  const drawn = new Set();
  const { localize } = Handlebars.helpers;
  Handlebars.registerHelper("localize", (key, options) => {
    // A card's view does not name its message, but only the new one has Jonah on it.
    const sides = JSON.stringify(options.data.root.parts?.[0].sides);
    if (sides) drawn.add(sides.includes("Jonah") ? "template of the new card" : "an old template");
    return localize(key, options);
  });
  Hooks.on("renderChatMessageHTML", ({ id }) => drawn.add(`message ${id}`));
  for (const message of document.querySelectorAll("#chat .chat-message")) {
    const observer = new MutationObserver(() => drawn.add(`elements ${message.dataset.messageId}`));
    observer.observe(message, { subtree: true, childList: true, attributes: true, characterData: true });
  }
  return drawn;
}

test("with 2,000 cards in the log, a new exchange redraws no old one", async () => {
  const vera = fighter("Vera", { owner: "Ana", points: 5 });
  const table = await openTable({
    world: yard(fighter("Lookout", { stance: "defend" }), vera, fighter("Guard"), fighter("Jonah", { owner: "Ben" })),
  });
  const gm = await table.join("Gamemaster");
  // A hit that is over and done with, and a parry that still waits for Vera's Story Points.
  await loadDice(gm, 4, 4, 3, 3, 3, 3, 2, 2);
  await engage(gm, "Vera", "Guard");
  await expectLost(gm, "Guard").not.toEqual({});
  await engage(gm, "Vera", "Lookout");
  const log = table.server.documents.ChatMessage;
  await expect.poll(() => JSON.stringify(log)).not.toMatch(/pending\\":\[\{/);
  while (log.length < CARDS) log.push({ ...log[log.length % 2], _id: idOf(`old${log.length}x`) });

  await table.reload(gm);
  const pages = [gm, await table.join("Ana")];
  const watches = [];
  for (const page of pages) {
    expect(await page.evaluate(() => game.messages.size)).toBe(CARDS);
    await expectShown(card(page), "Waiting for Vera to spend or pass.");
    await expect
      .poll(() =>
        chatCards(page)
          .filter({ hasNot: page.locator(".staredown > *") })
          .count(),
      )
      .toBe(0);
    // The private views of the waiting cards come after their first drawing.
    await quiet(table, gm, pages.slice(1));
    await page.evaluate(() => new Promise(requestIdleCallback));
    watches.push(await page.evaluateHandle(watchDrawing));
  }

  await loadDice(gm, 6, 5, 3, 3);
  const id = await engage(gm, "Guard", "Jonah");
  await card(gm, id).getByText("Act for Jonah").click();
  await card(gm, id).getByRole("button", { name: "Attack", exact: true }).click();
  for (const [index, page] of pages.entries()) {
    await expectLost(page, "Jonah").not.toEqual({});
    await expectShown(card(page, id), "Guard wins");
    expect(await watches[index].evaluate((drawn) => [...drawn].sort())).toEqual([
      `message ${id}`,
      "template of the new card",
    ]);
  }
});

test("an old card shows its stored words after a reload, and its face once the reader scrolls to it", async () => {
  const table = await openTable({ world: yard(fighter("Vera"), fighter("Guard")) });
  const gm = await table.join("Gamemaster");
  await loadDice(gm, 4, 4, 3, 3);
  const oldest = await engage(gm, "Vera", "Guard");
  await expectLost(gm, "Guard").not.toEqual({});
  const log = table.server.documents.ChatMessage;
  await expect.poll(() => JSON.stringify(log)).not.toMatch(/pending\\":\[\{/);
  while (log.length < 30) log.push({ ...log[0], _id: idOf(`old${log.length}x`) });

  await table.reload(gm);
  await expectShown(card(gm), "Vera wins");
  const message = gm.locator(`#chat [data-message-id="${oldest}"]`);
  expect(await message.textContent()).toContain("Vera wins");
  expect(await message.locator(".sd-card").count()).toBe(0);
  await message.scrollIntoViewIfNeeded();
  await message.locator(".sd-card").waitFor();
});

test("clearing the chat in mid-turn does not disturb a staredown", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: { situation: 9 }, Mags: { situation: 9 } });
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
  await atTurn(ana, 2);
  await choose(ana, "Vera", "Defensive");
  const before = { state: await stateOf(ana, "Vera"), defence: await defenceOf(ana, "Vera") };
  await expect.poll(() => chatCards(ana).count()).toBe(2);

  await (await showTab(gm, "chat")).getByRole("button", { name: "Clear Chat Log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => chatCards(ana).count()).toBe(0);
  expect({ state: await stateOf(ana, "Vera"), defence: await defenceOf(ana, "Vera") }).toEqual(before);

  await choose(gm, "Mags", "Defensive");
  await atTurn(ana, 3);
  await expect.poll(() => chatCards(ana).count()).toBe(1);
  await card(ana).locator(".sd-private").waitFor();
});
