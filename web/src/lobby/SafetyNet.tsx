import { Component, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { Notice } from "./Notice";
import { t } from "./text";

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
    if (!this.state.failed) return this.props.children;
    return (
      <Notice kind="crashed">
        <Button variant="primary" onClick={() => location.reload()}>
          {t("lobby:notice.reload")}
        </Button>
      </Notice>
    );
  }
}
