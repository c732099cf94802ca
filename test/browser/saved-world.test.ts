import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths";
import { expectShown, loadDice, textOf } from "./support/cards";
import { chatCards, showTab, windowTitled } from "./support/foundry";
import { atTurn, choose, control, defenceOf, eventually, harmTo, panel, seat, shows } from "./support/staredown";
import { openTable } from "./support/table";
import { click } from "./support/pages";

const SAVED = join(ROOT, "test/fixtures/saved-world-1");
const LINE = "Last chance, Mags.";

async function enterRecoveryCode(gm) {
  await control(panel(gm), "Enter the recovery code").click();
  const recovery = windowTitled(gm, "Recovery code");
  const code = readFileSync(join(SAVED, "recovery-code.txt"), "utf8");
  await recovery.getByLabel("Code from your other browser").fill(code);
  await control(recovery, "Use this code").click();
  await shows(recovery, "Code accepted.");
}

const wounds = (page) => Promise.all(["Left", "Right", "Jonah", "Odile"].map((name) => harmTo(page, name)));

test.each([13, 14])(
  "a world saved in format 1 opens whole in a new browser and plays on, on v%i",
  async (generation) => {
    // The world has its own record of having been welcomed.
    const table = await openTable({ world: join(SAVED, "world"), generation, firstRun: true });
    const gm = await table.join("Gamemaster");
    await enterRecoveryCode(gm);
    const [ana, ben] = await Promise.all([table.join("Ana"), table.join("Ben")]);
    for (const page of [ana, ben]) await showTab(page, "chat");
    const [settled, waiting, open] = [3, 4, 5].map((index) => (page) => chatCards(page).nth(index));

    expect(await wounds(gm)).toEqual([7, 2, 0, 0]);
    await expectShown(settled(ben), "Jonah wins with a Success.", "Right takes 2 damage.");
    await expectShown(waiting(ben), "Jonah is about to take 1 damage.", "Story Points of Jonah: 12");
    await expectShown(open(ana), "Locked in secret: Trick");
    expect(await textOf(open(ben))).not.toContain("Locked in secret");
    await atTurn(ana, 2);
    await eventually(() => Promise.all([defenceOf(ana, "Vera"), defenceOf(gm, "Mags")])).toEqual([12, 11]);
    await shows(seat(ana, "Vera").getByRole("button", { pressed: true }), "Tactical");

    await click(waiting(ben), "Spend 2: win with a Success");
    await expectShown(waiting(ana), "Jonah wins with a Success.", "Left takes 2 damage.");
    await eventually(() => wounds(ben)).toEqual([9, 2, 0, 0]);

    await loadDice(gm, 6, 6, 1, 1);
    await click(open(ben), "Attack");
    await expectShown(open(ben), "Trick · Trip", "Odile wins with a Fantastic result.", "Story Points of Jonah: 10");

    expect(table.frames(ben).join()).not.toContain(LINE);
    await choose(gm, "Mags", "Defensive");
    await expectShown(chatCards(ben).nth(6), "Vera goes Tactical against Mags.", LINE);
    await atTurn(ana, 3);
  },
);
