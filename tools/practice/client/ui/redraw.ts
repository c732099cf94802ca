import { asData } from "../../common/objects";
import { Hooks } from "../hooks";

/** Calls back whenever a document of one of these kinds is written, unless the write says `render: false`. */
export function onChange(documentNames: string[], redraw: () => unknown): void {
  for (const name of documentNames) {
    for (const action of ["create", "update", "delete"]) {
      // The options come just before the user's id.
      Hooks.on(`${action}${name}`, (...args: unknown[]) => void (asData(args.at(-2)).render !== false && redraw()));
    }
  }
}
