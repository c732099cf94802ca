import { t } from "../i18n";

// @ts-expect-error The Foundry types overflow on the first sheet class that TypeScript checks, and on no later one.
export declare class FirstSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
) {}

/** What the actor and item sheets have in common. */
export const SHEET_OPTIONS = {
  window: { resizable: true },
  form: { submitOnChange: true },
  actions: {
    // Foundry's own editImage action needs an <img>, which the keyboard cannot press.
    choosePortrait: (_event: Event, button: HTMLElement): void => button.querySelector("img")?.click(),
  },
};

/** Foundry would quietly round, clamp or reset a bad entry. This says what is wrong and puts the old value back. */
export function acceptChange({ target }: Event): boolean {
  if (!(target instanceof HTMLInputElement) || target.type === "checkbox") return true;
  const { validity, min, max } = target;
  if (validity.valid) {
    target.defaultValue = target.value;
    return true;
  }
  ui.notifications.warn(max ? t("Sheet.numberRefused", { min, max }) : t("Sheet.nameRefused"));
  target.value = target.defaultValue;
  return false;
}

/** Only the edited field is written, so a sheet never undoes what the referee changed a moment ago. */
export function changedField(event: Event | null, values: Record<string, unknown>): object {
  // Foundry's image picker submits the form itself, which has no name.
  const name = (event?.target instanceof Element && event.target.getAttribute("name")) || "img";
  const value = values[name];
  if (value === undefined) return {};
  // A group of checkboxes has a null for each that is off.
  return foundry.utils.expandObject({ [name]: Array.isArray(value) ? value.filter(Boolean) : value });
}

/** Not at once: a redraw in the middle of a Tab would leave the focus nowhere. */
export function redrawSoon(sheet: { render(): unknown }): void {
  setTimeout(() => sheet.render());
}

type Parts = Record<string, HTMLElement>;

/** Redrawing a part would lose a half-typed value or a half-made click in it, so that part waits for the user. */
export function replaceIdleParts(
  sheet: { render(): unknown },
  parts: Parts,
  content: HTMLElement,
  replace: (parts: Parts) => void,
): void {
  const focused = (): HTMLElement | null => content.querySelector(":focus");
  const before = focused();
  const pressed = content.querySelector<HTMLElement>(":is(button, input, select):active");
  const inUse = pressed ?? (before && isHalfTyped(before) ? before : null);
  // A select stays in use for as long as its list is open.
  for (const done of pressed?.matches(":not(select)") ? ["click", "pointerleave"] : ["change", "blur"]) {
    inUse?.addEventListener(done, () => redrawSoon(sheet), { once: true });
  }
  const busy = inUse?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
  replace(Object.fromEntries(Object.entries(parts).filter(([id]) => id !== busy)));

  // Foundry restores the focus but not the selection that Tab made, so the next digit would join the old value.
  const after = focused();
  if (after !== before && after instanceof HTMLInputElement) after.select();
}

function isHalfTyped(control: HTMLElement): boolean {
  if (!(control instanceof HTMLInputElement)) return control.isContentEditable;
  return control.type !== "checkbox" && control.value !== control.defaultValue;
}

/** Rich text, which Foundry's server has sanitised because the manifest lists it under `htmlFields`. */
export async function proseView(document: Actor | Item, field: string, value: string): Promise<object> {
  const editor = foundry.applications.ux.TextEditor.implementation;
  const html = await editor.enrichHTML(value, { secrets: document.isOwner, relativeTo: document });
  return { field, value, html: new Handlebars.SafeString(html) };
}
