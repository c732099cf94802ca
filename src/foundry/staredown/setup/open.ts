/** Only a GM sets a staredown up, so the window is loaded when one does. */
export function openSetup(uuids: readonly string[]): void {
  void import("./window").then(({ setUp }) => setUp(uuids));
}
