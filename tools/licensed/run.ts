import type { Browser } from "playwright-core";
import { version } from "../../module.json";
import { PACKAGE_ID } from "../paths";
import { readAssumptions, testAssumptions } from "./assumptions";
import { Findings, messageOf, within } from "./findings";
import type { Game } from "./in-page";
import { openMenu, play } from "./play";
import { type Account, findNamed, type Request } from "./request";
import { Wiretap } from "./secrecy";
import { OUR_SCRIPT, type Party, type Seat, type Visit, Visitor } from "./visitor";
import { putBack, survey, type Survey, tally } from "./world";

declare const game: Game;

/** Whoever started the run. */
export interface Operator {
  /** Cuts the run short. It still clears up. */
  readonly signal: AbortSignal;
  tell(line: string): void;
  /** Left out if there is nobody to ask. */
  readonly agrees?: (question: string) => Promise<boolean>;
}

const STEP_SECONDS = 600;

/** Throws if it cannot begin, and has then written nothing. Whatever goes wrong later is among the findings. */
export async function testWorld(browser: Browser, request: Request, operator: Operator): Promise<Findings> {
  const { signal } = operator;
  const findings = new Findings(operator.tell);
  findings.assumptions = readAssumptions();
  const visit = { browser, address: request.address, findings };
  const scout = new Visitor(visit, request.players[0]);
  let visitors = [scout];
  try {
    // Every browser is sent the whole world, and a player's coming in starts nobody's upgrades.
    const before = await survey(await scout.open({ bare: true, signal }));
    await scout.closeTabs();
    const party = partyOf(before, request, visit, scout);
    visitors = [...party.players, party.gm].map(({ visitor }) => visitor);
    findings.setting = [`Foundry ${before.foundry}`, ...before.packages.map((one) => `${one.id} ${one.version}`)].join(
      ", ",
    );
    if (before.documents.length > 0 && !request.yes) await getConsent(before, operator);

    try {
      for (const visitor of visitors) await visitor.open({ stage: visitor === scout ? "brief" : "off", signal });
      await runSteps(party, findings, signal);
    } catch (error) {
      // The GM comes in last, and nothing is written before that.
      if (!party.gm.visitor.hasJoined) throw error;
      await findings.step("The run", () => Promise.reject(signal.aborted ? signal.reason : error));
    }
    for (const visitor of visitors) await visitor.closeTabs();
    operator.tell("Clearing up. Please wait.");
    await findings.step("Clearing up", () => clearUp(party, before));
    return findings;
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    for (const visitor of visitors) await visitor.leave();
  }
}

function partyOf(world: Survey, { gm, players }: Request, visit: Visit, scout: Visitor): Party {
  const ours = world.packages.find(({ id }) => id === PACKAGE_ID);
  if (!ours) throw new Error(`Staredown is neither the system of "${world.title}" nor switched on in it as a module.`);
  if (ours.version !== version)
    throw new Error(
      `The world runs Staredown ${ours.version}, and this is the test of ${version}. Install that first.`,
    );

  const seatOf = (account: Account, isGM: boolean, joined?: Visitor): Seat => {
    const user = findNamed(world.users, account.name);
    if (user.isGM !== isGM) throw new Error(`${user.name} is ${isGM ? "not a GM" : "a GM, and cannot be a --player"}.`);
    return { id: user.id, visitor: joined ?? new Visitor(visit, { ...account, name: user.name }) };
  };
  const party: Party = {
    players: [seatOf(players[0], false, scout), seatOf(players[1], false)],
    gm: seatOf(gm, true),
    kind: ours === world.packages[0] ? "system" : "module",
  };
  const other = world.users.find(({ id, isConnected }) => isConnected && id !== world.self);
  if (other) throw new Error(`${other.name} is connected to the world. Have everyone log out first.`);
  return party;
}

async function getConsent({ title, documents }: Survey, { agrees }: Operator): Promise<void> {
  const warning =
    `The world "${title}" is not empty (${tally(documents)}). The test adds scenes, actors, encounters and chat, ` +
    "and deletes them afterwards. As whenever a GM joins, old data is upgraded for good.";
  if (!agrees)
    throw new Error(`${warning}\nThere is no terminal to ask in, so nothing was written. Add --yes to go ahead.`);
  if (!(await agrees(`${warning}\nGo ahead?`))) throw new Error("Nothing was written.");
}

async function runSteps(party: Party, findings: Findings, signal: AbortSignal): Promise<void> {
  const wiretap = new Wiretap();
  const step = async (name: string, work: () => Promise<string>): Promise<boolean> => {
    signal.throwIfAborted();
    const passed = await findings.step(name, () =>
      within(STEP_SECONDS, work()).catch((error: unknown) => Promise.reject(signal.aborted ? "Cut short." : error)),
    );
    if (!passed) for (const { visitor } of [party.gm, ...party.players]) await visitor.photograph(`${name}, failed`);
    return passed;
  };
  await step("The duel", () => play(party, "duel", "The duel", wiretap));
  // The experiments write to the active scene and encounter, which must be the bank's and not the world's own.
  if (await step("The bank", () => play(party, "bank", "The bank", wiretap)))
    await step("What is unconfirmed", () => testAssumptions(party, findings));
  // Its second tab takes over as referee, so it comes after the play.
  await step("The self-check", () => selfCheck(party.gm.visitor, signal));
  await step("No secret reached a player", async () => wiretap.judge(party.players, await keysOf(party.gm.visitor)));
  await step("No error from Staredown", async () => {
    const ours = findings.errors.filter(({ text }) => OUR_SCRIPT.test(text));
    if (ours[0]) throw new Error(`${ours.length} in all, of which the first was: ${ours[0].text}`);
    return `Errors from elsewhere: ${findings.errors.length}.`;
  });
}

async function selfCheck(gm: Visitor, signal: AbortSignal): Promise<string> {
  await gm.open({ signal });
  await gm.page.bringToFront();
  const incomplete = await gm.page.evaluate(() => game.i18n.localize("STAREDOWN.SelfCheck.summary.notRun"));
  let report = incomplete;
  // A second tab that has only just loaded may be too busy to answer in time.
  for (let tries = 0; tries < 3 && report.startsWith(incomplete); tries++) {
    await gm.closeWindows();
    await openMenu(gm.page, "selfCheck");
    report = await gm.page.locator(".sd-self-check textarea").inputValue({ timeout: 120_000 });
  }
  await gm.photograph("The self-check");
  const failed = await gm.page.locator(".sd-self-check li:has(.sd-danger)").allInnerTexts();
  if (failed.length > 0) throw new Error(failed.map((line) => line.replace(/\s+/g, " ")).join("\n"));
  return report;
}

async function keysOf(gm: Visitor): Promise<string[]> {
  const stored = await gm.page.evaluate(() => Object.entries<string>(localStorage));
  const slots = stored.filter(([name]) => name.startsWith(`${PACKAGE_ID}.`) && name.endsWith(".keys"));
  return slots.flatMap(([, text]) => text.match(/[\da-f]{64}/g) ?? []);
}

async function clearUp({ gm, players }: Party, before: Survey): Promise<string> {
  const writers = [gm, ...players].map(({ id }) => id);
  try {
    return await within(STEP_SECONDS, putBack(await gm.visitor.open({ bare: true }), before, writers));
  } catch (error) {
    const advice = "Look in the world for the test's scenes, actors, encounters and chat, and delete them by hand.";
    throw new Error(`${messageOf(error)}\n${advice}`, { cause: error });
  }
}
