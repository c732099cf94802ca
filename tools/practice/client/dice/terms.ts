import { asData, asList, asText, type Data } from "../../common/objects";
import { CONFIG } from "../config";
import { notModelled } from "../namespace";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

export abstract class RollTerm {
  readonly options: Data;
  _evaluated = false;

  constructor({ options }: Data) {
    this.options = { ...asData(options) };
  }

  /** The term as it is written, without its flavour. */
  abstract get expression(): string;
  abstract get total(): number | string | undefined;
  protected abstract get fields(): Data;

  get flavor(): string {
    return asText(this.options.flavor);
  }
  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  get dice(): Die[] {
    return [];
  }

  evaluate(_options: EvaluateOptions = {}): this {
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...this.fields };
  }
}

export class NumericTerm extends RollTerm {
  readonly number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }
  get total(): number {
    return this.number;
  }
  protected get fields(): Data {
    return { number: this.number };
  }
}

export class OperatorTerm extends RollTerm {
  readonly operator: string;

  constructor(data: Data) {
    super(data);
    this.operator = asText(data.operator);
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }
  get total(): string {
    return this.expression;
  }
  protected get fields(): Data {
    return { operator: this.operator };
  }
}

export class DiceTerm extends RollTerm {
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];
  readonly results: { result: number; active: boolean; discarded?: boolean }[];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = Array.isArray(data.modifiers) ? data.modifiers.map(String) : [];
    this.results = asList(data.results).map((r) => ({ ...r, result: Number(r.result), active: r.active === true }));
    this._evaluated = this.results.length > 0;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }
  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }
  override get dice(): Die[] {
    return [this];
  }
  protected get fields(): Data {
    return { number: this.number, faces: this.faces, modifiers: this.modifiers, results: this.results };
  }

  override evaluate({ minimize, maximize }: EvaluateOptions = {}): this {
    if (this.number > 999) throw new Error("A dice term may not have more than 999 dice.");
    while (this.results.length < this.number) {
      const face = minimize ? 1 : maximize ? this.faces : Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
      this.results.push({ result: face, active: true });
    }
    for (const modifier of this.modifiers) this.keep(modifier);
    return super.evaluate();
  }

  private keep(modifier: string): void {
    const [, end, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? notModelled(`the dice modifier "${modifier}"`);
    const ranked = this.results.toSorted((a, b) => (end === "l" ? a.result - b.result : b.result - a.result));
    for (const result of ranked.slice(Number(count || 1))) Object.assign(result, { active: false, discarded: true });
  }
}

/** The only kind of dice that is modelled. A system may tell the two classes apart by name. */
export class Die extends DiceTerm {}
