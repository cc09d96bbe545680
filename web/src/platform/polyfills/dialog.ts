// The <dialog> element, for Firefox before 98 and Safari before 15.4. Only they fetch the library.

import "./dialog.css";

export async function provideDialogs(): Promise<void> {
  if ("HTMLDialogElement" in window) return;
  document.documentElement.classList.add("no-dialogs");
  const { default: library } = await import("dialog-polyfill");
  // Each is given its real methods when it is first opened.
  Object.assign(HTMLUnknownElement.prototype, {
    showModal(this: HTMLDialogElement): void {
      library.forceRegisterDialog(this);
      this.showModal();
    },
    close(): void {},
  });
}
