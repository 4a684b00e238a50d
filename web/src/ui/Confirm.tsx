import { Button } from "./Button";
import { Question } from "./Question";

interface Props {
  title: string;
  warning: string;
  /** The label of the safe answer, which has the focus. */
  cancel: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

/** A question with two answers, of which one cannot be undone. */
export function Confirm({ title, warning, cancel, action, onConfirm, onClose }: Props) {
  return (
    <Question title={title} warning={warning} onClose={onClose}>
      <Button data-autofocus onClick={onClose}>
        {cancel}
      </Button>
      <Button variant="danger" onClick={onConfirm}>
        {action}
      </Button>
    </Question>
  );
}
