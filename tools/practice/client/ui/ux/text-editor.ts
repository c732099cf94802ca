import { asData, type Data } from "../../../common/objects";
import { Macro } from "../../documents/macro";
import { fromUuidSync } from "../../utils";
import { escapeHTML, h, parseHTML } from "../dom";

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Hides secret blocks and turns `@UUID[…]{…}` into links. It does not clean the markup. */
  static enrichHTML(content: string | null | undefined, { secrets = false } = {}): Promise<string> {
    const linked = (content ?? "").replace(
      /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g,
      (_match, uuid: string, label: string | undefined) =>
        `<a class="content-link" href="#" data-link data-uuid="${escapeHTML(uuid)}">${label ?? uuid}</a>`,
    );
    const fragment = parseHTML(linked);
    if (!secrets) for (const secret of fragment.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    return Promise.resolve(h("div", {}, fragment).innerHTML);
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  }
}

/** A click on a link to a macro runs it. Links to other documents lead nowhere on this table. */
export function followLinks(): void {
  document.body.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[data-link]") : null;
    if (!link) return;
    event.preventDefault();
    const linked = fromUuidSync(link.getAttribute("data-uuid") ?? "");
    if (linked instanceof Macro) void linked.execute();
  });
}
