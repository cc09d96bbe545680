// Takes the browser's storage out of this page's reach, so that it can neither show nor change
// what a player keeps. The modules that it shares with the client work without any.

for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, { value: undefined });
}
