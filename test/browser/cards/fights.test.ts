import { expect, test } from "vitest";
import {
  card,
  controlsOn,
  engage,
  expectLost,
  expectPoints,
  expectShown,
  fighter,
  lastCardId,
  loadDice,
  yard,
} from "../support/cards";
import { click, unfold } from "../support/pages";
import { idOf, openTable } from "../support/table";

const duellists = (points = 0) => [
  fighter("Odile", { owner: "Ana", points }),
  fighter("Jonah", { owner: "Ben", points }),
];

test("two players fight with stances locked in secret, and a bystander can neither act nor forge", async () => {
  const table = await openTable({ world: yard(...duellists(1)) });
  const [gm, ana, ben, cy] = await Promise.all(["Gamemaster", "Ana", "Ben", "Cy"].map((name) => table.join(name)));
  await loadDice(gm, 2, 2, 3, 3, 3, 2);
  const id = await engage(ana, "Odile", "Jonah", { plan: { stance: "trick", trick: "trip" } });

  await expectShown(card(ana), "Odile Locked in secret: Trick");
  for (const page of [gm, ben, cy]) await expectShown(card(page), "Odile Ready", "Jonah Still to choose");
  expect(await controlsOn(card(cy)).count()).toBe(0);
  await unfold(card(ben), "Options");
  await card(ben).getByLabel("Modifier").fill("1");
  await card(ben).getByLabel("Spend 1: roll two extra dice").check();
  await click(card(ben), "Attack");
  await expectShown(
    card(cy),
    "Odile Trick · Trip 10",
    "3 3 3 2 Coordination +3 Fighting +3 Modifier +1",
    "Jonah spent 1 on extra dice.",
    "Waiting for Odile",
  );
  expect(await controlsOn(card(cy)).count()).toBe(0);

  await card(ana).locator("button").first().waitFor();
  const lookalike = await card(ana).locator(".message-content").innerHTML();
  await cy.evaluate(
    async ({ original, content, author }) => {
      await ChatMessage.create({ author, content, flags: game.messages.get(original).toObject().flags });
    },
    { original: id, content: lookalike, author: idOf("Gamemaster") },
  );
  const forged = card(ana, await lastCardId(cy));
  await click(forged, "Spend 1: take 2 damage");
  expect(await forged.locator(".staredown").count()).toBe(0);

  await click(card(ana, id), "Pass");
  await expectShown(card(cy, id), "Jonah wins with a Good result. Odile takes 4 damage.");
  await expectPoints(ana, "Odile").toBe(1);
  await expectLost(ana, "Odile").toEqual({ strength: 2, coordination: 1, resolve: 1 });
});
