import { records } from "../../session/session";
import { openStaredownWindow } from "./window";

/** Opens the window of the staredown that a figure is in, if any. */
export function openWindowOf(uuid: string): void {
  const running = records().staredownOf(uuid);
  if (running) openStaredownWindow(running.combat);
}
