import polyfill from "dialog-polyfill";
import "./dialog.css";

/** The polyfill holds the focus until it has noticed that the dialog is gone, which is too late for React. */
function returnFocus(dialog: HTMLDialogElement, opener: Element | null): void {
  const observer = new MutationObserver(() => {
    if (dialog.isConnected) return;
    observer.disconnect();
    const lost = document.activeElement === document.body;
    if (lost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  });
  observer.observe(document.body, { childList: true });
}

// The polyfill wants each dialog registered. Doing so as it opens lets the page use the standard call.
Object.getPrototypeOf(document.createElement("dialog")).showModal = function (this: HTMLDialogElement) {
  const opener = document.activeElement;
  polyfill.forceRegisterDialog(this);
  this.showModal();
  returnFocus(this, opener);
};
