import { expect, test } from "vitest";
import { OK, openTable } from "./table";

test("a turn of a staredown and a shot go through the referee", async () => {
  const table = await openTable({
    figures: { vera: { owners: ["ana"] }, mags: {}, lenny: { weapon: { damage: "5", ranged: true } }, finch: {} },
  });
  await table.gm.start("vera", "mags");
  table.secretDice(6, 6, 1, 1);
  expect(await table.as("ana").act("vera", "offensive")).toEqual(OK);
  expect(await table.gm.act("mags", "tactical")).toEqual(OK);
  expect(table.gm.knows("mags").defence).toBe(5);
  expect(table.as("ana").knows("mags")).toBeUndefined();
  table.publicDice(6, 6);
  await table.gm.does({
    kind: "engage",
    how: "shot",
    combat: null,
    who: ["lenny"],
    targets: ["finch"],
    plan: { stance: "attack" },
  });
  expect(table.character("finch").current.strength).toBe(2);
});
