import { useEffect, useId, useRef } from "react";
import { Button } from "./Button";

export interface Question {
  title: string;
  /** What saying yes will cost. */
  consequence: string;
  yes: string;
  onYes(): void;
}

export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);

  function agree(): void {
    dialog.current?.close();
    question.onYes();
  }

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-labelledby={id}
      aria-describedby={`${id}-cost`}
      onClose={onClose}
    >
      <div className="stack">
        <h2 id={id}>{question.title}</h2>
        <p id={`${id}-cost`}>{question.consequence}</p>
        <div className="cluster">
          <Button look="grow" onClick={() => dialog.current?.close()}>
            Never mind
          </Button>
          <Button look="primary grow" onClick={agree}>
            {question.yes}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
