// The few newer methods that the client calls and our oldest browsers lack. Workers go without.
//
// A library's would add a tenth to the front page. `tests/built` lists what is provided here.

function provide(owner: object, name: string, value: (...given: never[]) => unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true });
}

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

provide(Array.prototype, "at", at);
provide(String.prototype, "at", at);

provide(AbortSignal.prototype, "throwIfAborted", function (this: AbortSignal) {
  if (this.aborted) throw new DOMException("It was aborted.", "AbortError");
});

provide(window, "reportError", (error: unknown) =>
  setTimeout(() => {
    throw error;
  }),
);
