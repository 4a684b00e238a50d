import { Component, type ReactNode } from "react";
import { Notice } from "./Notice";

/** Shows a way back, not a blank page, when drawing fails. */
export class SafetyNet extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(error: unknown) {
    // Caught here, it would otherwise be hidden from the browser's own error reporting.
    setTimeout(() => {
      throw error;
    });
  }

  override render() {
    return this.state.failed ? <Notice kind="crashed" /> : this.props.children;
  }
}
