import { reportFailure } from "../base/guard";
import { mount } from "../ui/widget";
import { keepBesideToken } from "./beside-token";
import { actionWidget } from "./widget";

/** Draws a token's actions in a panel of its menu. */
export function mountBesideToken(panel: HTMLElement, menu: HTMLElement, uuid: string): void {
  mount(panel, { ...actionWidget(() => uuid), failed: (error) => reportFailure("tokenMenu", error) });
  keepBesideToken(panel, menu);
}
