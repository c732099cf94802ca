import { createHash } from "node:crypto";
import { PACKAGE_ID, packagePath, type Kind } from "../paths";

export interface DocumentData {
  readonly _id: string;
  readonly name: string;
  readonly [field: string]: unknown;
}

/** The same key always gives the same id, so links to compendium entries survive a new release. */
export function idOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 16);
}

export function subType(kind: Kind, type: string): string {
  return kind === "module" ? `${PACKAGE_ID}.${type}` : type;
}

export function iconPath(kind: Kind, icon: string): string {
  return `${packagePath(kind)}/icons/${icon}.svg`;
}

export function lookUp<T>(sources: Readonly<Record<string, T>>, key: string): T {
  const source = sources[key];
  if (!source) throw new Error(`"${key}" is none of: ${Object.keys(sources).join(", ")}.`);
  return source;
}

export function paragraph(text: string): string {
  return `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`;
}
