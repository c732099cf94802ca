/** The windows that `start` offers. Each is loaded when it is first opened. */
export const WINDOWS = {
  selfCheck: async () => (await import("./self-check/window")).SelfCheckWindow,
  welcome: async () => (await import("./welcome/window")).WelcomeWindow,
  recovery: async () => (await import("./settings/recovery")).RecoveryWindow,
  tuning: async () => (await import("./settings/tuning")).TuningWindow,
  actorSheet: () => import("./sheets/actor-form"),
  itemSheet: () => import("./sheets/item-view"),
  closeUp: () => import("./sheets/close-up"),
  paste: () => import("./stat-blocks/window"),
  copy: () => import("./stat-blocks/import"),
};
