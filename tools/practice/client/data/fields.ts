export { DataField } from "./field";
export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./nested-fields";
export {
  BooleanField,
  ColorField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  StringField,
} from "./scalar-fields";
