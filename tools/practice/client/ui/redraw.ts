import { Hooks } from "../hooks";

/** Calls back whenever a document of one of these kinds is created, updated or deleted. */
export function onChange(documentNames: string[], redraw: () => unknown): void {
  for (const name of documentNames) {
    for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${name}`, () => void redraw());
  }
}
