/** What Foundry itself, and other packages in the same world, do that could trip us up. */
import { expect, test } from "vitest";
import { card, command, expectShown } from "./support/cards";
import { openSheet, showTab } from "./support/foundry";
import { call, openSaloon } from "./support/host";
import { sounds } from "./scene/watching";
import { atTurn, control, eventually, openBank, panel, seat, shows, start, uuidOf } from "./support/staredown";
import { vera } from "./support/sheets";
import { idOf, openTable } from "./support/table";
import { STEADY } from "./night/moves";

test("a host system's template helpers change nothing that we draw", async () => {
  const { gm } = await openSaloon();
  await gm.evaluate(() => {
    const names = ["name", "label", "text", "command", "path", "eq", "and", "or", "concat", "ifThen"];
    for (const name of names) Handlebars.registerHelper(name, () => "theirs");
  });
  await call(gm, "start", [uuidOf("Vera"), uuidOf("Mags")]);
  await shows(panel(gm), "Vera");
  await control(seat(gm, "Mags"), "Defensive").waitFor();
  const drawn = await gm.locator(".staredown").evaluateAll((roots) => roots.map((root) => root.outerHTML).join());
  expect(drawn).not.toContain("theirs");
});

test("a private roll names its roller in a host that heads each message afresh, as dnd5e does", async () => {
  const world = { actors: [vera({ _id: idOf("Vera") }, "module")] };
  const { gm, ana, cy } = await openSaloon(["Ana", "Cy"], { world });
  await cy.evaluate(() => {
    const { prototype } = CONFIG.ChatMessage.documentClass;
    const { renderHTML } = prototype;
    prototype.renderHTML = async function (options) {
      const html = await renderHTML.call(this, options);
      html.querySelector(".message-sender").replaceChildren(this.isContentVisible ? this.alias : this.author.name);
      Hooks.callAll("dnd5e.renderChatMessage", this, html);
      return html;
    };
  });
  await showTab(cy, "chat");
  await command(ana, { kind: "test", who: `Actor.${idOf("Vera")}`, using: ["resolve", "craft"], visibility: "gm" });
  await expectShown(card(cy), "Ana rolled some dice in private.");
  expect(await card(cy).locator(".message-sender").innerText()).toBe("Ana");

  await gm.evaluate(async () => void (await ChatMessage.create({ content: "Hello", speaker: { alias: "Barman" } })));
  await expectShown(card(cy), "Barman", "Hello");
});

test("nothing is played to someone who has not yet touched the page, or it would all come at their first click", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await ana.evaluate(() => {
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
  });
  await start(gm, { Vera: STEADY, Mags: STEADY });
  await atTurn(ana, 1);
  await eventually(() => sounds(gm)).toContain("opening");
  await control(seat(ana, "Vera"), "Defensive").waitFor();
  expect(await ana.evaluate(() => soundsPlayed)).toEqual([]);
});

test("the Reveal button on a secret in a biography is left to Foundry, and a box is not", async () => {
  const table = await openTable({ world: { actors: [vera()] } });
  const sheet = await openSheet(await table.join("Gamemaster"), "Vera");
  const passedOn = await sheet.evaluate((form) => {
    const heard = [];
    foundry.applications.api.DocumentSheetV2.prototype._onChangeForm = (_, { target }) => heard.push(target.localName);
    const secret = form.querySelector("prose-mirror").appendChild(document.createElement("secret-block"));
    for (const changed of [secret, form.querySelector("[name=name]")]) {
      changed.dispatchEvent(new Event("change", { bubbles: true }));
    }
    return heard;
  });
  expect(passedOn).toEqual(["secret-block"]);
});

/** Runs before the page's own scripts. A video's thumbnail, for one, can keep Foundry's tracker until after `ready`. */
function holdTracker() {
  const held = new Promise((resolve) => (globalThis.releaseTracker = resolve));
  const hold = () => {
    CONFIG.ui.combat = class SlowTracker extends CONFIG.ui.combat {
      _prepareTrackerContext(...args) {
        return held.then(() => super._prepareTrackerContext(...args));
      }
    };
  };
  Object.defineProperty(globalThis, "Hooks", {
    configurable: true,
    set(value) {
      Object.defineProperty(globalThis, "Hooks", { value });
      value.once("init", hold);
    },
  });
}

test("a staredown can be played while Foundry's tracker is still being drawn, and is in it afterwards", async () => {
  const { table, gm } = await openBank([]);
  await start(gm, { Vera: STEADY, Mags: STEADY });
  const ana = await table.join("Ana", { beforeLoad: (page) => page.addInitScript(holdTracker) });
  await control(seat(ana, "Vera"), "Defensive").click();
  await control(seat(gm, "Mags"), "Defensive").click();
  await atTurn(ana, 2);
  expect(await ana.evaluate("ui.combat.rendered")).toBe(false);

  await ana.evaluate("releaseTracker()");
  await ana.waitForFunction("ui.combat.rendered");
  await showTab(ana, "combat");
  await shows(ana.locator("#combat .sd-tracker"), "Vera");
  await shows(ana.locator("#combat .combat-tracker"), "Mags");
});
