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

test("the GM is told when a turn waits only for players who are not connected", async () => {
  const { gm, ana, cy } = await openYard({ Vera: fighter({ owner: "ana", ranged: true }), Guard: fighter() });
  await gm.tab.start("Vera", "Guard");
  await ana.tab.leave();
  expect(gm.panel().html, "the guard has yet to choose").not.toMatch(/Not connected/);

  await gm.tab.act("Guard", "defensive");
  gm.panel().shows(/Waiting for Vera\. Not connected: ana\. You can choose for them/);
  expect(cy.panel().html).not.toMatch(/Not connected/);

  await gm.table.join("ana");
  expect(gm.panel().html).not.toMatch(/Not connected/);
});
