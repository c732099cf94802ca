import { expect, test } from "vitest";
import { moduleOf } from "../../tools/build/templates";

test("a template imports the partials that it includes, but not its own inline ones", () => {
  const code = moduleOf(`{{#*inline "row"}}{{> "ui/button"}}{{/inline}}{{> row}}`);
  expect([...code.matchAll(/from ".*?(\w+\.hbs)"/g)].map(([, file]) => file)).toEqual(["button.hbs"]);
});

test("a template that calls a helper which we do not give it does not build", () => {
  expect(() => moduleOf("{{numberFormat 1}}")).toThrow(/unknown helper numberFormat/);
});
