import { cleanHTML, closest, h } from "../dom";
import { localize } from "../host";

const DELAY_MS = 500;

export const tooltip = h("div", { id: "tooltip", role: "tooltip", popover: "manual" });

export function listenForTooltips(): void {
  document.body.append(tooltip);
  let timer: number | undefined;

  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidePopover();
  };
  const show = (target: HTMLElement): void => {
    const { tooltip: key, tooltipText, tooltipHtml } = target.dataset;
    // Foundry reads data-tooltip as a language key or else as markup; only data-tooltip-text is plain text.
    if (tooltipHtml ?? key) tooltip.innerHTML = cleanHTML(tooltipHtml ?? localize(key ?? ""));
    else tooltip.textContent = tooltipText ?? target.ariaLabel;
    if (!target.isConnected || !tooltip.textContent) return;
    tooltip.showPopover();
    const { left, width, top, bottom } = target.getBoundingClientRect();
    const centred = left + (width - tooltip.offsetWidth) / 2;
    tooltip.style.left = `${Math.max(4, Math.min(centred, innerWidth - tooltip.offsetWidth - 4))}px`;
    tooltip.style.top = `${top > tooltip.offsetHeight + 8 ? top - tooltip.offsetHeight - 6 : bottom + 6}px`;
  };

  addEventListener("pointerdown", hide, { capture: true });
  addEventListener("pointerover", (event) => {
    hide();
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (target) timer = window.setTimeout(() => show(target), DELAY_MS);
  });
}
