/** The legs of the tour in which a player watches the staged reveal. */
import type { Page } from "playwright-core";
import { eachCut, holdCuts } from "../../../tools/driver/cuts";
import type { JoinOptions } from "../../../tools/driver/table";
import { cut, setSetting } from "../scene/watching";
import { command } from "../support/cards";
import { click } from "../support/pages";
import { bankWorld, declare, panel, playTurn, shows, start, stateOf } from "../support/staredown";
import { sitDown, threatenAll, type Visit, visitCard, wordsFor } from "./visits";

/** Whatever the stage shows of the latest beat, picture by picture. */
const visitStage = (visit: Visit, name: string, page: Page) =>
  eachCut(page, (kind, index) => visit(`stage, ${name}, ${index + 1} ${kind}`, cut(page)));

const skipStage = (page: Page) => eachCut(page, async () => {});

export async function duels(visit: Visit, seat: JoinOptions) {
  const [gm, ana] = await sitDown(seat, "system", bankWorld(), "Gamemaster", "Ana");
  await setSetting(ana, "stage", "full");
  await holdCuts(ana);
  const line = await wordsFor(gm, "Help.howPlaceholder");
  const by = async (name: string, order: object) => {
    const { combat, staredown, who } = (await stateOf(gm, name)).at;
    await command(gm, { combat, staredown, who, ...order });
  };
  const forBoth = async (name: string, part: string) => {
    for (const [reader, page] of Object.entries({ GM: gm, player: ana })) {
      await panel(page).locator(part).first().waitFor();
      await visit(`${reader}'s duel window, ${name}`, panel(page).locator(".window-content"));
      await panel(page)
        .locator("details")
        .evaluateAll((folds) => folds.forEach((fold) => (fold.open = false)));
    }
  };
  const visitEnding = async (name: string) => {
    await visitStage(visit, name, ana);
    await forBoth(name, ".sd-ended");
    await visitCard(visit, `closing card, ${name}`, ana);
  };
  const begin = async (foe: string, temperament: string | null = null) => {
    const [vera, other] = [{ leverage: 2 }, { temperament }].map((own) => ({ ...own, situation: 60, demand: line }));
    await start(gm, { Vera: vera, [foe]: other }, { pace: "free", hunches: true });
  };

  await begin("Mags", "cautious");
  await visitStage(visit, "opening", ana);
  await forBoth("first turn", ".sd-tell");
  await declare(gm, "Vera", { kind: "action", action: "offensive", line, leverage: true });
  await visitStage(visit, "turn", ana);
  await by("Vera", { kind: "say", line });
  await by("Vera", { kind: "giveLeverage" });
  await visitStage(visit, "leverage", ana);
  await forBoth("talk", ".sd-heard");
  await by("Mags", { kind: "offer", terms: line });
  await forBoth("open offer", ".sd-offer");
  await click(panel(ana), await wordsFor(ana, "Talk.accept"));
  await visitEnding("deal");

  await begin("Lenny");
  await skipStage(ana);
  await playTurn(gm, { Vera: "defensive", Lenny: "yield" });
  await visitEnding("surrender");

  await begin("Silas");
  await skipStage(ana);
  await playTurn(gm, { Vera: "defensive", Silas: "defensive" });
  await skipStage(ana);
  await playTurn(gm, { Vera: "attack", Silas: "defensive" });
  await visitEnding("volley");
}

export async function fivePeople(visit: Visit, seat: JoinOptions) {
  const [gm, ana] = await sitDown(seat, "system", bankWorld(), "Gamemaster", "Ana");
  await setSetting(ana, "stage", "full");
  await holdCuts(ana);
  const forBoth = async (phase: string) => {
    for (const [reader, page] of Object.entries({ GM: gm, player: ana })) {
      await shows(panel(page).locator(".sd-slate"), await wordsFor(page, `Panel.Phase.${phase}`));
      await visit(`${reader}'s window, five, ${phase}`, panel(page).locator(".window-content"));
    }
  };
  const targets = { Vera: "Mags", Jonah: "Lenny", Mags: "Jonah", Lenny: "Jonah", Silas: "Jonah" };
  const cast = Object.keys(targets).map((name) => [name, { situation: 60, temperament: null }]);
  await start(gm, Object.fromEntries(cast), { pace: "free", hunches: true });
  await skipStage(ana);
  await threatenAll(gm, targets);
  await playTurn(gm, {
    Vera: "offensive",
    Jonah: "tactical",
    Mags: "defensive",
    Lenny: "tactical",
    Silas: "offensive",
  });
  await visitStage(visit, "five", ana);
  await forBoth("threats");
}
