/** Whether our additions to Foundry's own interface found their places. The token menu is null until one is opened. */
export const places: { tracker: boolean; trackerMenu: boolean; tokenMenu: boolean | null } = {
  tracker: false,
  trackerMenu: false,
  tokenMenu: null,
};
