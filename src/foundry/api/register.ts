import { act, roll } from "../hotbar/calls";
import { watchForDoubleClicks } from "../hotbar/double-click";
import { isSystem, PACKAGE_ID } from "../base/package";
import { send } from "../session/send";
import { importStatBlocks } from "../stat-blocks/register";
import { declare, hunch, start, view } from "./calls";
import { announceCard } from "./hooks";

/** Gives macros and other modules what docs/api.md describes. */
export function registerApi(): void {
  const api = Object.freeze({ start, declare, hunch, view, send, roll, act, importStatBlocks });
  Object.assign(game, { staredown: api });
  if (!isSystem) Object.assign(game.modules.get(PACKAGE_ID) ?? {}, { api });
  watchForDoubleClicks();
  Hooks.on("createChatMessage", ({ id }) => announceCard(id ?? ""));
}
