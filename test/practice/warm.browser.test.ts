import { expect, test } from "vitest";
import { openTable } from "../browser/support/table";

async function visit(leaveBehind = async (_page) => {}) {
  const table = await openTable({ package: "none" });
  const ana = await table.join("Ana");
  const ben = await table.join("Ben", { sameBrowserAs: ana });
  const look = () => {
    const found = [localStorage.left, sessionStorage.left, navigator.onLine, Date.now() > 1e12];
    localStorage.left = sessionStorage.left = "behind";
    return found;
  };
  const found = [await ana.evaluate(look), await ben.evaluate(look)];
  await leaveBehind(ana);
  await table.close();
  return { found, browser: ana.context() };
}

test("a browser is handed on to the next table with nothing of the last, unless its clock was changed", async () => {
  const visits = [await visit(), await visit((page) => page.clock.setFixedTime(0)), await visit()];
  expect(visits.flatMap(({ found }) => found)).toEqual(Array(6).fill([undefined, undefined, true, true]));
  expect(visits.map(({ browser }) => browser === visits[0].browser)).toEqual([true, true, false]);
});
