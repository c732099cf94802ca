import { t } from "../base/i18n";
import { inWindowOf } from "../base/version";
import { guardGestures } from "./gestures";

/**
 * Asks a question in plain text. "No" is the default, and the second half of a double click answers nothing.
 * After a click it is modal, or that second half would raise the clicked window over the question.
 */
export function confirm(question: string, clicked?: Element): Promise<boolean> {
  return new Promise((resolve, reject) => {
    // DialogV2.confirm cannot be told which browser window to open in.
    const dialog = new foundry.applications.api.DialogV2({
      window: { title: "STAREDOWN.title" },
      position: { width: 400 },
      modal: clicked !== undefined,
      content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
      buttons: [
        { action: "yes", label: t("Ui.yes"), icon: "fa-solid fa-check" },
        { action: "no", label: t("Ui.no"), icon: "fa-solid fa-xmark", default: true },
      ],
      submit: async (answer: unknown) => resolve(answer === "yes"),
    });
    dialog.addEventListener("render", () => guardGestures(dialog.element));
    dialog.addEventListener("close", () => resolve(false));
    dialog
      .render({ force: true, ...(clicked && inWindowOf(clicked)) })
      .then(() => clicked && bringTo(clicked.ownerDocument, dialog.element))
      .catch(reject);
  });
}

/** PopOut! moves a window into a browser window of its own, of which Foundry knows nothing. */
function bringTo(page: Document, dialog: HTMLElement): void {
  if (dialog.ownerDocument === page || !(dialog instanceof HTMLDialogElement)) return;
  dialog.removeAttribute("open");
  page.body.append(dialog);
  Object.assign(dialog.style, { inset: "0", margin: "auto", height: "fit-content", maxWidth: "100%" });
  dialog.showModal();
}
