import { type ReactNode, useEffect, useId, useRef } from "react";
import { t } from "../text/messages";
import { Button } from "./Button";
import { type Entered, Form } from "./Form";

/** A question before an action, with any fields that the answer needs. */
export interface Prompt {
  title: string;
  consequence: ReactNode;
  fields?: ReactNode;
  yes: string;
  onYes(entered: Entered): Promise<unknown>;
}

/** It stays open until the server has agreed, so that a refusal loses nothing that was typed. */
export function FormDialog({ prompt, onClose }: { prompt: Prompt; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-labelledby={id}
      aria-describedby={`${id}-cost`}
      onClose={onClose}
    >
      <Form
        onSubmit={(entered) => prompt.onYes(entered).then(close)}
        buttons={
          <>
            <Button look="grow" onClick={close}>
              {t("dialog.cancel")}
            </Button>
            <Button type="submit" look="primary grow">
              {prompt.yes}
            </Button>
          </>
        }
      >
        <h2 id={id}>{prompt.title}</h2>
        <p id={`${id}-cost`}>{prompt.consequence}</p>
        {prompt.fields}
      </Form>
    </dialog>
  );
}
