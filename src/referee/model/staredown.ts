// Two files, so that what every browser loads can ask the questions without loading the schemas.
export * from "./staredown-questions";
export * from "./staredown-record";
