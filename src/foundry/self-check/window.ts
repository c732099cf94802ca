import { failures } from "../base/guard";
import { t } from "../base/i18n";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { runChecks } from "./checks";
import template from "../../../templates/self-check/report.hbs";

/** It has no outcome while the checks are running. */
interface SelfCheckView extends Partial<Outcome> {
  readonly copied: boolean;
}

export class SelfCheckWindow extends WidgetWindow<SelfCheckView> {
  static override DEFAULT_OPTIONS = {
    window: { title: "STAREDOWN.SelfCheck.name" },
  };

  protected widget(): Widget<SelfCheckView> {
    let outcome: Outcome | undefined;
    let copied = false;
    const run = async (): Promise<void> => {
      outcome = undefined;
      copied = false;
      this.redraw?.();
      outcome = outcomeOf(await runChecks());
      this.redraw?.();
    };
    void run();
    return {
      key: "selfCheck",
      template,
      view: () => ({ ...outcome, copied }),
      actions: {
        run,
        async copy() {
          await game.clipboard.copyPlainText(outcome?.report ?? "");
          copied = true;
        },
      },
    };
  }
}

interface Outcome {
  readonly summary: string;
  readonly lines: readonly { result: string; check: string; advice: string; failed: boolean }[];
  readonly report: string;
}

function outcomeOf(verdicts: Record<string, boolean | null>): Outcome {
  const wordFor = (verdict: boolean | null): string => (verdict ? "passed" : verdict === null ? "notRun" : "failed");
  const broken = failures().map(({ part, error }) => ({
    result: t("SelfCheck.failed"),
    check: t("SelfCheck.brokenPart", { part: t(`Guard.part.${part}`) }),
    advice: error,
    failed: true,
  }));
  const words = [...Object.values(verdicts), broken.length === 0].map(wordFor);
  const summary = t(`SelfCheck.summary.${["failed", "notRun"].find((word) => words.includes(word)) ?? "passed"}`);
  const checked = Object.entries(verdicts).map(([name, verdict]) => ({
    result: t(`SelfCheck.${wordFor(verdict)}`),
    check: t(`SelfCheck.${name}.name`),
    advice: verdict ? "" : t(`SelfCheck.${name}.${wordFor(verdict)}`),
    failed: verdict === false,
  }));
  const lines = [...checked, ...broken];
  const packages = [game.system, ...game.modules.filter(({ active }) => active)];
  const setting = t("SelfCheck.setting", {
    foundry: game.version,
    packages: packages.map(({ id, version }) => `${id} ${version}`).join(", "),
    browser: `${location.protocol} ${navigator.userAgent}`,
  });
  const listed = lines.map(({ result, check, advice }) => `- ${result}: ${check} ${advice}`.trim());
  return { summary, lines, report: [summary, ...listed, setting].join("\n") };
}
