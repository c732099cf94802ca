import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { cutOff, setTheme } from "../access/inspect";
import { closeWindow, selectTokens, showTab, windowTitled } from "../support/foundry";
import { buttonOn, click, expectAccessible, unfold } from "../support/pages";
import { control, eventually, openBank, send, shows, stateOf, uuidOf } from "../support/staredown";

const face = (setup: Locator, name: string) =>
  setup.locator(".sd-front").filter({ hasText: new RegExp(`^\\s*${name}`) });
const sidesIn = (setup: Locator) =>
  eventually(() =>
    setup
      .locator(".sd-camp")
      .evaluateAll((sides) =>
        sides.map((side) => [...side.querySelectorAll(".sd-name")].map((one) => one.textContent)),
      ),
  );

async function expectToFit(window: Locator) {
  const { y, height } = await window.boundingBox();
  const scrolls = (content) => content.scrollHeight > content.clientHeight;
  expect([y + height <= 768, await window.locator(".window-content").evaluate(scrolls)]).toEqual([true, false]);
  expect(await cutOff(window.locator(".window-content"))).toEqual([]);
  await expectAccessible(window.locator(".window-content"));
}

test("a hostage scene of six is set up in 10 inputs, and started again in 1 from the tracker, the hotbar, a journal or a trap", async () => {
  const { table, gm, ana } = await openBank(["Ana"]);
  await gm.setViewportSize({ width: 1366, height: 768 });
  const tracker = await showTab(gm, "combat");
  const setup = windowTitled(gm, "Set up a staredown");
  const started = () => gm.evaluate(() => globalThis.starts);
  await gm.evaluate(() => ((globalThis.starts = 0), Hooks.on("staredown.start", () => globalThis.starts++)));
  const expectRunning = async (count: number) => {
    await eventually(started).toBe(count);
    const { participants, stakes, demands, at } = await stateOf(gm, "Mags");
    expect(participants.map(({ side }) => side).join()).toBe("Heroes,Heroes,Heroes,Opponents,Opponents,Opponents");
    expect([stakes, demands[0].words, participants[3].hostage.name]).toEqual(["lives", "A fast horse", "Wendell"]);
    expect(await send(gm, { kind: "end", ...at })).toEqual({ ok: true });
  };

  let inputs = 0;
  const counted = async (cost: number, action: Promise<unknown>) => void (await action, (inputs += cost));
  await counted(1, control(tracker, "Staredown").click());
  await counted(1, click(setup, "Everyone here"));
  await counted(1, face(setup, "Mags").click());
  await counted(2, setup.getByLabel("Hostage").selectOption({ label: "Wendell" }));
  await counted(1, click(setup, "Lives"));
  await counted(1, setup.getByRole("group", { name: "Opponents" }).getByLabel("Demand").fill("A fast horse"));
  await shows(face(setup, "Mags"), /Defence 6–16.*Holds Wendell/);
  await counted(1, setup.getByLabel("Name to save it under").fill("Hold-up"));
  await counted(1, click(setup, "Save for later"));
  await shows(setup, "you will need the recovery code");
  await expectToFit(setup);
  await counted(1, control(setup, "Start").click());
  expect(inputs).toBeLessThanOrEqual(10);
  await expectRunning(1);

  await buttonOn(tracker, "Start Hold-up").dblclick();
  await expectRunning(2);

  await click(tracker, "Prepared stand-offs");
  const list = windowTitled(gm, "Prepared stand-offs");
  await unfold(list, "Hotbar");
  await gm.evaluate(() => void (game.clipboard.copyPlainText = async (text) => (globalThis.copied = text)));
  const copied = async (label: string, wanted: string) => {
    await click(list, label);
    await eventually(() => gm.evaluate("globalThis.copied")).toContain(wanted);
    return gm.evaluate("globalThis.copied");
  };
  const link = await copied("Copy a link for a journal", "{Hold-up}");
  await click(list, "Put on the hotbar");
  await gm.locator("#hotbar").getByRole("button", { name: "Hold-up" }).click();
  await expectRunning(3);

  await click(list, "Set as a trap");
  const script = await copied("Copy the script", "spring");
  await setTheme(gm, "light");
  await expectAccessible(list.locator(".window-content"));
  await expectAccessible(tracker.locator(".sd-tools"));
  const run = (page) => page.evaluate(`(async () => { ${script} })()`);
  await run(ana);
  await expectRunning(4);
  await click(list, "Set the trap again");
  await shows(list, "Trap set");
  await Promise.all([run(ana), run(gm)]);
  await expectRunning(5);
  await Promise.all([run(ana), run(gm)]);
  expect(await ana.evaluate(() => game.staredown.startPrepared("Hold-up"))).toBe(false);
  await shows(list, "Trap sprung");
  expect(await started()).toBe(5);

  // Silas now lies in wait, and Vera's token has been placed anew.
  await gm.evaluate(
    async ([silas, vera, content]) => {
      await fromUuidSync(silas).update({ hidden: true });
      const { parent: scene, id } = fromUuidSync(vera);
      const { _id, ...token } = fromUuidSync(vera).toObject();
      await scene.deleteEmbeddedDocuments("Token", [id]);
      await scene.createEmbeddedDocuments("Token", [token]);
      const journal = await JournalEntry.create({ name: "Notes", pages: [{ name: "Bank", text: { content } }] });
      await journal.sheet.render({ force: true });
    },
    [uuidOf("Silas"), uuidOf("Vera"), `<p>${link}</p>`],
  );
  await windowTitled(gm, "Notes").getByRole("link", { name: "Hold-up" }).click();
  await shows(setup, "Hidden, and revealed when it starts: Silas.");
  await expectToFit(setup);
  await control(setup, "Reveal them and start").click();
  await expectRunning(6);
  await closeWindow(windowTitled(gm, "Notes"));

  await click(list, "Change");
  await setup.getByLabel("Name to save it under").fill("The bank job");
  await gm.keyboard.press("Enter");
  await gm.locator("#hotbar").getByRole("button", { name: "The bank job" }).waitFor();
  await closeWindow(setup);

  await gm.evaluate(() => localStorage.clear());
  await click(list, "Start");
  await shows(gm.locator("dialog"), "The bank job is sealed with a key that is not in this browser. Nothing is lost");
  await click(gm.locator("dialog"), "No");
  await gm.locator("dialog").waitFor({ state: "detached" });
  await click(list, "Delete");
  await click(gm.locator("dialog"), "Yes");
  await shows(list, "Nothing is prepared.");
  await eventually(() => table.server.documents.Macro).toEqual([]);
});

test("faces cross over by click, drag and key, and a set-up that is closed comes back as it was", async () => {
  const { gm } = await openBank();
  await gm.setViewportSize({ width: 1366, height: 768 });
  await selectTokens(gm, "Vera", "Jonah", "Mags", "Lenny");
  const open = async () => control(await showTab(gm, "combat"), "Staredown").click();
  await open();
  const setup = windowTitled(gm, "Set up a staredown");

  await click(setup, "Move Lenny to Heroes");
  await sidesIn(setup).toEqual([["Vera", "Jonah", "Lenny"], ["Mags"]]);
  await gm.keyboard.press("Enter");
  await face(setup, "Jonah").dragTo(face(setup, "Mags"));
  await sidesIn(setup).toEqual([["Vera"], ["Mags", "Lenny", "Jonah"]]);
  await face(setup, "Jonah").dragTo(setup.locator(".sd-new-side"));
  await control(setup, "Silas").dragTo(face(setup, "Vera"));
  const arranged = [["Vera", "Silas"], ["Mags", "Lenny"], ["Jonah"]];
  await sidesIn(setup).toEqual(arranged);

  await face(setup, "Lenny").press("Enter");
  await setup.getByLabel("Secret modifier").fill("2");
  await buttonOn(setup, "Done").press("Enter");
  await eventually(() => face(setup, "Lenny").evaluate((one) => one === document.activeElement)).toBe(true);
  const lenny = await face(setup, "Lenny").innerText();
  expect(lenny).not.toContain("–");

  await closeWindow(setup);
  await setup.waitFor({ state: "detached" });
  await open();
  await shows(setup, "This is the set-up that you closed.");
  await sidesIn(setup).toEqual(arranged);
  expect(await face(setup, "Lenny").innerText()).toBe(lenny);

  await closeWindow(setup);
  await setup.waitFor({ state: "detached" });
  await selectTokens(gm, "Odile", "Wendell");
  await open();
  await sidesIn(setup).toEqual([["Odile"], ["Wendell"]]);
  await click(setup, "Bring back the set-up that you closed");
  await sidesIn(setup).toEqual(arranged);

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ x: 0 })), uuidOf("Jonah"));
  await shows(face(setup, "Jonah"), "Out of reach");
});

test("a long name keeps its line on the back of a face, beside buttons that repeat it", async () => {
  const { gm } = await openBank();
  await selectTokens(gm, "Vera", "Mags", "Lenny");
  await gm.evaluate(() => {
    const name = "Countess Ottilie von Weissenfels-Uebelacker";
    return canvas.scene.tokens.getName("Mags").update({ name });
  });
  await control(await showTab(gm, "combat"), "Staredown").click();
  const setup = windowTitled(gm, "Set up a staredown");
  await face(setup, "Countess").click();
  expect((await setup.locator(".sd-back .sd-name").boundingBox()).height).toBeLessThan(30);
});
