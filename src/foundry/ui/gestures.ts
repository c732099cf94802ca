/** What a click acts on. A double click on text or in a box still selects a word. */
const PRESSABLE = "button, [role=button], [data-action], summary, [type=checkbox], label:has([type=checkbox])";

/** An event's target, or the nearest of its ancestors that matches. */
export function closestTo({ target }: Event, selector: string): HTMLElement | SVGElement | null {
  // A detached window has its own Element class, so instanceof would not do.
  return (target as Element).closest<HTMLElement | SVGElement>(selector);
}

/** Makes one gesture act once on anything inside `root`, and shares the keyboard between its buttons and Foundry. */
export function guardGestures(root: HTMLElement): void {
  root.addEventListener("click", dropRepeatedClick, true);
  root.addEventListener("keydown", shareKey);
}

/** By a double click's second half, the button under the pointer may mean something else. */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || !closestTo(event, PRESSABLE)) return;
  event.preventDefault();
  event.stopPropagation();
}

function shareKey(event: KeyboardEvent): void {
  // Foundry would take Tab to cycle through tokens, and Space to pause the game.
  if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  const button = closestTo(event, "button, [role=button]");
  if (!button) return;
  // Without this, Foundry takes a focused button in a form for typing, and ignores every keybinding.
  button.dataset.keyboardFocus = "false";
  if (event.key !== "Enter" && event.key !== " ") return;
  // SVG has no button element, so one that is drawn gets no click from its keys. A key that is held down is one gesture.
  const isDrawn = button.localName !== "button";
  if (isDrawn || event.repeat) event.preventDefault();
  if (isDrawn && !event.repeat) button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

/** A button's `data-` attributes as they were when the user began to press it. */
export type Pressed = Readonly<DOMStringMap>;

/** Calls `act` for each click on something that matches. It may have been redrawn since the finger went down. */
export function onPress(
  root: HTMLElement,
  selector: string,
  act: (target: HTMLElement | SVGElement, pressed: Pressed) => void,
): void {
  let begun: { target: Element; pressed: Pressed } | null = null;
  const begin = (event: Event): void => {
    const target = closestTo(event, selector);
    begun = target && { target, pressed: { ...target.dataset, barred: target.ariaDisabled ?? undefined } };
  };
  root.addEventListener("pointerdown", begin, true);
  root.addEventListener("keydown", (event) => event.repeat || begin(event), true);
  root.addEventListener("click", (event) => {
    const target = closestTo(event, selector);
    if (!target) return;
    // A screen reader or a script clicks with no gesture before it.
    if (begun?.target !== target) begin(event);
    const pressed = begun?.pressed;
    begun = null;
    if (!pressed || pressed.barred === "true") return;
    event.stopPropagation();
    act(target, pressed);
  });
  // A press that ends without a click must not speak for a later one.
  root.addEventListener("focusout", (event) => void (event.target === begun?.target && (begun = null)));
}

/** A box and its button are never in different ones of these. */
const OWN_PART = "details, fieldset, li, [role=group], [role=search]";

/** Makes Enter in a single-line box press the button that goes with it, once `ready` has settled. */
export function onEnter(root: HTMLElement, ready: () => Promise<unknown>): void {
  root.addEventListener("keydown", async (event) => {
    const box = closestTo(event, "input[type=text]");
    if (event.key !== "Enter" || event.repeat || event.isComposing || event.defaultPrevented) return;
    // A widget may be mounted inside another, which hears the same key.
    if (box?.closest(".staredown") !== root) return;
    await ready();
    const button = buttonFor(box, root);
    if (button?.ariaBusy !== "true") button?.click();
  });
}

/** Of the first row of buttons after a box, the only one that is primary or has `data-enter`. */
function buttonFor(box: Element, root: Element): HTMLElement | undefined {
  const following = [...root.querySelectorAll<HTMLElement>("button:not(.sd-quiet), button[data-enter]")].filter(
    (button) =>
      box.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING &&
      button.closest(OWN_PART) === box.closest(OWN_PART) &&
      button.checkVisibility(),
  );
  const row = following.filter(({ parentElement }) => parentElement === following[0]?.parentElement);
  const obvious = row.filter((button) => button.matches(".sd-primary, [data-enter]"));
  return obvious.length === 1 ? obvious[0] : undefined;
}
