/** Brings up every screen of ours in one language, and hands each to `visit`. */
import type { Page } from "playwright-core";
import { actorData } from "../../../tools/content/actors";
import { itemData } from "../../../tools/content/items";
import type { JoinOptions } from "../../../tools/driver/table";
import { card, command, engage, fighter, figure, lastCardId, loadDice, yard } from "../support/cards";
import { beginCombat, tokenActions } from "../support/combat";
import { closeWindow, openSheet, popOutTab, selectTokens, showTab } from "../support/foundry";
import { saloon } from "../support/host";
import { click, openMenu } from "../support/pages";
import { bankWorld, control, panel, playTurn, shows, start, stateOf, uuidOf } from "../support/staredown";
import { duels, fivePeople } from "./staged-legs";
import { patternFor, sitDown, threatenAll, type Visit, visitCard, visitWindow, wordsFor } from "./visits";

async function sheetsAndSettings(visit: Visit, seat: JoinOptions) {
  const hurt = actorData("system", "detective");
  Object.assign(hurt.system, { stun: 1, attributes: { strength: { lost: 2 }, resolve: { full: 4, lost: 1 } } });
  const actors = [hurt, actorData("system", "robber")];
  const items = ["shotgun", "vest", "cool", "fencing"].map((key) => itemData("system", key));
  const [gm] = await sitDown(seat, "system", { actors, items }, "Gamemaster");
  for (const [tab, documents] of Object.entries({ actors, items })) {
    for (const { name, type } of documents) await visitWindow(visit, `${type} sheet`, await openSheet(gm, name, tab));
  }
  const sheet = await openSheet(gm, hurt.name);
  await click(sheet, "Toggle Controls");
  await click(sheet, await wordsFor(gm, "CloseUp.open"));
  await visitWindow(visit, "close-up", gm.locator(".sd-window"));
  await closeWindow(sheet);
  await click(await showTab(gm, "actors"), await wordsFor(gm, "StatBlock.paste"));
  await gm.locator(".sd-paste textarea").fill(await wordsFor(gm, "StatBlock.example"));
  await visitWindow(visit, "stat blocks", gm.locator(".sd-window"));
  for (const [name, menu] of Object.entries({ welcome: "Welcome", tuning: "Tuning", recovery: "Recovery" })) {
    await visitWindow(visit, name, await openMenu(gm, await wordsFor(gm, `${menu}.label`)));
  }
}

async function aStaredown(visit: Visit, seat: JoinOptions) {
  const [gm, ana] = await sitDown(seat, "system", bankWorld(), "Gamemaster", "Ana");
  const tracker = (page: Page) => page.locator("#combat .sd-tracker");
  const window = ana.locator(".sd-staredown-window");
  const atPhase = async (phase: string) => {
    for (const screen of [tracker(gm), window]) await shows(screen, await wordsFor(gm, `Panel.Phase.${phase}`));
  };

  const setup = gm.locator(".sd-setup-window");
  await selectTokens(gm, "Vera", "Mags");
  await control(await showTab(gm, "combat"), await wordsFor(gm, "staredown")).click();
  await click(setup, await wordsFor(gm, "Setup.rehearse"));
  await shows(gm.locator(".sd-rehearsal").getByRole("status"), await patternFor(gm, "Rehearsal.done"));
  await visitWindow(visit, "rehearsal", gm.locator(".sd-rehearsal"));
  await setup.locator(".sd-front").last().click();
  await visit("set-up, one entrant", setup.locator(".window-content"));
  await click(setup, await wordsFor(gm, "Setup.done"));
  await click(setup, await wordsFor(gm, "Prepared.save"));
  await tracker(gm).locator(".sd-prepared-here").waitFor();
  await visitWindow(visit, "set-up", setup);
  await visit("GM's tracker, prepared", tracker(gm));
  await click(tracker(gm), await wordsFor(gm, "Prepared.title"));
  await visitWindow(visit, "prepared list", gm.locator(".sd-window:has(.sd-prepared)"));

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

async function inTrouble(visit: Visit, seat: JoinOptions) {
  const [gm, ana] = await sitDown(seat, "system", bankWorld(), "Gamemaster", "Ana");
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

async function aFight(visit: Visit, seat: JoinOptions) {
  const world = yard(
    fighter("Vera", { owner: "Ana", points: 6, ranged: true }),
    fighter("Odile", { owner: "Ana", points: 6 }),
    fighter("Guard", { ranged: true }),
    fighter("Wolf", { mind: "animal" }),
  );
  const [gm, ana] = await sitDown(seat, "system", world, "Gamemaster", "Ana");
  const forBoth = async (name: string, id: string, status: string) => {
    for (const [reader, page] of Object.entries({ GM: gm, player: ana })) {
      await card(page, id).locator(`[data-status="${status}"]`).first().waitFor();
      await visitCard(visit, `${reader}'s ${name} card`, page, id);
    }
  };
  await beginCombat(gm, "Vera", "Odile", "Guard", "Wolf");
  const forNpcs = (await showTab(gm, "combat")).locator(".sd-for-npcs");
  await forNpcs.locator('[data-do="targets"]').click();
  await gm.locator('.sd-targets [data-do="aim"]').first().click();
  await visitWindow(visit, "NPCs' targets", gm.locator(".sd-window"));
  await visit("GM's tracker, buttons for NPCs", forNpcs);
  await showTab(gm, "chat");
  await loadDice(gm, 4, 4, 2, 2, 5, 5, ...Array(20).fill(3));

  const melee = await engage(gm, "Wolf", "Odile");
  await forBoth("open melee", melee, "open");
  await click(card(ana, melee), await wordsFor(ana, "Stance.attack"));
  await forBoth("Story Point", melee, "waiting");
  await visitCard(visit, "shot card", gm, await engage(ana, "Vera", "Guard", { how: "shot" }));
  await visitCard(visit, "psychic card", ana, await engage(gm, "Guard", "Vera", { how: "psychic" }));
  await visitCard(visit, "clash card", gm, await engage(gm, "Guard", "Wolf", { how: "clash", waive: true }));
  await command(ana, { kind: "propose", combat: null, who: figure("Vera"), targets: [figure("Wolf")] });
  await forBoth("start", await lastCardId(ana), "checks");
  const sheet = await openSheet(ana, "Odile");
  await showTab(ana, "chat");
  await sheet
    .getByRole("button", { name: await wordsFor(ana, "Skill.athletics") })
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
  for (const name of ["call", "harm", "heal"]) {
    await gm.locator(`#combat [data-do="${name}"]`).click();
    await visitWindow(visit, `${name} window`, gm.locator(".sd-window"));
  }
}

async function anotherSystem(visit: Visit, seat: JoinOptions) {
  const [gm] = await sitDown(seat, "module", saloon(), "Gamemaster");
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

/** Each leg opens a table of its own. */
export const TOUR = {
  "sheets and settings": sheetsAndSettings,
  "a staredown": aStaredown,
  "three duels": duels,
  "five people": fivePeople,
  "a staredown in trouble": inTrouble,
  "a fight": aFight,
  "another system": anotherSystem,
};
