import { PACKAGE_ID, packagePath } from "./package";

/** "sheets/item" is templates/sheets/item.hbs in whichever package is running. */
export function templatePath(name: string): string {
  return packagePath(`templates/${name}.hbs`);
}

export function renderTemplate(name: string, view: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}

/** A template cannot know its package's path, so "sheets/prose" is included as {{> "staredown.sheets/prose"}}. */
export async function loadPartials(...names: string[]): Promise<void> {
  const paths = names.map((name) => [`${PACKAGE_ID}.${name}`, templatePath(name)]);
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
}
