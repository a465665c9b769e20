/** Gives the screen the focus if it has fallen to the body, as it does when the element that had it is gone. */
export function rescueFocus(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector('main')?.focus({ preventScroll: true });
}
