import { isPlain } from "../../../common/objects";

export type Context = Record<string, unknown>;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: MouseEvent) => unknown;
}

export interface WindowOptions {
  frame?: boolean;
  positioned?: boolean;
  title?: string;
  icon?: string;
  controls?: HeaderControl[];
  minimizable?: boolean;
  resizable?: boolean;
  contentTag?: string;
  contentClasses?: string[];
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?(event: Event, form: HTMLFormElement, data: { object: Context }, options?: Context): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options extends Context {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Context {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string; controls?: boolean; windowId?: string };
  parts?: string[];
  tab?: string | Record<string, string>;
}

export interface TabGroup {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Objects merge and arrays concatenate; anything else, such as a document, is kept by reference. */
export function mergeOptions(target: Context, source: Context): Context {
  for (const [key, value] of Object.entries(source)) {
    const prior = target[key];
    if (Array.isArray(value)) target[key] = (Array.isArray(prior) ? prior : []).concat(value);
    else if (isPlain(value)) target[key] = mergeOptions(isPlain(prior) ? prior : {}, value);
    else target[key] = value;
  }
  return target;
}
