import { asText, getProperty, type Data } from "../../../common/objects";
import type { ChatMessage } from "../../documents/chat-message";
import { game } from "../../game";
import { Hooks } from "../../hooks";
import { ApplicationV2 } from "../api/application";
import type { Context, Options } from "../api/options";
import { h, iconButton, parseHTML } from "../dom";
import { TextEditor } from "../ux/text-editor";

function rollsHTML(message: ChatMessage): string {
  const shown = message.isContentVisible;
  const rolls = message.rolls.map((roll) =>
    h(
      "div",
      { class: "dice-roll" },
      h("div", { class: "dice-formula" }, shown ? roll.formula : "???"),
      h("div", { class: "dice-total" }, shown ? String(roll.total) : "?"),
    ),
  );
  return rolls.map((roll) => roll.outerHTML).join("");
}

/** Rolls are drawn only when the content has no markup of its own, or has to be masked. */
async function contentHTML(message: ChatMessage): Promise<string> {
  if (!message.isContentVisible) return rollsHTML(message);
  const content = await TextEditor.enrichHTML(message.content, { secrets: game.user.isGM });
  return message.rolls.length > 0 && parseHTML(content).childElementCount === 0 ? rollsHTML(message) : content;
}

function header(message: ChatMessage, canDelete: boolean): HTMLElement {
  const shown = message.isContentVisible;
  const author = message.author?.name ?? "";
  const whisperTo = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = shown ? asText(getProperty(message, "flavor")) : "rolled some dice in private";
  const time = new Date(Number(getProperty(message, "timestamp"))).toLocaleTimeString([], { timeStyle: "short" });
  const remove = iconButton("fa-trash", "Delete Message", { class: "message-delete" });
  remove.addEventListener("click", () => void message.delete());
  return h(
    "div",
    { class: "message-header flexrow" },
    h("span", { class: "message-sender" }, shown ? message.alias : author),
    h("span", { class: "message-metadata" }, h("time", { class: "message-timestamp" }, time), canDelete && remove),
    shown && whisperTo && h("span", { class: "whisper-to" }, `To: ${whisperTo}`),
    flavor && h("span", { class: "flavor-text" }, parseHTML(flavor)),
  );
}

export async function renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement> {
  const { system } = message;
  const custom = getProperty(system, "renderHTML");
  if (typeof custom === "function") {
    const html: unknown = await custom.call(system, options);
    if (!(html instanceof HTMLElement)) throw new Error("A message's renderHTML must return an HTMLElement.");
    Hooks.callAll("renderChatMessageHTML", message, html);
    return html;
  }
  const canDelete = Boolean(options.canDelete ?? game.user.isGM);
  const cssClass = [message.whisper.length > 0 && "whisper", message.blind && "blind"].filter(Boolean).join(" ");
  const html = h(
    "li",
    { class: `chat-message message flexcol themed theme-light ${cssClass}`, "data-message-id": message.id },
    header(message, canDelete),
    h("div", { class: "message-content" }, parseHTML(await contentHTML(message))),
  );
  const context = { message: message.toObject(), user: game.user, author: message.author, alias: message.alias };
  Hooks.callAll("renderChatMessageHTML", message, html, { ...context, cssClass, canDelete });
  return html;
}

export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = { classes: ["chat-popout"], position: { width: 300 } };

  declare readonly options: Options & { message: ChatMessage };

  get message(): ChatMessage {
    return this.options.message;
  }
  override get id(): string {
    return `chat-popout-${this.message.id}`;
  }
  override get title(): string {
    return this.message.alias;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    return h("ol", { class: "plain" }, await this.message.renderHTML({ canDelete: false }));
  }

  override _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
    return Promise.resolve();
  }

  override _onClose(_options: Context): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}
