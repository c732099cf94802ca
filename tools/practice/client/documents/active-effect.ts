import { asData, asList, asText, getProperty, setProperty, type Data } from "../../common/objects";
import { CONFIG } from "../config";
import { image, requiredName, text, tracked, typed } from "../data/document-fields";
import { ArrayField, BooleanField, HTMLField, ObjectField, SetField, StringField } from "../data/fields";
import { DataModel, type Schema } from "../data/model";
import { game } from "../game";
import { Document } from "./document";

/** The name that v14 gives to each numeric mode of v13. */
export const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const ARITHMETIC: Record<string, ((current: number, amount: number) => number) | undefined> = {
  add: (current, amount) => current + amount,
  subtract: (current, amount) => current - amount,
  multiply: (current, amount) => current * amount,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, amount) => amount,
};

export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

function changedValue(current: unknown, { type, value }: Change): unknown {
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(value) || 0) ?? current;
  if (current instanceof Set)
    return type === "add" ? current.add(value) : type === "override" ? new Set([value]) : current;
  if (typeof current === "boolean") return type === "custom" ? current : String(value) === "true";
  if (type === "add" && typeof current === "string") return current + String(value);
  return type === "override" || (type === "add" && (current === undefined || current === null)) ? value : current;
}

export function applyChange(actor: Document, change: Change): unknown {
  const value = changedValue(getProperty(actor, change.key), change);
  const field = actor.system instanceof DataModel && actor.system.schema.getField(change.key.replace(/^system\./, ""));
  const cleaned = field && typeof value !== "object" ? field.clean(value) : value;
  setProperty(actor, change.key, cleaned);
  return cleaned;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...tracked(),
      ...typed("ActiveEffect", "base"),
      ...(game.release.generation < 14 && { changes: new ArrayField(new ObjectField()) }),
      name: requiredName(),
      img: image(null),
      description: new HTMLField(),
      disabled: new BooleanField(),
      duration: new ObjectField(),
      origin: new StringField({ nullable: true, initial: null }),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(text()),
    };
  }

  static override migrateData(source: Data): Data {
    if (game.release.generation < 14 || !source.changes) return source;
    const changes = asList(source.changes).map(({ mode = 2, ...change }) => ({ type: MODES[Number(mode)], ...change }));
    return { ...source, system: { ...asData(source.system), changes } };
  }

  static fromStatusEffect(statusId: string): Promise<Document> {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`Invalid status ID "${statusId}".`));
    return Promise.resolve(
      new this.implementation({ ...status, name: game.i18n.localize(status.name), statuses: [statusId] }),
    );
  }

  get isSuppressed(): boolean {
    return getProperty(this.system, "isSuppressed") === true;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary(): boolean {
    return this.statuses.size > 0;
  }

  /** The changes of either generation, in one shape. */
  get pendingChanges(): Change[] {
    const modern = game.release.generation >= 14;
    return asList(getProperty(this, modern ? "system.changes" : "changes")).map((change) => {
      const type = modern ? asText(change.type) || "add" : (MODES[Number(change.mode ?? 2)] ?? "custom");
      const priority = Number(change.priority ?? MODES.indexOf(type === "subtract" ? "add" : type) * 10);
      const phase = (modern && asText(change.phase)) || "initial";
      return { key: asText(change.key), value: change.value, type, priority, phase };
    });
  }
}
