import { recordOf } from "../../rules/lists";
import { DEFAULT_TUNING, type Tuning, TUNING_KEYS, TUNING_TABLE, type TuningKey } from "../../rules/tuning";
import { wholeField, type WholeField } from "../data/fields";
import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";
import { currentTuning } from "../base/settings";
import type { Fields } from "../ui/memory";
import { type BoxReading, readBox } from "../ui/number-box";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import template from "../../../templates/settings/tuning.hbs";

interface Row {
  readonly key: TuningKey;
  /** Foundry draws the label, the hint and the box from it. */
  readonly field: WholeField;
  readonly value: number;
  /** Why what has been typed cannot be saved, or blank. */
  readonly why: string;
  readonly invalid: boolean;
}

interface TuningView {
  readonly rootId: string;
  readonly rows: readonly Row[];
  readonly outcome: "saved" | "restored" | "refused" | undefined;
}

export class TuningWindow extends WidgetWindow<TuningView> {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-tuning"],
    window: { title: "STAREDOWN.Tuning.name" },
    position: { width: 460 },
  };

  protected widget(): Widget<TuningView> {
    const rootId = this.id;
    let last: TuningView["outcome"];
    return {
      key: rootId,
      template,
      view(fields) {
        const rows = rowsOf(fields);
        const stillTrue = last === "refused" ? rows.some(({ invalid }) => invalid) : Object.keys(fields).length === 0;
        if (!stillTrue) last = undefined;
        return { rootId, rows, outcome: last };
      },
      actions: {
        async save(_target, fields) {
          const tuning = typedTuning(fields);
          if (tuning) await store(tuning, fields);
          last = tuning ? "saved" : "refused";
        },
        async reset(_target, fields) {
          await store(DEFAULT_TUNING, fields);
          last = "restored";
        },
      },
    };
  }
}

function rowsOf(fields: Fields): Row[] {
  const tuning = currentTuning();
  return TUNING_KEYS.map((key) => {
    const { initial, min, max } = TUNING_TABLE[key];
    const words = { label: t(`Tuning.key.${key}`), hint: t("Tuning.range", { initial, min, max }) };
    const reading = read(key, fields);
    const why = reading.ok ? "" : reading.why;
    return { key, field: wholeField(initial, min, max, words), value: tuning[key], why, invalid: !reading.ok };
  });
}

function read(key: TuningKey, fields: Fields): BoxReading {
  const text = fields[key] ?? String(currentTuning()[key]);
  return readBox(text, { ...TUNING_TABLE[key], label: t(`Tuning.key.${key}`) });
}

/** Null while any box is wrong. */
function typedTuning(fields: Fields): Tuning | null {
  const tuning = recordOf(TUNING_KEYS, (key) => DEFAULT_TUNING[key]);
  for (const key of TUNING_KEYS) {
    const reading = read(key, fields);
    if (!reading.ok) return null;
    tuning[key] = reading.value;
  }
  return tuning;
}

/** Only edits are kept, so that the rest follow the defaults of a later version. */
async function store(tuning: Tuning, fields: Fields): Promise<void> {
  const edited = TUNING_KEYS.filter((key) => tuning[key] !== DEFAULT_TUNING[key]);
  await game.settings.set(
    PACKAGE_ID,
    "tuning",
    recordOf(edited, (key) => tuning[key]),
  );
  for (const key of TUNING_KEYS) delete fields[key];
}
