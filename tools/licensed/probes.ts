/** Experiments for the rows of "What is unconfirmed" in docs/foundry.md. They run once the bank has been played. */
import type { Page } from "playwright-core";
import type { Verdict } from "./findings";
import type { Application, Game, HookBus, MessageClass, Ui } from "./in-page";
import type { Party } from "./visitor";

declare const game: Game;
declare const ui: Ui;
declare const Hooks: HookBus;
declare const ChatMessage: MessageClass;
declare const canvas: { hud: Application; stage: { scale: { x: number } }; pan(view: { scale: number }): unknown };

export interface Probe {
  /** Words that only its row has. */
  readonly row: string;
  /** A string says why it cannot be tested here. */
  test(party: Party): Promise<boolean | string | Verdict>;
}

/** A probe that needs only the GM's tab. */
const asGm = (row: string, test: () => Promise<boolean | string | Verdict>): Probe => ({
  row,
  test: ({ gm }) => gm.visitor.page.evaluate(test),
});

function appears(page: Page, selector: string): Promise<boolean> {
  return page.waitForSelector(selector, { state: "attached", timeout: 10_000 }).then(Boolean, () => false);
}

export const PROBES: readonly Probe[] = [
  asGm("A create with `keepId`", async () => {
    const { id } = await ChatMessage.create({ content: "First" });
    await ChatMessage.create({ _id: id, content: "Second" }, { keepId: true }).catch(() => undefined);
    return game.messages.get(id)?.content === "Second";
  }),

  {
    row: "added to its `whisper`",
    async test({ gm, players: [player] }) {
      const id = await gm.visitor.page.evaluate(async (playerId) => {
        if (game.release.generation !== 13) return null;
        const message = await ChatMessage.create({ content: "A whisper", whisper: [game.user.id] });
        await message.update({ whisper: [game.user.id, playerId] });
        return message.id;
      }, player.id);
      if (!id) return "This is not v13.";
      return appears(player.visitor.page, `#chat [data-message-id="${id}"]`);
    },
  },

  asGm("`createChatMessage` fires before", async () => {
    const order: string[] = [];
    const drawn = new Promise((resolve) => {
      for (const hook of ["createChatMessage", "renderChatMessageHTML"])
        Hooks.on(hook, ({ content }) => void (content === "In order" && order.push(hook) === 2 && resolve(null)));
    });
    await ChatMessage.create({ content: "In order" });
    await drawn;
    return order[0] === "createChatMessage";
  }),

  asGm("panel changes size", async () => {
    const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 1000));
    const panel = ui.combat.element.querySelector(".sd-tracker");
    if (!panel) return "The tracker has no panel of ours.";
    let resizes = 0;
    new ResizeObserver(() => resizes++).observe(panel);
    ui.sidebar.expand();
    ui.chat.activate();
    await settle();
    const before = resizes;
    ui.combat.activate();
    await settle();
    return { holds: resizes > before, detail: "Tried with the sidebar's tab, and not with a window." };
  }),

  asGm("`render: false` spares", async () => {
    let renders = 0;
    Hooks.on("renderCombatTracker", () => void renders++);
    const isRedrawn = async (render: boolean): Promise<boolean> => {
      renders = 0;
      await ui.combat.viewed?.update({ flags: { world: { render } } }, { render });
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return renders > 0;
    };
    if (!(await isRedrawn(true))) return "An ordinary update did not redraw the tracker either.";
    return !(await isRedrawn(false));
  }),

  asGm("heads-up layer scales", async () => {
    const widthAt = async (scale: number): Promise<number> => {
      await canvas.pan({ scale });
      await new Promise((resolve) => setTimeout(resolve, 500));
      return canvas.hud.element.getBoundingClientRect().width / canvas.stage.scale.x;
    };
    const scales = Math.abs((await widthAt(1)) / (await widthAt(1.5)) - 1) < 0.02;
    const mark = canvas.hud.element.appendChild(document.createElement("div"));
    await canvas.hud.render({ force: true });
    const detail = `Scales: ${scales ? "yes" : "no"}. Redrawn whole: ${mark.isConnected ? "no" : "yes"}.`;
    return { holds: scales && !mark.isConnected, detail };
  }),

  asGm("`changeSidebarTab` fires within", async () => {
    ui.combat.activate();
    let hasFired = false;
    Hooks.on("changeSidebarTab", () => void (hasFired = true));
    ui.chat.activate();
    return hasFired;
  }),
];
