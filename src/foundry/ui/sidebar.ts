/** Activating a tab may leave the sidebar collapsed. Expanding an open one would tell other packages of a change. */
export function showTab(tab: { activate(): void }): void {
  tab.activate();
  if (!ui.sidebar.expanded) ui.sidebar.expand();
}
