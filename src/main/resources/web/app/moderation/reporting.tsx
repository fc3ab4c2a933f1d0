/** How any player tells the moderators about another. */
import type { ReactNode } from "react";
import { announce } from "../client/toasts";
import type { Prompt } from "../design/FormDialog";
import { type Reported, request } from "../protocol/requests";
import type { ChatMessage, Player } from "../protocol/values";
import { ReasonField } from "./ReasonField";

function report(what: string, name: string, subject: Reported, evidence?: ReactNode): Prompt {
  return {
    title: `Report this ${what}?`,
    consequence: `The moderators will see your name and your reason. ${name} is not told.`,
    fields: (
      <>
        {evidence}
        <ReasonField hint="What happened, in a line or two." />
      </>
    ),
    yes: "Send the report",
    async onYes(entered) {
      await request("POST /reports", { body: { ...subject, reason: entered("reason") } });
      announce("Thank you. The moderators have your report.");
    },
  };
}

export function reportPlayer({ name }: Player): Prompt {
  return report("player", name, { player: name });
}

export function reportMessage({
  id,
  from,
  text,
}: Pick<ChatMessage, "id" | "from" | "text">): Prompt {
  const quotation = (
    <blockquote className="quotation">
      <bdi>{text}</bdi>
    </blockquote>
  );
  return report("message", from.name, { message: id }, quotation);
}
