let isRepeat = false;

/** Foundry runs a macro for each half of a double click, and tells the macro nothing of the click. */
export function watchForDoubleClicks(): void {
  const note = ({ detail }: MouseEvent): void => {
    isRepeat = detail > 1;
    if (isRepeat) setTimeout(() => (isRepeat = false));
  };
  document.addEventListener("click", note, true);
}

/** Whether what is running was set off by the second half of a double click. */
export function isRepeatedClick(): boolean {
  return isRepeat;
}
