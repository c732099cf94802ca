import { closest, followPointer, h, icon, iconButton } from "../dom";
import { localize } from "../host";
import type { HeaderControl, Position, WindowOptions } from "./options";

interface Framed {
  setPosition(position: Position): unknown;
  bringToFront(): void;
  minimize(): Promise<void>;
  maximize(): Promise<void>;
  readonly minimized: boolean;
}

export interface WindowFrame {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLElement;
  controlsDropdown: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
}

export function buildFrame(app: Framed, element: HTMLElement, options: WindowOptions): WindowFrame {
  const content = document.createElement(options.contentTag ?? "section");
  content.classList.add("window-content", ...(options.contentClasses ?? []));
  const frame = {
    header: h("div", { class: "window-header" }),
    icon: icon("window-icon hidden"),
    title: h("h1", { class: "window-title", id: `${element.id}-window-title` }),
    controls: iconButton("fa-ellipsis-vertical", "Toggle Controls", {
      class: "header-control",
      "data-action": "toggleControls",
    }),
    controlsDropdown: h("menu", { class: "controls-dropdown" }),
    close: iconButton("fa-xmark", "Close Window", { class: "header-control", "data-action": "close" }),
    content,
  };
  frame.header.append(frame.icon, frame.title, frame.controls, frame.close);
  element.setAttribute("aria-labelledby", frame.title.id);
  if (element.localName === "div") element.role = "dialog";
  element.append(frame.header, frame.controlsDropdown, content);

  element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  frame.header.addEventListener("pointerdown", (event) => {
    if (closest(event, "button")) return;
    const { left, top } = element.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  frame.header.addEventListener("dblclick", (event) => {
    if (options.minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  if (options.resizable) {
    const handle = element.appendChild(h("div", { class: "window-resize-handle" }));
    handle.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      const { width, height } = element.getBoundingClientRect();
      followPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
    });
  }
  return frame;
}

export function drawControls(frame: WindowFrame, controls: HeaderControl[]): void {
  const entries = controls.map(({ action, label, icon: glyph, onClick }) => {
    const button = h("button", { type: "button", class: "control" }, icon(`fa-fw ${glyph}`), localize(label));
    if (onClick) button.addEventListener("click", onClick);
    button.addEventListener("click", () => frame.controlsDropdown.classList.remove("expanded"));
    return h("li", { class: "header-control", "data-action": action }, button);
  });
  frame.controlsDropdown.replaceChildren(...entries);
  frame.controls.classList.toggle("hidden", entries.length === 0);
}

/** Sizes the element and keeps it on the screen. With no place given, it is centred beside the sidebar. */
export function place(element: HTMLElement, position: Position): Position {
  const length = (value?: number | "auto"): string => (typeof value === "number" ? `${value}px` : "");
  const clamp = (value: number, room: number): number => Math.round(Math.max(0, Math.min(value, room)));
  Object.assign(element.style, { width: length(position.width), height: length(position.height) });
  const roomX = innerWidth - element.offsetWidth;
  const roomY = innerHeight - element.offsetHeight;
  const left = clamp(position.left ?? (roomX - (document.getElementById("sidebar")?.offsetWidth ?? 0)) / 2, roomX);
  const top = clamp(position.top ?? roomY / 2, roomY);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, maxHeight: `calc(100vh - ${top}px)` });
  return { ...position, left, top };
}
