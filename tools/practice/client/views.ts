import type { Data } from "../common/objects";
import type { ChatMessage } from "./documents/chat-message";
import type { Combat } from "./documents/combat";
import type { Document } from "./documents/document";
import type { TokenDocument } from "./documents/token";

export interface Sheet {
  render(options?: Data | boolean): unknown;
}

/** A token as it is drawn on the canvas. */
export interface Placeable {
  readonly document: TokenDocument;
}

/** What documents ask of the interface, which fills this in when it is installed. */
export interface Views {
  /** Asked at each read of `Document#sheet`, so the interface keeps the instance. */
  sheet(document: Document): Sheet | null;
  /** The whole of `ChatMessage#renderHTML`, the hook included. */
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  tokenObject(token: TokenDocument): Placeable | null;
  controlledTokens(): TokenDocument[];
  viewedCombat(): Combat | null;
  confirm(title: string, question: string): Promise<boolean>;
  notify(level: "info" | "warn" | "error", message: string): void;
}

export const views: Views = {
  sheet: () => null,
  renderMessage: () => Promise.reject(new Error("The interface is not installed.")),
  tokenObject: () => null,
  controlledTokens: () => [],
  viewedCombat: () => null,
  confirm: () => Promise.resolve(true),
  notify: () => undefined,
};
