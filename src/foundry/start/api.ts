import { recordOf } from "../../rules/lists";
import { isSystem, PACKAGE_ID } from "../base/package";
import { isRepeatedClick, watchForDoubleClicks } from "./double-click";
import { askForEntries } from "./entries";
import { view } from "./view";
import { ifAwake, type Rest, wake } from "./wake";

/** These give a promise, so they can wait for the rest. */
const CALLS = [
  ...(["start", "startPrepared", "spring", "declare", "hunch", "send", "importStatBlocks"] as const),
  ...(["say", "tell", "giveLeverage", "buyLeverage", "help", "judgeHelp", "demand", "offer", "answerOffer"] as const),
];
const HOTBAR_CALLS = ["roll", "act"] as const;

/** Gives macros and other modules what docs/api.md describes. */
export function registerApi(): void {
  const api = Object.freeze({
    view,
    ...recordOf(
      CALLS,
      (name) =>
        (...values: unknown[]) =>
          call(name, values),
    ),
    ...recordOf(
      HOTBAR_CALLS,
      (name) =>
        async (...values: unknown[]) =>
          !isRepeatedClick() && call(name, values),
    ),
  });
  Object.assign(game, { staredown: api });
  if (!isSystem) Object.assign(game.modules.get(PACKAGE_ID) ?? {}, { api });
  watchForDoubleClicks();
  // By then every package has had its `init`, and the language has been loaded.
  Hooks.once("setup", askForEntries);
}

async function call(name: keyof Rest["calls"], values: unknown[]): Promise<unknown> {
  const { calls } = ifAwake() ?? (await wake());
  return Reflect.apply(calls[name], undefined, values);
}
