import { asData, asList, asText, getProperty, type Data } from "../../common/objects";
import { CONFIG, documentConfig } from "../config";
import type { Document } from "../documents/document";
import { game } from "../game";
import { escapeHTML } from "../utils";
import { formulaOf, parseFormula, termFromData, totalOf } from "./formula";
import { OperatorTerm, type Die, type EvaluateOptions, type RollTerm } from "./terms";

export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(
    formula = "",
    readonly data: object = {},
    readonly options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = getProperty(data, path);
      return value === undefined || value === null ? (missing ?? reference) : String(value).trim();
    });
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static safeEval(expression: string): number {
    const total = totalOf(parseFormula(expression));
    if (!Number.isFinite(total)) throw new Error(`"${expression}" does not give a number.`);
    return total;
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const values = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = values.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < values.length) throw new Error("Either all terms or none must be evaluated.");
    const roll = Object.assign(new this("", {}, options), { terms });
    return evaluated > 0 ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }

  static fromData(data: Data): Roll {
    // dnd5e leaves the plain class out of the list, and still posts plain rolls.
    const Class = [this, ...CONFIG.Dice.rolls].find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`The roll class ${asText(data.class)} is not in CONFIG.Dice.rolls.`);
    const roll = new Class(asText(data.formula), {}, asData(data.options));
    roll.terms = asList(data.terms).map(termFromData);
    return data.evaluated === false ? roll : Object.assign(roll, { _evaluated: true, _total: Number(data.total) });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get formula(): string {
    return formulaOf(this.terms);
  }
  get total(): number | undefined {
    return this._total;
  }
  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }
  get dice(): Die[] {
    return this.terms.flatMap((term) => term.dice);
  }
  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  private resolve(options: EvaluateOptions): this {
    if (this._evaluated) throw new Error("This roll has already been evaluated and is immutable.");
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._total = totalOf(this.terms);
    if (!Number.isFinite(this._total)) throw new Error(`"${this.formula}" does not give a number.`);
    this._evaluated = true;
    return this;
  }

  evaluate(options: EvaluateOptions = {}): Promise<this> {
    return Promise.resolve(options).then((given) => this.resolve(given));
  }

  roll(options: EvaluateOptions = {}): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync({ strict = true, ...options }: EvaluateOptions & { strict?: boolean } = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.resolve(options);
    if (strict) throw new Error("This roll has terms that cannot be evaluated synchronously.");
    for (const die of this.dice) die._evaluated = true;
    return this.resolve(options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    const result = `<div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4>`;
    return `<div class="dice-roll"><div class="dice-result">${result}</div></div>`;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<Document | Data | undefined> {
    if (!this._evaluated) await this.evaluate();
    const message = { author: game.userId, content: String(this.total), ...data, rolls: [this] };
    const mode = game.release.generation >= 14 ? "messageMode" : "rollMode";
    const { documentClass } = documentConfig("ChatMessage");
    if (!create) return new documentClass(message).toObject();
    return documentClass.create(message, { ...options, [mode]: options[mode] ?? game.settings.get("core", mode) });
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
