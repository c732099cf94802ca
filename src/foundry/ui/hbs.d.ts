declare module "*.hbs" {
  const template: import("./templates").Template;
  export default template;
}
