import { type Control, keyOf } from "./patch";

/** What the user has entered, by control name: a checkbox as a boolean, anything else as its text. */
export type Fields = Record<string, string | boolean | undefined>;

/** Whether each `<details>` is open, by its key. */
type Folds = Record<string, boolean>;

const FOCUSABLE = "[data-key], [name]";

/** What a user was in the middle of. Foundry replaces whole messages and tracker parts, so it is kept off the page. */
class Memory {
  readonly fields: Fields = {};
  /** A way to redraw each widget that shares this memory. */
  readonly redraws = new Set<() => void>();
  readonly #unfolded: Folds = {};
  #focus: { root: HTMLElement; id: string; caret: number | null } | null = null;

  watch(root: HTMLElement, entered: (name: string, committed: boolean) => void): void {
    const noteFocus = (): void => {
      const control = root.ownerDocument.activeElement?.closest<HTMLInputElement>(FOCUSABLE);
      if (control && root.contains(control))
        this.#focus = { root, id: keyOf(control), caret: control.selectionStart ?? null };
    };
    for (const type of ["input", "change"]) {
      root.addEventListener(type, (event) => {
        // Only form controls fire these.
        const { name, type: kind, checked, value } = event.target as HTMLInputElement;
        if (!name) return;
        // Our controls may sit inside a sheet's form, which must not submit because of them.
        event.stopPropagation();
        this.fields[name] = kind === "checkbox" ? checked : value;
        noteFocus();
        entered(name, type === "change");
      });
    }
    root.addEventListener("focusin", noteFocus);
    root.addEventListener("focusout", ({ target }) => {
      // This also fires as a control is removed, which is when its place must be kept.
      queueMicrotask(() => {
        // Only nodes take the focus.
        const hasLeft = root.isConnected && root.contains(target as Node) && !root.matches(":focus-within");
        if (hasLeft && this.#focus?.root === root) this.#focus = null;
      });
    });
    const noteFold = ({ target }: Event): void => {
      // Only <details> fires this.
      const details = target as HTMLDetailsElement;
      this.#unfolded[keyOf(details)] = details.open;
    };
    root.addEventListener("toggle", noteFold, true);
  }

  /** A fold tells of its toggling only later, so one that is on the page is asked. One never opened is not listed. */
  unfoldedIn(root: HTMLElement): Folds {
    for (const details of root.querySelectorAll("details")) {
      const key = keyOf(details);
      if (details.open || key in this.#unfolded) this.#unfolded[key] = details.open;
    }
    return { ...this.#unfolded };
  }

  isUnfolded(key: string): boolean {
    return this.#unfolded[key] ?? false;
  }

  restoreControls(root: ParentNode, unfolded: Folds): void {
    for (const details of root.querySelectorAll("details")) details.open = unfolded[keyOf(details)] ?? details.open;
    for (const control of root.querySelectorAll<Control>("input[name], select[name], textarea[name]")) {
      const value = this.fields[control.name];
      if (value === undefined) continue;
      if ("options" in control)
        for (const option of control.options) option.toggleAttribute("selected", option.value === value);
      else if (typeof value === "boolean") control.toggleAttribute("checked", value);
      else if (control.type === "textarea") control.textContent = value;
      else control.setAttribute("value", value);
    }
  }

  /** The widget that had the focus has been taken off the page. */
  get hasLostFocus(): boolean {
    return this.#focus?.root.isConnected === false;
  }

  /** Gives focus back after it fell to the page: to the same control if it is still there, or else to the widget. */
  restoreFocus(root: HTMLElement): void {
    const restore = (): void => {
      const focus = this.#focus;
      const { activeElement, body } = root.ownerDocument;
      if (!focus || !root.isConnected || activeElement !== body || (focus.root !== root && focus.root.isConnected))
        return;
      const control = [...root.querySelectorAll<HTMLInputElement>(FOCUSABLE)].find((one) => keyOf(one) === focus.id);
      root.tabIndex = -1;
      (control?.querySelector("summary") ?? control ?? root).focus({ preventScroll: true });
      if (focus.caret !== null && control?.type === "text") control.setSelectionRange(focus.caret, focus.caret);
    };
    if (root.isConnected) restore();
    else if (this.#focus) requestAnimationFrame(restore);
  }
}

const memories = new Map<string, Memory>();

export function memoryOf(key: string): Memory {
  const memory = memories.get(key) ?? new Memory();
  memories.set(key, memory);
  return memory;
}
