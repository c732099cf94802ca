import { expect, test } from "vitest";
import {
  card,
  command,
  controlsOn,
  engage,
  expectLost,
  expectPoints,
  expectShown,
  fighter,
  figure,
  lastCardId,
  loadDice,
  openYard,
  textOf,
  yard,
} from "../support/cards";
import { chatCards, chooseFromMenu, closeWindow, openSheet, popOutTab, showTab } from "../support/foundry";
import { click, expectAccessible, unfold } from "../support/pages";
import { refereeIsIdle } from "../support/staredown";
import { openTable } from "../support/table";

const odile = (points = 0) => fighter("Odile", { owner: "Ana", points });

/** Stands in for Dice So Nice, which throws a new message's rolls and those that an update adds, until `land()`. */
function installDiceModule() {
  const counts = new Map();
  const waiting = [];
  const thrown = (globalThis.thrown = []);
  const animate = (message) => {
    const added = message.rolls.slice(counts.get(message.id) ?? 0);
    counts.set(message.id, message.rolls.length);
    thrown.push(...added.map(({ total }) => total));
    if (added.length === 0) return;
    message._dice3danimating = true;
    const context = { user: message.author };
    Hooks.callAll("diceSoNiceRollStart", message.id, context);
    globalThis.diceOf = context.user.name;
  };
  Hooks.on("createChatMessage", animate);
  Hooks.on("updateChatMessage", animate);
  game.dice3d = {
    showForRoll: async ({ total }) => thrown.push(total),
    waitFor3DAnimationByMessageID: () => new Promise((resolve) => waiting.push(resolve)),
  };
  globalThis.land = () => {
    for (const message of game.messages) delete message._dice3danimating;
    for (const resolve of waiting.splice(0)) resolve(true);
  };
  Hooks.callAll("diceSoNiceReady", game.dice3d);
}

test("the first roll that a player sees is thrown with its roller's dice", async () => {
  const table = await openTable({ world: yard(odile()) });
  const [gm, ben] = [await table.join("Gamemaster"), await table.join("Ben")];
  await ben.evaluate(installDiceModule);
  await ben.locator(".staredown [aria-live=polite]").waitFor({ state: "attached" });
  await command(gm, { kind: "test", who: figure("Odile"), using: ["awareness", "survival"], visibility: "public" });
  await expect.poll(() => ben.evaluate("globalThis.diceOf")).toBe("Ana");
});

test("a player's own dice are thrown once under a card's speaker, the result waits for them, and a nerve roll is never thrown", async () => {
  const { gm, ana } = await openYard(odile(5), fighter("Guard"));
  for (const page of [gm, ana]) await page.evaluate(installDiceModule);
  await loadDice(gm, 6, 4, 2, 3, 1, 2);
  await engage(gm, "Guard", "Odile");

  await click(card(ana), "Attack");
  await expectShown(card(ana), "The dice are rolling…");
  expect(await textOf(card(ana).locator(".message-content"))).not.toMatch(/wins|Spend|16/);
  const readAloud = ana.locator(".staredown [aria-live=polite]");
  expect(await readAloud.textContent()).not.toContain("wins");
  await ana.evaluate("land()");
  await expect.poll(() => readAloud.textContent()).toContain("Guard wins");
  await click(card(ana), "Spend 2: win with a Success");
  await expectShown(card(ana), "Odile wins with a Success.");

  const plan = { stance: "staredown" };
  await command(ana, { kind: "propose", combat: null, who: figure("Odile"), targets: [figure("Guard")], plan });
  const id = await lastCardId(ana);
  await click(card(gm, id), "Confirm");
  await click(card(gm, id).getByRole("group", { name: "Stance for Guard" }), "Attack");
  await expectShown(card(ana, id), "The dice are rolling…");
  await ana.evaluate("land()");
  await expectShown(card(ana, id), "Mental Strength +10");
  for (const page of [gm, ana]) expect(await page.evaluate("thrown")).toEqual([10, 5, 3]);
  for (const page of [gm, ana]) expect(await page.evaluate("diceOf")).toBe("Ana");

  await loadDice(gm, 3, 3);
  await command(gm, { kind: "test", who: figure("Guard"), using: ["awareness", "survival"], visibility: "gm" });
  const speakers = () =>
    game.messages.map(({ alias, speaker }) => [alias, ChatMessage.getSpeakerActor(speaker)?.name ?? "nobody"]);
  await expect
    .poll(() => ana.evaluate(speakers))
    .toEqual([
      ["Guard", "Guard"],
      ["Odile", "Odile"],
      ["Staredown", "nobody"],
    ]);
  const rolled = await ana.evaluate(async (uuid) => {
    const { actor } = fromUuidSync(uuid);
    await actor.update({ "system.attributes.coordination": { full: 5, lost: 1 }, "system.skills.marksman": 2 });
    return (await new Roll("@coordination + @marksman + @attributes.coordination.full", actor.getRollData()).evaluate())
      .total;
  }, figure("Odile"));
  expect(rolled).toBe(4 + 2 + 5);
});

test("a card's copies in the log, a notification and pop-outs each act once, and all agree", async () => {
  const { gm, ana } = await openYard(odile(9), fighter("Guard"));
  await loadDice(gm, 6, 6, 1, 1);
  await ana.setViewportSize({ width: 1920, height: 1080 });
  await popOutTab(ana, "combat");
  await showTab(ana, "actors");
  // The notification would otherwise be gone in five seconds. After a leap of 20, the socket may think itself lost.
  await ana.clock.install();
  await ana.clock.pauseAt(Date.now() + 10_000);
  await engage(gm, "Guard", "Odile");
  const notification = ana.locator("#chat-notifications .chat-message");
  await click(notification, "Attack");
  await expectShown(notification, "Odile is about to take 6 damage.");
  await ana.clock.resume();

  await closeWindow(ana.locator("#combat-popout"));
  await showTab(ana, "chat");
  await chooseFromMenu(card(ana).locator(".message-header"), "Pop Out Message");
  const popout = ana.locator(".chat-popout .chat-message");
  await click(popout, "Spend 1: take 4 damage");
  await click(card(ana), "Spend 1: take 2 damage");
  const log = (await popOutTab(ana, "chat")).locator(".chat-message");
  await click(log, "Pass");

  for (const copy of [card(ana), popout, log, card(gm)]) {
    await expectShown(copy, "Odile takes 2 damage.");
    expect((await textOf(copy)).match(/spends 1/g)).toHaveLength(2);
  }
  await expectPoints(ana, "Odile").toBe(7);
  await expectLost(ana, "Odile").toEqual({ strength: 1, coordination: 1 });

  const selectors = await ana.evaluate(async () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(await (await fetch("/systems/staredown/styles/staredown.css")).text());
    const within = (rules) => [...rules].flatMap((rule) => rule.selectorText ?? within(rule.cssRules ?? []));
    return within(sheet.cssRules).flatMap((list) => list.replace(/\((?:[^()]|\([^()]*\))*\)/g, "").split(","));
  });
  expect(selectors).toContain(".staredown .sd-card");
  expect(selectors.filter((selector) => !selector.includes(".staredown"))).toEqual([]);
});

test.each([13, 14])(
  "a test from the sheet is shown to those whom the visibility mode names, on v%i",
  async (generation) => {
    const table = await openTable({ world: yard(odile()), generation });
    const [gm, ana, cy] = await Promise.all(["Gamemaster", "Ana", "Cy"].map((name) => table.join(name)));
    const sheet = await openSheet(ana, "Odile");
    const chat = await showTab(ana, "chat");
    await loadDice(gm, ...Array(8).fill(5));
    const readers = { Public: [gm, ana, cy], Private: [gm, ana], Blind: [gm], Self: [ana] };

    for (const [index, pages] of Object.values(readers).entries()) {
      await chat.getByLabel("Visibility").selectOption({ index });
      await sheet.locator('[data-skill="fighting"]').click();
      for (const page of [gm, ana, cy]) {
        await expect.poll(() => chatCards(page).count()).toBe(index + 1);
        if (pages.includes(page)) await expectShown(card(page), "Odile gets a Good result. Yes.");
        else expect(await card(page).innerHTML()).not.toMatch(/Odile|Good|>1[06]</);
        if (page === cy && !pages.includes(cy)) await expectShown(card(cy), "Ana rolled some dice in private.");
      }
    }
  },
);

test("a new exchange leaves old cards alone, and the log follows a card that grows", async () => {
  const { gm, ana } = await openYard(
    odile(5),
    fighter("Guard", { damage: "0" }),
    fighter("Target", { attributes: {} }),
  );
  await loadDice(gm, ...Array(16).fill(3), 6, 6, 1, 1);
  for (let count = 0; count < 4; count++) await engage(gm, "Guard", "Target");
  await expect.poll(() => chatCards(ana).locator(".sd-verdict").count()).toBe(4);
  await ana.evaluate(() => {
    globalThis.touched = 0;
    const observer = new MutationObserver(() => globalThis.touched++);
    for (const old of (globalThis.old = [...document.querySelectorAll("#chat .chat-message")]))
      observer.observe(old, { subtree: true, childList: true, attributes: true, characterData: true });
  });

  await engage(gm, "Guard", "Odile");
  await click(card(ana), "Attack");
  await expectShown(card(ana), "Waiting for Odile");

  expect(await ana.evaluate("old.every((one) => one.isConnected) && touched")).toBe(0);
  expect(await ana.locator("#chat .chat-scroll").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  for (const page of [gm, ana]) await expect.poll(() => page.evaluate("ui.chat.isAtBottom")).toBe(true);
});

test("a card names its controls, keeps a name as text, stores its result in words, and reports a record it cannot read", async () => {
  const name = "<img src=x onerror=alert(1)>{{a}}";
  const { gm, ana } = await openYard(odile(1), fighter("Guard", { tokens: [name] }));
  await loadDice(gm, 2, 3, 6, 4);
  const id = await engage(ana, "Odile", name);
  await expectShown(card(ana), `${name} wins with a Good result.`);
  await unfold(card(gm), "Correct or void");
  for (const page of [gm, ana]) {
    await expectAccessible(page.locator("#chat .sd-card"));
    expect(await card(page).locator('img[src="x"]').count()).toBe(0);
  }

  await click(card(ana), "Spend 1: take 2 damage");
  await expectShown(card(ana), "Odile takes 2 damage.");
  const stored = await ana.evaluate(() => {
    const { body } = new DOMParser().parseFromString(game.messages.contents[0].content, "text/html");
    return [...body.firstChild.childNodes].flatMap(({ data }) => data ?? []);
  });
  expect(stored).toEqual([
    `Melee: Odile and ${name}`,
    "Odile rolls 11 (2 + 3, Coordination +3, Fighting +3).",
    `${name} rolls 16 (6 + 4, Coordination +3, Fighting +3).`,
    "Odile spends 1 to escape from harm.",
    `${name} wins with a Good result.`,
    "Odile takes 2 damage.",
    "Coordination −1, Strength −1",
    "Odile had too few Story Points to change it.",
  ]);

  await refereeIsIdle(ana);
  for (const [record, message] of [
    ["{", "is damaged"],
    ['{"format":99}', "newer version"],
  ]) {
    await gm.evaluate(
      async ([_id, text]) => {
        const term = Object.keys(game.messages.get(_id).flags.staredown.records).at(-1);
        await ChatMessage.updateDocuments([{ _id, flags: { staredown: { records: { [term]: { text } } } } }]);
      },
      [id, record],
    );
    await expectShown(card(gm), message);
    expect(await controlsOn(card(gm)).count()).toBe(0);
  }
});
