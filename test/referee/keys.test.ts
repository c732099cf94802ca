import { expect, test } from "vitest";
import { memorySlot } from "../../tools/simulation/server";
import { openDuel } from "./duel";
import { OK, refusal } from "./table";

const keyringOf = (seat) => seat.browser.tab.referee.keyring;
const isLocked = (table, seat) => seat.views.ofStaredown(table.combat, table.staredown()).keyMissing;

/** Vera has locked her choice, and the GM has moved to a computer that has no keys. */
async function onAnotherComputer() {
  const table = await openDuel();
  await table.as("ana").act("vera", "tactical", "Drop it.");
  const code = keyringOf(table.gm).recoveryCode();
  await table.gm.leave();
  await table.join("gm", { keys: memorySlot() });
  return { table, code };
}

test("a GM who arrives is given the keys by the one who is there", async () => {
  const table = await openDuel();
  const assistant = await table.join("gm2");
  await table.gm.leave();
  expect(await assistant.act("mags", "offensive")).toEqual(OK);
});

test("without its key a staredown shows as locked and is left as it was, while a new one works", async () => {
  const { table } = await onAnotherComputer();
  const before = table.staredown("vera");
  expect([table.gm, table.as("ana")].map((seat) => isLocked(table, seat))).toEqual([true, true]);
  expect(await table.gm.act("mags", "offensive")).toEqual(refusal("locked"));
  await table.gm.start("lenny", "finch");
  expect(table.gm.knows("lenny").defence).toBe(10);
  expect(table.staredown("vera")).toEqual(before);
});

test("the recovery code brings back a locked choice, however it was pasted", async () => {
  const { table, code } = await onAnotherComputer();
  expect(keyringOf(table.gm).recover(` "${code.toUpperCase().replaceAll("-", " –\n")}" `)).toBe(true);
  await table.wait();
  expect(table.as("ana").knows("vera").choice).toMatchObject({ action: "tactical", line: "Drop it." });
  expect(table.gm.knows("vera").choice).toBeNull();
});

test("the code also works when it is entered in a tab that is not refereeing", async () => {
  const { table, code } = await onAnotherComputer();
  const firstTab = table.gm;
  await table.join("gm");
  keyringOf(firstTab).recover(code);
  await table.wait();
  expect(isLocked(table, table.as("ana"))).toBe(false);
});

test("a code that is cut short or has one wrong digit is refused, and adds no key", async () => {
  const { table, code } = await onAnotherComputer();
  const mistyped = code.slice(0, -1) + (code.endsWith("0") ? "1" : "0");
  for (const wrong of ["", "open sesame", code.slice(0, -2), `${code}00`, mistyped]) {
    expect(keyringOf(table.gm).recover(wrong)).toBe(false);
  }
  expect(keyringOf(table.gm).all()).toEqual([]);
});

test("keys are added and never replaced, and one code then holds them all", async () => {
  const { table, code } = await onAnotherComputer();
  await table.gm.start("lenny", "finch");
  keyringOf(table.gm).recover(code);
  const both = keyringOf(table.gm).recoveryCode();
  await table.gm.leave();
  keyringOf(await table.join("gm", { keys: memorySlot() })).recover(both);
  await table.wait();
  expect(["vera", "lenny"].map((uuid) => table.gm.knows(uuid).defence)).toEqual([10, 10]);
});

test("with the key lost for good the GM enters Defences afresh, and only then", async () => {
  const { table } = await onAnotherComputer();
  const afresh = () => table.gm.send({ kind: "afresh", ...table.at(), defences: { p1: 7, p2: 4 } });
  expect(await afresh()).toEqual(OK);
  expect(table.as("ana").knows("vera")).toMatchObject({ defence: 7, choice: null });
  expect(await afresh()).toEqual(refusal("notLocked"));
});

test("a locked staredown can be ended", async () => {
  const { table } = await onAnotherComputer();
  await table.gm.does({ kind: "end", ...table.at() });
  expect(table.staredown().phase.kind).toBe("ended");
});

test.each([
  ["vera", 0],
  ["mags", 1],
])("%s is knocked out while the key is missing, and is taken out when it is entered afresh", async (who, place) => {
  const table = await openDuel(["gm", "ana"]);
  await table.gm.leave();
  await table.join("gm", { keys: memorySlot() });
  await table.gm.does({ kind: "harm", who: [who], damage: "S" });
  if (table.card().parts[0].status === "waiting") await table.gm.does({ kind: "close", ...table.on() });
  await table.gm.reload();
  expect(table.staredown().participants[place].out).toBeNull();
  await table.gm.does({ kind: "afresh", ...table.at(), defences: { p1: 9, p2: 9 } });
  expect(table.staredown().participants[place].out?.how).toBe("removed");
});
