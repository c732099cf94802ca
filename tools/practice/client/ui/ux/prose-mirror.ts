import { cleanHTML, h } from "../dom";

/** Stands in for Foundry's rich-text editor: a plain editable area that reports a change when it is left. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  readonly #editor = h("div", { class: "editor-content", role: "textbox", "aria-multiline": "true", tabindex: 0 });
  #saved = "";

  constructor() {
    super();
    this.#editor.addEventListener("blur", () => {
      if (this.value === this.#saved) return;
      this.#saved = this.value;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get value(): string {
    return this.#editor.innerHTML;
  }
  set value(html: string) {
    this.#editor.innerHTML = cleanHTML(html);
  }

  connectedCallback(): void {
    if (this.contains(this.#editor)) return;
    this.value = this.getAttribute("value") ?? "";
    this.#saved = this.value;
    this.#editor.ariaLabel = this.ariaLabel ?? this.name;
    this.removeAttribute("aria-label");
    this.classList.add("editor", "prosemirror");
    this.formDisabledCallback(this.hasAttribute("disabled"));
    this.replaceChildren(this.#editor);
  }

  formDisabledCallback(disabled: boolean): void {
    this.#editor.contentEditable = String(!disabled);
    this.#editor.ariaReadOnly = String(disabled);
  }
}
