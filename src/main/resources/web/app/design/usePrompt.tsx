import { type ReactNode, useState } from "react";
import { FormDialog, type Prompt } from "./FormDialog";

/** A way to ask, and the dialog to draw while a prompt is open. */
export function usePrompt(): [ask: (prompt: Prompt) => void, dialog: ReactNode] {
  const [open, setOpen] = useState<{ prompt: Prompt; key: number } | null>(null);
  // A dialog reports its closing a moment late, by when the next one may have been asked for.
  const forget = () => setOpen((latest) => (latest === open ? null : latest));
  return [
    (prompt) => setOpen((last) => ({ prompt, key: (last?.key ?? 0) + 1 })),
    open && <FormDialog key={open.key} prompt={open.prompt} onClose={forget} />,
  ];
}
