import { expect } from "vitest";
import { findPrepared } from "../../../src/foundry/ports/prepared";
import { Draft } from "../../../src/foundry/staredown/setup/draft";
import { unseal } from "../../../src/foundry/staredown/setup/saving";
import { setupWidget } from "../../../src/foundry/staredown/setup/widget";
import { openScreens, type Viewer } from "./table";

export const DISPOSITIONS = { HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };
export const pistol = { name: "Pistol", ranged: true };
export const BANK = {
  Vera: { owners: ["ana"], mentalStrength: 12, weapon: pistol },
  Jonah: { owners: ["ben"], mentalStrength: 10 },
  Mags: { mentalStrength: 11, temperament: "bully", lines: ["Stay back."] },
  Lenny: { mentalStrength: 3 },
  Wendell: {},
};

/** A table whose browsers also have dispositions, notifications, and a world setting that can be written. */
export async function openBank(figures: object = BANK, dispositions = {}) {
  const { table, gm } = await openScreens({ figures });
  const world = { prepared: {} };
  const told = [];
  const equip = (viewer: Viewer) => {
    const sit = viewer.sit.bind(viewer);
    viewer.sit = () => {
      sit();
      const { get } = game.settings;
      game.settings.get = (scope, key) => world[key] ?? get(scope, key);
      game.settings.set = async (_scope, key, value) => (world[key] = value);
      Object.assign(game, { macros: [], socket: { on() {}, off() {} } });
      for (const token of game.scenes.current.tokens) token.disposition = dispositions[token.uuid] ?? -1;
      globalThis.CONST = { TOKEN_DISPOSITIONS: DISPOSITIONS };
      foundry.utils.escapeHTML = String;
      Object.assign(ui, { combat: { activate() {} }, sidebar: { expanded: true } });
      ui.notifications = { warn: (text) => told.push(text) };
    };
    viewer.sit();
    return viewer;
  };
  equip(gm);

  const open = (draft: Draft) => {
    const widget = setupWidget(draft, { instead: null, redraw() {}, started() {} });
    const screen = gm.screen(() => widget);
    const press = async (name) => {
      const [button, ...more] = screen.buttons(name);
      expect([button?.["aria-disabled"], more], name).toEqual([undefined, []]);
      const dataset = { uuid: button["data-uuid"], to: button["data-to"], value: button["data-value"] };
      await settled(widget.actions[button["data-do"]]({ dataset }, draft.fields));
    };
    const sides = () => screen.view.sides.map(({ label, faces }) => [label, ...faces.map(({ name }) => name)]);
    return Object.assign(screen, { draft, press, sides });
  };
  /** The referee answers only as the table's clock runs, which a script that is still loading must not miss. */
  const settled = async (work) => {
    const running = { isDone: false };
    const result = Promise.resolve(work).finally(() => (running.isDone = true));
    while (!running.isDone) await table.wait().then(() => new Promise((resolve) => setTimeout(resolve)));
    return result;
  };
  const setUp = (...uuids: string[]) => open(new Draft(uuids));
  const reopen = (name: string) => {
    const prepared = findPrepared(name);
    return open(Draft.of(prepared.id, prepared.name, unseal(prepared)));
  };
  const end = () => gm.tab.does({ kind: "end", combat: table.combat, staredown: table.staredown().id });
  return { table, gm, world, told, equip, settled, setUp, reopen, end };
}
