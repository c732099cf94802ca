import type { StandOff } from "../../../referee/model/prepared";
import { t } from "../../base/i18n";
import type { Widget } from "../../ui/widget";
import { WidgetWindow } from "../../ui/window";
import { Draft } from "./draft";
import { type Frame, setupWidget } from "./widget";

/** Those that have been opened and not started, oldest first. */
const drafts = new Set<Draft>();
let shown: SetupWindow | undefined;

const unfinished = (): Draft[] => [...drafts].filter(({ isChanged }) => isChanged);

/** Work that was closed comes back, unless the GM has since picked someone who is not in it. */
export function setUp(uuids: readonly string[]): void {
  const last = unfinished().findLast(({ scene }) => scene === game.scenes.current?.id);
  if (last && uuids.every((uuid) => last.includes(uuid))) return restore(last, () => new Draft(uuids));
  show(new Draft(uuids), last ? { note: "", label: t("Setup.bringBack"), open: () => show(last, null) } : null);
}

export function changePrepared(id: string, name: string, standOff: StandOff): void {
  const last = unfinished().findLast(({ prepared }) => prepared === id);
  if (last) restore(last, () => Draft.of(id, name, standOff));
  else show(Draft.of(id, name, standOff), null);
}

function restore(draft: Draft, afresh: () => Draft): void {
  const open = (): void => {
    drafts.delete(draft);
    show(afresh(), null);
  };
  show(draft, { note: t("Setup.restored"), label: t("Setup.afresh"), open });
}

function show(draft: Draft, instead: Frame["instead"]): void {
  for (const other of drafts) if (other === draft || !other.isChanged) drafts.delete(other);
  drafts.add(draft);
  if (shown?.draft !== draft) {
    void shown?.close({ animate: false });
    shown = new SetupWindow(draft, instead);
  }
  void shown.render({ force: true });
}

class SetupWindow extends WidgetWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-setup-window"],
    window: { title: "STAREDOWN.Setup.title" },
    position: { width: 920, top: 24 },
  };

  /** Reach changes as tokens move, which no other screen needs to hear of. */
  readonly #moves = Hooks.on("updateToken", () => this.redraw?.());

  constructor(
    readonly draft: Draft,
    private readonly instead: Frame["instead"],
  ) {
    super();
  }

  protected override widget(): Widget {
    return setupWidget(this.draft, {
      instead: this.instead,
      redraw: () => this.redraw?.(),
      started: () => {
        drafts.delete(this.draft);
        void this.close();
      },
    });
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    Hooks.off("updateToken", this.#moves);
    if (shown === this) shown = undefined;
  }
}
