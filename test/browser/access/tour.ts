/** Brings up every screen of ours in the pseudo-language, and hands each to `visit`. */
import type { Locator, Page } from "playwright-core";
import { actorData } from "../../../tools/content/actors";
import { itemData } from "../../../tools/content/items";
import { card, command, engage, fighter, figure, lastCardId, loadDice, yard } from "../support/cards";
import { beginCombat, tokenActions } from "../support/combat";
import { closeWindow, openSheet, popOutTab, selectTokens, showTab } from "../support/foundry";
import { saloon } from "../support/host";
import { click, openMenu } from "../support/pages";
import { bankWorld, control, panel, playTurn, shows, start, stateOf, threaten, uuidOf } from "../support/staredown";
import { openTable } from "../support/table";
import { PSEUDO, pseudo, withPseudoLanguage } from "./pseudo-language";

export type Visit = (name: string, screen: Locator) => Promise<void>;

/** Tall, because axe cannot judge the contrast of what is scrolled out of sight. */
const SEAT = { language: PSEUDO, viewport: { width: 1440, height: 1600 } };

async function sitDown(kind: "system" | "module", world: object, ...users: string[]) {
  const table = await openTable({ package: kind, world, prepare: withPseudoLanguage(kind) });
  return Promise.all(users.map((name) => table.join(name, SEAT)));
}

async function visitWindow(visit: Visit, name: string, window: Locator) {
  await window.locator(".window-content :is(p, label, button)").first().waitFor({ state: "attached" });
  await visit(name, window.locator(".window-content"));
  const id = await window.getAttribute("id");
  await closeWindow(window);
  await window.page().locator(`[id="${id}"]`).waitFor({ state: "detached" });
}

async function sheetsAndSettings(visit: Visit) {
  const hurt = actorData("system", "detective");
  Object.assign(hurt.system, { stun: 1, attributes: { strength: { lost: 2 }, resolve: { full: 4, lost: 1 } } });
  const actors = [hurt, actorData("system", "robber")];
  const items = ["shotgun", "vest", "cool", "fencing"].map((key) => itemData("system", key));
  const [gm] = await sitDown("system", { actors, items }, "Gamemaster");
  for (const [tab, documents] of Object.entries({ actors, items })) {
    for (const { name, type } of documents) await visitWindow(visit, `${type} sheet`, await openSheet(gm, name, tab));
  }
  for (const [name, menu] of Object.entries({ welcome: "Welcome", tuning: "Tuning", recovery: "Recovery" })) {
    await visitWindow(visit, name, await openMenu(gm, await wordsFor(gm, `${menu}.label`)));
  }
}

async function aStaredown(visit: Visit) {
  const [gm, ana] = await sitDown("system", bankWorld(), "Gamemaster", "Ana");
  const tracker = (page: Page) => page.locator("#combat .sd-tracker");
  const window = ana.locator(".sd-staredown-window");
  const atPhase = async (phase: string) => {
    for (const screen of [tracker(gm), window]) await shows(screen, await wordsFor(gm, `Panel.Phase.${phase}`));
  };

  await selectTokens(gm, "Vera", "Mags");
  await control(await showTab(gm, "combat"), pseudo("Staredown")).click();
  await click(gm.locator(".sd-setup-window"), await wordsFor(gm, "Setup.rehearse"));
  await shows(gm.locator(".sd-rehearsal").getByRole("status"), pseudo("Played"));
  await visitWindow(visit, "rehearsal", gm.locator(".sd-rehearsal"));
  await visitWindow(visit, "set-up", gm.locator(".sd-setup-window"));

  const hostage = { uuid: uuidOf("Wendell") };
  await start(gm, { Vera: { situation: 30 }, Mags: { situation: 60, hostage }, Lenny: { situation: 10 } });
  const opening = await lastCardId(gm);
  const takeAim = () => threatenAll(gm, { Vera: "Mags", Mags: "Vera", Lenny: "Vera" });
  await atPhase("threats");
  await visit("staredown window, threats", window.locator(".window-content"));
  await takeAim();
  await playTurn(gm, { Vera: "offensive", Mags: "tactical", Lenny: "defensive" });
  const turn = await lastCardId(gm);
  await takeAim();
  await atPhase("actions");
  await visit("GM's tracker, staredown", tracker(gm));
  await visitWindow(visit, "staredown window, actions", window);
  await showTab(ana, "combat");
  await visit("player's tracker, staredown", tracker(ana));
  await visit("pop-out", (await popOutTab(ana, "combat")).locator(".sd-tracker"));
  await closeWindow(ana.locator("#combat-popout"));
  await visit("token menu, staredown", await tokenActions(ana, "Vera"));

  await playTurn(gm, { Vera: "defensive", Mags: "attack", Lenny: "yield" });
  await showTab(gm, "chat");
  await visitCard(visit, "opening card", gm, opening);
  await visitCard(visit, "turn card", gm, turn);
  await gm.locator("#chat .sd-shots").waitFor();
  await visitCard(visit, "volley card", gm);
}

async function inTrouble(visit: Visit) {
  const [gm, ana] = await sitDown("system", bankWorld(), "Gamemaster", "Ana");
  const forBoth = async (name: string, key: string) => {
    for (const [reader, page] of Object.entries({ GM: gm, player: ana })) {
      await shows(panel(page), await wordsFor(page, key));
      await visit(`${reader}'s panel, ${name}`, panel(page).locator(".sd-table"));
    }
  };
  await start(gm, { Vera: { situation: 60 }, Mags: { situation: 60 }, Lenny: { situation: 60 } }, { pace: "free" });
  const takeAim = () => threatenAll(gm, { Vera: "Mags", Mags: "Lenny", Lenny: "Mags" });
  await takeAim();
  await playTurn(gm, { Vera: "defensive", Mags: "defensive", Lenny: "defensive" });
  const aimed = { combat: null, targets: [uuidOf("Mags")] };
  await command(gm, { kind: "propose", ...aimed, who: uuidOf("Silas") });
  await visitCard(visit, "card that would join", gm, await lastCardId(gm));

  await command(gm, { kind: "engage", ...aimed, how: "melee", who: [uuidOf("Silas")], plan: { stance: "defend" } });
  await forBoth("interrupted", "Panel.interrupted");
  await command(gm, { kind: "resume", ...(await stateOf(gm, "Vera")).at, volley: false });
  await command(gm, { kind: "look", ...(await stateOf(gm, "Vera")).at });
  await visitCard(visit, "notice card", ana, await lastCardId(gm));
  await takeAim();
  await playTurn(gm, { Vera: "defensive", Mags: "attack", Lenny: "defensive" });
  await forBoth("holding fire", "Panel.volley");

  await gm.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.endsWith(".keys") && delete localStorage[key]),
  );
  await gm.reload();
  await panel(gm).locator("[data-do=recover]").waitFor();
  await panel(ana).locator(".sd-notice").waitFor();
  await forBoth("locked", "Panel.Phase.holdFire");
  await click(panel(gm), await wordsFor(gm, "Panel.recover"));
  await visitWindow(visit, "recovery without the key", gm.locator(".sd-recovery"));
  await gm.close();
  await shows(panel(ana), await wordsFor(ana, "Panel.noGm"));
  await visit("player's panel, no GM", panel(ana).locator(".sd-table"));
}

async function aFight(visit: Visit) {
  const world = yard(
    fighter("Vera", { owner: "Ana", points: 6, ranged: true }),
    fighter("Odile", { owner: "Ana", points: 6 }),
    fighter("Guard", { ranged: true }),
    fighter("Wolf", { mind: "animal" }),
  );
  const [gm, ana] = await sitDown("system", world, "Gamemaster", "Ana");
  const forBoth = async (name: string, id: string, status: string) => {
    for (const [reader, page] of Object.entries({ GM: gm, player: ana })) {
      await card(page, id).locator(`[data-status="${status}"]`).first().waitFor();
      await visitCard(visit, `${reader}'s ${name} card`, page, id);
    }
  };
  await beginCombat(gm, "Vera", "Odile", "Guard", "Wolf");
  await loadDice(gm, 4, 4, 2, 2, 5, 5, ...Array(20).fill(3));

  const melee = await engage(gm, "Wolf", "Odile");
  await forBoth("open melee", melee, "open");
  await click(card(ana, melee), pseudo("Attack"));
  await forBoth("Story Point", melee, "waiting");
  await visitCard(visit, "shot card", gm, await engage(ana, "Vera", "Guard", { how: "shot" }));
  await visitCard(visit, "psychic card", ana, await engage(gm, "Guard", "Vera", { how: "psychic" }));
  await visitCard(visit, "clash card", gm, await engage(gm, "Guard", "Wolf", { how: "clash", waive: true }));
  await command(ana, { kind: "propose", combat: null, who: figure("Vera"), targets: [figure("Wolf")] });
  await forBoth("start", await lastCardId(ana), "checks");
  const sheet = await openSheet(ana, "Odile");
  await showTab(ana, "chat");
  await sheet
    .getByRole("button", { name: pseudo("Athletics") })
    .first()
    .click();
  await ana.locator('#chat [data-kind="test"]').waitFor();
  await closeWindow(sheet);
  await visitCard(visit, "test card", ana);

  for (const [reader, page] of Object.entries({ GM: gm, player: ana })) {
    const tracker = await showTab(page, "combat");
    for (const part of [".sd-rank", ".sd-marks", ...(page === gm ? [".sd-tracker"] : [])]) {
      await visit(`${reader}'s tracker, fight, ${part}`, tracker.locator(part).first());
    }
    await visit(`${reader}'s token menu`, await tokenActions(page, "Vera", "Guard"));
  }
}

async function anotherSystem(visit: Visit) {
  const [gm] = await sitDown("module", saloon(), "Gamemaster");
  const sheet = await openSheet(gm, "Vera");
  await click(sheet, "Toggle Controls");
  await sheet.getByRole("button", { name: await wordsFor(gm, "Profile.open") }).click();
  await gm.locator('.sd-profile [data-do="preset"]').first().waitFor();
  await visitWindow(visit, "profile", gm.locator(".sd-window:has(.sd-profile)"));

  await click(await showTab(gm, "settings"), "Configure Settings");
  await gm.getByRole("button", { name: await wordsFor(gm, "SelfCheck.label") }).click();
  await gm.locator(".sd-window li .sd-tag").first().waitFor();
  await visitWindow(visit, "self-check", gm.locator(".sd-window"));
}

async function threatenAll(gm: Page, targets: Record<string, string>) {
  for (const [name, target] of Object.entries(targets)) await threaten(gm, name, target);
}

const visitCard = (visit: Visit, name: string, page: Page, id?: string) =>
  visit(name, card(page, id).locator(".sd-card"));

const wordsFor = (page: Page, key: string) => page.evaluate((name) => game.i18n.localize(`STAREDOWN.${name}`), key);

/** Each leg opens a table of its own. */
export const TOUR = {
  "sheets and settings": sheetsAndSettings,
  "a staredown": aStaredown,
  "a staredown in trouble": inTrouble,
  "a fight": aFight,
  "another system": anotherSystem,
};
