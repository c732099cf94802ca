import { unlessCutOff } from "../base/connection";
import { PACKAGE_ID, packagePath } from "../base/package";
import { templateHelpers } from "./template-helpers";

/** "sheets/item" is templates/sheets/item.hbs in whichever package is running. */
export function templatePath(name: string): string {
  return packagePath(`templates/${name}.hbs`);
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  const template = await getTemplate(name);
  return template(view, {
    helpers: templateHelpers(),
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}

/** A template cannot know its package's path, so "sheets/prose" is included as {{> "staredown.sheets/prose"}}. */
export async function loadPartials(...names: string[]): Promise<void> {
  await Promise.all(names.map(loadPartial));
}

async function loadPartial(name: string): Promise<void> {
  const id = `${PACKAGE_ID}.${name}`;
  if (id in Handlebars.partials) return;
  const template = await getTemplate(name);
  Handlebars.registerPartial(id, template);
  if (game.ready) compileNow(template);
}

const onTheWay = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** Foundry keeps a template once it has arrived. Until then, a log of fifty cards should not ask for it fifty times. */
function getTemplate(name: string): Promise<Handlebars.TemplateDelegate> {
  const request =
    onTheWay.get(name) ??
    unlessCutOff(foundry.applications.handlebars.getTemplate(templatePath(name))).finally(() => onTheWay.delete(name));
  onTheWay.set(name, request);
  return request;
}

/**
 * Handlebars compiles a template when it is first used. A window would then compile all its partials in one long task,
 * and the staged reveal that opens it would stutter. `_setup` compiles without drawing, and is not in the types.
 */
function compileNow(template: Handlebars.TemplateDelegate & { _setup?: (options: object) => void }): void {
  template._setup?.({});
}
