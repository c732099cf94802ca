import { records } from "../session";

/** Everyone is watching for a lock-in, so its tick is shown as the record arrives, ahead of the next drawing. */
export function showTicks(combat: string): void {
  const { staredowns } = records().encounterOrEmpty(combat);
  for (const { dataset, parentElement, content } of document.querySelectorAll("template")) {
    if (staredowns.some(({ phase, locked }) => phase.id === dataset.key && locked[dataset.who ?? ""]))
      parentElement?.replaceChildren(content);
  }
}
