import { expect, test } from "vitest";
import { showTab, windowTitled } from "../support/foundry";
import { expectAccessible, unfold } from "../support/pages";
import { atTurn, bankWorld, choose, control, panel, playTurn, seat, shows, start, uuidOf } from "../support/staredown";
import { openTable } from "../support/table";

const HOSTILE = "<img src=x onerror=alert(1)>{{a}}";

async function expectUsable(page, selector) {
  await expectAccessible(page.locator(selector));
  expect(await page.locator('img[src="x"]').count()).toBe(0);
}

test.each([
  ["dark", "light"],
  ["light", "dark"],
])(
  "the GM's screens pass axe in the %s theme and a player's in the %s, with names kept as text",
  async (gmTheme, anaTheme) => {
    const table = await openTable({ world: bankWorld() });
    const gm = await table.join("Gamemaster", { theme: gmTheme });
    const ana = await table.join("Ana", { theme: anaTheme });
    await gm.evaluate(
      async ([uuid, name]) => void (await fromUuidSync(uuid).update({ name })),
      [uuidOf("Lenny"), HOSTILE],
    );
    await showTab(gm, "combat");

    await control(panel(gm), "Staredown").click();
    const setup = windowTitled(gm, "Set up a staredown");
    for (const name of ["Vera", "Mags"]) await control(setup, name).click();
    await setup.getByRole("button", { name: /^Mags.*Defence/ }).click();
    await shows(setup, "Temperament");
    await expectUsable(gm, ".sd-setup-window .window-content");
    await setup.getByRole("button", { name: "Close Window" }).click();

    const robber = { side: HOSTILE, situation: 20 };
    await start(gm, { Vera: { situation: 20 }, Mags: { ...robber, hostage: { name: HOSTILE } }, Lenny: robber });
    await atTurn(ana, 1, "Threats");
    await expectUsable(ana, ".sd-table");
    await choose(ana, "Vera", "Threaten Mags");
    await playTurn(gm, { Vera: "defensive", Mags: "defensive", Lenny: "defensive" });
    await choose(ana, "Vera", "Keep threatening");
    await choose(ana, "Vera", "Tactical");
    await shows(panel(ana), `holds ${HOSTILE}`);
    await expectUsable(ana, ".sd-table");

    await unfold(seat(gm, "Mags"));
    await unfold(panel(gm), "GM's tools");
    await panel(gm).getByLabel("Someone joins").selectOption({ label: "Silas" });
    await shows(panel(gm), "Add to the staredown");
    await expectUsable(gm, ".sd-table");
  },
);
