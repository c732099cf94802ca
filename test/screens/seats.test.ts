import { expect, test } from "vitest";
import { fighter, openYard } from "./support/yard";

test("the GM moves a Defence in secret, and only its owner is told", async () => {
  const { gm, ana, cy } = await openYard({ Vera: fighter({ owner: "ana", ranged: true }), Guard: fighter() });
  await gm.tab.start("Vera", "Guard");
  const seat = gm.panel().within("Vera");
  seat.unfold(/More for|Act for/);
  await seat.enter("Move Defence by", "-4");
  await seat.click(/^Adjust in secret/);

  ana
    .panel()
    .within("Vera")
    .shows(/Defence 6.*GM's adjustment -4/);
  expect(cy.panel().html).not.toMatch(/adjustment/);
});
