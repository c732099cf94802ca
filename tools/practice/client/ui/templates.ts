import Handlebars from "handlebars";
import { CORE_TEMPLATES } from "./core-templates";

const cache = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  let source = CORE_TEMPLATES[path];
  if (source === undefined) {
    const response = await fetch(`/${path.replace(/^\//, "")}`);
    if (!response.ok) throw new Error(`The template ${path} was not found.`);
    source = await response.text();
  }
  return Handlebars.compile(source, { preventIndent: true });
}

export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const pending = cache.get(path) ?? compile(path);
  cache.set(path, pending);
  // Foundry caches "the retrieved result", so a request that failed is made again.
  pending.catch(() => cache.delete(path));
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
