/** Experiments for the rows of "What is unconfirmed" in docs/foundry.md. They run once the bank has been played. */
import type { Page } from "playwright-core";
import type { Verdict } from "./findings";
import type { Application, Game, HookBus, Message, MessageClass, Ui } from "./in-page";
import type { Party } from "./visitor";

declare const game: Game;
declare const ui: Ui;
declare const Hooks: HookBus;
declare const ChatMessage: MessageClass;
declare const Roll: new (formula: string) => { evaluate(): Promise<unknown>; toMessage(): Promise<Message> };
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

  asGm("`defaultLevel0000`", async () => {
    const tokens = game.scenes.contents.find(({ active }) => active)?.tokens.contents ?? [];
    const levels = tokens.map((token) => token.toObject().level);
    if (levels.every((level) => level === undefined)) return "Tokens have no level here.";
    return levels.every((level) => level === "defaultLevel0000");
  }),

  asGm("Shift with a digit", async () => {
    const core = [...game.keybindings.actions].filter(([id]) => id.startsWith("core."));
    if (core.length === 0) return "This server has no keys of its own.";
    const isShift = (modifier: string): boolean => modifier.toLowerCase() === "shift";
    const taken = core.filter(([id, { reservedModifiers = [] }]) =>
      game.keybindings.get("core", id.slice("core.".length)).some(({ key, modifiers = [] }) => {
        return (
          key.startsWith("Digit") && modifiers.every(isShift) && [...modifiers, ...reservedModifiers].some(isShift)
        );
      }),
    );
    return { holds: taken.length === 0, detail: taken.map(([id]) => id).join(", ") };
  }),

  asGm("`changeSidebarTab` fires within", async () => {
    ui.combat.activate();
    let hasFired = false;
    Hooks.on("changeSidebarTab", () => void (hasFired = true));
    ui.chat.activate();
    return hasFired;
  }),

  {
    row: "with no `content` shows its dice",
    async test({ gm: { visitor } }) {
      const id = await visitor.page.evaluate(async () => {
        return (await ChatMessage.create({ rolls: [await new Roll("2d6").evaluate()] })).id;
      });
      return appears(visitor.page, `#chat [data-message-id="${id}"] .dice-roll`);
    },
  },

  asGm("Dice So Nice still marks", async () => {
    if (!game.modules.get("dice-so-nice")?.active) return "Dice So Nice is not switched on.";
    return (await new Roll("2d6").toMessage())._dice3danimating === true;
  }),
];
