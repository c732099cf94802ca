import { fitsTuning, TUNING_KEYS, TUNING_TABLE, type TuningKey } from "../../rules/tuning";
import { PACKAGE_ID } from "../package";
import { currentTuning } from "../settings";
import type { Fields } from "../ui/memory";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";

interface Row {
  readonly key: TuningKey;
  readonly value: number;
  readonly initial: number;
  readonly invalid: boolean;
}

export class TuningWindow extends WidgetWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-tuning"],
    window: { title: "STAREDOWN.Tuning.name" },
    position: { width: 460 },
  };

  protected widget(): Widget {
    let outcome: "saved" | "restored" | "refused" | undefined;
    const store = async (rows: readonly Row[], fields: Fields): Promise<void> => {
      // Only edits are kept, so that the rest follow the defaults of a later version.
      const edits = rows.filter(({ value, initial }) => value !== initial).map(({ key, value }) => [key, value]);
      await game.settings.set(PACKAGE_ID, "tuning", Object.fromEntries(edits));
      for (const key of TUNING_KEYS) delete fields[key];
    };
    return {
      key: this.id,
      template: "settings/tuning",
      view(fields) {
        const rows = rowsOf(fields);
        const stillTrue =
          outcome === "refused" ? rows.some(({ invalid }) => invalid) : Object.keys(fields).length === 0;
        if (!stillTrue) outcome = undefined;
        return { rows, outcome };
      },
      actions: {
        async save(_target, fields) {
          const rows = rowsOf(fields);
          const valid = !rows.some(({ invalid }) => invalid);
          if (valid) await store(rows, fields);
          outcome = valid ? "saved" : "refused";
        },
        async reset(_target, fields) {
          await store([], fields);
          outcome = "restored";
        },
      },
    };
  }
}

function rowsOf(fields: Fields): Row[] {
  const tuning = currentTuning();
  return TUNING_KEYS.map((key) => {
    const value = parseFloat(String(fields[key] ?? tuning[key]));
    return { ...TUNING_TABLE[key], key, value, invalid: !fitsTuning(key, value) };
  });
}
