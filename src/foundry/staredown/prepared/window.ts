import { t } from "../../base/i18n";
import {
  allPrepared,
  findPrepared,
  type Listed,
  macroFor,
  type Readable,
  scriptFor,
  storePrepared,
} from "../../ports/prepared";
import type { Widget } from "../../ui/widget";
import { WidgetWindow } from "../../ui/window";
import { change, startNow } from "./start";
import template from "../../../../templates/staredown/prepared.hbs";

const HOTBAR_SLOTS = 50;

interface Row {
  readonly id: string;
  readonly name: string;
  /** Its scene and the state of its trap, or why it cannot be read. */
  readonly notes: readonly string[];
  /** Null if it cannot be read, when it can only be deleted. */
  readonly trap: { readonly label: string; readonly isSet: boolean; readonly script: string } | null;
}

let shown: PreparedWindow | undefined;

export function showPreparedWindow(): void {
  void (shown ??= new PreparedWindow()).render({ force: true });
}

class PreparedWindow extends WidgetWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-prepared-window"],
    window: { title: "STAREDOWN.Prepared.title" },
    // Foundry's notifications would cover it further up.
    position: { width: 560, top: 200 },
  };

  protected override widget(): Widget {
    return preparedWidget(() => void this.close());
  }
}

export function preparedWidget(started: () => void): Widget<{ rows: readonly Row[] }> {
  const forRow =
    (act: (prepared: Readable) => unknown) =>
    ({ dataset }: HTMLElement | SVGElement): unknown => {
      const prepared = findPrepared(dataset.id ?? "");
      return prepared?.state === "ok" && act(prepared);
    };
  return {
    key: "prepared",
    template,
    view: () => ({ rows: allPrepared().map(rowOf).toReversed() }),
    watches: ({ kind }) => kind === "world",
    actions: {
      start: forRow(async (prepared) => (await startNow(prepared)) && started()),
      change: forRow(change),
      toHotbar: forRow(putOnHotbar),
      copyLink: forRow(copyLink),
      copyScript: forRow(({ id }) => copy(scriptFor("spring", id), t("Prepared.scriptCopied"))),
      trap: forRow((one) => storePrepared(one.id, { ...one, trap: one.trap === "set" ? "unset" : "set" })),
      delete: ({ dataset: { id = "" } }) => storePrepared(id, null),
    },
  };
}

function rowOf(listed: Listed): Row {
  const { id } = listed;
  if (listed.state !== "ok") {
    return { id, name: t("Prepared.unreadable"), notes: [t(`Prepared.${listed.state}`)], trap: null };
  }
  const { name, scene, trap } = listed;
  const notes = [scene === null ? t("Prepared.noScene") : (game.scenes.get(scene)?.name ?? t("Prepared.sceneGone"))];
  if (trap !== "unset") notes.push(t(trap === "set" ? "Prepared.isSet" : "Prepared.isSprung"));
  const label = t(trap === "sprung" ? "Prepared.setAgain" : "Prepared.setTrap");
  return { id, name, notes, trap: { label, isSet: trap === "set", script: scriptFor("spring", id) } };
}

async function putOnHotbar(prepared: Readable): Promise<void> {
  const macro = await macroFor(prepared);
  if (!macro) return;
  const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1);
  const macroIn = (slot: number): unknown => game.macros.get(game.user.hotbar[slot] ?? "");
  const slot = slots.find((one) => macroIn(one) === macro) ?? slots.find((one) => !macroIn(one));
  if (!slot) return void ui.notifications.warn(t("Prepared.hotbarFull"));
  await game.user.assignHotbarMacro(macro, slot);
  ui.notifications.info(foundry.utils.escapeHTML(t("Prepared.onHotbar", { name: prepared.name, slot })));
}

async function copyLink(prepared: Readable): Promise<void> {
  const macro = await macroFor(prepared);
  // A brace would end the link's label.
  if (macro) await copy(`@UUID[${macro.uuid}]{${prepared.name.replace(/[{}]/g, "")}}`, t("Prepared.linkCopied"));
}

async function copy(text: string, told: string): Promise<void> {
  await game.clipboard.copyPlainText(text);
  ui.notifications.info(told);
}
