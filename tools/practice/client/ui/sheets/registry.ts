import { asText, getProperty } from "../../../common/objects";
import type { Document } from "../../documents/document";
import { JournalEntry } from "../../documents/journal";
import { leniency } from "../../namespace";
import type { Options } from "../api/options";
import { cleanHTML, h, parseHTML } from "../dom";
import { createFormGroup, createTextInput } from "../inputs";
import { TextEditor } from "../ux/text-editor";
import { DocumentSheetV2 } from "./document-sheet";

/** What a document opens with when no package has registered a sheet for it. */
class BaseSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    position: { width: 400 },
    window: { contentClasses: ["standard-form"] },
    form: { submitOnChange: true },
  };

  override _renderHTML(): Promise<HTMLElement> {
    const input = createTextInput({ name: "name", value: getProperty(this.document, "name") });
    return Promise.resolve(createFormGroup({ label: "Name", input, rootId: this.id }));
  }
}

class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    classes: ["journal-sheet"],
    viewPermission: 2,
    position: { width: 680, height: 640 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const pages = this.document instanceof JournalEntry ? this.document.pages.contents : [];
    const order = (page: Document): number => Number(getProperty(page, "sort") ?? 0);
    const body = h("div", { tabindex: 0 });
    for (const page of pages.sort((a, b) => order(a) - order(b))) {
      const text = cleanHTML(asText(getProperty(page, "text.content")));
      const html = await TextEditor.enrichHTML(text, { secrets: this.document.isOwner });
      const title = h("h2", {}, asText(getProperty(page, "name")));
      body.append(h("article", { class: "journal-page" }, title, parseHTML(html)));
    }
    return body;
  }
}

interface Registration {
  documentName: string;
  sheet: typeof DocumentSheetV2;
  types?: string[];
  makeDefault?: boolean;
}

let registered: Registration[] = [{ documentName: "JournalEntry", sheet: JournalEntrySheet }];
const sheets = new WeakMap<Document, DocumentSheetV2>();

export class DocumentSheetConfig {
  static registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheet: typeof DocumentSheetV2,
    { types, makeDefault }: Partial<Registration> = {},
  ): void {
    // A third party's sheets need far more of Foundry than the table has.
    if (leniency.appliesToCaller()) return;
    if (!(sheet.prototype instanceof DocumentSheetV2)) throw new Error("A sheet must extend DocumentSheetV2.");
    registered.push({ documentName, sheet, types, makeDefault });
  }

  static unregisterSheet(_documentClass: unknown, _scope: string, sheet: unknown): void {
    registered = registered.filter((entry) => entry.sheet !== sheet);
  }
}

export function sheetOf(document: Document): DocumentSheetV2 {
  const type = asText(getProperty(document, "type"));
  const fitting = registered.filter(
    ({ documentName, types }) => documentName === document.documentName && (types?.includes(type) ?? true),
  );
  const Sheet = (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet ?? BaseSheet;
  const sheet = sheets.get(document) ?? new Sheet({ document });
  sheets.set(document, sheet);
  return sheet;
}

export async function openSheet(document: Document | null | undefined): Promise<void> {
  if (document) await sheetOf(document).render({ force: true });
}
