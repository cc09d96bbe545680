// Whether the page is shown inside another app, such as a chat, and not in a browser of its own.

export function isInApp(): boolean {
  return /; wv\)|FBAN|FB_IAB|Instagram|\bLine\//.test(navigator.userAgent);
}
