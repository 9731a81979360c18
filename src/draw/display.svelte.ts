/** Display settings that a canvas cannot read from CSS. */
export const display = $state({
  /** How much larger than its layout a figure may be shown. */
  magnification: 1,
  theme: 'auto',
});

/** `auto` follows the reader's system. */
export function setTheme(theme: string): void {
  document.documentElement.dataset.theme = display.theme = theme;
}
