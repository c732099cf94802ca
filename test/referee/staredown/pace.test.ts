import { expect, test } from "vitest";
import { OK, refusal } from "../table";
import { duel, quietTurn } from "./scenes";

/** A duel that has had its turn in rounds 1 and 2, while Lenny fights on. */
async function inAFight() {
  const table = await duel();
  const goTo = (round: number) =>
    table.change((documents) =>
      documents.update("combats", table.combat, { round, members: ["vera", "mags", "lenny"] }),
    );
  for (const round of [1, 2]) {
    await goTo(round);
    await quietTurn(table);
  }
  return { table, goTo, choose: () => table.as("ana").act("vera", "defensive") };
}

test("going back a round, or to before the first, gives no second turn", async () => {
  const { goTo, choose } = await inAFight();
  for (const round of [1, 0, 2]) {
    await goTo(round);
    expect(await choose()).toEqual(refusal("nextRound"));
  }
  await goTo(3);
  expect(await choose()).toEqual(OK);
});

test("a turn that is stepped back is played again in its own round, and not in the one before", async () => {
  const { table, goTo, choose } = await inAFight();
  await table.gm.does({ kind: "stepBack", ...table.at() });
  await goTo(1);
  expect(await choose()).toEqual(refusal("nextRound"));
  await goTo(2);
  expect(await choose()).toEqual(OK);
});

test("taking back an ending between turns gives no second turn", async () => {
  const { table, choose } = await inAFight();
  await table.gm.does({ kind: "end", ...table.at() });
  await table.gm.does({ kind: "stepBack", ...table.at() });
  expect(await choose()).toEqual(refusal("nextRound"));
});
