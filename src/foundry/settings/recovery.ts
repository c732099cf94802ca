import type { Keyring } from "../../referee/secrets/keyring";
import { listedKeyNames, noteCodeSaved } from "../ports/key-names";
import { readablePrepared } from "../ports/prepared";
import { latestRecords, tab } from "../session/session";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import template from "../../../templates/settings/recovery.hbs";

type Outcome = "copied" | "accepted" | "rejected" | "foreign" | "outdated";

interface RecoveryView {
  readonly code: string | null;
  readonly outcome: Outcome | undefined;
  readonly isBad: boolean;
  readonly lacksKey: boolean;
}

export class RecoveryWindow extends WidgetWindow<RecoveryView> {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-recovery"],
    window: { title: "STAREDOWN.Recovery.name" },
    position: { width: 460 },
  };

  protected widget(): Widget<RecoveryView> {
    const keyring = tab().referee?.keyring;
    let outcome: Outcome | undefined;
    return {
      key: this.id,
      template,
      view() {
        const lacksKey = !keyring || lacksKeys(keyring);
        const isBad = outcome !== undefined && outcome !== "copied" && outcome !== "accepted";
        return { code: lacksKey ? null : keyring.recoveryCode(), outcome, isBad, lacksKey };
      },
      actions: {
        async copy() {
          await game.clipboard.copyPlainText(keyring?.recoveryCode() ?? "");
          outcome = "copied";
          await noteCodeSaved(keyring?.names() ?? []);
        },
        recover(_target, fields) {
          if (keyring) outcome = recover(keyring, String(fields.code));
          if (outcome === "accepted") delete fields.code;
        },
      },
    };
  }
}

function lacksKeyInUse(keyring: Keyring): boolean {
  const inUse = [...latestRecords().keyNames(), ...readablePrepared().map(({ seal }) => seal.key)];
  return inUse.some((name) => !keyring.names().includes(name));
}

/** Such a browser's own code would open nothing, and must not be saved over the one that does. */
function lacksKeys(keyring: Keyring): boolean {
  return lacksKeyInUse(keyring) || (keyring.all().length === 0 && listedKeyNames().length > 0);
}

function recover(keyring: Keyring, code: string): Outcome {
  const names = keyring.namesIn(code);
  if (!names) return "rejected";
  const ours = [...listedKeyNames(), ...latestRecords().keyNames()];
  if (ours.length > 0 && !names.some((name) => ours.includes(name))) return "foreign";
  keyring.recover(code);
  void noteCodeSaved(names);
  return lacksKeyInUse(keyring) ? "outdated" : "accepted";
}

export function openRecovery(): void {
  void new RecoveryWindow().render({ force: true });
}
