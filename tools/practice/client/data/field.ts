import { deepClone, type Data } from "../../common/objects";
import type { DataModel } from "./model";

export type Choices = readonly unknown[] | Data | (() => readonly unknown[] | Data);

export interface CleanOptions {
  /** Cleaning an update: what is missing stays missing. */
  partial?: boolean;
  /** The whole of the model's data, for fields that depend on another. */
  source?: Data;
}

export class DataModelValidationError extends Error {}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices: Choices | undefined;
  name = "";
  parent: DataField | undefined;

  constructor(readonly options: Data = {}) {
    const defaults = new.target._defaults;
    for (const key of Object.keys(defaults)) Reflect.set(this, key, key in options ? options[key] : defaults[key]);
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, gmOnly: false, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    const given = value === undefined ? this.getInitialValue(options.source) : value;
    return given === undefined || given === null ? given : this._cleanType(given, options);
  }

  /** Returns the failure, if there is one. */
  validate(value: unknown, source: Data = {}): DataModelValidationError | undefined {
    try {
      this.check(value, source);
      return undefined;
    } catch (error) {
      if (error instanceof DataModelValidationError) return error;
      return new DataModelValidationError(`${this.fieldPath}: ${error instanceof Error ? error.message : "invalid"}`);
    }
  }

  private check(value: unknown, source: Data): void {
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined && this.required) throw new Error("may not be undefined");
    if (value === null || value === undefined) return;
    // A subclass is not asked about a blank that the field allows.
    if (value !== "" || !Reflect.get(this, "blank")) this._validateType(value, source);
    const { validate } = this.options;
    if (typeof validate === "function" && Reflect.apply(validate, this, [value, { source }]) === false) {
      throw new Error(typeof this.options.validationError === "string" ? this.options.validationError : "is not valid");
    }
  }

  protected checkChoice(value: string | number): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return;
    if (!(Array.isArray(choices) ? choices.includes(value) : value in choices)) {
      throw new Error(`${value} is not a valid choice`);
    }
  }

  /** The live value for a stored one. A function becomes a getter. */
  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  protected _emptyValue(): unknown {
    return undefined;
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  protected _validateType(_value: unknown, _source: Data): void {
    // Any value will do for the base field.
  }
}
