import { HELPERS } from "./template-helpers";

/** What importing an .hbs file gives: a function from a view model to HTML. */
export type Template = (view: object) => string;

/** A copy of Foundry's Handlebars that no other package can reach. */
const ours = Handlebars.create();
ours.registerHelper(HELPERS);

/** The build turns each .hbs file into a call of this. */
export function template(compiled: TemplateSpecification): Template {
  return ours.template(compiled);
}
