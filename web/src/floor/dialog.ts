import polyfill from "dialog-polyfill";
import "./dialog.css";

// The polyfill wants each dialog registered. Doing so as it opens lets the page use the standard call.
Object.getPrototypeOf(document.createElement("dialog")).showModal = function (this: HTMLDialogElement) {
  polyfill.forceRegisterDialog(this);
  this.showModal();
};
