import { asData, bareKey, deepClone, isPlain, type Data } from "../../common/objects";
import { DataField, type CleanOptions } from "./field";
import type { DataModel } from "./model";

/** Plain data from either plain data or a model. */
export function sourceOf(value: unknown): Data {
  const toObject: unknown = Reflect.get(Object(value), "toObject");
  return asData(typeof toObject === "function" ? Reflect.apply(toObject, value, []) : value);
}

/** Sets the live value of a field. A function becomes a getter. */
export function defineField(holder: object, name: string, value: unknown): void {
  const access = typeof value === "function" ? { get: (): unknown => value() } : { value, writable: true };
  Object.defineProperty(holder, name, { ...access, configurable: true, enumerable: true });
}

function assertValid(field: DataField, value: unknown, source: Data): void {
  const failure = field.validate(value, source);
  if (failure) throw failure;
}

/** Cleans one entry of an object, whose key may carry a deletion or replacement mark. */
function cleanEntry(field: DataField, key: string, value: unknown, options: CleanOptions): unknown {
  if (key.startsWith("-=")) return null;
  return field.clean(value, key.startsWith("==") ? { ...options, partial: false } : options);
}

const mapValues = (object: unknown, transform: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(asData(object)).map(([key, value]) => [key, transform(value, key)]));

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cleanType(value: unknown, _options: CleanOptions): unknown {
    return deepClone(sourceOf(value));
  }

  protected override _validateType(value: unknown, _source: Data): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options: Data = {},
  ) {
    super(options);
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }

  keys = (): string[] => Object.keys(this.fields);
  values = (): DataField[] => Object.values(this.fields);
  entries = (): [string, DataField][] => Object.entries(this.fields);
  has = (name: string): boolean => Object.hasOwn(this.fields, name);
  get = (name: string): DataField | undefined => (this.has(name) ? this.fields[name] : undefined);

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.get(name);
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = sourceOf(value);
    const cleaned: Data = {};
    for (const key of options.partial ? Object.keys(data) : this.keys()) {
      const field = this.get(bareKey(key));
      if (!field || (options.partial && data[key] === undefined)) continue;
      const entry = cleanEntry(field, key, data[key], { source: data, ...options });
      if (entry !== undefined) cleaned[key] = entry;
    }
    return cleaned;
  }

  protected override _validateType(value: unknown, source: Data): void {
    for (const [name, field] of this.entries()) assertValid(field, asData(value)[name], source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!value) return value;
    const live: Data = {};
    for (const [name, field] of this.entries()) {
      const inner = field.initialize(asData(value)[name], model);
      if (typeof inner === "function") defineField(live, name, inner);
      else live[name] = inner;
    }
    return live;
  }

  override toObject(value: unknown): unknown {
    return value && mapValues(this.fields, (_, name) => this.fields[name]?.toObject(Reflect.get(Object(value), name)));
  }
}

export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options: Data = {},
  ) {
    super(options);
    Object.assign(element, { name: "element", parent: this });
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const { validateKey } = this.options;
    const allowed = ([key]: [string, unknown]): boolean =>
      typeof validateKey !== "function" || Reflect.apply(validateKey, this, [bareKey(key)]) !== false;
    const kept = Object.fromEntries(Object.entries(sourceOf(value)).filter(allowed));
    return mapValues(kept, (entry, key) => cleanEntry(this.element, key, entry, options));
  }

  protected override _validateType(value: unknown, source: Data): void {
    for (const entry of Object.values(asData(value))) assertValid(this.element, entry, source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model));
  }
}

/** A form submits a list as an object with numbers for keys. */
export function toArray(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return Array.from<unknown>(value);
  if (!isPlain(value)) return [value];
  const list: unknown[] = [];
  for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
  return Array.from(list);
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;

  constructor(
    readonly element: DataField,
    options: Data = {},
  ) {
    super(options);
    Object.assign(element, { name: "element", parent: this });
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown[] {
    return toArray(value).map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  protected override _validateType(value: unknown, source: Data): void {
    const list = toArray(value);
    if (list.length < this.min || list.length > this.max) throw new Error("has the wrong number of entries");
    for (const entry of list) assertValid(this.element, entry, source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return value && toArray(value).map((entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return value && toArray(value).map((entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value && new Set(toArray(super.initialize(value, model)));
  }
}
