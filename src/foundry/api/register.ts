import { act, roll } from "../hotbar/calls";
import { watchForDoubleClicks } from "../hotbar/double-click";
import { isSystem, PACKAGE_ID } from "../base/package";
import { send } from "../session/send";
import { spring, startPrepared } from "../staredown/prepared/register";
import { importStatBlocks } from "../stat-blocks/register";
import { declare, hunch, start, view } from "./calls";
import { askForEntries } from "./entries";
import { registerHooks } from "./hooks";
import * as talk from "./talk";

/** Gives macros and other modules what docs/api.md describes. */
export function registerApi(): void {
  const api = Object.freeze({
    start,
    declare,
    hunch,
    view,
    ...talk,
    send,
    roll,
    act,
    importStatBlocks,
    startPrepared,
    spring,
  });
  Object.assign(game, { staredown: api });
  if (!isSystem) Object.assign(game.modules.get(PACKAGE_ID) ?? {}, { api });
  watchForDoubleClicks();
  registerHooks();
  // By then every package has had its `init`, and the language has been loaded.
  Hooks.once("setup", askForEntries);
}
