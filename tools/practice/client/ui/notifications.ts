import { cleanHTML, escapeHTML, h } from "./dom";
import { game } from "../game";

interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, string | number>;
  permanent?: boolean;
  escape?: boolean;
  clean?: boolean;
}

export interface Notification {
  id: number;
  type: string;
  message: string;
  element: HTMLElement;
  remove(): void;
}

const LIFETIME_MS = 5000;

function markup(message: string, options: NotifyOptions): string {
  const { format, escape = true, clean = true } = options;
  if (format && escape) {
    const escaped = Object.entries(format).map(([key, value]) => [key, escapeHTML(String(value))] as const);
    return game.i18n.format(message, Object.fromEntries(escaped));
  }
  if (options.localize && !format) return game.i18n.localize(message);
  const text = format ? game.i18n.format(message, format) : message;
  return clean ? cleanHTML(text) : text;
}

export class Notifications {
  readonly element = h("div", { id: "notifications", role: "status" });
  #lastId = 0;

  notify(message: string | Error, type = "info", options: NotifyOptions = {}): Notification {
    const text = markup(message instanceof Error ? message.message : message, options);
    const element = this.element.appendChild(h("div", { class: `notification ${type}` }));
    element.appendChild(h("p")).innerHTML = text;
    const remove = (): void => element.remove();
    element.addEventListener("click", remove);
    if (!options.permanent) setTimeout(remove, LIFETIME_MS);
    return { id: ++this.#lastId, type, message: text, element, remove };
  }

  info(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }
  success(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }
  warn(message: string, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }
  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }
  has(notification: Notification): boolean {
    return notification.element.isConnected;
  }
  remove(notification: Notification): void {
    notification.remove();
  }
  clear(): void {
    this.element.replaceChildren();
  }
}
