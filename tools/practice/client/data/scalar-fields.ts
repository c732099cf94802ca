import type { Data } from "../../common/objects";
import { DataField } from "./field";

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    this.checkChoice(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  override clean(value: unknown, options = {}): unknown {
    const cleaned = super.clean(value, options);
    return cleaned === "" && !this.blank ? (this.nullable ? null : (this.getInitialValue() ?? "")) : cleaned;
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : undefined;
  }

  protected override _cleanType(value: unknown): string {
    return this.trim ? String(value).trim() : String(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value !== "") this.checkText(value);
  }

  protected checkText(text: string): void {
    this.checkChoice(text);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class NullableStringField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class FilePathField extends NullableStringField {
  protected override checkText(path: string): void {
    const { categories } = this.options;
    const imagesOnly = Array.isArray(categories) && categories.join() === "IMAGE";
    if (imagesOnly && !/^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(path)) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class ColorField extends NullableStringField {
  protected override checkText(colour: string): void {
    if (!/^#[\da-f]{6}$/i.test(colour)) throw new Error("must be a hexadecimal colour");
  }
}

export class DocumentIdField extends NullableStringField {
  protected override _cleanType(value: unknown): string {
    return String(typeof value === "object" ? Reflect.get(Object(value), "_id") : value);
  }

  protected override checkText(id: string): void {
    if (!/^[a-z\d]{16}$/i.test(id)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends NullableStringField {
  protected override checkText(uuid: string): void {
    const type = /(?:^|\.)([A-Z]\w+)\.[a-zA-Z\d]{16}$/.exec(uuid)?.[1];
    if (!type || (this.options.type && this.options.type !== type)) throw new Error("must be a valid UUID");
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }

  protected override _cleanType(value: unknown): string {
    return typeof value === "string" && isJson(value) ? value : JSON.stringify(value);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return JSON.stringify(value);
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
