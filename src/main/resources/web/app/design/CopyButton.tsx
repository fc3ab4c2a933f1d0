import { announce } from "../client/toasts";
import { Button } from "./Button";

/** An insecure origin, such as a LAN address, has no `navigator.clipboard`, but still has this. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

async function copy(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    if (!copyBySelection(link))
      return announce(`This browser would not copy. The link is ${link}`, true);
  }
  announce("Link copied.");
}

export function CopyButton({ link, look }: { link: string; look?: string }) {
  return (
    <Button look={look} icon="link" onClick={() => copy(link)}>
      Copy link
    </Button>
  );
}
