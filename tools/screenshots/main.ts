import { build } from "../build/build";
import { closeBrowser } from "../driver/browser";
import { loadDice, loadSecretDice } from "../driver/dice";
import { send } from "../driver/referee";
import type { DrivenTable } from "../driver/table";
import { Camera } from "./camera";
import {
  choose,
  dragAside,
  lastCard,
  atTable,
  photograph,
  say,
  type Seats,
  staredownWindow,
  token,
  until,
  uuidOf,
} from "./table";

const [VERA, JONAH, MAGS, LENNY] = ["Vera Calloway", "Jonah Pike", "Mags Dunmore", "Lenny Quill"] as const;

async function inPhase(seats: Seats, heading: string): Promise<void> {
  for (const page of Object.values(seats)) await until(staredownWindow(page), heading);
}

async function threaten(seats: Seats, turn: number): Promise<void> {
  const { gm, ana, ben } = seats;
  await inPhase(seats, `Turn ${turn} · Threats`);
  await choose(ana, VERA, `Threaten ${MAGS}`);
  await choose(ben, JONAH, `Threaten ${LENNY}`);
  await choose(gm, MAGS, `Threaten ${VERA}`);
  await choose(gm, LENNY, `Threaten ${JONAH}`);
  await inPhase(seats, `Turn ${turn} · Actions`);
}

async function standOff(seats: Seats, table: DrivenTable): Promise<void> {
  const { gm, ana, ben } = seats;
  const camera = await Camera.at(table);
  const robber = { side: "Robbers", temperament: null, demand: "A clear road out" };
  const entrants = [
    { uuid: uuidOf("detective"), side: "Law", demand: "Let the teller go" },
    { uuid: uuidOf("boxer"), side: "Law" },
    { uuid: uuidOf("robber"), ...robber, situation: 2, hostage: { uuid: uuidOf("teller") } },
    { uuid: uuidOf("crook"), ...robber, situation: 1 },
  ];
  await send(gm, { kind: "start", combat: null, entrants });
  await camera.keep("eyes");
  await threaten(seats, 1);
  await loadSecretDice(gm, [5, 4, 2, 1, 4, 3, 2, 3]);
  await say(ana, VERA, "Let him go, Mags.");
  await choose(ana, VERA, "Offensive");
  await choose(ben, JONAH, "Tactical");
  await say(gm, MAGS, "One more step, Calloway.");
  await choose(gm, MAGS, "Offensive");
  await say(gm, LENNY, "Easy, now. Easy.");
  await choose(gm, LENNY, "Defensive");
  await camera.keep("choices");

  await threaten(seats, 2);
  await choose(ben, JONAH, "Attack");
  await gm.evaluate(`game.staredown.tell("${uuidOf("robber")}", "offensive")`);
  await choose(gm, LENNY, "Defensive");
  await until(staredownWindow(ana), `Waiting for ${VERA} and ${MAGS}.`);
  await ana.locator(".sd-bubble").first().waitFor({ state: "detached" });
  await dragAside(staredownWindow(ana));
  await ana.evaluate("canvas.pan({ x: canvas.stage.pivot.x - 250 })");
  await photograph("stand-off.jpg", ana.locator("body"));
  await photograph("gm-panel.png", staredownWindow(gm));

  await choose(ana, VERA, "Tactical");
  await choose(gm, MAGS, "Offensive");
  await camera.keep("defences", "wave");
  await camera.print("reveal.jpg");
  await until(lastCard(ben), "Volley on turn 2");
  await photograph("volley.png", lastCard(ben));
}

async function fight({ gm, ana, ben }: Seats): Promise<void> {
  await token(ana, MAGS).hover();
  await token(ana, MAGS).press("t");
  await token(ana, VERA).click({ button: "right" });
  await until(ana.locator("#token-hud"), MAGS);
  await photograph("token-menu.png", ana.locator("#token-hud .sd-hud"));

  await loadDice(gm, [1, 2, 6, 5]);
  const sides = { who: [uuidOf("detective")], targets: [uuidOf("robber")] };
  await send(ana, { kind: "engage", how: "melee", combat: null, ...sides, plan: { stance: "attack" } });
  await until(lastCard(ana), "to spend or pass");
  await photograph("fight.png", lastCard(ana));

  await ben.click('#sidebar-tabs [data-tab="actors"]');
  await ben.locator("#actors").getByRole("button", { name: JONAH, exact: true }).click();
  await photograph("sheet.png", ben.locator(".application.sheet"));
}

await build();
try {
  await atTable(standOff);
  await atTable(fight);
} finally {
  await closeBrowser();
}
