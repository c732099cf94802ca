import { closestTo } from "../ui/gestures";

/** What the actor and item sheets have in common. */
export const SHEET_OPTIONS = {
  window: { resizable: true },
  form: { submitOnChange: true },
  actions: {
    // Foundry's own editImage action needs an <img>, which the keyboard cannot press.
    choosePortrait: (_event: Event, button: HTMLElement): void => button.querySelector("img")?.click(),
  },
};

/**
 * Each box is saved by itself, so that a sheet never undoes what the referee changed a moment ago.
 * That leaves the picture, for which Foundry's picker submits the whole form.
 */
export function submittedPicture({ img }: Record<string, unknown>): { img?: string } {
  return typeof img === "string" ? { img } : {};
}

/** The Reveal button on a secret in rich text reports a change of the form, which Foundry's own handler saves. */
export function revealsSecret(event: Event): boolean {
  return closestTo(event, "secret-block") !== null;
}

export interface ProseView {
  readonly field: "biography" | "description";
  readonly value: string;
  readonly html: Handlebars.SafeString;
}

/** Rich text, which Foundry's server has sanitised because the manifest lists it under `htmlFields`. */
export async function proseView(document: Actor | Item, field: ProseView["field"], value: string): Promise<ProseView> {
  const editor = foundry.applications.ux.TextEditor.implementation;
  const html = await editor.enrichHTML(value, { secrets: document.isOwner, relativeTo: document });
  return { field, value, html: new Handlebars.SafeString(html) };
}
