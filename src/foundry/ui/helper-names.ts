/** The build refuses a template that calls any helper but these and Handlebars' own. */
export const HELPER_NAMES = [
  ...(["localize", "selectOptions", "formGroup", "formInput", "inSentences", "gap"] as const),
  ...(["eq", "gt", "not", "and", "or", "ifThen", "concat", "object", "checked"] as const),
];
